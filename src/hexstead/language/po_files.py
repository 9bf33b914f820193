"""Reading catalogues in gettext's format. Nothing else that players run needs Babel."""

import logging
import re
from collections import Counter
from collections.abc import Iterable
from gettext import c2py
from itertools import count
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from hexstead.language.text import WORD

VERSION = 1
_COUNTS = 200  # beyond these, a number takes the form of 100 plus its last two digits
_BRACES = re.compile(r"\{\{|\}\}|\{\w*\}|[{}]")
_log = logging.getLogger(__name__)


def read_file(path: Path) -> Catalog:
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file, abort_invalid=True)


def key_of(context: str | None, english: str) -> str:
    return f"{context}\x04{english}" if context else english


def forms_of(text: str | Iterable[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _blanks(template: str) -> Counter[str]:
    """Stray braces too. As in a plug-in's lines, each {} stands for the next number."""
    numbers = count()
    found = (brace for brace in _BRACES.findall(template) if brace not in ("{{", "}}"))
    return Counter(f"{{{next(numbers)}}}" if brace == "{}" else brace for brace in found)


def fault(entry: Message, plurals: int) -> str | None:
    """Why a translation cannot be used."""
    forms = forms_of(entry.string)
    if not all(forms):
        return "it is not translated"
    if entry.fuzzy:
        return "it is marked as fuzzy"
    if entry.pluralizable and len(forms) != plurals:
        return f"it needs {plurals} plural forms"
    wanted = {blank for english in forms_of(entry.id) for blank in _blanks(english)}
    optional = {"{count}"} if entry.pluralizable else set()
    for form in forms:
        if wrong := (wanted ^ set(_blanks(form))) - optional:
            return f"it differs from the English in {', '.join(sorted(wrong))}"
    return None


def _is_for_pages(entry: Message) -> bool:
    places = [place for place, _ in entry.locations]
    return entry.context == WORD or not places or any(p.startswith("web/") for p in places)


def compiled(paths: Iterable[Path], *, for_pages: bool = False) -> dict[str, Any]:
    """The usable translations in some files, as JSON. A broken file is logged and left out."""
    messages: dict[str, list[str]] = {}
    plurals = [int(n != 1) for n in range(_COUNTS)]
    for path in paths:
        try:
            catalogue = read_file(path)
            plurals = [*map(c2py(catalogue.plural_expr), range(_COUNTS))]
        except (OSError, ValueError, LookupError, ArithmeticError, PoFileError) as error:
            _log.warning("%s cannot be read, so its text stays English: %s", path, error)
            continue
        for entry in catalogue:
            is_wanted = entry.id and (not for_pages or _is_for_pages(entry))
            if is_wanted and not fault(entry, catalogue.num_plurals):
                messages[key_of(entry.context, forms_of(entry.id)[0])] = forms_of(entry.string)
    return {"version": VERSION, "plurals": plurals, "messages": messages}


def own_name(language: str) -> str:
    """What a language calls itself."""
    try:
        name = Locale.parse(language, sep="-").get_display_name() or language
    except (ValueError, UnknownLocaleError):
        return language
    return name[0].upper() + name[1:]
