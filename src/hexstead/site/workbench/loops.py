"""Breaks off a draft's loop that never ends, at its line. The lab's watchdog needs a thread.

A loop that this cannot break, such as one that catches the error, is left to the Stop button.
"""

import sys
import time
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from hexstead.lab.run import watchdog
from hexstead.site.workbench.draft import FOLDER

_TOOL = 4  # one of the numbers that Python leaves free
_JUMPS_FOR_A_LOOK = 16
_KNOWN_PATIENCE = 0.005  # seconds, for a loop that has been broken off before
_LONGEST_GAP = 1.0  # seconds; after a longer one, the device may have slept


def watch_loops(on_endless: Callable[[Exception], object]) -> None:
    """Needs Python 3.12, which every browser's has."""
    monitoring: Any = vars(sys)["monitoring"]
    call: FrameType | None = None
    jumps, spent, last = 0, 0.0, 0.0
    # Bots try rules out and shrug off errors, so a loop is met many times before it is reported.
    endless: set[tuple[str, CodeType, tuple[int, ...]]] = set()

    def on_jump(code: CodeType, *offsets: int) -> object:
        nonlocal call, jumps, spent, last
        if not code.co_filename.startswith(FOLDER):
            return monitoring.DISABLE
        jumps += 1
        if jumps % _JUMPS_FOR_A_LOOK == 0:
            loop = code.co_filename, code, offsets
            outermost, now = _outermost_call(), time.monotonic()
            spent = spent + min(now - last, _LONGEST_GAP) if outermost is call else 0.0
            call, last = outermost, now
            if spent > (_KNOWN_PATIENCE if loop in endless else watchdog.PATIENCE):
                call = None
                endless.add(loop)
                on_endless(error := watchdog.NeverReturns())
                raise error
        return None

    monitoring.use_tool_id(_TOOL, "workbench")
    monitoring.register_callback(_TOOL, monitoring.events.JUMP, on_jump)
    monitoring.set_events(_TOOL, monitoring.events.JUMP)


def _outermost_call() -> FrameType | None:
    found = None
    frame: FrameType | None = sys._getframe()  # noqa: SLF001
    while frame is not None:
        found = frame if frame.f_code.co_filename.startswith(FOLDER) else found
        frame = frame.f_back
    return found
