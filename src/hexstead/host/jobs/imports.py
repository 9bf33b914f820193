"""Reading an exported game into a table that plays on."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from hexstead import Game
from hexstead.engine.formats import table_notes
from hexstead.engine.formats.reading import Json
from hexstead.host.jobs.uploads import read_record, seats_in
from hexstead.host.requests import reader, shapes
from hexstead.table.endings import read_result
from hexstead.table.notes import read_notes
from hexstead.table.refusal import Refusal
from hexstead.table.seats import Seating
from hexstead.table.setup import Settings, Setup
from hexstead.table.table import Stored


def read_import(data: bytes | str) -> tuple[Stored, list[str | None]]:
    """The table, and its people's new tokens. Any record will do, and its proof is left behind."""
    record, game = read_record(data)
    setup = Setup.carry_on(Game.replay(record, upto=0), _settings_in(record))
    seats = seats_in(record, game.players)
    if setup.companion:
        seats = [{**seat, "kind": "human"} for seat in seats]
        setup = replace(setup, settings=replace(setup.settings, turn_seconds=None, hints=False))
    seating, tokens = Seating.gather(seats)
    notes = read_notes(table_notes.note(record, "notes"), game.players, game.moves)
    for seat in {seat for note in notes if note.name == "resigned" for seat in note.seats}:
        seating = seating.changed(seat, resigned=True)
    seating = replace(seating, result=read_result(table_notes.note(record, "result"), game, notes))
    moves = game.record()["moves"]
    starts = _entry_starts(record, len(moves)) if setup.companion else [0]
    batches = [moves[first:end] for first, end in pairwise([*starts, len(moves)]) if first < end]
    stored = Stored.new(setup, seating, batches)
    kept = [(len(batches), json.dumps(note)) for note in notes]
    return stored._replace(notes=kept), tokens


def _settings_in(record: Json) -> Settings:
    """A setting that we do not know, or cannot take, is the only thing lost."""
    given, kept = table_notes.note(record, "settings"), Json()
    for key, value in given.items() if isinstance(given, dict) else ():
        with suppress(Refusal):
            kept[key] = reader.read(shapes.Settings, {key: value})[key]
    return Settings(**kept)


def _entry_starts(record: Json, moves: int) -> list[int]:
    """Where each of a companion's entries begins, so that undo takes back as much as before."""
    given = table_notes.note(record, "entries")
    if not isinstance(given, list):
        return list(range(moves))
    return sorted({0, *(first for first in given if type(first) is int and 0 < first < moves)})
