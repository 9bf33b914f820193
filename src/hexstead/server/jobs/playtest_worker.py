"""The process of a lobby playtest: its job comes on stdin, and its progress goes to stdout."""

import json
import os
import pickle
import sys
from pathlib import Path


def main() -> None:
    if sys.platform != "win32":
        os.nice(19)
    # Only now, so that even the imports give way to the tables.
    from hexstead import InvalidInput
    from hexstead.host.answers.rules import chosen
    from hexstead.lab import playtest
    from hexstead.rules.plugins import run_plugin

    server, sys.stdout = sys.stdout, sys.stderr  # A plug-in may print.

    def tell(**news: object) -> None:
        # This fails once the server is gone, which ends the playtest too.
        print(json.dumps(news), file=server, flush=True)

    job = pickle.load(sys.stdin.buffer)
    wanted = job["playtest"]
    try:
        for file in job["plugins"]:
            run_plugin(file)
        playtest(
            chosen(wanted),
            games=wanted["games"],
            seed=wanted["seed"],
            workers=1,
            out=Path(job["out"]),
            progress=lambda done, total: tell(done=done, total=total),
        )
    except InvalidInput as error:
        tell(detail=str(error))


if __name__ == "__main__":
    main()
