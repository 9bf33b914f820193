cimport cython
from hexstead.engine cimport core
from hexstead.engine.flow cimport Flow
from hexstead.engine.state cimport State

@cython.final
cdef class History:
    cdef readonly State start
    cdef readonly int length
    cdef readonly dict trades
    cdef bytearray _tape
    cpdef History copy(self)
    cpdef int add(self, int seat, int action, int outcome) except -1
