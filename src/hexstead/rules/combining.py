"""From names, a number of players and options to a rule set."""

import copy
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from hexstead.engine.errors import InvalidInput, cannot_combine, nearest, quoted
from hexstead.engine.formats import reading
from hexstead.engine.formats.reading import Json
from hexstead.engine.maps.faults import pointing_into
from hexstead.engine.maps.text import OPTION as MAP
from hexstead.engine.maps.text import read_map
from hexstead.engine.ruleset.builder import REVISION
from hexstead.engine.ruleset.module import Module
from hexstead.engine.ruleset.options import Value, read_option
from hexstead.engine.ruleset.rule_set import Description, Rules
from hexstead.language.text import joined, marked, t
from hexstead.rules import plugins, recommended, seafaring, shelf
from hexstead.rules.base.module import Base
from hexstead.rules.companion.module import OPTION as COMPANION
from hexstead.rules.companion.module import Companion
from hexstead.rules.house.module import FiveOrSix, House, SevenOrEight
from hexstead.rules.maps.module import OnMap, modules_for, target_of
from hexstead.rules.presets import PRESETS, Preset
from hexstead.rules.rally import courses
from hexstead.user_code import UserFile

_USUAL_PLAYERS = 4
_MAX_NAMES = 8


def _seats(preset: Preset) -> tuple[int, int]:
    if preset.players:
        return preset.players, preset.players
    ranges = [module.seats for module in preset.modules or (Base,)]
    if MAP in preset.options and (stated := read_map(str(preset.options[MAP])).players):
        ranges.append(stated)
    return max(low for low, _ in ranges), min(high for _, high in ranges)


def _usual(low: int, high: int) -> int:
    return min(max(_USUAL_PLAYERS, low), high)


def _recommended(preset: Preset) -> Json | None:
    options, difference = recommended.recommendation(preset.modules, preset.options)
    return {"difference": difference, "options": options} if options else None


def catalogue() -> list[Json]:
    """Every preset and plug-in that can be named."""
    return [
        {
            **preset.description._asdict(),
            "players": {"min": low, "max": high, "default": _usual(low, high)},
            "recommended": _recommended(preset),
            "group": preset.group,
        }
        for preset in (
            PRESETS
            | courses.presets()
            | seafaring.presets()
            | shelf.presets()
            | plugins.available()
        ).values()
        for low, high in [_seats(preset)]
    ]


def _preset(name: str, revision: int) -> Preset:
    """A plug-in may have the name of a scenario or of one on the shelf, which came later."""
    preset = PRESETS.get(name) or plugins.available().get(name)
    later = (*courses.NAMES, *seafaring.NAMES, *shelf.NAMES) if revision > 1 else ()
    if preset is None and name in later:
        if name in courses.NAMES:
            return courses.preset(name)
        return shelf.preset(name) if name in shelf.NAMES else seafaring.preset(name)
    if preset is None:
        known = [*PRESETS, *later, recommended.NAME, *plugins.available()]
        raise InvalidInput(
            t(
                "there are no rules named {name}; {choices}. A plug-in must be loaded before "
                "it can be named",
                name=quoted(name),
                choices=nearest(name, known),
            )
        )
    return preset


def _names(name: object) -> set[str]:
    if not isinstance(name, str) or name.count("+") >= _MAX_NAMES:
        raise InvalidInput(f"rules are up to {_MAX_NAMES} names joined by '+', not {quoted(name)}")
    return {reading.tidy(part).replace("_", "-") for part in name.split("+")}


def presets_named(name: object, revision: int = REVISION) -> list[Preset]:
    parts = sorted(_names(name) - {"base", recommended.NAME}) or ["base"]
    return [_preset(part, revision) for part in parts]


