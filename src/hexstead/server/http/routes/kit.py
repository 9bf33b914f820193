"""The kit to print. It is a GET, so that a browser can open it as a page of its own."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from hexstead.host.answers import rules as answers
from hexstead.server.http.replies import language_of

router = APIRouter(prefix="/api/kit", tags=["kit"])
_NO_SCRIPTS = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"


@router.get("", response_class=HTMLResponse)
def kit(
    request: Request,
    rules: str,
    players: int | None = None,
    options: str | None = None,
    board: str | None = None,
    paper: str = answers.PAPER,
    seed: int | None = None,
) -> HTMLResponse:
    """`options` and `board` are JSON, as in a choice of rules."""
    page = answers.kit(rules, players, options, board, paper, seed, language_of(request.scope))
    return HTMLResponse(page, headers={"content-security-policy": _NO_SCRIPTS})
