from hexstead.engine cimport core
from hexstead.engine.advice cimport Advice
from hexstead.engine.outlook cimport Outlook
from hexstead.engine.state cimport State

cdef class BaseAdvice(Advice):
    cdef int discard_limit
    cdef bint has_dice
    cdef void survey(self, State state, Outlook outlook) noexcept
    cdef double loss(self, State state, int cards) noexcept
