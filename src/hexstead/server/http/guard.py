"""What every request passes first: the right host and origin, a fair rate and a bounded body."""

import asyncio

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hexstead.host import limits
from hexstead.server.http.rate_limits import Quotas
from hexstead.server.http.replies import Reply
from hexstead.server.http.site import Site
from hexstead.table.refusal import Refusal

_USUAL_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data: blob:; media-src 'self' data: blob:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",
}


def refusal_response(refusal: Refusal) -> Reply:
    headers = {"www-authenticate": "Bearer"} if refusal.status == 401 else None
    return Reply(refusal.to_dict(), refusal.status, headers)


class Guard:
    def __init__(self, app: ASGIApp, site: Site, quotas: Quotas) -> None:
        self._app, self._site, self._quotas = app, site, quotas

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _USUAL_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            if scope["type"] != "lifespan":
                self._check_address(Headers(scope=scope))
            if scope["type"] == "http":
                self._quotas.count_request(HTTPConnection(scope))
            if scope.get("method") == "POST":
                receive = await _bounded_body(scope, receive)
                # Origins are checked, so `curl -d` may leave the type out.
                MutableHeaders(scope=scope)["content-type"] = "application/json"
        except Refusal as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await refusal_response(refusal)(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check_address(self, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._site.answers_to(host):
            raise Refusal(403, f"This server does not answer to {host!r}. See `serve --url`.")
        if origin is not None and not self._site.trusts(origin, host):
            raise Refusal(403, "Pages of other sites cannot use this server.")


async def _bounded_body(scope: Scope, receive: Receive) -> Receive:
    """Read a whole body, and return a `receive` that gives it again."""
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            while more:
                message = await receive()
                if message["type"] != "http.request":
                    raise Refusal(400, "The request was cut short.")
                body += message.get("body", b"")
                more = message.get("more_body", False)
                limits.check_body(scope["path"], len(body))
    except TimeoutError:
        raise Refusal(408, "The request took too long to arrive.") from None
    unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again
