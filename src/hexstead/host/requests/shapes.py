"""The bodies of requests."""

from collections.abc import Collection
from typing import Annotated, Literal

from hexstead.engine.formats.reading import Json
from hexstead.host.requests.fields import (
    Colour,
    Count,
    Name,
    NewToken,
    SeatNumber,
    Shape,
    Terms,
    Word,
    a_bot_or,
)
from hexstead.table import setup
from hexstead.table.seats import COLOURS

_USUAL = setup.Settings()


class Choice(Shape):
    """A choice of rules, by name. Nothing here can name a file."""

    rules: Word
    players: int | None = None
    options: Json | None = None
    board: Json | None = None


class Deal(Choice):
    seed: Annotated[int | None, Terms(ge=0, lt=2**63)] = None


class MapText(Shape):
    text: str


class DrawnMap(Shape):
    rules: Word
    options: Json | None = None
    map: Json


class Settings(Shape):
    bot_seconds: Annotated[float, Terms(ge=0, le=5)] = _USUAL.bot_seconds
    offer_seconds: Annotated[float, Terms(ge=0, le=120)] = _USUAL.offer_seconds
    turn_seconds: Annotated[float | None, Terms(ge=5, le=3600)] = None
    pass_seconds: Annotated[float | None, Terms(ge=0, le=30)] = None
    hints: bool = _USUAL.hints
    ask: Literal["always", "once"] | None = None


class Looks(Shape):
    name: Name | None = None
    colour: Colour | None = None


class NewSeat(Looks):
    kind: Annotated[Word, a_bot_or("human", "open")]

    @staticmethod
    def expand(given: object) -> object:
        return {"kind": given} if isinstance(given, str) else given


class Moment(Shape):
    table: Word
    move: Count


class NewTable(Shape):
    rules: Word = "base"
    options: Json | None = None
    board: Json | None = None
    resume: Moment | None = None
    seats: Annotated[
        list[NewSeat],
        Terms(
            min_length=2,
            max_length=len(COLOURS),
            description="Each is an object, or just its kind",
            examples=[["human", "normal", "normal"]],
        ),
    ]
    settings: Settings = Settings()
    lot: bool = False
    companion: Annotated[bool, Terms(description="It follows a game on a real board")] = False

    @staticmethod
    def check(fields: Json, given: Collection[str]) -> None:
        resume, companion, settings = fields["resume"], fields["companion"], fields["settings"]
        if resume and {"rules", "options", "board"}.intersection(given):
            raise ValueError("a resumed game keeps its rules, options and board")
        if resume and fields["lot"]:
            raise ValueError("a resumed game keeps its order of play, so no lot is drawn")
        if not resume and "rules" not in given:
            raise ValueError("rules are required")
        if companion and any(seat["kind"] not in ("human", "open") for seat in fields["seats"]):
            raise ValueError("a bot cannot sit at a real table, where nobody sees its cards")
        if companion and (settings["turn_seconds"] or settings["hints"]):
            raise ValueError("a real table has no timer and no hints")


class Join(Looks):
    seat: SeatNumber | None = None
    token: NewToken | None = None


class Claim(Shape):
    seat: SeatNumber
    token: NewToken
    name: Name | None = None


class Hello(Shape):
    """A WebSocket's first message."""

    type: Literal["hello"]
    token: Word | None = None
    screen: Annotated[list[Word], Terms(max_length=len(COLOURS))] = []  # noqa: RUF012
