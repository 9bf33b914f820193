from hexstead.engine cimport bits, core, flow, pieces
from hexstead.engine.parts cimport Verb
from hexstead.engine.state cimport State
from hexstead.rules.base cimport cards

cdef class Terraform(Verb):
    cdef short changed[core.NUMBERS]
    cdef bint own_only

cdef class Thief(Verb):
    cdef int at

cdef class Reprice(Verb):
    pass

cdef class PlaceToken(Verb):
    cdef int at
