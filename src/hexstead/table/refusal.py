"""The one way in which a table, or its host, says no."""

from collections.abc import Iterator
from contextlib import contextmanager

from hexstead.language.text import derived, t
from hexstead.user_code import FAILURES, describe

_LONGEST_DETAIL = 600


def _sendable(detail: str) -> str:
    """A detail may quote the request, which need not be short or valid Unicode."""
    return detail[:_LONGEST_DETAIL].encode(errors="replace").decode()


class Refusal(Exception):
    """A request that changed nothing: its HTTP status, a sentence for the player, and any data."""

    def __init__(self, status: int, detail: str, **facts: object) -> None:
        self.detail = derived(_sendable, detail)
        self.status, self.facts = status, facts
        super().__init__(status, self.detail)

    def __str__(self) -> str:
        return self.detail

    def to_dict(self) -> dict[str, object]:
        return {"detail": self.detail, **self.facts}


class RulesFailure(Refusal):
    """The rules' own code raised, as a plug-in's may. The host should log its cause."""


@contextmanager
def running_rules(doing: str, letting: type[Exception] = Refusal) -> Iterator[None]:
    """Turn what the block raises into a RulesFailure, unless it is a Refusal or a `letting`."""
    try:
        yield
    except (Refusal, letting):
        raise
    except FAILURES as error:
        detail = t("The rules failed on {doing}: {cause}", doing=doing, cause=describe(error))
        raise RulesFailure(422, detail) from error
