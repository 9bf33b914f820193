cimport cython
from hexstead.envs cimport buffers
from hexstead.envs.episode cimport Episode
from hexstead.envs.observer cimport Observer

@cython.final
cdef class Stepper:
    cdef Observer observer
    cdef Py_ssize_t games, size, width
    cdef object renew
    cdef readonly list episodes
    cdef readonly bytearray observations, masks, actors, actions

    @cython.locals(episode=Episode)
    cpdef begin(self, list episodes)
    cpdef Py_ssize_t first_masked(self) except -2
    @cython.locals(episode=Episode)
    cpdef step(self)
    cdef _show(self, Py_ssize_t n, Episode episode)
