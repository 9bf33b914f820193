"""Reading a record that someone has uploaded."""

from contextlib import suppress
from dataclasses import replace

from hexstead import Game, InvalidInput, fairness
from hexstead.engine.formats import table_notes
from hexstead.engine.formats.reading import Json, read_json
from hexstead.host import limits
from hexstead.host.requests.reader import read
from hexstead.host.requests.shapes import NewSeat
from hexstead.rules.companion.module import OPTION as COMPANION
from hexstead.table.endings import read_result
from hexstead.table.notes import read_notes
from hexstead.table.refusal import Refusal
from hexstead.table.seats import Seating
from hexstead.table.setup import Setup
from hexstead.table.table import BY_HAND


def read_record(data: bytes | str) -> tuple[Json, Game]:
    record = read_json(data, "the record")
    moves = table_notes.picked(record, "moves").get("moves")
    if isinstance(moves, list) and len(moves) > limits.RECORD_MOVES:
        raise InvalidInput(f"an uploaded record has at most {limits.RECORD_MOVES:,} moves")
    return record, Game.replay(record)


def read_upload(data: bytes | str) -> tuple[Setup, Seating]:
    """Of the record's `table`, only what is well-formed, and a proof that holds, are kept."""
    record, game = read_record(data)
    seating, _ = Seating.gather(seats_in(record, game.players))
    notes = read_notes(table_notes.note(record, "notes"), game.players, game.moves)
    result = read_result(table_notes.note(record, "result"), game, notes)
    kept: Json = {"seats": seating.for_record()}
    if notes:
        kept["notes"] = [note._asdict() for note in notes]
    if result:
        kept["result"] = result
    if (moment := table_notes.moment(record, game.moves)) is not None:
        kept["moment"] = moment
    if game.rules.options.get(COMPANION):
        kept |= BY_HAND
    elif fairness.verify(record) is not None:
        kept["fairness"] = fairness.proof_in(record)
        if table_notes.note(record, "lot") is not None:
            kept["lot"] = fairness.lot(kept["fairness"]["secret"], game.players)
    return Setup.upload(game, kept), replace(seating, result=result)


def seats_in(record: Json, players: int) -> list[Json]:
    """The record's seats. A kind, name or colour that we cannot show is the only thing lost."""
    seats: list[Json] = []
    for given in table_notes.seats(record, players):
        kept = {"kind": "human"}
        taken = [("kind", "open"), *(("colour", seat["colour"]) for seat in seats)]
        for key, text in given.items():
            with suppress(Refusal):
                read(NewSeat, kept | {key: text})
                if (key, text) not in taken:
                    kept[key] = text
        seats.append(read(NewSeat, kept))
    return seats
