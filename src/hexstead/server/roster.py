"""The bots that can take a seat: Hexstead's own, and those that the server was started with."""

from hexstead import InvalidInput
from hexstead.bots import BOT_NAMES, make_bot

_LONGEST = 16  # letters, which leaves room in a seat's name
_invited: dict[str, str] = {}


def invite(spec: str) -> None:
    """Offer the bot FILE.py:CLASS under its class's name. No request can reach this."""
    if ".py" not in spec:
        raise InvalidInput(f"--bot takes FILE.py:CLASS, not {spec!r}")
    kind = type(make_bot(spec)).__name__.lower()[:_LONGEST]
    if kind in ("human", "open", *BOT_NAMES) or _invited.setdefault(kind, spec) != spec:
        raise InvalidInput(f"the name {kind!r} is taken; rename the class of {spec}")


def kinds() -> list[str]:
    return [*BOT_NAMES, *_invited]


def spec_of(kind: str) -> str | None:
    """None for a person, and for a bot that an earlier server had."""
    return kind if kind in BOT_NAMES else _invited.get(kind)
