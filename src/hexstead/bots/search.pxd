cimport cython
from hexstead.bots.judge cimport Judge
from hexstead.engine cimport bits, core, vectors
from hexstead.engine.bits cimport word
from hexstead.engine.chance cimport Stream
from hexstead.engine.flow cimport Action, Flow
from hexstead.engine.parts cimport Step
from hexstead.engine.state cimport State

cdef int _LATE, _RESTING, _IGNORED, _PLIES, _ROOM, _AS_IT_STANDS, _SEEN_THROUGH
cdef double _UNSEEN, _EFFORT

@cython.final
cdef class Search:
    cdef Flow flow
    cdef bytes kinds
    cdef readonly Judge judge
    cdef list states
    cdef int width, memory, era, entries, limit, seat, turn, floor, top
    cdef bint rolls
    cdef readonly int nodes
    cdef readonly bint deeper
    cdef public int favourite
    cdef public double deadline
    cdef word[::1] keys
    cdef int[::1] eras
    cdef double[::1] remembered
    cdef double values[4096]
    cdef char followed[4096]
    cdef int tickets[24 * core.OUTCOMES]

    @cython.locals(root=State)
    cpdef begin(self, State state, int seat)
    cpdef bint weigh(self, int depth, int limit) except -1
    @cython.locals(root=State)
    cpdef list weights(self)
    @cython.locals(root=State)
    cpdef int best(self, Stream stream) except -1
    @cython.locals(root=State)
    cpdef double worth(self, State state, int depth, int nodes) except? -1.0
    @cython.locals(state=State)
    cdef double _value(self, int ply, int depth) except? -1.0
    @cython.locals(action=Action)
    cdef bint _goes_on(self, State state) except -1
    cdef double _judged(self, State state) except? -1.0
    @cython.locals(state=State, chosen=int)
    cdef double _see_through(self, int ply) except? -1.0
    @cython.locals(state=State, step=Step, kind=int, forced=bint)
    cdef double _expand(self, int ply, int depth) except? -1.0
    @cython.locals(state=State)
    cdef double _rest(self, int ply, int index, Step step, int depth) except? -1.0
    @cython.locals(state=State, action=Action, other=Action)
    cdef _follow_up(self, int ply, int first, int depth, bint forced)
    @cython.locals(state=State, chosen=int, wanted=bint)
    cdef _follow_verb(self, int ply, int first, int start, int end, int depth, int width)
    @cython.locals(state=State, child=State, action=Action)
    cdef double _after(self, int ply, int index, int depth) except? -1.0
    cdef word _key(self, State state, int depth) noexcept
    @cython.locals(slot=int)
    cdef int _slot(self, word key) noexcept
    cdef void _remember(self, word key, double value) noexcept
