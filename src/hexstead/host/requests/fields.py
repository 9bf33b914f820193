"""What shapes are made of."""

import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, NamedTuple, get_type_hints

from hexstead.engine.formats.reading import Json
from hexstead.host import bot_kinds
from hexstead.table.limits import NAME_LENGTH
from hexstead.table.seats import COLOURS

REQUIRED = object()


class Shape:
    """A JSON object with these keys and no others. It is read as a dict that has them all."""

    @staticmethod
    def expand(given: object) -> object:
        """The object that a short form stands for."""
        return given

    @staticmethod
    def check(fields: Json, given: Collection[str]) -> None:
        """Raise ValueError if the fields do not go together."""


class Field(NamedTuple):
    name: str
    annotation: Any
    default: object


class Terms:
    """Bounds on a value, and notes for the OpenAPI schema, as pydantic's `Field` takes them."""

    def __init__(self, **terms: Any) -> None:
        self.terms: Mapping[str, Any] = terms


class Check(NamedTuple):
    """A function that returns the value to keep, or raises ValueError."""

    tidy: Callable[[Any], Any]


def fields_of(shape: type[Shape]) -> list[Field]:
    kind: type = shape  # which mypy knows to be hashable
    return _fields_of(kind)


@cache
def _fields_of(shape: type) -> list[Field]:
    hints = get_type_hints(shape, include_extras=True)
    return [Field(name, hint, getattr(shape, name, REQUIRED)) for name, hint in hints.items()]


def one_line(text: str) -> str:
    line = " ".join(text.split())
    if not line or any(unicodedata.category(letter) == "Cc" for letter in line):
        raise ValueError("must be visible text")
    return line


def _one_of(choices: Sequence[str], word: str) -> str:
    if word not in choices:
        raise ValueError(f"{word!r} is not one of {', '.join(choices)}")
    return word


def a_bot_or(*others: str) -> Check:
    return Check(lambda word: _one_of([*others, *bot_kinds.names()], word))


Word = Annotated[str, Terms(max_length=200)]
Name = Annotated[str, Terms(max_length=NAME_LENGTH), Check(one_line)]
Count = Annotated[int, Terms(ge=0)]
SeatNumber = Annotated[int, Terms(ge=0, lt=len(COLOURS))]
Cards = Annotated[dict[Word, Annotated[int, Terms(ge=0, le=99)]], Terms(max_length=64)]
Seats = Annotated[list[SeatNumber], Terms(max_length=len(COLOURS))]
Colour = Annotated[
    Word,
    Check(lambda word: _one_of(COLOURS, word)),
    Terms(json_schema_extra={"enum": [*COLOURS]}),
]
_Face = Annotated[int, Terms(strict=True)]
Outcome = Annotated[
    Annotated[list[_Face | Word], Terms(max_length=8)] | _Face | Word,
    Terms(description="Only at a companion: the real dice or cards"),
]
NewToken = Annotated[str, Terms(pattern=r"^[A-Za-z0-9_-]{22,64}$")]
