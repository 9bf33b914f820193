"""F10: turning up the fog. A hex is drawn only then, from what is left of its pool."""

from collections import Counter
from collections.abc import Mapping

from hexstead.rules.seafaring import islands
from hexstead.variant import Action, Box, State, Step, t

_BARREN = ("sea", "desert")
TERRAINS = ("wood", "brick", "sheep", "wheat", "ore", "gold", *_BARREN)
STEPS = {
    "reveal": Step("turn up the fog", about="hex", skippable=True, automatic=True),
    "number": Step("draw a number for it", about="hex", automatic=True),
}


def look_around(state: State, seat: int, edge: str) -> None:
    """Turn up the fog at the ends of a road or ship."""
    hexes = [hex for end in state.corners_of(edge) for hex in state.hexes_at(end)]
    for hex in dict.fromkeys(hexes):
        if state.terrain(hex) == "fog":
            state.ask("reveal", seat, hex)


def _lay(state: State, seat: int, hex: str, terrain: str, number: int) -> None:
    state.set_terrain(hex, terrain)
    if terrain != "sea":
        islands.add_land(state, hex)
    if number:
        state.set_number(hex, number)
        if terrain == "gold":
            state.take(seat)
        else:
            state.collect(seat, {terrain: 1})


def refusal(box: Box) -> str | None:
    hidden = [name for pool in box.pools.values() if pool.fog for name in pool.terrains or {}]
    if strange := [name for name in hidden if name not in TERRAINS]:
        return t(
            "fog can hide only {terrains}, and not {other}",
            terrains=", ".join(TERRAINS),
            other=strange[0],
        )
    return None


def actions_for(box: Box) -> list[type[Action]]:
    """The two draws, which know the map's pools. A map without fog needs neither."""
    chart = box.map
    assert chart is not None
    # Hexes are numbered in the order of `box.land`.
    pools = {f"h{n}": chart.hexes[at].pool for n, at in enumerate(box.land) if chart.is_fog(at)}
    terrains = {name: dict(box.pools[name].terrains or {}) for name in pools.values()}
    numbers = {name: box.pools[name].numbers or () for name in pools.values()}

    def fellows(state: State) -> list[str]:
        return [hex for hex, pool in pools.items() if pool == pools[state.place]]

    class Reveal(Action):
        """Draw the hidden hex from what is left of its pool."""

        label = "Turn up the fog"
        steps = ["reveal"]
        outcomes = TERRAINS
        says = "{who} finds {outcome} in the fog."

        def allowed(self, state: State, seat: int) -> bool:
            return state.terrain(state.place) == "fog" and state.place in pools

        def odds(self, state: State, seat: int) -> Mapping[str, int]:
            found = Counter(map(state.terrain, fellows(state)))
            return Counter(terrains[pools[state.place]]) - found

        def play(self, state: State, seat: int, terrain: str) -> None:
            if terrain in _BARREN:
                _lay(state, seat, state.place, terrain, 0)
            else:  # No position has a field without its number.
                state["found"] = terrain
                state.ask("number", seat, state.place)

    class Number(Action):
        """Draw its number, and take a card of what it yields."""

        label = "Draw its number"
        steps = ["number"]
        outcomes = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]
        says = "Its number is {outcome}."

        def allowed(self, state: State, seat: int) -> bool:
            return state["found"] is not None and state.place in pools

        def odds(self, state: State, seat: int) -> Mapping[int, int]:
            found = Counter(map(state.number, fellows(state)))
            # A hand-made board may have used up the pool.
            return Counter(numbers[pools[state.place]]) - found or Counter(self.outcomes)

        def play(self, state: State, seat: int, number: int) -> None:
            _lay(state, seat, state.place, state["found"], number)
            state["found"] = None

    return [Reveal, Number] if pools else []
