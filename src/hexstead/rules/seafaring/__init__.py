"""Ships, and the scenarios that are played with them. They are read when one is first named."""

from functools import cache
from pathlib import Path

from hexstead.engine.ruleset.module import Module
from hexstead.engine.ruleset.rule_set import Description
from hexstead.language.text import t
from hexstead.rules.presets import Preset

_CREDIT = t("After Klaus Teuber's Seafarers")
# Each one's file in maps/, title and summary.
_SCENARIOS = {
    "seafaring": (
        "outliers",
        t("Seafaring"),
        t("Build ships, cross the sea and settle new islands."),
    ),
    "seafaring-archipelago": (
        "archipelago",
        t("The Golden Reef"),
        t("Four small islands around a reef of gold."),
    ),
    "seafaring-fog": (
        "fog",
        t("The Fog Banks"),
        t("Sail north or south into the fog, and find out what lies there."),
    ),
    "seafaring-uncharted": (
        "uncharted",
        t("Uncharted Waters"),
        t("New islands for every game, each about as fertile as the next."),
    ),
}
NAMES = tuple(_SCENARIOS)


@cache
def _modules() -> tuple[type[Module], type[Module]]:
    from hexstead.rules.seafaring.generator import RandomIslands
    from hexstead.rules.seafaring.variant import Seafaring
    from hexstead.variant._module import module_for

    return module_for(Seafaring, is_ours=True), module_for(RandomIslands, is_ours=True)


@cache
def preset(name: str) -> Preset:
    file, title, summary = _SCENARIOS[name]
    text = (Path(__file__).parent / "maps" / f"{file}.toml").read_text(encoding="utf-8")
    modules = _modules()[: 2 if file == "uncharted" else 1]
    return Preset(Description(name, title, summary, _CREDIT), modules, {"map": text}, group="sea")


def presets() -> dict[str, Preset]:
    return {name: preset(name) for name in NAMES}
