"""Chance that players can check: every outcome follows from one secret, fixed before the game."""

import hashlib
import hmac
import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from hexstead.engine.errors import InvalidInput
from hexstead.engine.formats import reading, table_notes
from hexstead.game import Game
from hexstead.language.text import t

SCHEME = "hmac-sha256-1"


def secret_hash(secret: str) -> str:
    """What a table shows from the start, so that it cannot change its secret later."""
    return hashlib.sha256(secret.encode()).hexdigest()


def _number(secret: str, label: str) -> int:
    return int.from_bytes(hmac.digest(secret.encode(), label.encode(), "sha256"), "big")


def seed_for(secret: str, purpose: str) -> int:
    """A seed for the island or a bot, which gives nothing away about the secret."""
    return _number(secret, purpose) % 2**63


def _as_json(outcome: Any) -> str:
    return _dumped(tuple(outcome) if isinstance(outcome, list) else outcome)


_dumped = lru_cache(maxsize=1024)(json.dumps)  # The same few outcomes are sorted at every roll.


def draw(secret: str, index: int, odds: Sequence[tuple[Any, int]]) -> Any:
    """The outcome of a game's chance event number `index`, picked from `game.odds(action)`."""
    ticket = _number(secret, f"chance {index}") * sum(weight for _, weight in odds) >> 256
    *others, (last, _) = sorted(odds, key=lambda pair: _as_json(pair[0]))
    for outcome, weight in others:
        if ticket < weight:
            return outcome
        ticket -= weight
    return last


def lot(secret: str, players: int) -> int:
    """Which of the players, in the order that they were listed, is drawn to play first."""
    return seed_for(secret, "first player") % players


def proof(secret: str, *, dealt: bool) -> dict[str, Any]:
    """A finished record's `table.fairness`. `dealt` says that the secret dealt the island too."""
    return {"scheme": SCHEME, "hash": secret_hash(secret), "secret": secret, "dealt": dealt}


def verify(record: Mapping[str, Any]) -> int | None:
    """Check a record against its proof, and return how many chance events that covered.

    Returns None for a record without a proof. Raises InvalidInput at the first mismatch.
    """
    claim = proof_in(record)
    if claim is None:
        return None
    secret = claim["secret"]
    moves = Game.replay(record).record()["moves"]
    game = Game.replay(record, upto=0)
    if claim["dealt"]:
        _check_island(game, secret)
    if (drawn := table_notes.note(record, "lot")) is not None:
        with reading.within("table.lot"):
            if reading.whole(drawn, 0, game.players - 1) != lot(secret, game.players):
                raise InvalidInput(t("the table's secret draws another player to go first"))
    checked = 0
    for number, move in enumerate(moves):
        if "outcome" in move:
            due = draw(secret, checked, game.odds(move["action"]))
            if due != move["outcome"]:
                raise InvalidInput(
                    t(
                        "move {number} ({action}) records {outcome}, "
                        "but the table's secret gives {due}",
                        number=number,
                        action=move["action"],
                        outcome=move["outcome"],
                        due=due,
                    )
                )
            checked += 1
        game.apply_move(move)
    return checked


def proof_in(record: Mapping[str, Any]) -> dict[str, Any] | None:
    """A record's proof, as `proof` writes it. Raises InvalidInput if secret and hash differ."""
    given = table_notes.note(record, "fairness")
    if given is None:
        return None
    claim = table_notes.picked(given, "scheme", "hash", "secret", "dealt")
    if reading.tidy(str(claim.get("scheme"))) != SCHEME:
        raise InvalidInput(f"table.fairness is not a proof of the scheme {SCHEME}")
    secret = claim.get("secret")
    if not isinstance(secret, str) or not secret.isascii():
        raise InvalidInput("table.fairness has no secret")
    if secret_hash(secret) != reading.tidy(str(claim.get("hash"))):
        raise InvalidInput(t("the table's secret does not match the hash that it showed"))
    with reading.within("table.fairness.dealt"):
        return proof(secret, dealt=reading.truth(claim.get("dealt") or False))


def _check_island(start: Game, secret: str) -> None:
    seed = seed_for(secret, "island")
    deals = [Game(start.rules, seed=seed).position()]
    if start.rules.revision == 1:  # its tables let a plug-in renumber the island twice
        deals.append(Game(start.rules, seed=seed, board=deals[0]["board"]).position())
    # `chance` follows from the record's seed, which is optional and decides no recorded move.
    if start.position() | {"chance": None} not in [dealt | {"chance": None} for dealt in deals]:
        raise InvalidInput(t("the island is not the one that the table's secret deals"))
