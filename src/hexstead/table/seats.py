"""Who is at a table, and what they have said and agreed.

None of it changes in place: a method returns the next seating, which can wait until it is stored.
"""

import hashlib
import json
import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property, lru_cache
from itertools import count
from typing import Any, Self

from hexstead.engine.formats.reading import Json
from hexstead.language.text import recognised, spoken, t
from hexstead.table import limits
from hexstead.table.refusal import Refusal

COLOURS = ("red", "blue", "white", "orange", "green", "purple", "brown", "pink")
_UNCHOSEN = (t("Player {number}"), t("Open seat {number}"), t("Spectator"))
# Short, and each with its own initial, so that they differ even in a narrow column.
_BOT_NAMES = ("Auk", "Crow", "Dove", "Finch", "Gull", "Heron", "Jay", "Kite")


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(24)


@dataclass(frozen=True, slots=True)
class Seat:
    kind: str  # "human", "open", or a bot's
    name: str
    colour: str
    token_hash: str | None = None
    claimed_hashes: Sequence[str] = ()  # of the tokens that claims have added
    host: bool = False
    lent: bool = False  # an open seat that was given to a bot
    awaited: bool = False  # has yet to come to this rematch
    stand_in: bool = False
    stand_in_lasts: bool = False  # even if the seat's owner connects
    resigned: bool = False
    wants_end: bool = False
    muted: bool = False
    blocked: Sequence[int] = ()
    auto_pass: bool = False
    skip_build: bool = False
    ask_once: bool | None = None  # None goes by the table's setting
    wish: str = ""  # an action to play in place of being asked

    @property
    def is_bot(self) -> bool:
        return self.kind not in ("human", "open")

    @property
    def plays_in_person(self) -> bool:
        return self.kind == "human" and not (self.stand_in or self.resigned)

    def ignores(self, maker: int) -> bool:
        """Whether the seat declines that seat's offers unseen."""
        return self.muted or self.stand_in or self.resigned or maker in self.blocked

    def shown(self, *, own: bool, connected: bool, idle: bool) -> Json:
        return {
            "name": shown_name(self.name),
            "colour": self.colour,
            "kind": self.kind,
            "host": self.host,
            "lent": self.lent,
            "connected": connected or self.is_bot,
            "awaited": self.awaited,
            "idle": idle,
            "stand_in": self.stand_in,
            "resigned": self.resigned,
            "wants_end": self.wants_end,
            "muted": own and self.muted,
            "blocked": list(self.blocked) if own else [],
            "auto_pass": own and self.auto_pass,
            "skip_build": own and self.skip_build,
        }


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...]
    chat: Sequence[Json] = ()
    rematch: str | None = None
    earlier: Sequence[str] = ()  # the tables that this is a rematch of
    result: Json | None = None  # if the players ended the game themselves
    keys: Sequence[tuple[int | None, str]] = ()  # of the latest commands that changed all this

    @classmethod
    def gather(cls, wanted: Sequence[Mapping[str, Any]]) -> tuple[Self, list[str | None]]:
        """Seat a new table from each seat's `kind`, and perhaps `name` and `colour`.

        Returns the people's tokens too, which only they keep.
        """
        chosen = [seat["colour"] for seat in wanted if seat.get("colour")]
        if len(set(chosen)) < len(chosen):
            raise Refusal(422, t("Two seats cannot have the same colour."))
        spare = (colour for colour in COLOURS if colour not in chosen)
        tokens = [new_token() if seat["kind"] == "human" else None for seat in wanted]
        seats: list[Seat] = []
        for number, (seat, token) in enumerate(zip(wanted, tokens, strict=True)):
            name = _distinct(seat.get("name") or _usual_name(seat["kind"], number, seats), seats)
            colour = seat.get("colour") or next(spare)
            seats.append(Seat(seat["kind"], name, colour, token and token_hash(token)))
        return cls(tuple(seats)).with_host(), tokens

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> Self:
        stored = json.loads(text)
        seats = tuple(Seat(**seat) for seat in stored["seats"])
        return cls(**{**stored, "seats": seats}).with_host()

    @cached_property
    def complete(self) -> bool:
        return all(seat.kind != "open" for seat in self.seats)

    @cached_property
    def bots(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_bot]

    @cached_property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.kind == "human"]

    def shown(
        self, viewer: int | None, connected: Collection[int | None], idle: Collection[int]
    ) -> list[Json]:
        """The state's `seats`. Every move sends them to everyone, so the latest are kept."""
        presence, seats = self._latest_shown.get(viewer, (None, []))
        if presence != (connected, idle):
            seats = [
                seat.shown(own=n == viewer, connected=n in connected, idle=n in idle)
                for n, seat in enumerate(self.seats)
            ]
            self._latest_shown[viewer] = (connected, idle), seats
        return seats

    @cached_property
    def _latest_shown(self) -> dict[int | None, tuple[object, list[Json]]]:
        return {}

    def for_record(self) -> list[Json]:
        return [{"kind": s.kind, "name": s.name, "colour": s.colour} for s in self.seats]

    def find_token(self, token: str) -> int | None:
        digest = token_hash(token)
        for number, seat in enumerate(self.seats):
            for known in (seat.token_hash or "", *seat.claimed_hashes):
                if secrets.compare_digest(known, digest):
                    return number
        return None

    def seat_of(self, token: str | None) -> int | None:
        """The seat that a token opens; without a token, None for a spectator."""
        seat = None if token is None else self.find_token(token)
        if seat is None and token is not None:
            raise Refusal(401, t("That token belongs to no seat at this table."))
        return seat

    def changed(self, number: int, **changes: Any) -> Self:
        """Change one seat; a change to None leaves that field as it is."""
        update = {key: value for key, value in changes.items() if value is not None}
        return self._with_seat(number, replace(self.seats[number], **update))

    def restyled(self, number: int, name: str | None, colour: str | None) -> Self:
        """Rename or recolour a seat. A bot or an open seat swaps its colour; a person does not."""
        seating = self
        for other, seat in enumerate(self.seats):
            if other != number and seat.colour == colour:
                if seat.kind == "human":
                    raise Refusal(
                        409,
                        t(
                            "{name} already plays {colour}.",
                            name=shown_name(seat.name),
                            colour=spoken(seat.colour),
                        ),
                    )
                seating = seating.changed(other, colour=self.seats[number].colour)
        others = self.seats[:number] + self.seats[number + 1 :]
        return seating.changed(number, name=name and _distinct(name, others), colour=colour)

    def open_seat(self, wanted: int | None) -> int:
        """That seat if it is open, or the first that is."""
        for number, seat in enumerate(self.seats):
            if seat.kind == "open" and wanted in (None, number):
                return number
        raise Refusal(409, t("No seat is open.") if wanted is None else t("That seat is not open."))

    def joined(self, number: int, digest: str, name: str | None, colour: str | None = None) -> Self:
        return self._replaced(number, "human", name, colour, token_hash=digest).with_host()

    def lent_to(self, number: int, bot: str) -> Self:
        return self._replaced(self.open_seat(number), bot, lent=True)

    def reopened(self, number: int) -> Self:
        return self._replaced(number, "open").with_host()

    def with_host(self) -> Self:
        """Make the first person the host, unless somebody is."""
        if not self.people or any(seat.host for seat in self.seats):
            return self
        return self.changed(self.people[0], host=True)

    def said(self, line: Json) -> Self:
        numbered = {"id": self.chat[-1]["id"] + 1 if self.chat else 1, **line}
        return replace(self, chat=[*self.chat, numbered][-limits.CHAT_LINES :])

    def starting_with(self, first: int) -> Self:
        """The same order round the table, from another first player."""
        players = len(self.seats)
        seats = [
            replace(seat, blocked=[(other - first) % players for other in seat.blocked])
            for seat in (*self.seats[first:], *self.seats[:first])
        ]
        return replace(self, seats=tuple(seats))

    def for_rematch(self, table_id: str) -> "Seating":
        fresh: Json = {"stand_in": False, "resigned": False, "wants_end": False, "wish": ""}
        seats = tuple(replace(s, awaited=s.kind == "human", **fresh) for s in self.seats)
        earlier = [table_id, *self.earlier][: limits.EARLIER_TABLES]
        return Seating(seats, earlier=earlier).starting_with(1)

    def _replaced(
        self,
        number: int,
        kind: str,
        name: str | None = None,
        colour: str | None = None,
        **more: Any,
    ) -> Self:
        """Put someone else in a seat, who inherits only its colour."""
        seating = self._with_seat(number, Seat(kind, "", self.seats[number].colour, **more))
        return seating.restyled(number, name or _usual_name(kind, number, seating.seats), colour)

    def _with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


@lru_cache(maxsize=1024)
def shown_name(name: str) -> str:
    """A name that nobody chose is stored in English, and read in any language."""
    return recognised(name, _UNCHOSEN)


def _usual_name(kind: str, number: int, others: Sequence[Seat]) -> str:
    if word := {"human": "Player", "open": "Open seat"}.get(kind):
        return f"{word} {number + 1}"
    initials = {seat.name[:1].upper() for seat in others}
    return next(name for name in _BOT_NAMES if name[0] not in initials)


def _distinct(name: str, others: Sequence[Seat]) -> str:
    """The name, with a number after it if one of the others has it."""
    taken = {seat.name.casefold() for seat in others}
    stem, numbers = name[: limits.NAME_LENGTH - 2], count(2)
    while name.casefold() in taken:
        name = f"{stem} {next(numbers)}"
    return name
