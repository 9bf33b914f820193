cimport cython
from hexstead.engine cimport core
from hexstead.engine.state cimport State

@cython.final
cdef class Mask:
    cdef int count
    cdef short rows[5 * core.SECRET_ROWS]
    cpdef State apply(self, State state, int seat)
