"""A whole map as TOML: the `[map]` of a rule file, which is also the value of the option `map`."""

import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from hexstead.board.maps import MAIN, Map, Pool
from hexstead.engine.errors import InvalidInput, nearest, quoted
from hexstead.engine.formats import reading
from hexstead.engine.formats.reading import Json
from hexstead.engine.maps.drawing import name_of, read_drawing
from hexstead.engine.maps.faults import at_hex, at_key, pointing_into
from hexstead.engine.state import core
from hexstead.language.text import grouped, t

OPTION = "map"
VERSION = 1
MOST_POINTS = 50
MOST_PIECES = 30  # of one kind; counting a longer road could take minutes
MOST_IN_BANK = 255
MOST_CARDS = 99  # of one kind of development card
_MOST_POOLS = _MOST_NAMES = 32
_LONGEST_TITLE, _LONGEST_NOTE, _MOST_NOTES = 80, 1000, 40


def can_be_shown(character: str) -> bool:
    """A control character could steer a terminal."""
    return unicodedata.category(character) not in ("Cc", "Cs")


def _line(value: object, longest: int) -> str:
    if not isinstance(value, str):
        raise InvalidInput(t("{value} is not text", value=quoted(value)))
    line = " ".join(value.split())
    if len(line) > longest:
        raise InvalidInput(
            t("it is longer than the limit of {longest} characters", longest=grouped(longest))
        )
    if not all(map(can_be_shown, line)):
        raise InvalidInput(t("{line} has a character that cannot be shown", line=quoted(line)))
    return line


def _named(value: object, most: int) -> Json:
    if not isinstance(value, Mapping):
        raise InvalidInput(
            t(
                "{value} is not a table, such as {example}",
                value=quoted(value),
                example="{ ore = 2 }",
            )
        )
    if len(value) > most:
        raise InvalidInput(
            t("it has {count} entries; the limit is {most}", count=grouped(len(value)), most=most)
        )
    return reading.entries(value, [name_of(name) for name in value])


def _counts(value: object, most: int) -> dict[str, int]:
    counts = _named(value, _MOST_NAMES)
    for name, count in counts.items():
        with reading.within(name):
            counts[name] = reading.whole(count, 0, most)
    return counts


def _numbers(value: object, high: int, most: int) -> tuple[int, ...]:
    return tuple(reading.whole(number, 0, high) for number in reading.items(value, 0, most))


def _players(value: object) -> tuple[int, int]:
    given = reading.items(value, 1, 2) if isinstance(value, list | tuple) else [value]
    fewest = reading.whole(given[0], 2, core.SEATS)
    return fewest, reading.whole(given[-1], fewest, core.SEATS)


_OF_A_POOL: Mapping[str, Callable[[Any], Any]] = {
    "terrains": lambda value: _counts(value, core.HEXES),
    "numbers": lambda value: _numbers(value, 12, core.HEXES),
    "harbours": lambda value: _counts(value, core.HEXES),
    "fog": reading.truth,
}


def _settings(table: object, readers: Mapping[str, Callable[[Any], Any]], *keys: str) -> Json:
    with at_key(*keys):
        given = _named(table, _MOST_NAMES)
    found = {}
    for key, value in given.items():
        with at_key(*keys, key):
            if key not in readers:
                raise InvalidInput(
                    t(
                        "unknown key {given}; {choices}",
                        given=quoted(key),
                        choices=nearest(key, readers),
                    )
                )
            if value is not None:
                found[key] = readers[key](value)
    return found


def _pools(value: object) -> dict[str, Pool]:
    return {
        name: Pool(**_settings(pool, _OF_A_POOL, "pools", name))
        for name, pool in _named(value, _MOST_POOLS).items()
    }


_OF_A_MAP: Mapping[str, Callable[[Any], Any]] = {
    "version": lambda value: reading.check_version(value, VERSION),
    "title": lambda value: _line(value, _LONGEST_TITLE),
    "players": _players,
    "target": lambda value: reading.whole(value, 3, MOST_POINTS),
    "bank": lambda value: reading.whole(value, 1, MOST_IN_BANK),
    "supply": lambda value: _counts(value, MOST_PIECES),
    "cards": lambda value: _counts(value, MOST_CARDS),
    "new_islands": lambda value: tuple(
        reading.whole(points, -9, 9) for points in reading.items(value, 0, 30)
    ),
    "pirate": reading.truth,
    "notes": lambda value: tuple(
        _line(note, _LONGEST_NOTE) for note in reading.items(value, 0, _MOST_NOTES)
    ),
    "hexes": read_drawing,
    "pools": _pools,
}


def read_table(table: object) -> Map:
    """Whether its terrains exist, and its pools fill it, depends on the rules that it is for."""
    settings = _settings(table, _OF_A_MAP)
    settings.pop("version", None)
    with at_key("hexes"):
        if "hexes" not in settings or not settings["hexes"].hexes:
            raise InvalidInput(t("draw at least one hex"))
    drawn: Map = settings.pop("hexes")
    found = drawn._replace(**settings)
    with at_key("pools", MAIN, "fog"):
        if found.pools.get(MAIN, Pool()).fog:
            raise InvalidInput(t("fog needs a pool of its own"))
    named = [(at, name) for at, h in found.hexes.items() for name in (h.pool, h.number_pool)]
    for at, name in [*named, *((h.drawn_at, h.pool) for h in found.harbours.values())]:
        if name != MAIN and name not in found.pools:
            with at_hex(at, found.origin):
                choices = nearest(name, {MAIN: None, **found.pools})
                raise InvalidInput(
                    t("there is no pool {name}; {choices}", name=repr(name), choices=choices)
                )
    return found


@lru_cache(maxsize=64)
def read_map(text: str) -> Map:
    with pointing_into(text):
        return read_table(reading.read_toml(text, OPTION))


def settings_of(found: Map) -> Json:
    """All but the hexes, as plain data, without what is left as usual."""

    def stated(record: Map | Pool, keys: Mapping[str, object]) -> Json:
        usual = record._field_defaults
        values = {key: getattr(record, key) for key in keys if key in usual}
        return {key: plain(value) for key, value in values.items() if value != usual[key]}

    def plain(value: object) -> object:
        if isinstance(value, Pool):
            return stated(value, _OF_A_POOL)
        if isinstance(value, Mapping):
            return {key: plain(entry) for key, entry in value.items()}
        return list(value) if isinstance(value, tuple) else value

    return stated(found, _OF_A_MAP)


def toml_table(table: Mapping[str, Any]) -> Any:
    """A sound map's table, laid out for people to edit."""
    import tomlkit

    def inline(values: Mapping[str, Any]) -> Json:
        found = dict(values)
        for key, value in values.items():
            if isinstance(value, Mapping):
                found[key] = tomlkit.inline_table()
                found[key].update(value)
        return found

    settings = settings_of(read_table(table))
    pools = {name: inline(pool) for name, pool in settings.pop("pools", {}).items()}
    if "notes" in settings:
        notes: list[str] = settings["notes"]
        settings["notes"] = tomlkit.item(notes).multiline(True)
    rows = reading.entries(table, _OF_A_MAP)["hexes"].strip("\n").rstrip()
    settings["hexes"] = tomlkit.value(f'"""\n{rows}\n"""')
    return inline(settings) | ({"pools": pools} if pools else {})


def write_map(table: Mapping[str, Any]) -> str:
    import tomlkit

    return tomlkit.dumps({"version": VERSION, **toml_table(table)})
