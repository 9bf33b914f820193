"""The commands that work differently at a companion, and those that it has no use for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from hexstead.engine.errors import IllegalAction
from hexstead.language.text import t
from hexstead.table.companion.play import CompanionPlay
from hexstead.table.companion.reasons import plainly
from hexstead.table.refusal import Refusal
from hexstead.table.table import Change, Table

Handler = Callable[..., Change]
_AS_USUAL = ("profile", "leave", "admit", "end", "rematch")


def handler(kind: str, usual: Mapping[str, Handler]) -> Handler:
    if kind in _AS_USUAL:
        return usual[kind]
    if kind not in _HANDLERS:
        raise Refusal(422, t("At a real table there are no bots, and people trade by hand."))
    return _HANDLERS[kind]


def _play_at(table: Table, seat: int, version: int) -> CompanionPlay:
    assert isinstance(table.play, CompanionPlay)
    table.play.check_version(seat, version)
    return table.play


def _action(table: Table, seat: int, now: float, *, action: str, **rest: Any) -> Change:
    return _actions(table, seat, now, actions=[action], **rest)


def _actions(
    table: Table,
    seat: int,
    _now: float,
    *,
    actions: Sequence[str],
    version: int,
    outcome: Any = None,
    joins: bool = False,
) -> Change:
    play = _play_at(table, seat, version)
    table.require_playing()
    if joins:
        raise Refusal(422, "At a real table each entry is undone by itself, so none joins another.")
    try:
        return Change(play=play.enter(actions, outcome))
    except IllegalAction as error:
        raise Refusal(422, plainly(error.why, table.seating)) from None


def _undo(table: Table, seat: int, _now: float, *, version: int, to: int | None = None) -> Change:
    play = _play_at(table, seat, version)
    if table.seating.result and to is None:
        seats = tuple(replace(sitter, wants_end=False) for sitter in table.seating.seats)
        return Change(seating=replace(table.seating, seats=seats, result=None))
    if table.seating.result:
        raise Refusal(422, t("The players have ended the game. Undo that first."))
    return Change(play=play.back_to(to))


_HANDLERS: dict[str, Handler] = {"action": _action, "actions": _actions, "undo": _undo}
