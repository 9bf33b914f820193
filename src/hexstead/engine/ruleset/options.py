"""The settings that a rule module declares."""

from dataclasses import dataclass

from hexstead.engine.errors import InvalidInput, quoted
from hexstead.engine.formats import reading
from hexstead.language.text import t

Value = bool | int | str


@dataclass(frozen=True)
class Option:
    """A switch, a whole number from `low` to `high`, or one of `choices`, as its default is."""

    name: str
    default: Value
    label: str
    help: str = ""
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 99


class MapOption(Option):
    """Its value is a map's text, so whatever stores or sends a game's options carries its map."""


def read_option(option: Option, value: object) -> Value:
    """The value that someone meant, if the option can take it."""
    with reading.within(t("option {name}", name=option.name)):
        if isinstance(option, MapOption):
            if not isinstance(value, str):
                raise InvalidInput(t("{value} is not the text of a map", value=quoted(value)))
            return value
        if isinstance(option.default, bool):
            return reading.truth(value)
        if isinstance(option.default, int):
            return reading.whole(value, option.low, option.high)
        return reading.word(value, option.choices)


def describe_option(option: Option) -> reading.Json:
    kind = {bool: "bool", int: "int", str: "choice"}[type(option.default)]
    return {
        "name": option.name,
        "label": option.label,
        "help": option.help,
        "type": "map" if isinstance(option, MapOption) else kind,
        "choices": list(option.choices) or None,
        "min": option.low if kind == "int" else None,
        "max": option.high if kind == "int" else None,
    }