def named_rules(
    name: object,
    players: object = None,
    options: object = None,
    board: object = None,
    revision: int = REVISION,
) -> Rules:
    """The rules with this name, or these names joined by "+". No file is ever read."""
    given = options.items() if isinstance(options, Mapping) else ()
    text = next((value for key, value in given if reading.key(key) == MAP), None)
    declared = (o for p in presets_named(name, revision) for m in p.modules for o in m.options)
    # A plug-in that is older than maps may have an option of that name, and keeps it.
    if text is None or any(option.name == MAP for option in declared):
        return _named_rules(name, players, options, board, revision, None)
    text = str(read_option(OnMap.options[0], text))
    with pointing_into(text):
        return _named_rules(name, players, options, board, revision, text)


def _named_rules(
    name: object, players: object, options: object, board: object, revision: int, text: str | None
) -> Rules:
    presets = presets_named(name, revision)
    description, seating = _description(presets), presets
    if text is not None and all(preset.options.get(MAP) != text for preset in presets):
        presets = [_without_map(preset) for preset in presets]
        seating = [*presets, Preset(Description(t("the map"), "", "", ""), options={MAP: text})]
        if title := read_map(text).title:
            description = description._replace(
                title=joined(": ", [description.title, marked(title)])
            )
    text = next((str(preset.options[MAP]) for preset in seating if MAP in preset.options), None)
    seats = _players(seating, players)
    variants = sorted({module for preset in presets for module in preset.modules}, key=_in_order)
    classes: list[type[Module]] = [Base, *variants, House]
    if text is not None:
        classes = [Base, *modules_for(read_map(text), variants), House]
    classes += [many for many in (FiveOrSix, SevenOrEight) if seats in many.seats]
    if isinstance(options, Mapping) and options.get(COMPANION) is True:
        classes.append(Companion)
    chosen = _read_options(classes, {} if options is None else options)
    of_presets = _preset_options(presets, chosen)
    target = {} if text is None else target_of(read_map(text))
    of_presets |= target
    if recommended.NAME in _names(name):
        advised = recommended.recommendation(variants, of_presets | chosen).options
        advised = {name: value for name, value in advised.items() if name not in target}
        chosen |= _adjusted(classes, [module() for module in variants], advised, chosen)
    given = tuple(sorted(of_presets.items()))
    modules: tuple[type, ...] = tuple(classes)
    recipe = description, modules, seats, given, tuple(sorted(chosen.items()))
    # Most rules are the same in every revision. A plug-in may be sound only in its own.
    built = _built(*recipe, REVISION if all(module.trusted for module in classes) else revision)
    if revision < built.revision:
        built = _built(*recipe, revision)
    rules = copy.copy(built)
    rules.player_range = max(_seats(p)[0] for p in seating), min(_seats(p)[1] for p in seating)
    rules.island = None if board is None else rules.read_island(board)
    names_and_choices = rules.name, seats, chosen, rules.board, revision
    rules.rebuild = partial(_rebuilt, plugins.files_of(rules), *names_and_choices)
    return rules


def _without_map(preset: Preset) -> Preset:
    return preset._replace(options={k: v for k, v in preset.options.items() if k != MAP})


def _rebuilt(files: Sequence[UserFile], *names_and_choices: Any) -> Rules:
    """Pickled rules bring their plug-ins' code, as it was when they were built."""
    for file in files:
        plugins.run_plugin(file)
    return named_rules(*names_and_choices)


def _in_order(module: type[Module]) -> tuple[bool, str]:
    """Plug-ins come last, since they may build on what the others declare."""
    return not module.trusted, module.name


def _players(presets: Sequence[Preset], players: object) -> int:
    most_needed = max(presets, key=lambda preset: _seats(preset)[0])
    fewest_allowed = min(presets, key=lambda preset: _seats(preset)[1])
    low, high = _seats(most_needed)[0], _seats(fewest_allowed)[1]
    if low > high:
        raise InvalidInput(
            cannot_combine(
                most_needed.description.name,
                fewest_allowed.description.name,
                t("no number of players suits both"),
            )
        )
    if players is None:
        return _usual(low, high)
    with reading.within("players"):
        try:
            seats = reading.whole(players, 0, 10**9)
        except InvalidInput:
            seats = reading.whole(players, low, high)  # fails too, and names the true range
    if not low <= seats <= high:
        preset = most_needed if seats < low else fewest_allowed
        low, high = _seats(preset)
        name, span = preset.description.name, reading.span(low, high)
        raise InvalidInput(
            t(
                "{name} is defined for {span} players, not {seats}",
                name=name,
                span=span,
                seats=seats,
            )
        )
    return seats


