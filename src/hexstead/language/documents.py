"""Pages of Markdown, translated a paragraph at a time, so that a change outdates only that much."""

import re
from typing import Any

from hexstead.language.text import Message, deriving, filled, joined, phrase

# An empty line, or the end of a line before a list's next item.
_BREAK = re.compile(r"(\n\s*\n|\n(?= *(?:[-*]|\d+\.) ))")
_MARK = re.compile(r"\s*(?:(?:#+|[-*]|\d+\.) +)?")
_WRAP = re.compile(r"(?<!\|)\n *")


def document(markdown: str, /, **values: Any) -> str:
    """Each heading, paragraph, item and table is a message. The values fill blanks in any."""
    return deriving(filled(markdown, values), _in_blocks, markdown, values)


def messages_of(markdown: str) -> list[Message]:
    return [Message(english) for _, english in _blocks(markdown) if english]


def _in_blocks(markdown: str, values: dict[str, Any]) -> str:
    parts = []
    for mark, english in _blocks(markdown):
        parts += [mark, english and phrase(english, Message(english), values)]
    return joined("", parts)


def _blocks(markdown: str) -> list[tuple[str, str]]:
    """What is before each message, such as an empty line and "## ", and the message on one line."""
    first, *rest = _BREAK.split(markdown)
    blocks = []
    for gap, block in zip(["", *rest[::2]], [first, *rest[1::2]], strict=True):
        english = _MARK.sub("", block, count=1)
        blocks.append((gap + block.removesuffix(english), _WRAP.sub(" ", english.rstrip())))
    return blocks
