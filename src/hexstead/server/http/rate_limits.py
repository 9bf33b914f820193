"""Each visitor's share of the server."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from hexstead.host import limits
from hexstead.host.rates import Rate
from hexstead.language.text import t
from hexstead.server.http.site import is_loopback
from hexstead.table.refusal import Refusal


class Quotas:
    """Each other computer's share of the server. Programs on this one may go at full speed."""

    def __init__(self) -> None:
        self._requests = Rate(limits.REQUESTS, limits.REQUEST_SECONDS)
        self._new_tables = Rate(limits.NEW_TABLES, limits.NEW_TABLE_SECONDS)
        self._sockets: Counter[str | None] = Counter()

    def count_request(self, connection: HTTPConnection) -> None:
        if visitor := _visitor(connection):
            self._requests.count(visitor)

    def count_table(self, connection: HTTPConnection) -> None:
        if visitor := _visitor(connection):
            self._new_tables.count(visitor)

    @contextmanager
    def holding(self, socket: HTTPConnection) -> Iterator[None]:
        visitor = _visitor(socket)
        if self._sockets.total() >= limits.SOCKETS:
            raise Refusal(429, t("The server has as many connections as it can take."))
        if visitor and self._sockets[visitor] >= limits.SOCKETS_AN_ADDRESS:
            raise Refusal(429, t("Too many connections from your address are open."))
        self._sockets[visitor] += 1
        try:
            yield
        finally:
            self._sockets[visitor] -= 1
            if not self._sockets[visitor]:
                del self._sockets[visitor]


def _visitor(connection: HTTPConnection) -> str | None:
    """The caller's address, unless it is this computer. A local proxy passes on the true one."""
    client = connection.client
    return client.host if client and not is_loopback(client.host) else None
