"""Letting bots play a game."""

from collections.abc import Callable, Sequence

from hexstead.bots.bot import Bot, RandomBot
from hexstead.engine.errors import InvalidInput
from hexstead.engine.match import MAX_MOVES
from hexstead.game import Game


class BotFailure(InvalidInput):
    """A bot raised an exception or played illegally."""

    def __init__(self, seat: int, cause: str) -> None:
        super().__init__(f"the bot in seat {seat} failed: {cause}")
        self.seat, self.cause = seat, cause

    def __reduce__(self) -> tuple[type["BotFailure"], tuple[int, str]]:
        return BotFailure, (self.seat, self.cause)


def play_game(game: Game, bots: Sequence[Bot], watch: Callable[[Game], None] | None = None) -> None:
    """Play to the end, with a bot for each seat. `watch` is called after every move."""
    streams = [bot._stream for bot in bots if type(bot) is RandomBot]
    if watch is None and len(streams) == game.players:
        game._play_out(streams)
    while (seat := game.actor) is not None:
        if not game._state.count or game.moves >= MAX_MOVES:
            raise InvalidInput(f"the rules are stuck at move {game.moves}; try `hexstead check`")
        try:
            game.apply(bots[seat].choose(game.view(seat)))
        except Exception as error:
            raise BotFailure(seat, f"{type(error).__name__}: {error}") from error
        if watch is not None:
            watch(game)
