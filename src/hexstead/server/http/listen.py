"""Running the application on a port."""

import os
import socket
import sys

import uvicorn
from fastapi import FastAPI

from hexstead import InvalidInput
from hexstead.host import limits
from hexstead.server import collector

_OPEN_FILES = 10_240


def bind(host: str, port: int) -> socket.socket:
    """A listening socket, so that the address is known and works before it is printed."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else "no such address"
        raise InvalidInput(f"cannot listen on {host} port {port}: {reason}") from error
    # Connections inherit this. Without it an answer that follows an update waits for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def configure(app: FastAPI) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        # No log of requests: a table's id is all that it takes to watch or join.
        log_level="warning",
        access_log=False,
        ws_max_size=limits.BODY_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serve until interrupted."""
    allow_many_sockets()
    sys.setswitchinterval(0.0005)  # A thinking bot must hand the interpreter back quickly.
    config = configure(app)
    collector.take_over(config)
    uvicorn.Server(config).run([listener])


def allow_many_sockets() -> None:
    """Raise the limit on open files, which is often as low as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
