"""A table's state as it is sent: whole, or as a WebSocket's run of updates."""

import time
from functools import lru_cache

from hexstead.engine.formats.reading import Json
from hexstead.table.moves.play import Play
from hexstead.table.state import state_for
from hexstead.table.table import Table


def whole_state(table: Table, seat: int | None, since: int | None = None) -> Json:
    state = state_for(table, seat, time.monotonic(), since)
    view = table.play.game.view(None if table.setup.companion else seat).to_dict()
    return {**state, "view": view | {"seat": seat}}


@lru_cache(maxsize=4)
def _board(play: Play) -> Json:
    """A table's seats are sent a changed island one after the other. It is too large to keep."""
    return play.board()


class Updates:
    def __init__(self, table: Table, seat: int | None, since: int, *, changes: bool) -> None:
        self._table, self._seat, self._since, self._changes = table, seat, since, changes
        self._sent: Json = {}
        self._sent_view: Json = {}
        self._sent_board: object = None

    def next(self) -> Json:
        play = self._table.play
        state = state_for(self._table, self._seat, time.monotonic(), self._since)
        always = {key: state.pop(key) for key in ("version", "events", "since")}
        view = play.view(self._seat)
        new_view = _new(view, self._sent_view)
        if self._sent_board != play.board_key:
            new_view["board"] = _board(play)
        update = {"type": "update", **always, **_new(state, self._sent), "view": new_view}
        self._since = play.game.moves
        if self._changes:
            self._sent, self._sent_view, self._sent_board = state, view, play.board_key
        return update


def _new(now: Json, sent: Json) -> Json:
    return {k: v for k, v in now.items() if (old := sent.get(k, ...)) is not v and old != v}
