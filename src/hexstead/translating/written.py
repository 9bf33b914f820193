"""The messages that are written out in source files."""

import ast
import re
import tomllib
from collections.abc import Iterator, Sequence
from html.parser import HTMLParser
from pathlib import Path

from hexstead.language.documents import messages_of
from hexstead.language.text import WORD, Message

_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\$]|\\.)*`)"""
_SUM = rf"{_STRING}(?:\s*[+~]?\s*{_STRING})*"
_FUNCTION = r"(?<![\w$])(?<![^.]\.)(t|tn|tc|tParts|spoken)"  # no method, but it may be spread
_CALL = re.compile(rf"{_FUNCTION}\(\s*({_SUM})(?:\s*,\s*({_SUM}))?")
_COMMENT = re.compile(r"^\s*(//|/?\*).*", re.MULTILINE)
_ATTRIBUTES = ("title", "alt", "aria-label", "placeholder")
_NAME = "Hexstead"


def word(name: str) -> Message:
    english = name.replace("_", " ")
    return Message(english, english, WORD)


def messages_in(path: Path) -> Iterator[Message]:
    readers = {".py": _in_python, ".js": _in_script, ".md": messages_of, ".toml": _in_map}
    if path.suffix in (".html", ".jinja"):
        is_template = path.parent.name == "templates" or path.suffix == ".jinja"
        readers[path.suffix] = _in_script if is_template else _in_page
    if path.suffix in readers:
        yield from readers[path.suffix](path.read_text(encoding="utf-8"))


def _called(function: str, given: Sequence[str]) -> Iterator[Message]:
    """`given` are a call's first arguments, as far as they are literals."""
    match function, given:
        case ("spoken", [name, *_]) | ("tc", ["word", name, *_]):
            yield word(name)
        case "t" | "tParts", [english, *_]:
            yield Message(english)
        case "tn", [one, many]:
            yield Message(one, many)
        case "tc", [context, english]:
            yield Message(english, context=context)
        case "document", [markdown]:
            yield from messages_of(markdown)


def _in_python(source: str) -> Iterator[Message]:
    if not re.search(r"hexstead\.(language|variant)|^def t\(", source, re.MULTILINE):
        return
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        given = []
        for argument in call.args[:2]:
            if not (isinstance(argument, ast.Constant) and isinstance(argument.value, str)):
                break
            given.append(argument.value)
        yield from _called(getattr(call.func, "id", None) or getattr(call.func, "attr", ""), given)


def _in_script(source: str) -> Iterator[Message]:
    """JavaScript and Jinja spell calls and strings alike."""
    for function, *sums in _CALL.findall(_COMMENT.sub("", source)):
        given = ["".join(map(_unquoted, re.findall(_STRING, one))) for one in sums if one]
        yield from _called(function, given)


def _unquoted(literal: str) -> str:
    return str(ast.literal_eval(f"'''{literal[1:-1]} '''"))[:-1]


def _in_map(source: str) -> Iterator[Message]:
    data = tomllib.loads(source)
    return (Message(text) for text in (data.get("title"), *data.get("notes", ())) if text)


def _in_page(source: str) -> Iterator[Message]:
    page = _Page()
    page.feed(source)
    tidy = (" ".join(text.split()) for text in page.found)
    return (Message(text) for text in tidy if re.search(r"[A-Za-z]{2}", text) and text != _NAME)


class _Page(HTMLParser):
    """Finds what `language.js` translates in a page's HTML."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []
        self._is_read = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_read = tag not in ("script", "style", "noscript")
        self.found += [value for name, value in attrs if name in _ATTRIBUTES and value]

    def handle_endtag(self, tag: str) -> None:
        self._is_read = True

    def handle_data(self, data: str) -> None:
        if self._is_read:
            self.found.append(data)
