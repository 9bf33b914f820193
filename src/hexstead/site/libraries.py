"""The libraries that a browser fetches only when a request turns out to need them."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib import invalidate_caches
from typing import TypeVar

from hexstead.engine.formats import reading
from hexstead.language.text import t
from hexstead.table.refusal import Refusal

LIBRARIES = {
    "markdown_it": "the rules pages and the kit",
    "jinja2": "the kit",
    "markupsafe": "the kit",
    "tomlkit": "writing rule files and maps",
    "charset_normalizer": "reading rule files, and records that are not UTF-8",
    "pygments": "TOML that must be mended",
}

T = TypeVar("T")
Fetch = Callable[[str], Awaitable[object]]


async def with_libraries(fetch: Fetch | None, attempt: Callable[[], Awaitable[T]]) -> T:
    """Try again after fetching each library that was missed. A failed request changes nothing."""
    fetched: set[str] = set()
    while True:
        try:
            return await attempt()
        except Exception as error:
            name = _missed(error)
            if fetch is None or name is None or name in fetched:
                raise
        fetched.add(name)
        try:
            await fetch(name)
        except Exception as error:
            detail = t("A part of Hexstead could not be loaded. Check your connection and retry.")
            raise Refusal(503, detail) from error
        invalidate_caches()


def _missed(error: BaseException | None) -> str | None:
    while error is not None:
        if isinstance(error, ModuleNotFoundError):
            name = str(error.name).partition(".")[0]
            return name if name in LIBRARIES else None
        error = error.__cause__
    return None


def file_text(data: bytes, name: str) -> str:
    """A file for a job. It is decoded here, because the workers of jobs fetch nothing."""
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode()
    return reading.text_of(data, name, reading.MAX_JSON_BYTES)
