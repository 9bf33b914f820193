from hexstead.engine cimport awards, bits, core
from hexstead.engine.state cimport State

cpdef void put_road(State state, int seat, int edge) noexcept
cpdef void put_settlement(State state, int seat, int corner) noexcept
cpdef void put_city(State state, int seat, int corner) noexcept
cpdef void move_settlement(State state, int seat, int source, int target) noexcept
cpdef void set_chip(State state, int hex_, int chip) noexcept
cpdef void shift_number(State state, int hex_, int shift) noexcept
cpdef void number_hexes(State state) noexcept
cpdef void refresh(State state) noexcept
cdef void _mark(State state, int first, int place, int member) noexcept
cdef void _renumber(State state, int hex_) noexcept
cdef void _lay(State state, int seat, int edge) noexcept
cdef void _found(State state, int seat, int corner) noexcept
cdef void _abandon(State state, int seat, int corner) noexcept
cdef void _add_claims(State state, int seat, int corner, int cards) noexcept
cdef void _survey_corner(State state, int corner) noexcept
cdef int _builders_from(State state, int corner) noexcept
cdef void _survey_edges(State state, int corner, int seats) noexcept
cdef bint _recount_at(State state, int seat, int corner) noexcept
cdef bint _use_harbours(State state, int seat, int corner) noexcept
cdef void _reckon_rates(State state, int seat) noexcept
