"""A worker process. Jobs come pickled on its input, and each answer goes pickled to its output."""

import os
import signal
import sys
import threading
from queue import SimpleQueue
from typing import BinaryIO

from hexstead.host.jobs.workers import outcome_of

HEADER = 8  # bytes, which give the length of the message after them


def framed(data: bytes) -> bytes:
    return len(data).to_bytes(HEADER) + data


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends us.
    if sys.platform != "win32":
        os.nice(5)
    # Users' code may print, or read.
    source, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[source, jobs], daemon=True).start()
    while True:
        answers.write(framed(outcome_of(jobs.get())))
        answers.flush()


def _listen(source: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """On a thread of its own, so that even a job that never ends does not outlive the server."""
    while header := source.read(HEADER):
        jobs.put(source.read(int.from_bytes(header)))
    os._exit(0)


if __name__ == "__main__":
    main()
