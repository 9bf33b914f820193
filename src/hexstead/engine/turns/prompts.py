"""Steps' prompts as Text, which a compiled Step cannot hold."""

from typing import Any

from hexstead.language.text import plain

_TEXTS: dict[int, tuple[str, str]] = {}


def kept(prompt: str) -> str:
    english = plain(prompt)
    _TEXTS[id(english)] = english, prompt
    return english


def prompt_of(step: Any) -> str:
    return _TEXTS[id(step.prompt)][1]
