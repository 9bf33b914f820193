"""All that a plug-in needs: subclass `Variant`, and give it fields and actions."""

from hexstead.engine.ruleset import printed_parts as printed
from hexstead.engine.ruleset.display import Chip, Fact, Look, Track
from hexstead.engine.ruleset.module import Piece
from hexstead.engine.ruleset.options import Option
from hexstead.engine.ruleset.teaching import Lesson
from hexstead.language.text import spoken, t, tn
from hexstead.variant._box import Box
from hexstead.variant._components import Award, Building, Card, Deck, Resource, Terrain
from hexstead.variant._declarations import (
    DICE,
    Action,
    Cards,
    Field,
    Options,
    Payment,
    Step,
    Variant,
)
from hexstead.variant._state import State

__all__ = [
    "DICE",
    "Action",
    "Award",
    "Box",
    "Building",
    "Card",
    "Cards",
    "Chip",
    "Deck",
    "Fact",
    "Field",
    "Lesson",
    "Look",
    "Option",
    "Options",
    "Payment",
    "Piece",
    "Resource",
    "State",
    "Step",
    "Terrain",
    "Track",
    "Variant",
    "printed",
    "spoken",
    "t",
    "tn",
]
