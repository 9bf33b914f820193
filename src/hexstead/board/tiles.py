"""What an island is made of, before and after it is dealt."""

from collections.abc import Mapping
from typing import NamedTuple

from hexstead.board.geometry import Shape

RESOURCES = ("wood", "brick", "sheep", "wheat", "ore")
TERRAINS = (*RESOURCES, "desert", "lake")
HARBOURS = (*RESOURCES, "any")


class Tiles(NamedTuple):
    """The box from which a rule set deals its island, and the cards that come with it."""

    shape: Shape
    terrains: Mapping[str, int]  # a lake is not shuffled: it lies in the middle
    chips: tuple[int, ...]  # for the resource hexes; any left over stay in the box
    harbours: tuple[str, ...]
    resources: int  # cards of each
    cards: tuple[int, ...]  # development cards of each kind
    for_dice: bool = True  # 2 to 12 but 7, none on deserts, 6s and 8s apart; otherwise 0 to 12


class Island(NamedTuple):
    """One island. Terrains and harbours are indexes into TERRAINS and HARBOURS."""

    terrains: tuple[int, ...]
    chips: tuple[int, ...]
    harbours: tuple[tuple[int, int], ...]  # (edge, what it trades)
