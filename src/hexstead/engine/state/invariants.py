"""What holds in every possible state."""

from collections.abc import Iterator

from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.language.text import spoken, t


def faults(rules: Rules, state: State) -> Iterator[str]:
    """Whatever is impossible about a state, in plain words."""
    yield from card_faults(rules, state)
    yield from piece_faults(rules, state)
    for field in rules.fields.values():
        cells = field.read(state)
        if min(cells) < field.low or max(cells) > field.high:
            yield f"{field.name} is not from {field.low} to {field.high}"
    for module in rules.modules:
        yield from module.faults(state)


def card_faults(rules: Rules, state: State) -> Iterator[str]:
    for name, pool in rules.pools.items():
        rest = state.read(pool.rest.at, len(pool.totals))
        for kind, spare in enumerate(rules.unplaced(state, name)):
            if spare < 0 or spare != rest[kind]:
                total = pool.totals[kind]
                found = total - spare + max(rest[kind], 0)
                yield f"the {name} include {found} of {pool.words[kind]}, but {total} exist"


def piece_faults(rules: Rules, state: State) -> Iterator[str]:
    """These must be ruled out before roads are counted: a whole island of them would take ages."""
    buildings: dict[int, str] = {}
    for item in rules.components.items:
        owners = rules.fields[item.plural].read(state) if item.stands_on else []
        for seat in range(state.kit.owners):
            if (count := owners.count(seat)) > item.supply:
                yield t(
                    "seat {seat} has {count} {piece} pieces, but owns {supply}",
                    seat=seat,
                    count=count,
                    piece=spoken(item.name),
                    supply=item.supply,
                )
        for corner, owner in enumerate(owners if item.stands_on == "corner" else ()):
            if owner != core.NONE and buildings.setdefault(corner, item.name) != item.name:
                yield t(
                    "c{corner} holds both a {one} and a {other}",
                    corner=corner,
                    one=spoken(buildings[corner]),
                    other=spoken(item.name),
                )
