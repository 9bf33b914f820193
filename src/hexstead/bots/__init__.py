"""Players that see only a view."""

from hexstead.bots.bot import Bot, RandomBot
from hexstead.bots.driver import BotFailure, play_game

BOT_NAMES = ("random", "easy", "normal", "expert")


def make_bot(spec: str, seed: int = 0) -> Bot:
    return RandomBot(seed)


__all__ = ["BOT_NAMES", "BotFailure", "make_bot", "play_game"]
