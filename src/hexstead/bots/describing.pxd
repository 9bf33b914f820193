cimport cython
from hexstead.engine cimport bits, core
from hexstead.engine.advice cimport Features
from hexstead.engine.outlook cimport Outlook
from hexstead.engine.state cimport State

cdef void standing(State state, Outlook outlook, int seat, int target, Features features) noexcept
@cython.locals(crop=int)
cdef void income(State state, Outlook outlook, int seat, Features features) noexcept
cdef void room(State state, Outlook outlook, int seat, Features features) noexcept
cdef void hand(State state, Outlook outlook, int seat, Features features) noexcept
cdef void awards(State state, int seat, Features features) noexcept
cdef int _loose_ends(State state, int seat) noexcept
