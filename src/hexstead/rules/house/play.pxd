from hexstead.engine.native cimport bits
from hexstead.engine.state cimport core
from hexstead.engine.turns.steps cimport Effect, Step, Veto
from hexstead.engine.state.buffer cimport State
from hexstead.rules.base cimport production
from hexstead.rules.base.production cimport Roll
from hexstead.rules.base.robber cimport MoveRobber

cdef class HouseRoll(Roll):
    cdef int calm_turns, used, unseen, fresh_turn
    cdef bint _is_possible(self, State state, int throw, bint fresh_deck) noexcept
    cdef int _count(self, State state, bint fresh_deck) noexcept
    cdef bint _needs_no_deck(self, State state) noexcept

cdef int _spared_seats(State state) noexcept
cdef bint _shelters(State state, int spared, int hex_) noexcept
cdef bint _has_open_hex(State state, int spared) noexcept

cdef class SpareHexes(Veto):
    pass

cdef class MoveOrStay(MoveRobber):
    pass

cdef class SpareHexesOrRetreat(Veto):
    pass

cdef class SpareVictims(Veto):
    pass

cdef class Once(Veto):
    cdef int cell
    cdef object why  # a Text, which `str` would refuse

cdef class AskOthers(Effect):
    cdef Step step
