"""Putting things on the island. These keep harbours, sites, claims and Longest Road right."""

from hexstead.engine import awards, bits, core
from hexstead.engine.state import State


def put_road(state: State, seat: int, edge: int) -> None:
    _lay(state, seat, edge)
    awards.count_new_road(state, seat, edge)
    awards.award_longest_road(state)


def put_settlement(state: State, seat: int, corner: int) -> None:
    _found(state, seat, corner)
    _recount_at(state, seat, corner)
    awards.award_longest_road(state)


def put_city(state: State, seat: int, corner: int) -> None:
    """Replace the seat's settlement, which returns to its supply."""
    cells = state.cells
    cells[core.SETTLEMENT_AT + corner] = core.NONE
    cells[core.CITY_AT + corner] = seat
    cells[core.BUILT + seat * core.ITEMS + core.SETTLEMENT] -= 1
    cells[core.BUILT + seat * core.ITEMS + core.CITY] += 1
    _mark(state, core.SETTLEMENTS + 2 * seat, corner, False)
    _mark(state, core.CITIES + 2 * seat, corner, True)
    _add_claims(state, seat, corner, 1)


def move_settlement(state: State, seat: int, source: int, target: int) -> None:
    _abandon(state, seat, source)
    _found(state, seat, target)
    if _recount_at(state, seat, source) | _recount_at(state, seat, target):
        awards.award_longest_road(state)


def set_chip(state: State, hex_: int, chip: int) -> None:
    state.cells[core.CHIP + hex_] = chip
    _renumber(state, hex_)


def shift_number(state: State, hex_: int, shift: int) -> None:
    """Make a hex count as so much more or less than its chip, though never below 0."""
    state.cells[core.SHIFT + hex_] = shift
    _renumber(state, hex_)


def number_hexes(state: State) -> None:
    for hex_ in range(state.grid.hexes):
        _renumber(state, hex_)


def refresh(state: State) -> None:
    """Work out every derived cell and set afresh, but for the two awards."""
    cells = state.cells
    for cell in range(core.DERIVED, core.COMMON_CELLS):
        cells[cell] = 0
    for word in range(core.WORDS):
        state.words[word] = 0
    number_hexes(state)
    for corner in range(state.grid.corners):
        cells[core.OWNER + corner] = core.NONE
        _mark(state, core.OPEN, corner, True)
    for corner in range(state.grid.corners):
        city = cells[core.CITY_AT + corner]
        if city != core.NONE:
            _found(state, city, corner)
            put_city(state, city, corner)
        elif cells[core.SETTLEMENT_AT + corner] != core.NONE:
            _found(state, cells[core.SETTLEMENT_AT + corner], corner)
    for edge in range(state.grid.edges):
        if cells[core.ROAD_AT + edge] != core.NONE:
            _lay(state, cells[core.ROAD_AT + edge], edge)
    for seat in range(state.players):
        _reckon_rates(state, seat)
        awards.recount(state, seat)


def _mark(state: State, first: int, place: int, member: int) -> None:
    word = first + (place >> 6)
    mask = bits.bit(place & 63)
    state.words[word] = (state.words[word] & ~mask) | (mask * member)


def _renumber(state: State, hex_: int) -> None:
    cells = state.cells
    number = max(0, cells[core.CHIP + hex_] + cells[core.SHIFT + hex_])
    _mark(state, core.NUMBERED + cells[core.NUMBER + hex_], hex_, False)
    _mark(state, core.NUMBERED + number, hex_, True)
    cells[core.NUMBER + hex_] = number


def _lay(state: State, seat: int, edge: int) -> None:
    state.cells[core.ROAD_AT + edge] = seat
    state.cells[core.BUILT + seat * core.ITEMS + core.ROAD] += 1
    for way in range(2 * edge, 2 * edge + 2):
        corner = state.grid.edge_corners[way]
        state.cells[core.ROADS_AT + corner] |= 1 << seat
        _mark(state, core.REACHED + 2 * seat, corner, True)
        _survey_edges(state, corner, 1 << seat)
    for other in range(state.players):
        _mark(state, core.ROAD_SITES + 2 * other, edge, False)


