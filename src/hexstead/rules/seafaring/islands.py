"""F9: which land makes an island, and who has landed on it."""

from hexstead.variant import State, tn

_WATER = ("sea", "fog")


def survey(state: State) -> None:
    """Number the islands from 1, so far as they are known."""
    numbers: dict[str, int] = {}
    land = dict.fromkeys(hex for hex in state.hexes if state.terrain(hex) not in _WATER)
    count = 0
    for first in land:
        if first not in numbers:
            count += 1
            numbers[first], island = count, [first]
            for hex in island:
                more = [one for one in state.neighbours(hex) if one in land and one not in numbers]
                numbers |= dict.fromkeys(more, count)
                island += more
    for hex, number in numbers.items():
        state["island", hex] = number


def add_land(state: State, hex: str) -> None:
    """Land from the fog is a new island, or part of one, or joins several."""
    beside = sorted({state["island", one] for one in state.neighbours(hex)} - {0})
    number = beside[0] if beside else 1
    while not beside and state.where("island", number):
        number += 1
    for one in (hex, *(one for other in beside[1:] for one in state.where("island", other))):
        state["island", one] = number


def island_of(state: State, hexes: list[str]) -> int:
    """The number of the island at a corner's hexes, or 0."""
    for hex in hexes:
        if number := state["island", hex]:
            return int(number)
    return 0


def known_islands(state: State, seat: int) -> list[int]:
    """Those on which the seat opened or has landed."""
    return [island_of(state, state.hexes_at(corner)) for corner in state.where("landings", seat)]


def next_points(state: State, seat: int, amounts: tuple[int, ...]) -> int:
    """What the seat's next new island is worth."""
    return amounts[min(state["new_islands", seat], len(amounts) - 1)] if amounts else 0


def note_settlement(state: State, seat: int, corner: str, amounts: tuple[int, ...]) -> None:
    if island_of(state, state.hexes_at(corner)) in known_islands(state, seat):
        return
    state["landings", corner] = seat
    if state.turn:
        points = next_points(state, seat, amounts)
        state["new_islands", seat] += 1
        if points:
            state["bonus_points", seat] += points
            gain = tn(
                "{who} settles a new island, and gains a point.",
                "{who} settles a new island, and gains {count} points.",
                points,
            )
            loss = tn(
                "{who} settles a new island, and loses a point.",
                "{who} settles a new island, and loses {count} points.",
                -points,
            )
            state.say(gain if points > 0 else loss, seat)
