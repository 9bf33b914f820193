"""Courses that are made for the rally. They are read when one is first named."""

from functools import cache
from pathlib import Path

from hexstead.engine.ruleset.options import Value
from hexstead.engine.ruleset.rule_set import Description
from hexstead.language.text import t
from hexstead.rules.presets import Preset
from hexstead.rules.rally.module import Rally

_CREDIT = t("Ronald Hoekstra (1998), course by Hexstead")
# Each one's title, summary and options. Its map is in the file that its name ends with.
_COURSES: dict[str, tuple[str, str, dict[str, Value]]] = {
    "rally-continent": (
        t("The Long Continent"),
        t("A long haul from north to south, with narrows half way."),
        {"shortest_course": 36, "longest_course": 46},
    ),
    "rally-horseshoe": (
        t("The Horseshoe"),
        t("From one horn of a bay to the other, the long way round."),
        {"shortest_course": 34, "longest_course": 42},
    ),
    "rally-lake": (
        t("Round the Lake"),
        t("Out to a checkpoint beyond the lake and home again, with pushing."),
        {"shortest_course": 34, "longest_course": 40, "push": True},
    ),
}
NAMES = tuple(_COURSES)


@cache
def preset(name: str) -> Preset:
    title, summary, own = _COURSES[name]
    text = Path(__file__).with_name(f"{name.removeprefix('rally-')}.toml").read_text("utf-8")
    options = {"map": text, "reserve": "tally", "starts": "lot", **own}
    return Preset(Description(name, title, summary, _CREDIT), (Rally,), options, group="courses")


def presets() -> dict[str, Preset]:
    return {name: preset(name) for name in NAMES}
