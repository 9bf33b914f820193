"""A request as it reaches the site's Python, and the routes that answer it."""

import json
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote

from hexstead.host.requests import reader
from hexstead.host.requests.fields import REQUIRED
from hexstead.language.catalogues import translated
from hexstead.language.text import t
from hexstead.table.refusal import Refusal
from hexstead.user_code import describe


class Call(NamedTuple):
    path: dict[str, str]  # what stood in the route's blanks
    query: dict[str, str]
    token: str | None
    body: bytes

    def json(self, shape: Any = Any) -> Any:
        return reader.read(shape, reader.parsed(self.body))

    def asked(self, name: str, kind: Any, default: object = None) -> Any:
        """A part of the query."""
        if name in self.query:
            return reader.read(kind, self.query[name], ("query", name))
        if default is REQUIRED:
            raise Refusal(422, f"query.{name}: is required.")
        return default


class Document(NamedTuple):
    """An answer that is not JSON."""

    type: str
    text: str


Handler = Callable[[Call], Awaitable[object]]


def split_address(url: str) -> tuple[str, dict[str, str]]:
    path, _, query = url.partition("?")
    return unquote(path), dict(parse_qsl(query, keep_blank_values=True))


def encoded(content: object, language: str | None) -> str:
    return json.dumps(translated(content, language), separators=(",", ":"))


def failed(error: BaseException) -> Refusal:
    """A browser has no log that anyone reads, so the answer names the fault."""
    return Refusal(500, t("Hexstead failed: {why}", why=describe(error)))


class Router:
    def __init__(self) -> None:
        self._routes: list[tuple[str, list[str], Handler]] = []

    def add(self, method: str, pattern: str, handler: Handler) -> None:
        """A pattern is a path, in which a blank such as {id} stands for one part."""
        self._routes.append((method, pattern.split("/"), handler))

    def find(self, method: str, path: str) -> tuple[Handler, dict[str, str]]:
        parts, refusal = path.split("/"), Refusal(404, "Not Found")
        for allowed, pattern, handler in self._routes:
            if (blanks := _match(pattern, parts)) is not None:
                if allowed == method:
                    return handler, blanks
                refusal = Refusal(405, "Method Not Allowed")
        raise refusal


def _match(pattern: list[str], parts: list[str]) -> dict[str, str] | None:
    if len(pattern) != len(parts):
        return None
    blanks = {}
    for wanted, part in zip(pattern, parts, strict=True):
        if wanted.startswith("{") and part:
            blanks[wanted[1:-1]] = part
        elif wanted != part:
            return None
    return blanks
