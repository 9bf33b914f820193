"""The module that brings a map into a rule set, as the value of an option."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from hexstead.board.components import Components
from hexstead.board.maps import GOLD, Map
from hexstead.board.tiles import Tiles
from hexstead.engine.maps.box import box_for
from hexstead.engine.maps.notes import note_of
from hexstead.engine.maps.text import OPTION, read_map
from hexstead.engine.ruleset.module import Module
from hexstead.engine.ruleset.options import MapOption, Value
from hexstead.language.documents import document
from hexstead.language.text import derived, joined, t


class OnMap(Module):
    name = "the map"
    title = t("Map")
    options = (MapOption(OPTION, "", t("Map"), t("The land and sea, and what is dealt there.")),)

    def configure(self, players: int, options: Mapping[str, Value], revision: int) -> None:
        self._map = read_map(str(options[OPTION]))

    def change_box(self, components: Components, tiles: Tiles) -> tuple[Components, Tiles]:
        return box_for(self._map, components, tiles)

    def help(self) -> str:
        own = [derived(_as_text, note_of(note)) for note in self._map.notes]
        rules = Path(__file__).with_name("rules.md").read_text(encoding="utf-8")
        return joined("\n\n", [*own, document(rules)])


def _as_text(note: str) -> str:
    """The map's own words are somebody's text, and must not be taken for Markdown."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", note)


def target_of(drawn: Map) -> dict[str, Value]:
    return {"points_to_win": drawn.target} if drawn.target else {}


def modules_for(drawn: Map, variants: Sequence[type[Module]]) -> list[type[Module]]:
    """The map comes before the variants, which may change its box."""
    declared = (getattr(getattr(one, "declared", None), "terrains", ()) for one in variants)
    lists = (terrains for terrains in declared if isinstance(terrains, list | tuple))
    has_gold = any(getattr(one, "name", None) == GOLD for terrains in lists for one in terrains)
    return [OnMap, *variants, *([_gold()] if drawn.has(GOLD) and not has_gold else [])]


@cache
def _gold() -> type[Module]:
    from hexstead.rules.maps.gold import GoldFields
    from hexstead.variant._module import module_for

    return module_for(GoldFields, is_ours=True)
