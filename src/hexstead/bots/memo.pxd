cimport cython
from hexstead.engine cimport bits, core, vectors
from hexstead.engine.bits cimport word
from hexstead.engine.state cimport State

cdef int _SLOTS

@cython.final
cdef class Memo:
    cdef int era, entries
    cdef double found
    cdef word keys[16384]
    cdef int eras[16384]
    cdef double values[16384]

    cdef void clear(self) noexcept
    cdef word key(self, State state, int depth) noexcept
    cdef bint has(self, word key) noexcept
    cdef double keep(self, word key, double value) noexcept
    @cython.locals(slot=int)
    cdef int _slot(self, word key) noexcept
