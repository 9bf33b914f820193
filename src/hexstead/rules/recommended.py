"""The options that each variant recommends, which the name `recommended` turns on.

They may change between releases, so the name never outlives the naming: a rule set, and
whatever stores one, holds the options themselves. docs/findings.md gives the reasons.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hexstead.engine.ruleset.module import Module
from hexstead.engine.ruleset.options import Value
from hexstead.language.text import t
from hexstead.rules.rally.module import Rally
from hexstead.rules.terraformers.module import Terraformers

NAME = "recommended"
_BOUNDS = {"shortest_course", "longest_course"}


class Recommendation(NamedTuple):
    options: Mapping[str, Value]
    difference: str  # from the game as written, in one line for the lobby


_POINT_RALLY = Recommendation(
    {"reserve": "tally", "shortest_course": 29, "longest_course": 34},
    t(
        "Every island has a real race, and reserves cannot empty the bank. As "
        "written, some courses are too dear to drive, and a few games stall."
    ),
)
_WIDE_RALLY = Recommendation(
    {"reserve": "tally", "starts": "lot", "shortest_course": 29, "longest_course": 36},
    t(
        "Starts go by lot and the course is longer, so building can win too. As "
        "written, it is nearly a pure race that favours the first two seats."
    ),
)
_TERRAFORMERS = Recommendation(
    {
        "terraform": "either",
        "first_deck": "wide",
        "card_price": "sheep",
        "removal_cost": 5,
        "deck_point_cost": 7,
        "points_to_win": 15,
        "balanced": True,
    },
    t(
        "Numbers go up or down, development cards are cheap and the deck earns "
        "points. As written, it usually ends early on a barren island."
    ),
)
_TUNED = _TERRAFORMERS._replace(
    difference=t(
        "Numbers go up or down, and development cards are cheap. Without that, "
        "tokens and new prices are rare, and spite pays."
    )
)
# Terraformers' numbers change every turn, so the cost of a dealt course says little there.
_BOTH = _TERRAFORMERS._replace(
    options={**_TERRAFORMERS.options, "reserve": "tally", "starts": "lot"}
)


def recommendation(
    variants: Sequence[type[Module]], settled: Mapping[str, Value]
) -> Recommendation:
    """What these variants recommend, beside the options that a preset or a person has settled."""
    if Terraformers in variants and Rally in variants:
        found = _BOTH
    elif Terraformers in variants:
        found = _TUNED if settled.get("wrap_at") else _TERRAFORMERS
    elif Rally in variants:
        found = _WIDE_RALLY if settled.get("course") == "wide" else _POINT_RALLY
    else:
        return Recommendation({}, "")
    # A bound of one's own could clash with the other one of ours, and a map has its own length.
    left_out = {*settled, *(() if {*_BOUNDS, "map"}.isdisjoint(settled) else _BOUNDS)}
    if "map" in settled:
        left_out.add("balanced")  # many maps refuse it
    return found._replace(options={k: v for k, v in found.options.items() if k not in left_out})
