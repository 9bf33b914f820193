"""What a plug-in says to players, as Text that its own catalogue may translate."""

import sys
from copy import copy
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import Any

from hexstead.engine.ruleset.printed_parts import Kit
from hexstead.language.text import Text, marked, of_plugins
from hexstead.variant._declarations import Variant

_NOT_READ = ("symbol", "symbols", "colour", "numbers")


def files_of(variant: type[Variant]) -> tuple[str, ...]:
    """Its own file, and those of the variants that it builds on."""
    parents = (one for one in variant.__mro__ if issubclass(one, Variant) and one is not Variant)
    files = (getattr(sys.modules.get(one.__module__), "__file__", None) for one in parents)
    return tuple(dict.fromkeys(filter(None, files)))


def own(files: tuple[str, ...], given: object) -> str:
    text = str(given)
    return of_plugins(files, text) if isinstance(text, Text) else _own_string(files, text)


@lru_cache(maxsize=4096)
def _own_string(files: tuple[str, ...], text: str) -> str:
    return of_plugins(files, marked(text))


def own_kit(files: tuple[str, ...], kit: Kit) -> Kit:
    def owned(value: Any) -> Any:
        if is_dataclass(value):
            other = copy(value)
            for name in (field.name for field in fields(value) if field.name not in _NOT_READ):
                object.__setattr__(other, name, owned(getattr(value, name)))
            return other
        if isinstance(value, dict):
            return {owned(name): count for name, count in value.items()}
        if isinstance(value, list | tuple):
            return [*map(owned, value)]
        is_read = isinstance(value, str) and value != "automatic" and any(map(str.isalpha, value))
        return own(files, value) if is_read else value

    return owned(kit)  # type: ignore[no-any-return]