def _read_options(classes: Sequence[type[Module]], options: Any) -> dict[str, Value]:
    declared: dict[str, Any] = {}
    owners: dict[str, type[Module]] = {}
    for module in classes:
        for option in module.options:
            if option.name in declared:
                first = owners[option.name]
                why = t("both have an option {option}", option=repr(option.name))
                with (first if module.trusted else module).declaring("options"):
                    raise InvalidInput(cannot_combine(first.name, module.name, why))
            declared[option.name], owners[option.name] = option, module
    with reading.within("options"):
        given = reading.entries(options, declared)
    return {name: read_option(declared[name], value) for name, value in given.items()}


def _preset_options(presets: Sequence[Preset], chosen: Mapping[str, Value]) -> dict[str, Value]:
    merged: dict[str, tuple[Value, str]] = {}
    for preset in presets:
        for name, value in preset.options.items():
            earlier, whose = merged.setdefault(name, (value, preset.description.name))
            if earlier != value and name not in chosen:
                why = t("they set {option} differently", option=name)
                raise InvalidInput(cannot_combine(whose, preset.description.name, why))
        for other in presets:
            for name in (n for m in other.modules for n in m.without if n in preset.options):
                why = t("the first sets {option}, for which the second has no use", option=name)
                raise InvalidInput(
                    cannot_combine(preset.description.name, other.description.name, why)
                )
    return {name: value for name, (value, _) in merged.items()}


def _description(presets: Sequence[Preset]) -> Description:
    names, titles, summaries, credits = zip(
        *(preset.description for preset in presets), strict=True
    )
    credit = joined("; ", filter(None, dict.fromkeys(credits)))
    return Description("+".join(names), joined(" + ", titles), joined(" ", summaries), credit)


def _adjusted(
    classes: Sequence[type[Module]],
    modules: Sequence[Module],
    values: Mapping[str, Value],
    chosen: Mapping[str, Value],
) -> dict[str, Value]:
    """The values once each module has moved them, as one that raises the target by 1 does."""
    usual = {option.name: option.default for module in classes for option in module.options}
    moved = dict(values)
    for module in modules:
        for name, adjust in module.adjustments().items():
            with module.declaring("defaults"):
                if (known := reading.word(name, [*usual])) in moved:
                    value = adjust(moved[known], {**usual, **moved, **chosen})
                    moved |= _read_options(classes, {known: value})
    return moved


@lru_cache(maxsize=256)
def _built(
    description: Description,
    classes: tuple[type[Module], ...],
    players: int,
    given: tuple[tuple[str, Value], ...],
    chosen: tuple[tuple[str, Value], ...],
    revision: int,
) -> Rules:
    modules = [module() for module in classes]
    usual = {option.name: option.default for module in modules for option in module.options}
    defaults = dict(usual)
    authors: dict[str, str] = {}
    for module in modules:
        with module.declaring("defaults"):
            changed = _read_options(classes, module.defaults(dict(given + chosen)))
        for name, value in changed.items():
            first = authors.setdefault(name, module.name)
            if first != module.name and value != defaults[name] and name not in dict(chosen):
                raise InvalidInput(
                    t(
                        "{first} and {second} cannot combine unless you choose {option}, "
                        "which they set differently",
                        first=first,
                        second=module.name,
                        option=name,
                    )
                )
        defaults.update(changed)
    defaults = _adjusted(classes, modules, defaults | dict(given), dict(chosen))
    options = defaults | dict(chosen)
    for module in modules:
        for name in module.without:
            if options.get(name) != usual.get(name):
                house_rule = t("the house rule {option}", option=name)
                why = t("{title} has no use for it", title=module.title)
                raise InvalidInput(cannot_combine(house_rule, module.name, why))
    return Rules(description, modules, players, options, defaults, revision)
