"""Text for players. It is an English string that remembers the message which it was made from.

The rules and the table know no language. A host translates each Text in what it sends, for the one
person who will read it. Plain strings, such as names and chat, are never translated.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

_BLANK = re.compile(r"\{\{|\}\}|\{(\w+)\}")


class Message(NamedTuple):
    """What a catalogue looks up."""

    english: str
    plural: str | None = None
    context: str | None = None


class Text(str):
    message: Message
    values: Mapping[str, Any]

    def __new__(cls, message: Message, values: Mapping[str, Any]) -> Self:
        many = message.plural if values.get("count") != 1 else None
        text = super().__new__(cls, filled(many or message.english, values))
        text.message, text.values = message, values
        return text

    def __reduce__(self) -> tuple[Any, ...]:
        return Text, (self.message, self.values)

    def __str__(self) -> str:
        """So `str(error)` can still be translated."""
        return self


def filled(template: str, values: Mapping[str, Any]) -> str:
    """Blanks without a value stay, for the log's templates are filled in later."""
    if not values:
        return template
    return _BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), template)


def t(english: str, /, **values: Any) -> str:
    """A message, such as `t("{name} is away.", name=name)`. A value may be a Text too."""
    return Text(Message(english), values)


def tn(one: str, many: str, count: int, /, **values: Any) -> str:
    """A message that depends on a number, which fills the blank {count}."""
    return Text(Message(one, many), {**values, "count": count})


def tc(context: str, english: str, /, **values: Any) -> str:
    """A message whose English has several meanings. The context tells a translator which."""
    return Text(Message(english, context=context), values)


def joined(separator: str, parts: Iterable[str]) -> str:
    """As `separator.join(parts)`, but each part can still be translated."""
    values = {f"part{n}": part for n, part in enumerate(parts)}
    return Text(Message(separator.join(f"{{{name}}}" for name in values)), values)
