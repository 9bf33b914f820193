"""A limit on how often."""

import time
from collections import Counter
from collections.abc import Hashable

from hexstead.language.text import t
from hexstead.table.refusal import Refusal


class Rate:
    """So many times in each period, for each caller."""

    def __init__(self, times: int, seconds: float) -> None:
        self._times, self._seconds = times, seconds
        self._counts: Counter[Hashable] = Counter()
        self._ends = 0.0

    def count(self, caller: Hashable) -> None:
        now = time.monotonic()
        if now >= self._ends:
            self._counts, self._ends = Counter(), now + self._seconds
        if self._counts[caller] >= self._times:
            wait = round(self._ends - now + 1)
            raise Refusal(429, t("That is too much at once. Wait {seconds} s.", seconds=wait))
        self._counts[caller] += 1
