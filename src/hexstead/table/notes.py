"""The table's own lines in a game's log: the timer, stand-ins, resignations and the like."""

from collections.abc import Iterable, Sequence
from heapq import merge
from typing import NamedTuple

from hexstead.engine.formats.reading import Json
from hexstead.engine.view.messages import told
from hexstead.language.text import t

MESSAGES = {
    "table.timer": t("Time is up, so a bot plays for {who}."),
    "table.stand_in": t("A bot stands in for {who}."),
    "table.returned": t("{who} is back."),
    "table.handed_over": t("The table hands over the seat of {who}."),
    "table.resigned": t("{who} resigns."),
    "table.ended": t("The game ends early, won by {winners}."),
}


class Note(NamedTuple):
    move: int  # the one that came next
    turn: int
    name: str
    seats: Sequence[int]

    def to_event(self) -> Json:
        seat = self.seats[0] if len(self.seats) == 1 else None
        values = {"who": {"seat": seat}, "winners": {"seats": self.seats}}
        about = {"move": self.move, "turn": self.turn, "kind": "note", "name": self.name}
        return {**about, "seat": seat, **told(MESSAGES, f"table.{self.name}", values)}


def with_notes(events: list[Json], notes: Sequence[Note]) -> list[Json]:
    """A game's events, with each note before those of the move that followed it."""
    if not notes:
        return events
    return list(merge((note.to_event() for note in notes), events, key=lambda e: e["move"]))


def rewound(notes: Iterable[Note], moves: int) -> list[Note]:
    """The notes once the game has been taken back to so many moves."""
    return [note._replace(move=min(note.move, moves)) for note in notes]


def read_notes(given: object, players: int, moves: int) -> list[Note]:
    """The notes of a record's `table`. Those that we could not have written are passed over."""
    notes = []
    for entry in given if isinstance(given, list) else ():
        match entry:
            case {"move": int(move), "turn": int(turn), "name": str(name), "seats": [*seats]}:
                known = f"table.{name}" in MESSAGES and _are_seats(seats, players)
                if known and 0 <= move <= moves and 0 <= turn <= moves + 2**16:
                    notes.append(Note(int(move), int(turn), name, seats))
    return sorted(notes, key=lambda note: note.move)


def _are_seats(given: Sequence[object], players: int) -> bool:
    return 0 < len(given) <= players and all(type(n) is int and 0 <= n < players for n in given)
