"""M3: where on a map the opening settlements may stand, and whether there is room for them."""

from hexstead.board.geometry import Shape, corner_of
from hexstead.board.maps import Map
from hexstead.engine.errors import InvalidInput
from hexstead.engine.maps.faults import at_key, fault_at
from hexstead.language.text import t

_LIMITS = ("home", "opening", "closed")


def is_limited(drawn: Map) -> bool:
    return any(mark.startswith(_LIMITS) for mark in drawn.marks)


def opening_corners(drawn: Map, shape: Shape) -> set[int]:
    dry = {n for n, at in enumerate(shape.land) if at not in shape.water}
    corners = {corner for hex_ in dry for corner in shape.hex_corners[hex_]}
    home, border = set(), [shape.hex_at[at] for at in drawn.marked("home")]
    while border:
        home.add(hex_ := border.pop())
        border += dry.intersection(shape.hex_neighbours[hex_]) - home
    chosen = {shape.land[hex_] for hex_ in home}.union(drawn.marked("opening"))
    if chosen:
        corners = {n for n in corners if not chosen.isdisjoint(shape.corners[n])}
    closed = set(drawn.marked("closed"))
    spots = {
        corner_of(at, mark.removeprefix("closed="))
        for mark, places in drawn.marks.items()
        if mark.startswith("closed=")
        for at in places
    }
    return {
        n for n in corners if closed.isdisjoint(shape.corners[n]) and shape.corners[n] not in spots
    }


def check_room(drawn: Map, shape: Shape, corners: set[int], players: int) -> None:
    # The corners are of two kinds that alternate, so at least half of them can be settled.
    if len(corners) >= 4 * players or (room := _room(shape, corners)) >= 2 * players:
        return
    why = t(
        "the opening has room for {room} settlements under the distance rule, and "
        "{players} players need {needed}",
        room=room,
        players=players,
        needed=2 * players,
    )
    for mark, places in drawn.marks.items():
        if mark.startswith(_LIMITS):
            raise fault_at(places[0], drawn.origin, why)
    with at_key("hexes"):
        raise InvalidInput(why)


def _room(shape: Shape, corners: set[int]) -> int:
    """The most of these that can be settled: all but one of each pair in a largest matching."""
    partners: dict[int, int] = {}

    def match(corner: int, seen: set[int]) -> bool:
        for other in corners.intersection(shape.corner_neighbours[corner]):
            if other not in seen:
                seen.add(other)
                if other not in partners or match(partners[other], seen):
                    partners[other] = corner
                    return True
        return False

    peaks = [n for n in corners if sum(r for _, r in shape.corners[n]) % 3 == 1]
    return len(corners) - sum(match(corner, set()) for corner in peaks)
