"""`hexstead check` for the page."""

import sys
from contextlib import redirect_stdout, suppress
from io import StringIO
from types import CodeType, FrameType

from hexstead import Game, user_code
from hexstead.engine.formats.reading import Json
from hexstead.lab import conformance
from hexstead.lab.conformance import Failure
from hexstead.lab.run.worker_pool import Progress
from hexstead.rules import Rules
from hexstead.site.workbench.draft import Draft

# These decide which actions there are, and change nothing.
_GATES = ("allowed", "choices", "forbids")
_MOST_SUSPECTS = 6
_SEED = 1  # as on the command line


def check(draft: Draft, rules: Rules, games: int, progress: Progress) -> Json:
    progress(0, games)
    result = conformance.check(rules, games, _SEED, progress)
    if (failure := result.failure) is None:
        return {
            "passed": [*conformance.CHECKS],
            "games": result.games,
            "unplayed": [rules.verbs[v].label for v in conformance.never_played(rules, result)],
        }
    fault = draft.remark(failure.problem)
    if fault["line"] is None and (suspects := _suspects(draft, failure)):
        fault |= {"line": suspects[0]["line"], "suspects": suspects}
    return {"failed": failure.check, "games": result.games, "fault": fault}


def _suspects(draft: Draft, failure: Failure) -> list[Json]:
    """A broken rule raises nothing. So play the failure again, and see which methods run."""
    if failure.record is None:
        return []
    fresh, called = draft.again(), dict[CodeType, None]()

    def notice(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and frame.f_code.co_filename == fresh.file.path:
            called[frame.f_code] = None

    # What it prints has been shown once. Loaded afresh, it has no remembered answers.
    with redirect_stdout(StringIO()), suppress(*user_code.FAILURES):
        fresh.load()
        sys.setprofile(notice)
        try:
            game = Game.replay(failure.record)
            if failure.next_move:
                game.apply_move(failure.next_move)
            game.view(game.actor).to_dict()
        finally:
            sys.setprofile(None)

    is_about_actions = failure.check == "progress" or "may do" in failure.problem
    quoted = failure.problem.replace("_", "").replace('"', "'")

    def rank(code: CodeType) -> tuple[bool, bool, bool]:
        owner, _, _ = code.co_qualname.rpartition(".")
        is_named = bool(owner) and f"'{owner.lower()}" in quoted
        return (code.co_name in _GATES) != is_about_actions, not is_named, not owner

    methods = sorted((code for code in called if "<" not in code.co_qualname), key=rank)
    return [{"name": c.co_qualname, "line": c.co_firstlineno} for c in methods[:_MOST_SUSPECTS]]
