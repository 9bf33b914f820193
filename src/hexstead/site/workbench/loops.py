"""Breaks off a draft's loop that never ends, at its line. The lab's watchdog needs a thread.

A loop that this cannot break, such as one that catches the error, is left to the Stop button.
"""

import sys
import time
from types import CodeType, FrameType
from typing import Any

from hexstead.lab.run import watchdog
from hexstead.site.workbench.draft import FOLDER

_TOOL = 4  # one of the numbers that Python leaves free
_JUMPS_FOR_A_LOOK = 16
_LONGEST_GAP = 1.0  # seconds; after a longer one, the device may have slept


def watch_loops() -> None:
    """Needs Python 3.12, which every browser's has."""
    monitoring: Any = vars(sys)["monitoring"]
    call: FrameType | None = None
    jumps, spent, last = 0, 0.0, 0.0

    def on_jump(code: CodeType, *_: int) -> object:
        nonlocal call, jumps, spent, last
        if not code.co_filename.startswith(FOLDER):
            return monitoring.DISABLE
        jumps += 1
        if jumps % _JUMPS_FOR_A_LOOK == 0:
            outermost, now = _outermost_call(), time.monotonic()
            spent = spent + min(now - last, _LONGEST_GAP) if outermost is call else 0.0
            call, last = outermost, now
            if spent > watchdog.PATIENCE:
                call = None
                raise watchdog.NeverReturns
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
