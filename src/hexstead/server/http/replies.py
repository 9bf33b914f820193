"""JSON for the one who asked, in the language that they asked for."""

from collections.abc import Mapping

from pydantic_core import to_json
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from hexstead.language.catalogues import translated


def language_of(scope: Scope) -> str | None:
    asked = b"lang=" in scope["query_string"]
    return HTTPConnection(scope).query_params.get("lang") if asked else None


class Reply(Response):
    """It is spared FastAPI's walk through every value, which costs more than a move does."""

    media_type = "application/json"

    def __init__(
        self, content: object, status: int = 200, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(to_json(content), status, headers)
        self._content = content

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        content = translated(self._content, language_of(scope))
        if content is not self._content:
            self.body = to_json(content)
            self.headers["content-length"] = str(len(self.body))
        await super().__call__(scope, receive, send)
