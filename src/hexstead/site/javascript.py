"""Bytes on their way to and from JavaScript. Outside a browser they stay as they are."""

import sys
from typing import Any


def sent(data: bytes) -> object:
    """A Uint8Array, which unlike a proxy can be posted to another worker."""
    if sys.platform == "emscripten":
        from pyodide.ffi import to_js

        return to_js(data)
    return data


def received(data: Any) -> bytes:
    """Of a Uint8Array, a string or null."""
    if isinstance(data, str):
        return data.encode(errors="replace")
    if not data:
        return b""
    return data if isinstance(data, bytes) else bytes(data.to_bytes())
