"""Putting the companion right: any piece, number or field, at any moment of the game."""

from collections.abc import Callable, Iterator
from functools import partial
from math import prod

from hexstead.engine.errors import IllegalAction, InvalidInput
from hexstead.engine.formats.islands import read_chip
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.state import awards, core, pieces
from hexstead.engine.state.buffer import State
from hexstead.engine.state.fields import Axis, Field
from hexstead.engine.turns.wording import Wording, literal, spoken
from hexstead.language.text import joined, t
from hexstead.rules.companion.turns import EveryChoice

Edit = Callable[..., None]  # takes the state, and the index of each of the action's words
_HIGHEST = 40  # that a field can be set to
_LOWEST = -10
_MOST_CHOICES = 3000  # of one field's correction
_NO_YES = Axis("word", ("no", "yes"))
_AWARDS = {"longest_road": awards.award_longest_road, "largest_army": awards.award_largest_army}


class Correction(EveryChoice):
    """Makes an edit, unless the game that it would leave is impossible."""

    def __init__(self, builder: Builder, wording: Wording, edit: Edit) -> None:
        super().__init__(len(wording.choices))
        self._builder, self.wording, self._edit = builder, wording, edit
        self.recounted: list[Callable[[State], None]] = []  # called after each edit

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        trial = state.copy()
        self._make(trial, choice)
        known = set(self._faults(state))  # such as those of a step that was skipped
        for fault in self._faults(trial):
            if fault not in known:
                raise IllegalAction(fault)
        self._make(state, choice)

    def _make(self, state: State, choice: int) -> None:
        state.pop()
        self._edit(state, *self.wording.choices[choice])
        pieces.refresh(state)
        for module in self._builder.modules:
            module.refresh(state)
        for tell in self.recounted:
            tell(state)
        for award in _AWARDS.values():
            award(state)

    def _faults(self, state: State) -> Iterator[str]:
        for module in self._builder.modules:
            yield from module.faults(state)


def _wording(name: str, params: tuple[Axis, ...], label: str, says: str) -> Wording:
    names = tuple(f"word{n}" for n in range(len(params)))
    return Wording(name, params, label, t("It is a correction."), says, names=names)


def of_the_island(builder: Builder) -> Iterator[Correction]:
    places = {"corner": builder.corner, "edge": builder.edge}
    for n, item in enumerate(builder.components.items):
        if item.stands_on:
            name = spoken(item.name)
            params = builder.owner, places[item.stands_on]
            says = (
                t("A {piece} is added for {word0} at {word1}.", piece=name)
                if item.stands_on == "corner"
                else t("A {piece} is added for {word0}.", piece=name)
            )
            wording = _wording(
                f"put_{item.name}", params, t("Add a forgotten {piece}", piece=name), says
            )
            yield Correction(builder, wording, partial(_put, n))
    for kind, label, says, lack in (
        ("edge", t("Take away a road"), t("A road is taken away."), t("there is no road there")),
        (
            "corner",
            t("Take away a building"),
            t("A building is taken away."),
            t("there is no building there"),
        ),
    ):
        wording = _wording(f"clear_{kind}", (places[kind],), label, says)
        yield Correction(builder, wording, partial(_remove, kind, lack))
    numbers = Axis("word", tuple(map(str, range(core.NUMBERS))))
    says = t("The chip of {word0} is corrected to {word1}.")
    wording = _wording("set_number", (builder.hex, numbers), t("Change a number chip"), says)
    yield Correction(builder, wording, partial(_renumber, builder))


def _cells_at(state: State, kind: str | None, place: int) -> list[int]:
    items = enumerate(state.kit.components.items)
    return [state.at.placed[n] + place for n, item in items if item.stands_on == kind]


def _put(item: int, state: State, seat: int, place: int) -> None:
    piece = state.kit.components.items[item]
    if state.get(state.at.placed[item] + place) == seat:
        raise IllegalAction(t("that {piece} is there already", piece=spoken(piece.name)))
    if state.in_supply(seat, item) <= 0:
        raise IllegalAction(
            t("seat {seat} has no {pieces} left", seat=seat, pieces=spoken(piece.name, 0))
        )
    for cell in _cells_at(state, piece.stands_on, place):
        if state.get(cell) not in (seat, core.NONE):
            raise IllegalAction(
                t("a piece of seat {seat} is there; take it away first", seat=state.get(cell))
            )
        state.put(cell, core.NONE)
    state.put(state.at.placed[item] + place, seat)


def _remove(kind: str, lack: str, state: State, place: int) -> None:
    cells = _cells_at(state, kind, place)
    if all(state.get(cell) == core.NONE for cell in cells):
        raise IllegalAction(lack)
    for cell in cells:
        state.put(cell, core.NONE)


def _renumber(builder: Builder, state: State, hex_: int, number: int) -> None:
    terrain = builder.components.terrains[state.terrain(hex_)]
    try:
        state.put(state.at.chip + hex_, read_chip(number, terrain, builder.tiles))
    except InvalidInput as error:
        raise IllegalAction(str(error)) from None


def of_a_field(builder: Builder, field: Field, label: str) -> Iterator[Correction]:
    """None for a field with too many entries to list."""
    low = 0 if field.holds else max(field.low, min(_LOWEST, field.high))
    numbers = range(low, min(field.high, max(_HIGHEST, low)) + 1)
    values = field.holds or Axis("word", tuple(map(str, numbers)))
    if values.words == ("0", "1") and not field.holds:
        values = _NO_YES
    if prod(field.shape) * len(values.words) > _MOST_CHOICES:
        return
    blanks = ", ".join(f"{{word{n}}}" for n in range(len(field.axes)))
    entry = joined("", [literal(label), f" ({blanks})" if blanks else ""])
    says = t("{entry}: now {value}.", entry=entry, value=f"{{word{len(field.axes)}}}")
    wording = _wording(f"set_{field.name}", (*field.axes, values), label, says)
    yield Correction(builder, wording, partial(_set, builder, field, low))
    if field.holds and field.name not in _AWARDS:
        label, says = t("{entry}: none", entry=label), t("{entry}: none.", entry=entry)
        wording = _wording(f"unset_{field.name}", field.axes, label, says)
        yield Correction(
            builder, wording, lambda s, *at: _set(builder, field, core.NONE, s, *at, 0)
        )


def _set(builder: Builder, field: Field, low: int, state: State, *words: int) -> None:
    *place, value = words
    index = 0
    for size, word in zip(field.shape, place, strict=True):
        index = index * size + word
    cell = field.cell(index)
    if field.pool:
        pool = builder.pools[field.pool]
        rest = pool.rest.at + place[-1]
        spare = state.get(rest) + state.get(cell) - low - value
        if spare < 0:
            kind, total = spoken(pool.words[place[-1]]), pool.totals[place[-1]]
            raise IllegalAction(
                t(
                    "the {cards} include only {total} of {kind}",
                    cards=spoken(field.pool),
                    total=total,
                    kind=kind,
                )
            )
        state.put(rest, spare)
    state.put(cell, low + value)
    if award := _AWARDS.get(field.name):
        trial = state.copy()
        award(trial)
        if trial.get(cell) != value:
            raise IllegalAction(
                t("seat {seat} has not earned the Longest Road", seat=value)
                if field.name == "longest_road"
                else t("seat {seat} has not earned the Largest Army", seat=value)
            )
