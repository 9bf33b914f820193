"""Text for players. It is an English string that remembers the message which it was made from.

The rules and the table know no language. A host translates each Text in what it sends, for the one
person who will read it. Plain strings, such as names and chat, are never translated.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, Protocol, Self

WORD = "word"  # the context of the names of things, such as "wood"
_BLANK = re.compile(r"\{\{|\}\}|\{(\w+)\}")


class Message(NamedTuple):
    """What a catalogue looks up."""

    english: str
    plural: str | None = None
    context: str | None = None


class Reader(Protocol):
    """One language's catalogues."""

    def find(self, message: Message, count: int) -> str | None: ...

    def with_plugins(self, paths: tuple[str, ...]) -> "Reader": ...

    def plugin_words(self) -> dict[str, list[str]]: ...


class Text(str):
    def read_by(self, reader: Reader) -> str:
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        return str.__new__, (type(self), plain(self)), vars(self)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __str__(self) -> str:
        """So `str(error)` can still be translated."""
        return self


class Phrase(Text):
    """One message, and what goes into its blanks."""

    message: Message
    values: Mapping[str, Any]

    def read_by(self, reader: Reader) -> str:
        count = self.values.get("count", 1) if self.message.plural else 1
        template = reader.find(self.message, count)
        if template is None and not self.values:
            return plain(self)
        return filled(template or _english(self.message, count), read(self.values, reader))


class _Derived(Text):
    function: Callable[..., str]
    arguments: tuple[Any, ...]

    def read_by(self, reader: Reader) -> str:
        return str(read(self.function(*read(self.arguments, reader)), reader))


class _OfPlugins(Text):
    text: Text
    paths: tuple[str, ...]

    def read_by(self, reader: Reader) -> str:
        return self.text.read_by(reader.with_plugins(self.paths))


class Glossary(dict[str, list[str]]):
    """The plural forms of the words in some plug-ins' own catalogues. English has none."""

    paths: tuple[str, ...] = ()


def read(value: Any, reader: Reader) -> Any:
    """A copy of some JSON, with each Text in it translated. Keys stay as they are."""
    if isinstance(value, str):
        return value.read_by(reader) if isinstance(value, Text) else value
    if isinstance(value, dict):
        if isinstance(value, Glossary):
            return reader.with_plugins(value.paths).plugin_words()
        return {key: read(inner, reader) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [read(inner, reader) for inner in value]
    return value


def plain(text: str) -> str:
    """The English alone, for whatever refuses a subclass of str."""
    return str.__str__(text)


def filled(template: str, values: Mapping[str, Any]) -> str:
    """Blanks without a value stay, for the log's templates are filled in later."""
    if not values:
        return template
    return _BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), template)


def _english(message: Message, count: int) -> str:
    return message.plural if message.plural and count != 1 else message.english


def phrase(english: str, message: Message, values: Mapping[str, Any]) -> str:
    text = Phrase(english)
    text.message, text.values = message, values
    return text


def t(english: str, /, **values: Any) -> str:
    """A message, such as `t("{name} is away.", name=name)`. A value may be a message too."""
    return phrase(filled(english, values), Message(english), values)


def tn(one: str, many: str, count: int, /, **values: Any) -> str:
    """A message that depends on a number, which fills the blank {count}."""
    values["count"] = count
    return phrase(filled(one if count == 1 else many, values), Message(one, many), values)


def tc(context: str, english: str, /, **values: Any) -> str:
    """A message whose English has several meanings. The context tells a translator which."""
    return phrase(filled(english, values), Message(english, context=context), values)


def marked(text: str) -> str:
    """A message that is no literal in the source, such as the title of a map in a file."""
    return text if isinstance(text, Text) or not text else phrase(text, Message(text), {})


def spoken(word: str, count: int = 1) -> str:
    """An id such as "year_of_plenty" in words, in the form that goes with a number of them."""
    english = word.replace("_", " ")
    return phrase(english, Message(english, english, WORD), {} if count == 1 else {"count": count})


def derived(function: Callable[..., str], /, *arguments: Any) -> str:
    """As `function(*arguments)`, but for another language it is called again, with them translated.

    So that the result can be pickled, the function must be no lambda.
    """
    return deriving(function(*arguments), function, *arguments)


def deriving(english: str, function: Callable[..., str], /, *arguments: Any) -> str:
    """As `derived`, where there is a quicker way to the English."""
    text = _Derived(english)
    text.function, text.arguments = function, arguments
    return text


def of_plugins(paths: tuple[str, ...], text: str) -> str:
    """Text that is looked up in the catalogues beside these files first, and then in ours."""
    if not (paths and isinstance(text, Text)):
        return text
    owned = _OfPlugins(text)
    owned.text, owned.paths = text, paths
    return owned


def joined(separator: str, parts: Iterable[str]) -> str:
    """As `separator.join(parts)`, but each part can still be translated."""
    return derived(str.join, separator, tuple(parts))


def capitalised(text: str) -> str:
    """With a capital first letter. The rest stays, since some languages have capitals there."""
    return derived(_capitalised, text)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(parts: Iterable[str]) -> str:
    """Such as "a, b and c"."""
    *rest, last = parts
    return t("{others} and {last}", others=joined(", ", rest), last=last) if rest else last
