"""Players that see only a view."""

from hexstead.bots.driver import BotFailure, play_game
from hexstead.bots.making import BOT_NAMES, make_bot

__all__ = ["BOT_NAMES", "BotFailure", "make_bot", "play_game"]
