"""One table. Every lasting change is stored first, and only then made and shown."""

import json
from collections import defaultdict, deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from hexstead import fairness
from hexstead.engine.formats.reading import Json
from hexstead.language.text import t
from hexstead.table import limits, notes, standing_answers
from hexstead.table.claims import Claim, Claims
from hexstead.table.companion.play import CompanionPlay
from hexstead.table.moves.pending_decisions import Question
from hexstead.table.moves.play import Play
from hexstead.table.notes import Note
from hexstead.table.offers import Offers, OpenOffer
from hexstead.table.presence import Presence
from hexstead.table.refusal import Refusal, running_rules
from hexstead.table.seats import Seating
from hexstead.table.setup import Setup
from hexstead.table.timer import Timer

BY_HAND = {"companion": True, "chance": "entered by hand"}  # in place of a record's proof
DAMAGE = (ValueError, LookupError, TypeError, AttributeError)  # what reading a damaged table raises


class Stored(NamedTuple):
    """A table as its host keeps it, in JSON. Each note comes with the version that it followed."""

    setup: str
    seating: str
    entries: list[str]
    notes: Sequence[tuple[int, str]] = ()

    @classmethod
    def new(cls, setup: Setup, seating: Seating, played: Sequence[list[Json]] = ()) -> Self:
        """`played` has the moves of each version that the game has been through elsewhere."""
        entries: list[Json] = [{}, *({"moves": moves} for moves in played)]
        with running_rules(t("the start of the game")):
            entries[-1] |= json.loads(_restore_play(setup, entries).entry())
        texts = [json.dumps(entry, separators=(",", ":")) for entry in entries]
        return cls(setup.to_json(), seating.to_json(), texts)


@dataclass
class Change:
    """What came of a command, or of time passing. The first four parts are to be stored."""

    play: Play | None = None
    seating: Seating | None = None
    notes: list[Note] = field(default_factory=list)
    rematch: tuple[str, Stored] | None = None  # a new table and its id
    tell: Collection[int] | None = None  # the seats to update; None is everyone, spectators too
    reply: Json | None = None
    key: tuple[int | None, str] | None = None
    deal: tuple[OpenOffer, int] | None = None  # the offer that was taken, and by whom
    claim: Claim | None = None  # that was granted


def status_of(setup: Setup, seating: Seating, result: object) -> str:
    if setup.uploaded or result:
        return "over"
    return "playing" if seating.complete else "waiting"


