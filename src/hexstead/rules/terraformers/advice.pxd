from hexstead.engine cimport bits, core, vectors
from hexstead.engine.advice cimport Advice, Features
from hexstead.engine.bits cimport word
from hexstead.engine.outlook cimport Outlook
from hexstead.engine.state cimport State
from hexstead.rules.terraformers.deck cimport Deck
from hexstead.rules.terraformers.harvest cimport Tokens

cdef int _VALUES, _SUMS

cdef class TerraformersAdvice(Advice):
    cdef Deck deck
    cdef Tokens tokens
    cdef int dry_draws, barren_draws, with_tokens, missed
    cdef word deck_key, tokens_key
    cdef double paying
    cdef double next_draw[16]
    cdef double any_draw[16]
    cdef double promise[core.NUMBERS]
    cdef short pile[6]
    cdef short raised[core.NUMBERS + 1]

    cdef word land_key(self, State state, word key) noexcept
    cdef void survey(self, State state, Outlook outlook) noexcept
    cdef void _read_tokens(self, State state) noexcept
    cdef void _read_deck(self, State state) noexcept
    cdef double loss(self, State state, int cards) noexcept
    cpdef double worth(self, State state, Outlook outlook, int seat) except? -1.0
    cdef double _doom(self, State state) noexcept
    cdef double _lead(self, State state, int seat) noexcept
    cdef void describe(self, State state, Outlook outlook, int seat, Features features) noexcept
