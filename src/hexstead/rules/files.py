"""Rule files: TOML that names some rules, and may set their players, options, island and map.

Pioneers' `.game` files are read as rule files too.
"""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hexstead.engine.errors import InvalidInput
from hexstead.engine.formats import reading
from hexstead.engine.formats.reading import Json
from hexstead.engine.maps.faults import pointing_into
from hexstead.engine.maps.text import OPTION as MAP
from hexstead.engine.maps.text import toml_table, write_map
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.language.text import t
from hexstead.rules.combining import named_rules, presets_named
from hexstead.rules.maps.module import OnMap
from hexstead.rules.pioneers import game_file
from hexstead.rules.pioneers.translation import Translation
from hexstead.rules.plugins import load_plugin

VERSION = 1
_KEYS = ("version", "extends", "players", "options", "board", MAP)


def _read(data: bytes, name: object) -> tuple[Json, Rules]:
    """What the file states, with any map among its options, and the rules that this makes."""
    text = reading.text_of(data, name, reading.MAX_TOML_BYTES)
    suffix = str(name).lower().rpartition(".")[2]
    if suffix == "game" or (suffix != "toml" and game_file.looks_like_one(text)):
        with reading.within(name):
            translation = Translation(game_file.read(text))
            with translation.pointing_into_file():
                parts = translation.parts()
                return parts, _rules_of(parts)
    source = reading.read_toml(text, name)
    with reading.within(name), pointing_into(text):
        # Without a version it is of the first format, which people wrote by hand.
        version = next((v for key, v in source.items() if reading.tidy(key) == "version"), VERSION)
        reading.check_version(version, VERSION)
        parts = reading.entries(source, _KEYS, required=("extends",))
        if MAP in parts:
            parts["options"] = _with_map(parts.get("options", {}), write_map(parts.pop(MAP)))
        return parts, _rules_of(parts)


def _with_map(options: object, text: str) -> object:
    if not isinstance(options, Mapping):
        return options  # which is refused later
    if MAP in map(reading.key, options):
        raise InvalidInput(t("the map is given twice, as a table and as an option"))
    return {**options, MAP: text}


def parse_rule_file(data: bytes, name: object) -> Rules:
    """The rules in a file from anywhere. It can name presets and loaded plug-ins, but no files."""
    return _read(data, name)[1]


def _rules_of(parts: Json) -> Rules:
    options = parts.get("options")
    with reading.within("extends"):
        if MAP in map(reading.key, options if isinstance(options, Mapping) else ()):
            presets_named(parts["extends"])  # which may make sense only on that map
        else:
            named_rules(parts["extends"])
    return named_rules(parts["extends"], parts.get("players"), options, parts.get("board"))


def write_rule_file(rules: Rules) -> str:
    import tomlkit

    options = {
        name: value for name, value in rules.options.items() if value != rules.defaults[name]
    }
    parts = {"version": VERSION, "extends": rules.name, "players": rules.players}
    tables: Json = {"options": options}
    if MAP in options and any(isinstance(module, OnMap) for module in rules.modules):
        tables[MAP] = toml_table(reading.read_toml(str(options.pop(MAP)), MAP))
    # A line for each hex and harbour is the easiest to edit.
    for key, entries in (rules.board or {}).items():
        lines = tables.setdefault("board", {})[key] = tomlkit.array().multiline(True)
        for entry in entries:
            line = tomlkit.inline_table()
            line.update({name: value for name, value in entry.items() if value is not None})
            lines.append(line)
    return tomlkit.dumps(parts | tables)


def load_rules(
    source: str | os.PathLike[str], players: object = None, options: object = None
) -> Rules:
    """Names and paths of .toml, .game or .py files, joined by "+". Arguments override a file."""
    if not isinstance(source, str | os.PathLike):
        return named_rules(source)
    text = os.fspath(source)
    parts = [text] if _is_path(text) and _exists(text) else [p.strip() for p in text.split("+")]
    if not any(map(_is_path, parts)):
        return named_rules(text, players, options)
    names: list[str] = []
    from_file: Rules | None = None
    stated: Json = {}
    for part in parts:
        if part.lower().endswith(".py"):
            names += load_plugin(Path(part))
        elif not _is_path(part):
            names.append(part)
        elif from_file is None:
            stated, from_file = _read(reading.file_bytes(Path(part), reading.MAX_TOML_BYTES), part)
            names.append(stated["extends"])
        else:
            raise InvalidInput("only one rule file can be used at a time")
    if from_file is None:
        return named_rules("+".join(names), players, options)
    return named_rules(
        "+".join(names),
        stated.get("players") if players is None else players,
        _overridden(from_file, stated.get("options", {}), options),
        from_file.board,
    )


def _overridden(rules: Rules, stated: Mapping[str, Any], options: Any) -> Any:
    if options is None or not isinstance(options, Mapping):
        return stated if options is None else options
    tidied = {reading.key(key): value for key, value in options.items()}
    return reading.entries(stated, rules.options) | tidied


def _is_path(text: str) -> bool:
    return text.lower().endswith((".toml", ".game", ".py"))


def _exists(text: str) -> bool:
    try:
        return Path(text).exists()
    except OSError:
        return False
