"""Players that see only a view."""

from collections.abc import Mapping
from typing import Any

from hexstead.bots.driver import BotFailure, play_game
from hexstead.bots.making import BOT_NAMES, make_bot
from hexstead.engine.view import View

__all__ = ["BOT_NAMES", "BotFailure", "hints", "make_bot", "play_game", "review"]


def hints(view: View) -> list[dict[str, Any]]:
    """The expert's best few moves as {action, reason}, best first. Empty out of turn."""
    from hexstead.bots import hinting

    return hinting.hints(view)


def review(record: Mapping[str, Any]) -> dict[str, Any]:
    """Each seat's `chances` of winning turn by turn, and the costliest `blunders`."""
    from hexstead.bots import reviewing

    return reviewing.review(record)
