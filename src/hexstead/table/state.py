"""What a seat or a spectator is told about a table. docs/http.md describes each key."""

import json
from bisect import bisect_left

from hexstead.engine.formats.reading import Json
from hexstead.language.text import joined, marked
from hexstead.table import standing_answers
from hexstead.table.companion.play import CompanionPlay
from hexstead.table.companion.state import state_of_companion
from hexstead.table.notes import with_notes
from hexstead.table.seats import Seating, shown_name
from hexstead.table.setup import Setup
from hexstead.table.table import Table, status_of


def state_for(table: Table, seat: int | None, now: float, since: int | None = None) -> Json:
    """All but the view, which is `table.play.view(seat)` and the island."""
    play, questions, seating = table.play, table.questions(), table.seating
    status, fairness = table.status, play.dice.shown
    held = seat is not None and table.held_pass == seat
    question = table.question_for(seat) if seat in questions else None
    if table.setup.imported:
        fairness = {**fairness, "hash": None}
    elif status == "over" and table.setup.secret:
        fairness = {**fairness, "secret": table.setup.secret}
    state = {
        "id": table.id,
        "version": play.version,
        "moves": play.game.moves,
        "status": status,
        "seat": seat,
        "legal": question.legal if question else [],
        "result": table.result,
        "step": question.step if question else None,
        "queued": [] if seat is None else ["pass"] if held else play.queued.get(seat, []),
        "standing": None if seat is None or table.setup.companion else _standing(table, seat),
        "waiting": list(questions),
        "can_undo": seat in questions and play.can_undo(seat) and not seating.seats[seat].resigned,
        "seats": seats_for(table, seat, now),
        "spectators": table.presence.sockets[None],
        "settings": table.setup.settings.shown,
        "offers": [offer.to_dict(now) for offer in table.offers],
        "claims": [claim.to_dict() for claim in table.claims],
        "timer": table.timer.to_dict(now),
        "rematch": seating.rematch,
        "earlier": seating.earlier,
        "lot": table.setup.lot,
        "trouble": table.trouble,
        "chat": [{**line, "name": shown_name(line["name"])} for line in seating.chat],
        "fairness": fairness,
    }
    if isinstance(play, CompanionPlay):
        state |= state_of_companion(play, seat, status)
    if since is not None:
        since = play.rewind(since)
        notes = table.notes[bisect_left(table.notes, since, key=lambda note: note.move) :]
        state |= {"since": since, "events": with_notes(play.events(seat, since), notes)}
    return state


def _standing(table: Table, seat: int) -> Json | None:
    return standing_answers.shown(
        table.play.game, seat, table.seating.seats[seat], table.setup.settings
    )


def seats_for(table: Table, viewer: int | None, now: float) -> list[Json]:
    connected = frozenset(seat for seat, count in table.presence.sockets.items() if count)
    return table.seating.shown(viewer, connected, table.patience.run_out(now))


def _title(stored: str) -> str:
    """It was stored in English, such as "Duel + Jungle: My map"."""
    rules, colon, drawn = stored.partition(": ")
    return joined(colon, [joined(" + ", map(marked, rules.split(" + "))), marked(drawn)])


def summary(stored_setup: str, stored_seating: str, last_entry: str) -> Json:
    """How a stored table stands, without replaying it."""
    setup, seating = Setup.from_json(stored_setup), Seating.from_json(stored_seating)
    entry = json.loads(last_entry)
    result = seating.result or entry.get("result")
    status = status_of(setup, seating, result)
    return {
        "rules": setup.choice["rules"],
        "title": _title(setup.title),
        "status": status,
        "turn": entry.get("turn", 0),
        "waiting": entry.get("waiting", []) if status == "playing" else [],
        "seats": seating.shown(None, (), ()),
        "result": result,
        "rematch": seating.rematch,
        **({"companion": True} if setup.companion else {}),
    }
