"""What every environment is made from."""

import os
from collections.abc import Mapping
from typing import Any, cast

from hexstead.engine import reading
from hexstead.engine.errors import InvalidInput, nearest, quoted
from hexstead.engine.match import MAX_MOVES
from hexstead.engine.rules import Rules
from hexstead.envs.episode import Episode
from hexstead.envs.layout import Layout
from hexstead.game import Game

RulesLike = str | os.PathLike[str] | Rules
RENDER_MODES = ["svg", "ansi"]


class Setting:
    def __init__(
        self,
        rules: RulesLike,
        players: int | None,
        options: Mapping[str, Any] | None,
        trades: bool,
        skip_forced: bool,
        max_steps: int | None,
    ) -> None:
        self.rules = Game(rules, players, 0, options).rules
        self.layout = Layout(self.rules, trades)
        self.skip_forced = bool(skip_forced)
        with reading.within("max_steps"):
            self.max_steps = MAX_MOVES if max_steps is None else reading.whole(max_steps, 1, 10**9)

    def episode(self, seed: int) -> Episode:
        game = Game(self.rules, seed=seed)
        return Episode(game, self.layout.trades, self.skip_forced, self.max_steps)


def begun(episode: Episode | None) -> Episode:
    if episode is None:
        raise InvalidInput("no game has begun; call reset() first")
    return episode


def game_of(episode: Episode | None) -> Game:
    return cast(Game, begun(episode).game)


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise InvalidInput(f"there is no render_mode {quoted(mode)}; {nearest(mode, RENDER_MODES)}")
    return mode


def render(game: Game, mode: str | None) -> str:
    """What a spectator sees: the island as SVG, or in the mode "ansi" the log."""
    view = game.view(None)
    if mode != "ansi":
        return view.to_svg()
    names = [f"Seat {seat}" for seat in range(game.players)]
    return "\n".join(event["text"].format(*names) for event in view.events())
