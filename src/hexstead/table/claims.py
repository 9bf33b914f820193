"""Requests for a seat from people who have no token for it. They are not stored."""

import secrets
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from hexstead.engine.formats.reading import Json
from hexstead.language.text import t
from hexstead.table import limits
from hexstead.table.refusal import Refusal


@dataclass
class Claim:
    code: str  # for the claimant to read out
    seat: int
    name: str | None
    token_hash: str
    expires: float
    allowed: set[int] = field(default_factory=set)
    refused: bool = False

    def is_granted(self, here: Collection[int]) -> bool:
        """By the seat's owner, or else by most of the people who are here."""
        if self.seat in here or self.seat in self.allowed:
            return self.seat in self.allowed
        return 2 * len(self.allowed) > len({*here, *self.allowed})

    def to_dict(self) -> Json:
        allowed = sorted(self.allowed)
        return {"code": self.code, "seat": self.seat, "name": self.name, "allowed": allowed}


class Claims:
    def __init__(self) -> None:
        self._claims: list[Claim] = []

    def __iter__(self) -> Iterator[Claim]:
        """Those that wait for an answer."""
        return (claim for claim in self._claims if not claim.refused)

    def renew(self, digest: str, now: float) -> Claim | None:
        claim = next((claim for claim in self._claims if claim.token_hash == digest), None)
        if claim:
            claim.expires = now + limits.CLAIM_SECONDS
        return claim

    def add(self, seat: int, name: str | None, digest: str, now: float) -> Claim:
        if len(self._claims) >= limits.CLAIMS:
            raise Refusal(429, t("Too many people are asking for a seat. Try again in a minute."))
        taken = {claim.code for claim in self._claims}
        while (code := f"{secrets.randbelow(10_000):04}") in taken:
            pass
        self._claims.append(Claim(code, seat, name, digest, now + limits.CLAIM_SECONDS))
        return self._claims[-1]

    def find(self, code: str) -> Claim | None:
        return next((claim for claim in self if claim.code == code), None)

    def settle(self, granted: Claim) -> None:
        """Whoever else wanted that seat has lost it."""
        self._claims.remove(granted)
        for claim in self:
            claim.refused = claim.seat == granted.seat

    def expire(self, now: float) -> bool:
        """Drop the claims that nobody repeats, and say whether there were any."""
        before, self._claims = self._claims, [c for c in self._claims if now < c.expires]
        return len(before) > len(self._claims)

    def expiries(self) -> list[float]:
        return [claim.expires for claim in self._claims]
