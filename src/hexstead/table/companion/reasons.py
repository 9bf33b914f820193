"""The engine's reasons as sentences for people, who know names and no numbers."""

import re

from hexstead.language.text import derived, plain, t
from hexstead.table.seats import Seating, shown_name

_SEAT = t("seat {seat}")
_WITHOUT_IDS = (
    (
        t("the buildings on c{one} and c{other} break the distance rule"),
        t("the buildings would break the distance rule"),
    ),
    ("h{hex}", t("that hex")),
)


def plainly(reason: str, seating: Seating) -> str:
    names = {str(n): shown_name(seat.name) for n, seat in enumerate(seating.seats)}
    return derived(_reworded, reason, _WITHOUT_IDS, _SEAT, names, t("That neutral"))


def _reworded(
    reason: str, swaps: list[tuple[str, str]], seat: str, names: dict[str, str], neutral: str
) -> str:
    """All is in the reader's language, but for the reason of a plug-in that has no catalogue."""
    for old, new in swaps:
        reason = re.sub(rf"\b{_numbered(old)}\b", new.replace("\\", r"\\"), reason)
    reason = reason[:1].upper() + reason[1:]
    a_seat = re.compile(rf"\b(?:{_numbered(seat)}|{_numbered(plain(_SEAT))})", re.IGNORECASE)
    named = a_seat.sub(lambda found: names.get(found[1] or found[2], neutral), reason)
    return named if named.endswith((".", "?")) else f"{named}."


def _numbered(template: str) -> str:
    """A regular expression for a message whose blanks hold numbers."""
    return r"(\d+)".join(map(re.escape, re.split(r"\{\w+\}", template)))
