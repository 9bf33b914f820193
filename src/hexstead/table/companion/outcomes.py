"""Reading the dice or cards that a group says it has thrown or drawn."""

from typing import Any

from hexstead.engine.errors import IllegalAction, InvalidInput
from hexstead.engine.formats import reading
from hexstead.language.text import listed, t
from hexstead.table.moves.dice import Odds, is_throw


def read_outcome(given: Any, odds: Odds, *, needs_both: bool) -> Any:
    """Two dice or cards may come in either order, or as their sum if that leaves no doubt."""
    possible = [outcome for outcome, _ in odds]
    if not all(map(is_throw, possible)):
        return given
    try:
        if isinstance(given, list | tuple):
            faces = [reading.whole(face, 1, 6) for face in reading.items(given, 2, 2)]
            meant = [pair for pair in (faces, faces[::-1]) if pair in possible]
            said = listed(map(str, faces))
        else:
            total = reading.whole(given, 2, 12)
            meant, said = (
                [pair for pair in possible if sum(pair) == total],
                t("a sum of {total}", total=total),
            )
    except InvalidInput:
        raise IllegalAction(t("an outcome is two numbers from 1 to 6, or their sum")) from None
    if not meant:
        sums = ", ".join(map(str, sorted({sum(pair) for pair in possible})))
        pairs = ", ".join(sorted({f"{min(pair)}+{max(pair)}" for pair in possible}))
        hint = t("the possible sums are {sums}", sums=sums)
        if needs_both:
            hint = t("only {pairs} can", pairs=pairs)
        raise IllegalAction(t("{said} cannot come up now; {hint}", said=said, hint=hint))
    if needs_both and len({min(pair) for pair in meant}) > 1:
        raise IllegalAction(t("{said} can be drawn in several ways, so give both cards", said=said))
    return meant[0]
