"""Paragraphs whose sentences depend on the options."""

from hexstead.language.text import joined


def sentences(*parts: str) -> str:
    """Those that are not empty, each of which can still be translated."""
    return joined(" ", filter(None, parts))
