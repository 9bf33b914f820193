"""The rally's forecasts: the quickest route, the ways out of deserts, and how the race stands."""

from collections.abc import Sequence

from hexstead.engine.formats.reading import Json
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.wording import listed
from hexstead.engine.view.event_log import hex_name
from hexstead.language.text import t, tn
from hexstead.rules.rally.course import Course
from hexstead.rules.rally.quickest import Journey, throw_odds


def _shown(state: State, journey: Journey) -> Json:
    fares = zip(state.kit.components.resources, journey.cards, strict=True)
    return {
        "hexes": [f"h{hex_}" for hex_ in journey.hexes[1:]],
        "cards": {resource: fare for resource, fare in fares if fare},
        "total": sum(journey.cards),
    }


def quickest_route(course: Course, state: State, seat: int) -> Json | None:
    journey = Journey(course, state, seat)
    if not journey.hexes:
        return None
    turns = round(journey.turns, 1) if journey.has_income else None
    return {**_shown(state, journey), "turns": turns, "throws": round(journey.throws, 1)}


def deserts(course: Course, state: State) -> Json:
    found, beside = {}, state.grid.shape.hex_neighbours
    for here, terrain in enumerate(state.read(state.at.terrain, state.grid.hexes)):
        if terrain == core.DESERT:
            exits = [hex_ for hex_ in beside[here] if course.is_open(state, here, hex_)]
            found[f"h{here}"] = [
                {"hex": f"h{hex_}", "odds": throw_odds(state.number(hex_))}
                for hex_ in sorted(exits, key=state.number, reverse=True)
            ]
    return found


def standings(cars: Sequence[Json]) -> list[Json]:
    """A car with no way to the finish comes last, and cars that are level share a place."""
    ranks = [
        (car["cards_to_finish"] is None, car["cards_to_finish"] or 0, car["hexes_to_finish"] or 0)
        for car in cars
    ]
    return [
        {
            "seat": seat,
            "place": 1 + sum(other < ranks[seat] for other in ranks),
            "finished": cars[seat]["hexes_to_finish"] == 0,
            "hexes_left": cars[seat]["hexes_to_finish"],
            "cards_left": cars[seat]["cards_to_finish"],
        }
        for seat in sorted(range(len(cars)), key=ranks.__getitem__)
    ]


def free_starts(course: Course, state: State) -> list[Json]:
    taken = state.read(course.cars, state.players)
    if core.NONE not in taken:
        return []
    seat, trial, found = taken.index(core.NONE), state.copy(), []
    for kind in range(state.kit.resources):  # Everyone is shown these, so no hand may count.
        trial.put(state.hand_row(seat) + kind, 0)
    for start in (course.starts[n] for n in course.free_starts(state)):
        trial.put(course.cars + seat, start)
        if (journey := Journey(course, trial, seat)).hexes:
            found.append({"hex": f"h{start}", **_shown(state, journey)})
    return found


def start_hint(course: Course, state: State, seat: int) -> str:
    """What sets apart the start that the seat has just taken."""
    start, journey = course.car(state, seat), Journey(course, state, seat)
    number = course.starts.index(start) + 1
    if not journey.hexes:
        return t("Start {number} from the west has no way to the finish", number=number)
    by_way_of = listed(hex_name(state, hex_) for hex_ in journey.hexes[1:3])
    return tn(
        "Start {number} from the west: {count} card to the finish, by way of {hexes}",
        "Start {number} from the west: {count} cards to the finish, by way of {hexes}",
        sum(journey.cards),
        number=number,
        hexes=by_way_of,
    )
