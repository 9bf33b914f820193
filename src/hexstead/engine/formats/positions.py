"""One whole moment of a game as JSON that people can edit."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from hexstead.engine.errors import InvalidInput
from hexstead.engine.formats import islands, reading
from hexstead.engine.formats.reading import Json
from hexstead.engine.ruleset.builder import REVISION
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import awards, core, invariants, pieces
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.steps import Step
from hexstead.language.text import t

FORMAT, VERSION = "hexstead-position", 1
KEYS = ("format", "version", "rules", "players", "options", "revision", "board")
KEYS_OF_MOMENT = ("state", "steps", "result", "chance")
_MOST_ANSWERS = 120  # to one step, unless the game has more cards than that to discard
_SPARE_STEPS = 8  # with one for each seat, room on the stack for all that one action can add


class Frame(NamedTuple):
    step: Step
    seat: int
    left: int
    place: str | None


def frames(rules: Rules, state: State) -> Iterator[Frame]:
    """The steps on the stack, the current one first."""
    for depth in reversed(range(state.get(core.DEPTH))):
        index, seat, left, place = state.read(state.at.end + depth * core.FRAME, core.FRAME)
        step = rules.flow.steps[index]
        yield Frame(step, seat, left, rules.places[step.place].words[place] if step.place else None)


def ending_of(rules: Rules, state: State) -> tuple[str, list[int]] | None:
    """How the game ended and who won, once it has."""
    if not state.get(core.ENDING):
        return None
    winners = [seat for seat in range(state.players) if state.get(core.WINNER + seat)]
    return list(rules.endings)[state.get(core.ENDING) - 1], winners


def heading(name: str, version: int, rules: Rules, state: State) -> Json:
    """What records and positions both begin with."""
    return {
        "format": name,
        "version": version,
        "rules": rules.name,
        "players": rules.players,
        "options": dict(rules.options),
        **({"revision": rules.revision} if rules.revision > 1 else {}),
        "board": islands.write(islands.island_of(state), rules.shape, rules.components),
    }


def read_revision(parts: Json) -> int:
    with reading.within("revision"):
        revision = reading.whole(parts.get("revision", 1), 1, 10**6)
        if revision > REVISION:
            raise InvalidInput(
                t(
                    "{revision} needs a newer Hexstead; this one knows {known}",
                    revision=revision,
                    known=REVISION,
                )
            )
    return revision


def write_moment(rules: Rules, state: State, chance: int) -> Json:
    # The bank and its like are left out, so that a hand can be edited without balancing the books.
    rests = [pool.rest for pool in rules.pools.values()]
    ending = ending_of(rules, state)
    return {
        "state": {name: f.export(state) for name, f in rules.fields.items() if f not in rests},
        "steps": [
            {"name": step.name, "seat": seat, "left": left, "place": place}
            for step, seat, left, place in frames(rules, state)
        ],
        "result": ending and {"ending": ending[0], "winners": ending[1]},
        "chance": str(chance),
    }


def read_moment(rules: Rules, board: object, parts: Json) -> tuple[State, int | None]:
    """A state that the rules can go on from, and where its dice stream stood."""
    state = rules.blank.copy()
    islands.lay_out(rules.read_island(board, in_play=True), state)
    with reading.within("state"):
        _read_fields(rules, state, parts["state"])
    if parts.get("result") is not None:
        with reading.within("result"):
            _read_result(rules, state, parts["result"])
    with reading.within("steps"):
        fewest = 0 if state.get(core.ENDING) else 1
        most = state.at.frames - _SPARE_STEPS - rules.players
        steps = reading.items(parts["steps"], fewest, most * fewest)
        for n in reversed(range(len(steps))):
            with reading.within(f"entry {n + 1}"):
                _read_step(rules, state, steps[n])
    _refuse(invariants.faults(rules, state))
    rules.flow.settle(state)
    if not state.count and not state.get(core.ENDING):
        step, seat, _, _ = next(frames(rules, state))
        raise InvalidInput(f"steps: seat {seat} cannot {step.prompt}")
    if parts.get("chance") is None:
        return state, None
    with reading.within("chance"):
        return state, reading.whole(parts["chance"], 0, 2**64 - 1)


def _refuse(faults: Iterator[str]) -> None:
    for fault in faults:
        raise InvalidInput(fault)


def _read_fields(rules: Rules, state: State, value: object) -> None:
    given = reading.entries(value, rules.fields)
    for name, content in given.items():
        rules.fields[name].load(state, content)
    for name, pool in rules.pools.items():
        if pool.rest.name not in given:
            for kind, spare in enumerate(rules.unplaced(state, name)):
                state.put(pool.rest.at + kind, spare)
    if state.get(core.ACTIVE) == core.NONE:
        raise InvalidInput("active: it must be someone's turn")
    _refuse(invariants.piece_faults(rules, state))
    pieces.refresh(state)
    for module in rules.modules:
        module.refresh(state)
    for name, award in (
        ("longest_road", awards.award_longest_road),
        ("largest_army", awards.award_largest_army),
    ):
        holder = rules.fields[name].get(state)
        award(state)
        if holder not in (core.NONE, rules.fields[name].get(state)):
            raise InvalidInput(f"{name}: seat {holder} has not earned it; null has it worked out")


def _read_result(rules: Rules, state: State, value: object) -> None:
    parts = reading.entries(value, ("ending", "winners"), ("ending", "winners"))
    endings = list(rules.endings)
    ending = endings.index(reading.word(parts["ending"], endings)) + 1
    state.put(core.ENDING, ending)
    with reading.within("winners"):
        for seat in reading.items(parts["winners"], int(rules.trusted), rules.players):
            state.win(ending, reading.whole(seat, 0, rules.players - 1))


def _read_step(rules: Rules, state: State, value: Any) -> None:
    parts = reading.entries(value, ("name", "seat", "left", "place"), ("name", "seat"))
    step = rules.steps[reading.word(parts["name"], list(rules.steps))]
    with reading.within("seat"):
        seat = reading.whole(parts["seat"], 0, rules.players - 1)
        if step.trading and seat != state.get(core.ACTIVE):
            raise InvalidInput(f"{step.name} belongs to the active seat, {state.get(core.ACTIVE)}")
    with reading.within("left"):
        all_cards = rules.tiles.resources * len(rules.resources)
        left = reading.whole(parts.get("left", 1), 1, max(_MOST_ANSWERS, all_cards))
    place = core.NONE
    with reading.within("place"):
        if step.place:
            words = rules.places[step.place].words
            place = words.index(reading.word(parts.get("place"), words))
        elif parts.get("place") is not None:
            raise InvalidInput(f"{step.name} is about no place")
    state.push(step.index, seat, left, place)
