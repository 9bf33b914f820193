"""Bots play many games, to show how bots and rules fare."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hexstead.lab.playtesting import playtest
    from hexstead.lab.simulation import simulate

__all__ = ["playtest", "simulate"]

# Loaded on first use, so that a simulation does not wait for SciPy and Matplotlib.
_HOMES = {"playtest": "playtesting", "simulate": "simulation"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
