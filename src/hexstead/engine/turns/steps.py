"""The moving parts from which the base game and every variant are built.

They hold no state of a game. Plain Python may subclass them; compiled callers see the overrides.
"""

from typing import Any

from hexstead.engine.errors import InvalidInput
from hexstead.engine.native import bits
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.prompts import kept


class Effect:
    """Something that happens without a decision: at a named moment, or as a step of its own."""

    def run(self, state: State, seat: int, value: int) -> None:
        raise NotImplementedError

    def endless(self, step: str) -> Exception:
        """The error for when its step comes again and again."""
        return InvalidInput(f"the step {step!r} comes again and again for ever")


class Both(Effect):
    def __init__(self, first: Effect, second: Effect) -> None:
        self.first = first
        self.second = second

    def run(self, state: State, seat: int, value: int) -> None:
        self.first.run(state, seat, value)
        if not state.cells[core.ENDING]:
            self.second.run(state, seat, value)


class Fill(Effect):
    """Sets some cells to one value."""

    def __init__(self, first: int, count: int, content: int) -> None:
        self.first = first
        self.count = count
        self.content = content

    def run(self, state: State, seat: int, value: int) -> None:
        for cell in range(self.first, self.first + self.count):
            state.cells[cell] = self.content


class Moments:
    """What is subscribed to each moment, and the value that it is given."""

    def __init__(self) -> None:
        self.game_started: Effect | None = None
        self.turn_started: Effect | None = None
        self.turn_ended: Effect | None = None
        self.produced: Effect | None = None  # the number
        self.robber_placed: Effect | None = None  # the hex
        self.bought: Effect | None = None  # the item
        self.built: Effect | None = None  # place * ITEMS + item, whether or not it was paid for
        self.rolled: Effect | None = None  # the number; it takes over all that follows a roll
        self.producing: Effect | None = None  # the number, before a module pays what is `due`
        self.acted: Effect | None = None  # NONE before one, then (outcome + 1) << 16 | action
        self.referee: Effect | None = None  # judges wins between steps; 1 once the game is over
        self.traded: Any = None  # called with the state and a trade between players
        self.trade_ban: Any = None  # see `Flow.why_not_with`


class Veto:
    def reason(self, state: State, seat: int, choice: int) -> str | None:
        """Why the seat may not do this, or None if it may."""
        raise NotImplementedError


class Either(Veto):
    def __init__(self, first: Veto, second: Veto) -> None:
        self.first = first
        self.second = second

    def reason(self, state: State, seat: int, choice: int) -> str | None:
        return self.first.reason(state, seat, choice) or self.second.reason(state, seat, choice)


class Verb:
    """A kind of action. Its choices are numbered from 0, and choice n is action `base + n`.

    Chance is an urn of equally likely tickets, each of which stands for an outcome.
    """

    def needs(self) -> int:
        """NEEDS bits. Unless the seat has one of them, the verb is not even asked to offer."""
        return 0

    def join(self, base: int, outcomes: int, moments: Moments, veto: Veto | None) -> None:
        self.base = base
        self.outcomes = outcomes  # how many chance can give; 0 if it has no say
        self.moments = moments
        self.veto = veto

    def offer(self, state: State, seat: int) -> None:
        """Offer each choice that is open to the seat. It may depend only on what the seat sees."""
        state.offer(self.base)

    def tickets(self, state: State, seat: int, choice: int) -> int:
        return 0

    def outcome(self, state: State, seat: int, choice: int, ticket: int) -> int:
        return ticket

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        raise NotImplementedError


class Leave(Verb):
    """Ends the current step, as passing and ending a turn do."""

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        state.pop()


class Step:
    """A named part of a turn: a decision by one seat or, with an effect, by nobody."""

    def __init__(
        self,
        name: str,
        prompt: str = "",
        *,
        effect: Effect | None = None,
        place: str | None = None,
        free: bool = False,
        skippable: bool = False,
        passable: bool = False,
        trading: bool = False,
        simultaneous: bool = False,
        automatic: bool = False,
    ) -> None:
        self.name = name
        self.prompt = kept(prompt)  # fits "You must ..."
        self.effect = effect
        self.place = place  # the kind of place that the step is about, if any
        self.free = free  # no price is asked
        self.skippable = skippable or passable  # when it has nothing to offer
        self.passable = passable
        self.trading = trading
        self.simultaneous = simultaneous  # a table may ask everyone at once
        self.automatic = automatic  # it leaves no choice, so a table need not ask
        self.join(core.NONE, [])

    def reword(self, prompt: str) -> None:
        self.prompt = kept(prompt)

    def let_skip(self) -> None:
        """For a step that has lost its verbs, but that other verbs still begin."""
        self.skippable = True

    def join(self, index: int, verbs: list[Verb]) -> None:
        """Sort the verbs, as bits, by what has to be so before each is worth asking."""
        self.index = index
        self.verbs = verbs
        self.always = self.needs = 0
        self.given = core.NONE  # an action that is always open, such as ending the turn
        self.bases = [verb.base for verb in verbs] + [0] * (core.STEP_VERBS - len(verbs))
        by_need = [0] * (8 * core.NEEDS_BYTES)
        for n, verb in enumerate(verbs):
            needs = 0 if self.free else verb.needs()
            fussy = next(kind for kind in type(verb).mro() if "offer" in vars(kind)) is not Verb
            if n == 0 and not (needs or verb.veto or fussy):
                self.given = verb.base
                continue
            self.needs |= needs
            self.always |= 0 if needs else bits.bit(n)
            for need in range(len(by_need)):
                by_need[need] |= bits.bit(n) if needs >> need & 1 else 0
        # For each byte of NEEDS bits and each of its values, the verbs that those bits open.
        needing = []
        for first in range(0, len(by_need), 8):
            opened = [0]
            for more in by_need[first : first + 8]:
                opened += [some | more for some in opened]
            needing += opened
        self.needing = needing

    def begin(self, state: State, seat: int) -> int:
        """Put the step on the stack, ahead of all that waits there."""
        return state.push(self.index, seat, 1, core.NONE)
