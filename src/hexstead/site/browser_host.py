"""The site's stand-in for a server. A Web Worker hands it the page's requests and sockets."""

import json
import logging
from collections.abc import Callable
from contextlib import nullcontext

from hexstead import InvalidInput
from hexstead.host import limits
from hexstead.host.registry import Registry
from hexstead.site import javascript
from hexstead.site.browser_store import BrowserStore, MemoryStore, PageStore, changed_elsewhere
from hexstead.site.calls import Call, Document, encoded, failed, split_address
from hexstead.site.jobs import BrowserWorkers, PageJobs
from hexstead.site.libraries import Fetch, with_libraries
from hexstead.site.page_socket import Socket
from hexstead.site.routes import router_for
from hexstead.table.refusal import Refusal
from hexstead.user_code import FAILURES

_log = logging.getLogger(__name__)


class BrowserHost:
    """Without a `store` it keeps tables in memory, and without `jobs` its bots think right here.

    `need` fetches a library. JavaScript's null is not None, but it is false.
    """

    def __init__(
        self,
        store: PageStore | None = None,
        jobs: PageJobs | None = None,
        need: Fetch | None = None,
    ) -> None:
        self._need = need or None
        self._sockets: set[Socket] = set()  # The event loop does not keep their tasks alive.
        self.registry = Registry(
            BrowserStore(store or MemoryStore(), self.changed),
            BrowserWorkers(jobs or None),
            lambda _: nullcontext(),  # A site has one version of each plug-in.
        )
        self._router = router_for(self.registry)

    async def request(
        self, method: str, url: str, token: str | None = None, body: object = None
    ) -> str:
        """The JSON of {status, type, body}, in which the body is text."""
        path, query = split_address(url)
        status, kind, language = 200, "application/json", query.get("lang")
        try:
            answer = await self._answer(method, path, query, token or None, body)
            kind, text = (
                answer if isinstance(answer, Document) else (kind, encoded(answer, language))
            )
        except FAILURES as error:
            refusal = _refusal_for(error, f"{method} {path}")
            status, text = refusal.status, encoded(refusal.to_dict(), language)
        return json.dumps({"status": status, "type": kind, "body": text})

    def connect(
        self, url: str, onmessage: Callable[[str], None], onclose: Callable[[int, str], None]
    ) -> Socket:
        socket = Socket(self.registry, url, onmessage, onclose)
        self._sockets.add(socket)
        socket.served.add_done_callback(lambda _: self._sockets.remove(socket))
        return socket

    def changed(self, table: str) -> None:
        """Another tab has written or removed the table."""
        self.registry.abandon(table, changed_elsewhere())

    async def _answer(
        self, method: str, path: str, query: dict[str, str], token: str | None, body: object
    ) -> object:
        handler, blanks = self._router.find(method, path)
        call = Call(blanks, query, token, javascript.received(body))
        limits.check_body(path, len(call.body))
        return await with_libraries(self._need, lambda: handler(call))


def _refusal_for(error: BaseException, request: str) -> Refusal:
    if not isinstance(error, Refusal | InvalidInput):
        _log.error("%s failed", request, exc_info=error)
        return failed(error)
    _log.debug("%s was refused", request, exc_info=error)
    return error if isinstance(error, Refusal) else Refusal(422, str(error))
