"""The one way in which the server says no."""

from collections.abc import Mapping, Sequence
from typing import Any

_LONGEST_DETAIL = 600


class Refusal(Exception):
    """A request that changed nothing, with its HTTP status and a sentence for the player."""

    def __init__(self, status: int, detail: str) -> None:
        # A detail may quote the request, which need not be short or valid Unicode.
        self.detail = detail[:_LONGEST_DETAIL].encode(errors="replace").decode()
        self.status = status
        super().__init__(self.detail)


def malformed(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """Word the first of pydantic's complaints."""
    error = errors[0]
    if error["type"] == "json_invalid":
        return Refusal(422, "That is not valid JSON.")
    place = ".".join(str(part) for part in error["loc"] if part != "body")
    reason = error["msg"].removeprefix("Value error, ")
    return Refusal(422, f"{place or 'The request'}: {reason}.")
