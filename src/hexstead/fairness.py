"""Chance that players can check: every outcome follows from one secret, fixed before the game."""

import hashlib
import hmac
import json
from collections.abc import Mapping, Sequence
from typing import Any

from hexstead.engine.errors import InvalidInput
from hexstead.game import Game
from hexstead.rules import named_rules

SCHEME = "hmac-sha256-1"


def secret_hash(secret: str) -> str:
    """What a table shows from the start, so that it cannot change its secret later."""
    return hashlib.sha256(secret.encode()).hexdigest()


def _number(secret: str, label: str) -> int:
    return int.from_bytes(hmac.digest(secret.encode(), label.encode(), "sha256"), "big")


def seed_for(secret: str, purpose: str) -> int:
    """A seed for the island or a bot, which gives nothing away about the secret."""
    return _number(secret, purpose) % 2**63


def draw(secret: str, index: int, odds: Sequence[tuple[Any, int]]) -> Any:
    """The outcome of a game's chance event number `index`, picked from `game.odds(action)`."""
    ticket = _number(secret, f"chance {index}") * sum(weight for _, weight in odds) >> 256
    *others, (last, _) = sorted(odds, key=lambda pair: json.dumps(pair[0]))
    for outcome, weight in others:
        if ticket < weight:
            return outcome
        ticket -= weight
    return last


def proof(secret: str, *, dealt: bool) -> dict[str, Any]:
    """A finished record's `table.fairness`. `dealt` says that the secret dealt the island too."""
    return {"scheme": SCHEME, "hash": secret_hash(secret), "secret": secret, "dealt": dealt}


def verify(record: Mapping[str, Any]) -> int | None:
    """Check a record against its proof, and return how many chance events that covered.

    Returns None for a record without a proof. Raises InvalidInput at the first mismatch.
    """
    table = record.get("table")
    claim = table.get("fairness") if isinstance(table, dict) else None
    if claim is None:
        return None
    secret = _secret_of(claim)
    moves = Game.replay(record).record()["moves"]
    game = Game.replay(record, upto=0)
    if claim.get("dealt"):
        _check_island(game, secret)
    checked = 0
    for number, move in enumerate(moves):
        if "outcome" in move:
            due = draw(secret, checked, game.odds(move["action"]))
            if due != move["outcome"]:
                raise InvalidInput(
                    f"move {number} ({move['action']}) records {move['outcome']}, "
                    f"but the table's secret gives {due}"
                )
            checked += 1
        game.apply_move(move)
    return checked


def _secret_of(claim: object) -> str:
    if not isinstance(claim, dict) or claim.get("scheme") != SCHEME:
        raise InvalidInput(f"table.fairness is not a proof of the scheme {SCHEME}")
    secret = claim.get("secret")
    if not isinstance(secret, str) or not secret.isascii():
        raise InvalidInput("table.fairness has no secret")
    if secret_hash(secret) != claim.get("hash"):
        raise InvalidInput("the table's secret does not match the hash that it showed")
    return secret


def _check_island(start: Game, secret: str) -> None:
    rules = named_rules(start.rules.name, start.players, start.rules.options)
    dealt = Game(rules, seed=seed_for(secret, "island"))
    if dealt.position() != start.position():
        raise InvalidInput("the island is not the one that the table's secret deals")
