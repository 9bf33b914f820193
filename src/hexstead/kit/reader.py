"""The language of the kit that is being drawn.

Text is measured and wrapped as it is laid out, so it cannot be translated afterwards.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from hexstead.language.catalogues import translated
from hexstead.language.text import Text, of_plugins, plain

T = TypeVar("T")
_READER: ContextVar[tuple[str | None, tuple[str, ...]]] = ContextVar("reader", default=(None, ()))


@contextmanager
def reading_in(language: str, plugins: tuple[str, ...]) -> Iterator[None]:
    """The catalogues beside the files of these plug-ins count too."""
    token = _READER.set((language, plugins))
    try:
        yield
    finally:
        _READER.reset(token)


def said(value: T) -> T | str:
    """A Text in the kit's language. Anything else stays as it is."""
    if not isinstance(value, Text):
        return value
    language, plugins = _READER.get()
    return plain(translated(of_plugins(plugins, value), language))
