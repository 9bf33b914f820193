"""The bots that can take a seat: Hexstead's own, and those that the server was started with."""

from collections.abc import Iterable
from pathlib import Path

from hexstead import InvalidInput
from hexstead.bots.factory import BOT_NAMES, BotMaker, bot_maker
from hexstead.host import limits
from hexstead.rules import Rules
from hexstead.table.refusal import Refusal

_LONGEST = 16  # letters, which leaves room in a seat's name
_from_files: dict[str, BotMaker] = {}


def add(spec: str) -> None:
    """Offer the bot FILE.py:CLASS under its class's name, or a trained one under its file's.

    No request can reach this.
    """
    from hexstead.bots.settings import Settings
    from hexstead.bots.trained import TrainedBotMaker

    maker: BotMaker
    if ".py:" in spec or spec.endswith(".py"):
        maker = bot_maker(spec)
        name, what = type(maker(0)).__name__, "class"
    elif Path(spec).exists() or "." in spec:
        maker = TrainedBotMaker.read(Settings(network=spec, seconds=limits.EXPERT_SECONDS))
        name, what = Path(spec).name.strip(".").partition(".")[0], "file"
    else:
        raise InvalidInput(f"--bot takes FILE.py:CLASS or a trained bot's file, not {spec!r}")
    kind = name.lower()[:_LONGEST]
    if kind in ("human", "open", *BOT_NAMES) or _from_files.setdefault(kind, maker) != maker:
        raise InvalidInput(f"the name {kind!r} is taken; rename the {what} of {spec}")


def check(kinds: Iterable[str], rules: Rules) -> None:
    """Refuse a bot that was trained for other rules."""
    for maker in filter(None, map(_from_files.get, kinds)):
        from hexstead.bots.trained import TrainedBotMaker  # which takes a browser long to import

        if isinstance(maker, TrainedBotMaker):
            try:
                maker.network_for(rules)
            except InvalidInput as error:
                raise Refusal(422, f"{error}.") from None


def names() -> list[str]:
    return [*BOT_NAMES, *_from_files]


def from_file(kind: str) -> BotMaker | None:
    """What makes a user's bot, with its code as it was when the server started."""
    return _from_files.get(kind)
