"""What a browser's Python does before its snapshot is taken, so that no later start repeats it."""

import gc
from importlib import import_module

_MODULES = (
    "hexstead.site.browser_host",
    "hexstead.site.jobs",
    "hexstead.bots.normal",
    "hexstead.bots.expert",
    "markdown_it",
)


def warm_up() -> None:
    for name in _MODULES:
        import_module(name)
    gc.freeze()  # None of this is ever freed, so collections need not walk it.