def _found(state: State, seat: int, corner: int) -> None:
    cells = state.cells
    cells[core.SETTLEMENT_AT + corner] = seat
    cells[core.OWNER + corner] = seat
    cells[core.BUILT + seat * core.ITEMS + core.SETTLEMENT] += 1
    _mark(state, core.SETTLEMENTS + 2 * seat, corner, True)
    _mark(state, core.OPEN, corner, False)
    for way in range(3 * corner, 3 * corner + 3):
        if state.grid.corner_neighbours[way] != core.NONE:
            _mark(state, core.OPEN, state.grid.corner_neighbours[way], False)
    _add_claims(state, seat, corner, 1)
    _survey_edges(state, corner, cells[core.ROADS_AT + corner] | 1 << seat)
    _use_harbours(state, seat, corner)


def _abandon(state: State, seat: int, corner: int) -> None:
    cells = state.cells
    cells[core.SETTLEMENT_AT + corner] = core.NONE
    cells[core.OWNER + corner] = core.NONE
    cells[core.BUILT + seat * core.ITEMS + core.SETTLEMENT] -= 1
    _mark(state, core.SETTLEMENTS + 2 * seat, corner, False)
    _survey_corner(state, corner)
    for way in range(3 * corner, 3 * corner + 3):
        if state.grid.corner_neighbours[way] != core.NONE:
            _survey_corner(state, state.grid.corner_neighbours[way])
    _add_claims(state, seat, corner, -1)
    _survey_edges(state, corner, cells[core.ROADS_AT + corner] | 1 << seat)
    if _use_harbours(state, seat, corner):
        _reckon_rates(state, seat)


def _add_claims(state: State, seat: int, corner: int, cards: int) -> None:
    for way in range(3 * corner, 3 * corner + 3):
        hex_ = state.grid.corner_hexes[way]
        if hex_ != core.NONE:
            state.cells[core.CLAIMS + hex_ * core.SEATS + seat] += cards


def _survey_corner(state: State, corner: int) -> None:
    free = bits.one_if(state.cells[core.OWNER + corner] == core.NONE)
    for way in range(3 * corner, 3 * corner + 3):
        beside = state.grid.corner_neighbours[way]
        if beside != core.NONE:
            free &= bits.one_if(state.cells[core.OWNER + beside] == core.NONE)
    _mark(state, core.OPEN, corner, free)


def _builders_from(state: State, corner: int) -> int:
    """A bit for each seat that may start a road here. Nobody builds through another's building."""
    owner = state.cells[core.OWNER + corner]
    return state.cells[core.ROADS_AT + corner] if owner == core.NONE else 1 << owner


def _survey_edges(state: State, corner: int, seats: int) -> None:
    """Work out again whether these seats may build on the edges at a corner."""
    here = _builders_from(state, corner)
    while seats:
        seat = bits.lowest(seats)
        seats &= seats - 1
        for way in range(3 * corner, 3 * corner + 3):
            edge = state.grid.corner_edges[way]
            if edge != core.NONE:
                builders = here | _builders_from(state, state.grid.corner_neighbours[way])
                empty = bits.one_if(state.cells[core.ROAD_AT + edge] == core.NONE)
                _mark(state, core.ROAD_SITES + 2 * seat, edge, empty & builders >> seat)


def _recount_at(state: State, seat: int, corner: int) -> bool:
    """Recount the opponent, if there is one, whose road runs through the corner."""
    others = state.cells[core.ROADS_AT + corner] & ~(1 << seat)
    while others:
        other = bits.lowest(others)
        others &= others - 1
        if awards.roads_meeting(state, other, corner) > 1:
            awards.recount(state, other)
            return True
    return False


def _use_harbours(state: State, seat: int, corner: int) -> bool:
    """Give the seat the rates of any harbour at the corner, and say whether there is one."""
    cells = state.cells
    rates = core.RATES + seat * core.KINDS
    found = False
    for way in range(3 * corner, 3 * corner + 3):
        edge = state.grid.corner_edges[way]
        if edge == core.NONE or cells[core.HARBOUR + edge] == core.NONE:
            continue
        found = True
        if cells[core.HARBOUR + edge] == core.ANY:
            for resource in range(core.KINDS):
                cells[rates + resource] = min(cells[rates + resource], 3)
        else:
            cells[rates + cells[core.HARBOUR + edge]] = 2
    return found


def _reckon_rates(state: State, seat: int) -> None:
    for resource in range(core.KINDS):
        state.cells[core.RATES + seat * core.KINDS + resource] = 4
    for half in range(2):
        word = 2 * seat + half
        corners = state.words[core.SETTLEMENTS + word] | state.words[core.CITIES + word]
        while corners:
            _use_harbours(state, seat, 64 * half + bits.lowest(corners))
            corners &= corners - 1
