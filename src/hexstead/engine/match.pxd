cimport cython
from hexstead.engine cimport core
from hexstead.engine.chance cimport Stream
from hexstead.engine.flow cimport Action, Flow
from hexstead.engine.history cimport History
from hexstead.engine.state cimport State

cdef class Match:
    cdef readonly object rules, seed, _position
    cdef public object _chronicle
    cdef readonly Flow _flow
    cdef readonly State _state
    cdef readonly Stream _dice
    cdef readonly History _history
    cdef bint _trusted
    cdef object __weakref__

    @cython.locals(other=Match)
    cpdef copy(self)
    @cython.locals(action=Action)
    cdef int _index(self, text) except -1
    cdef _play(self, int index, int forced)
    @cython.locals(stream=Stream)
    cpdef _play_out(self, list streams, int limit=*)