class Table:
    def __init__(self, table_id: str, stored: Stored, now: float) -> None:
        self.id = table_id
        self.setup, self.seating = Setup.from_json(stored.setup), Seating.from_json(stored.seating)
        start, entries = self.setup.start_record(), [json.loads(text) for text in stored.entries]
        self.play = _restore_play(self.setup, entries)
        uploaded = start.get("table", {}).get("notes", ())
        self.notes = [Note(**note) for note in uploaded] + _restore_notes(stored.notes, entries)
        self.offers, self.claims, self.presence = Offers(), Claims(), Presence()
        self.timer = Timer(self.setup.settings.turn_seconds)
        self.patience = Timer(limits.IDLE_SECONDS)
        self.moved_at = now
        self.held_pass: int | None = None  # the seat whose pass waits for its pause to end
        self.trouble: str | None = None
        # Twice as many, since a restart loses the order between the two kinds of stored key.
        self._keys = defaultdict[int | None, deque[str]](lambda: deque(maxlen=2 * limits.KEYS))
        of_moves = [entry["key"] for entry in entries if "key" in entry]
        for seat, key in [*of_moves, *self.seating.keys]:
            self._keys[seat].append(key)

    @property
    def result(self) -> Json | None:
        return self.seating.result or self.play.public["result"]

    @property
    def status(self) -> str:
        return status_of(self.setup, self.seating, self.result)

    def require_playing(self) -> None:
        if self.status == "waiting":
            raise Refusal(409, t("The game begins when every seat is taken."))
        if self.status == "over":
            raise Refusal(422, t("The game is over."))

    def require_over(self) -> None:
        if self.status != "over":
            raise Refusal(409, t("The game is not over yet."))

    def has_done(self, seat: int | None, key: str) -> bool:
        return key in self._keys.get(seat, ())

    def standing_answer(self, seat: int) -> str | None:
        """What the seat has said in advance to the question that it is now asked, if anything."""
        if self.setup.companion:
            return None
        sitter = self.seating.seats[seat]
        if sitter.skip_build and self.play.out_of_turn == seat:
            return "pass"
        return self.play.forced_action(seat) or standing_answers.answer(
            sitter, self.play.questions.get(seat)
        )

    def questions(self) -> dict[int, Question]:
        if self.status != "playing":
            return {}
        questions = self.play.questions.items()
        return {seat: asked for seat, asked in questions if not self.standing_answer(seat)}

    def question_for(self, seat: int | None) -> Question | None:
        """What the seat itself is shown. A held pass looks like an answer only to its sender."""
        if seat is None or seat == self.held_pass or self.seating.seats[seat].resigned:
            return None
        question = self.questions().get(seat)
        return question if question and question.legal else None

    def pause_ends(self, seat: int) -> float | None:
        """When a person's pass out of turn is made, if passes are paced. No hand affects it."""
        seconds, play = self.setup.settings.pass_seconds, self.play
        if seconds is None or play.out_of_turn != seat:
            return None
        if not self.seating.seats[seat].plays_in_person:
            return None
        share = fairness.seed_for(self.setup.secret, f"pause {play.version}") / 2**63
        return self.moved_at + seconds * (0.5 + share)

    def note(self, name: str, *seats: int) -> Note:
        return Note(self.play.game.moves, self.play.game.turn, name, list(seats))

    def apply(self, change: Change, now: float) -> None:
        """Make a change that the host has stored."""
        if change.key:
            self._keys[change.key[0]].append(change.key[1])
        if change.play or change.seating:
            self.seating, self.trouble = change.seating or self.seating, None
        self.notes += change.notes
        if change.play:
            self.play, self.moved_at, self.held_pass = change.play, now, None
            self.offers.follow(change.play, self.seating.bots)
            if change.play.taken_back:
                self.notes = notes.rewound(self.notes, change.play.game.moves)
        if change.deal:
            self.offers.close_deal(*change.deal)
        if change.claim:
            self.claims.settle(change.claim)
        for offer in self.offers:
            for seat in offer.undecided:
                if self.seating.seats[seat].ignores(offer.seat):
                    offer.decline(seat, now)
            if self.seating.result or self.seating.seats[offer.seat].resigned:
                self.offers.close(offer)
        self.wind_timers(now)

    def wind_timers(self, now: float) -> None:
        seats, turn = self.seating.seats, self.play.game.turn
        asked = [seat for seat in self.questions() if seats[seat].plays_in_person]
        self.patience.follow(turn, [s for s in asked if self.presence.is_here(s, now)], now)
        if not self.presence.attended(now) or any(s.awaited and not s.stand_in for s in seats):
            asked = []
        self.timer.follow(turn, asked, now)

    def record(self) -> Json:
        self.require_over()
        if self.setup.uploaded:
            return self.setup.start_record()
        return self.record_so_far()

    def record_so_far(self) -> Json:
        """It has the secret only once the game is over."""
        about: Json = {
            "seats": self.seating.for_record(),
            "fairness": fairness.proof(self.setup.secret, dealt=self.setup.dealt),
            "lot": self.setup.lot,
            "notes": [note._asdict() for note in self.notes] or None,
            "result": self.seating.result,
        }
        if self.setup.companion:
            about |= {"fairness": None, **BY_HAND}
        elif self.setup.imported or self.status != "over":
            about |= {"fairness": None, "lot": None}
        about = {key: value for key, value in about.items() if value is not None}
        return {**self.play.game.record(), "table": about}


def _restore_play(setup: Setup, entries: Sequence[Json]) -> Play:
    kind = CompanionPlay if setup.companion else Play
    return kind.restore(setup.start_record(), setup.secret, entries)


def _restore_notes(stored: Sequence[tuple[int, str]], entries: Sequence[Json]) -> list[Note]:
    """The notes, moved back by each undo that came after them."""
    after_version = defaultdict[int, list[Note]](list)
    for version, text in stored:
        after_version[version].append(Note(*json.loads(text)))
    restored: list[Note] = []
    moves = 0
    for version, entry in enumerate(entries):
        moves += len(entry.get("moves", ())) - entry.get("undo", 0)
        if "undo" in entry:
            restored = notes.rewound(restored, moves)
        restored += after_version.get(version, ())
    return restored
