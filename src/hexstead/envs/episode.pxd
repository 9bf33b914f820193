cimport cython
from hexstead.engine cimport core
from hexstead.engine.match cimport Match
from hexstead.engine.state cimport State
from hexstead.envs.haggle cimport Haggle

@cython.final
cdef class Episode:
    cdef readonly Match game
    cdef readonly State state
    cdef readonly Haggle haggle
    cdef bint trades, skip_forced
    cdef public long long steps_left
    cdef readonly int actions

    cpdef int actor(self) noexcept
    cpdef bint terminated(self) noexcept
    cpdef bint truncated(self) noexcept
    cpdef play(self, int action)
    cdef _take(self, int action)
    cpdef skip(self)
    cdef int _forced(self) except -2
