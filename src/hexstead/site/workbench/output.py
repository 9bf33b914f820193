"""What a draft prints, at a pace that a page can take even from an endless loop."""

import time
from collections.abc import Callable
from io import TextIOBase

AT_ONCE = 200  # lines
_PER_SECOND = 20
_LONGEST_LINE = 2000


class Output(TextIOBase):
    """`show(line, left_out)` is also told how many lines before that one were left out."""

    def __init__(
        self, show: Callable[[str | None, int], object], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._show, self._clock = show, clock
        self._begun, self._left_out = "", 0
        self._allowance, self._since = float(AT_ONCE), clock()

    def write(self, text: str) -> int:
        *lines, rest = (self._begun + text).split("\n")
        self._begun = rest[:_LONGEST_LINE]
        for line in lines:
            now = self._clock()
            self._allowance = min(AT_ONCE, self._allowance + (now - self._since) * _PER_SECOND)
            self._since = now
            if self._allowance < 1:
                self._left_out += 1
            else:
                self._show(line[:_LONGEST_LINE], self._left_out)
                self._allowance, self._left_out = self._allowance - 1, 0
        return len(text)

    def finish(self) -> None:
        """Show what is held back, and let the next task begin with a full allowance."""
        if self._begun or self._left_out:
            self._show(self._begun or None, self._left_out)
        self._begun, self._left_out, self._allowance = "", 0, AT_ONCE
