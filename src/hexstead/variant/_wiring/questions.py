"""Calling a plug-in's method that may only look at the game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from hexstead.engine.advice.economy import Economy
from hexstead.engine.advice.interface import Advice
from hexstead.engine.formats import reading
from hexstead.engine.state import buffer
from hexstead.engine.turns.steps import Veto
from hexstead.variant._memo.memo import Memo
from hexstead.variant._memo.stand_ins import AnyChoice, Peeked
from hexstead.variant._state import State
from hexstead.variant._state.game import Handles

if TYPE_CHECKING:
    from hexstead.variant._module import Plugin

_PEEKED = object()


def whole(low: int, high: int, answer: Any) -> int:
    if isinstance(answer, int) and low <= answer <= high:
        return int(answer)
    with reading.within("what it returns"):
        return reading.whole(answer, low, high)


def _reason(plugin: "Plugin", answer: object) -> str:
    return plugin.text(answer) if answer else ""


class Question:
    """A method of the state, a seat and up to two more numbers: `takes` counts all but the state.

    The first of the two stands for one of `words`, if there are any. `convert` checks an answer,
    and makes of it something that cannot change and is not None.
    """

    def __init__(
        self,
        plugin: "Plugin",
        method: Callable[..., Any],
        convert: Callable[[Any], Any],
        takes: int = 1,
        words: Sequence[str] = (),
        vetoing: bool = False,
    ) -> None:
        self._plugin, self._method, self._convert = plugin, method, convert
        self._takes, self._words = takes, tuple(words)
        self._handles = Handles(State, plugin, vetoing)
        self._memo = Memo(partial(plugin.reach, method))

    def ask(self, state: buffer.State, seat: int, first: int = 0, second: int = 0) -> Any:
        key = self._memo.key_of(seat, first, second)
        answer = self._memo.recall(state, key)
        if answer is not None:
            return answer
        trace, method = self._memo.begin(), self._method
        seen = self._handles.make(state, None, trace)
        word = self._words[first] if self._words else first
        try:
            if self._takes == 1:
                answer = method(seen, seat)
            elif self._takes == 2:
                answer = method(seen, seat, word)
            else:
                answer = method(seen, seat, word, second)
            answer = self._convert(answer)
        except Exception as error:
            raise self._plugin.usage.blame(error, method) from error
        self._memo.keep(trace, key, answer)
        return answer


class Glance:
    """Tries a method with a stand-in for one argument. `attempt` is given a State and a number."""

    def __init__(
        self, plugin: "Plugin", method: object, attempt: Callable[..., Any], vetoing: bool = False
    ) -> None:
        self._attempt, self._handles = attempt, Handles(State, plugin, vetoing)
        self._memo = Memo(partial(plugin.reach, method))

    def ask(self, state: buffer.State, number: int) -> Any:
        """The answer for every value of that argument, or None if the method must be asked."""
        answer = self._memo.recall(state, number)
        if answer is None:
            is_fit = self._memo.is_sealed() and self._memo.can_be_tried
            trace = self._memo.begin() if is_fit else None
            if trace is None:
                return None
            try:
                answer = self._attempt(self._handles.make(state, None, trace), number)
            except (Peeked, Exception):  # A real mistake will come again in the real call.
                answer = _PEEKED
            self._memo.keep(trace, number, answer)
        return None if answer is _PEEKED else answer


def _for_any(
    plugin: "Plugin", hook: Callable[..., Any], action: object, seen: State, seat: int
) -> str:
    return _reason(plugin, hook(seen, seat, action))


class Forbids(Veto):
    """The hook `forbids`, for the choices of one verb, whose texts these are."""

    def __init__(self, plugin: "Plugin", hook: Callable[..., Any], texts: list[str]) -> None:
        self._question = Question(plugin, hook, partial(_reason, plugin), 2, texts, vetoing=True)
        self._glance: Glance | None = None
        verb, *words = texts[0].split(" ") if texts else [""]
        if len(texts) > 1 and {len(one.split()) for one in texts} == {1 + len(words)}:
            attempt = partial(_for_any, plugin, hook, AnyChoice(verb, len(words)))
            self._glance = Glance(plugin, hook, attempt, vetoing=True)

    def reason(self, state: buffer.State, seat: int, choice: int) -> str | None:
        why = None if self._glance is None else self._glance.ask(state, seat)
        if why is None:
            why = self._question.ask(state, seat, choice)
        return why or None


class Worth(Advice):
    """A plug-in's own advice to bots, if it gives any."""

    def __init__(
        self,
        question: Question | None,
        advancing: tuple[str, ...],
        explain: Callable[[buffer.State, int, list[str]], str | None],
    ) -> None:
        super().__init__()
        self._explain = explain
        self._question, self.advancing = question, advancing
        self.reads_hands = True

    def worth(self, state: buffer.State, economy: Economy, seat: int) -> float:
        if self._question is None:
            return 0.0
        worth: float = self._question.ask(state, seat)
        return worth

    def reason(
        self, state: buffer.State, economy: Economy, seat: int, words: list[str]
    ) -> str | None:
        return self._explain(state, seat, words)
