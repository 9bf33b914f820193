"""Text for players. It is an English string that remembers the message which it was made from.

The rules and the table know no language. A host translates each Text in what it sends, for the one
person who will read it. Plain strings, such as names and chat, are never translated.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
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

    def for_plugin(self, paths: tuple[str, ...]) -> "Reader": ...

    def with_words_of(self, paths: tuple[str, ...]) -> "Reader": ...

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
    only_words: bool

    def read_by(self, reader: Reader) -> str:
        narrowed = reader.with_words_of if self.only_words else reader.for_plugin
        return self.text.read_by(narrowed(self.paths))


class Glossary(dict[str, list[str]]):
    """The plural forms of the words in some plug-ins' own catalogues. English has none."""

    def __init__(self, paths: tuple[str, ...]) -> None:
        self.paths = paths


def read(value: Any, reader: Reader) -> Any:
    """A copy of some JSON, with each Text in it translated. Keys stay as they are."""
    if isinstance(value, str):
        return value.read_by(reader) if isinstance(value, Text) else value
    if isinstance(value, dict):
        if isinstance(value, Glossary):
            return reader.with_words_of(value.paths).plugin_words()
        return {key: read(inner, reader) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [read(inner, reader) for inner in value]
    return read(str(value), reader) if isinstance(value, Exception) else value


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
    return word if isinstance(word, Text) else _word(word, count)


@lru_cache(maxsize=4096)
def _word(word: str, count: int) -> str:
    english = word.replace("_", " ")
    return phrase(english, Message(english, english, WORD), {} if count == 1 else {"count": count})


def is_word(text: str) -> bool:
    return isinstance(text, Phrase) and text.message.context == WORD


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


def of_plugins(paths: tuple[str, ...], text: str, *, only_words: bool = False) -> str:
    """Text that is looked up in the catalogues beside these files first, and then in ours."""
    if not (paths and isinstance(text, Text)):
        return text
    owned = _OfPlugins(text)
    owned.text, owned.paths, owned.only_words = text, paths, only_words
    return owned


def joined(separator: str, parts: Iterable[str]) -> str:
    """As `separator.join(parts)`, but each part can still be translated."""
    return derived(str.join, separator, tuple(parts))


def capitalised(text: str) -> str:
    """With a capital first letter. The rest stays, since some languages have capitals there."""
    return derived(_capitalised, text)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def lowered(text: str) -> str:
    """In English, in small letters. A translation keeps its own."""
    return deriving(text.lower(), str, text)


def grouped(number: int) -> str:
    """Such as "1,000"."""
    return derived(str.replace, f"{number:,}", ",", tc("between thousands", ","))


def decimal(number: float) -> str:
    """To one place, such as "1.5"."""
    return derived(str.replace, f"{number:.1f}", ".", tc("before decimals", "."))


def _pattern(template: str) -> str:
    """A regular expression for a message, whose blanks hold numbers."""
    pieces = re.split(r"\{(\w+)\}", template)
    return "".join(rf"(?P<{p}>[0-9]+)" if n % 2 else re.escape(p) for n, p in enumerate(pieces))


def recognised(stored: str, templates: Iterable[str]) -> str:
    """A Text again, for one of these messages, with numbers, that has been stored in English."""
    for template in templates:
        if found := re.fullmatch(_pattern(template), stored):
            return t(plain(template), **found.groupdict())
    return stored


def listed(parts: Iterable[str]) -> str:
    """Such as "a, b and c"."""
    *rest, last = parts
    return t("{others} and {last}", others=joined(", ", rest), last=last) if rest else last
