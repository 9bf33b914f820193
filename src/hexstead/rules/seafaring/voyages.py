"""What the bots should make of a seat's prospects at sea. They see a site once a ship is there."""

from functools import reduce

from hexstead.rules.seafaring import islands, ships
from hexstead.variant import State, spoken, t, tn

_FARTHEST = 5  # ships
_WATCHED = 2  # ships ahead, within which other pieces count as in the way
_MOST_CORNERS = 60  # and then it looks no further, so that a large fleet is quick to judge
_LARGE_MAP = 120  # hexes
_BEST_PIPS = 10
_GOLD = 1.4  # times the usual yield
_FOG_PIPS, _FOG_BONUS = 3.5, 0.6  # what a hidden hex is taken to bring
# In points.
_A_SHIP = 0.45  # each one that the way still takes
_A_PIP = 0.06
_A_BONUS = 0.9  # for each point that a new island gives
_BLOCKADE = 0.25  # the pirate in the way of the next ship; he will not stay for ever
_INLAND = -0.3  # about what a coast is worth at first, so that the opening favours neither
_A_BUILDING = 1.8  # so that settling pays, though the next site is further off


def worth(state: State, seat: int, amounts: tuple[int, ...]) -> float:
    buildings = len(state.buildings(seat))
    is_early = buildings <= 2 and len(state.hexes) > _LARGE_MAP
    if is_early and len(state.roads(seat) + state.where("ships", seat)) < buildings:
        return _INLAND  # Of hundreds of opening sites, only the best few are looked at further.
    value, next_ship, _, _ = _best_voyage(state, seat, amounts)
    if next_ship and ships.is_blockaded(state, next_ship):
        value -= _BLOCKADE
    return value + _A_BUILDING * max(buildings - 2, 0)


def describe(state: State, seat: int, amounts: tuple[int, ...]) -> str:
    _, _, goal, distance = _best_voyage(state, seat, amounts)
    hexes = state.hexes_at(goal) if goal else []
    land = [
        t("{terrain} {number}", terrain=spoken(state.terrain(hex)), number=state.number(hex))
        for hex in hexes
        if state.number(hex)
    ]
    if not land:
        if "fog" in map(state.terrain, hexes):
            return t("Heads into the fog")
        return t("Your route will be {length} long", length=state.road_length(seat))
    site = reduce(lambda one, other: t("{one} / {other}", one=one, other=other), land)
    if islands.island_of(state, hexes) in islands.known_islands(state, seat):
        here = t("Gives you a site at {site}", site=site)
        near = tn(
            "Leaves you one ship from a site at {site}",
            "Leaves you {count} ships from a site at {site}",
            distance,
            site=site,
        )
    else:
        here = t("Gives you a new island at {site}", site=site)
        near = tn(
            "Leaves you one ship from a new island at {site}",
            "Leaves you {count} ships from a new island at {site}",
            distance,
            site=site,
        )
    return near if distance else here


def _best_voyage(state: State, seat: int, amounts: tuple[int, ...]) -> tuple[float, str, str, int]:
    """The best site's worth less the way there, the first edge, the site, and the ships to it."""
    seas = set(state.hexes_of("sea"))
    # Each corner that so many ships reach, with the edge of the first of them.
    front = {at: "" for at in ships.moorings(state, seat) if seas.intersection(state.hexes_at(at))}
    if not front:
        return _INLAND, "", "", 0
    bonus = _A_BONUS * max(islands.next_points(state, seat, amounts), 0)
    known = islands.known_islands(state, seat) if bonus else []
    charted = seas.union(*[state.where("island", number) for number in known])
    best, voyage, met = -_A_SHIP * (_FARTHEST + 1), ("", "", 0), set(front)
    for distance in range(min(_FARTHEST, state["ships_left", seat] + 1) + 1):
        way = _A_SHIP * distance
        if distance:
            if bonus + _A_PIP * _BEST_PIPS - way <= best or len(met) > _MOST_CORNERS:
                break
            front = _further(state, front, met, seas, distance <= _WATCHED)
        dull = seas if _A_PIP * _BEST_PIPS - way > best else charted
        for corner, first in front.items():
            hexes = state.hexes_at(corner)
            if not dull.issuperset(hexes) and _is_free(state, corner):
                land = [hex for hex in hexes if hex not in seas]
                value = _site(state, land, bonus if charted.isdisjoint(land) else 0.0) - way
                if value > best:
                    best, voyage = value, (first, corner, distance)
    return best, *voyage


def _further(
    state: State, front: dict[str, str], met: set[str], seas: set[str], is_watched: bool
) -> dict[str, str]:
    """The corners that one more ship reaches."""
    found = {}
    for corner, first in front.items():
        for edge, end in zip(state.edges_of(corner), state.neighbours(corner), strict=True):
            if end in met or seas.isdisjoint(state.hexes_at(edge)):
                continue
            if not is_watched or (ships.is_empty(state, edge) and state.owner(end) is None):
                met.add(end)
                found[end] = first or edge
    return found


def _is_free(state: State, corner: str) -> bool:
    for near in (corner, *state.neighbours(corner)):  # noqa: SIM110
        if state.owner(near) is not None:
            return False
    return True


def _site(state: State, land: list[str], bonus: float) -> float:
    pips, share = 0.0, _FOG_BONUS
    for hex in land:
        terrain = state.terrain(hex)
        if terrain == "fog":
            pips += _FOG_PIPS
            continue
        share = 1.0
        if number := state.number(hex):
            pips += (6 - abs(7 - number)) * (_GOLD if terrain == "gold" else 1)
    return _A_PIP * min(pips, _BEST_PIPS) + share * bonus
