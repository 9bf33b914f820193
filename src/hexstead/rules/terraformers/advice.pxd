from hexstead.engine cimport bits, core, vectors
from hexstead.engine.advice cimport Advice, Features
from hexstead.engine.bits cimport word
from hexstead.engine.outlook cimport Outlook
from hexstead.engine.state cimport State
from hexstead.rules.terraformers.deck cimport Deck, Spending
from hexstead.rules.terraformers.harvest cimport Tokens

cdef int _VALUES, _SUMS
cdef double _DECK_GAIN, _DECK_MARGIN, _PART_PAID

cdef class TerraformersAdvice(Advice):
    cdef Deck deck
    cdef Tokens tokens
    cdef Spending spending
    cdef int dry_draws, barren_draws, target, with_tokens, missed, stock_size
    cdef word deck_key, stock_key, mix, stock_mix, tokens_key
    cdef double paying
    cdef double next_draw[16]
    cdef double any_draw[16]
    cdef double stock_draw[16]
    cdef double promise[core.NUMBERS]
    cdef double stock[core.NUMBERS]
    cdef short pile[6]
    cdef short raised[core.NUMBERS + 1]

    cdef void take_stock(self, State state) noexcept
    cdef double improvement(self, State state, Outlook outlook, int seat) noexcept
    cdef double _hits(self, int number) noexcept
    cdef word land_key(self, State state, word key) noexcept
    cdef void survey(self, State state, Outlook outlook) noexcept
    cdef void _read_tokens(self, State state) noexcept
    cdef void _read_deck(self, State state) noexcept
    cdef void _promise(self) noexcept
    cdef double loss(self, State state, int cards) noexcept
    cpdef double worth(self, State state, Outlook outlook, int seat) except? -1.0
    cdef double _paid(self, State state, int seat) noexcept
    cdef double _doom(self, State state) noexcept
    cdef double _lead(self, State state, int seat) noexcept
    cdef void describe(self, State state, Outlook outlook, int seat, Features features) noexcept
