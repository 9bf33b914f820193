from hexstead.engine cimport bits, core
from hexstead.engine.parts cimport Effect, Step, Verb
from hexstead.engine.state cimport State

cdef class RobberHome(Effect):
    cdef Step step

cdef class MoveRobber(Verb):
    cdef Step steal

cdef class Steal(Verb):
    cdef int rows
