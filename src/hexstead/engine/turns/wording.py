"""How verbs and notes are spelt and spoken of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product
from typing import Any, NamedTuple

from hexstead.engine.state import core
from hexstead.engine.state.fields import Axis
from hexstead.language.text import Text, derived, t
from hexstead.language.text import listed as listed
from hexstead.language.text import spoken as spoken

PAIRS = tuple((a, b) for a in range(core.FACES) for b in range(core.FACES))


@dataclass(eq=False)
class Wording:
    """`says` is the template of its line in the log. It may hold {who}, {outcome} and {paid}.

    Each word goes by its kind, such as {hex}, or by its entry in `names`. In a verb that moves one
    card at a time, {cards} is that card.
    """

    name: str
    params: tuple[Axis, ...]
    label: str
    help: str
    says: str
    says_unseen: str | None = None  # to those from whom the words or the outcome are secret
    names: tuple[str, ...] = ()
    secret_words: bool = False
    secret_outcome: bool = False  # from all but the actor and the seats that the action names
    outcomes: tuple[Any, ...] = ()
    outcome_names: dict[str, str] = field(default_factory=dict)  # if not the words themselves
    why_not: Callable[..., str | None] | None = None  # (state, seat, *indexes) to a likely reason
    only: tuple[tuple[int, ...], ...] | None = None  # the choices, if not every combination
    reveals: bool = False  # what others see of it depends on secrets
    shown_outcomes: tuple[str, ...] = ()  # everyone sees these, though the others are secret
    price: Mapping[str, int] = field(default_factory=dict)  # a plug-in's fixed cost
    plays: tuple[str, ...] = ()  # the development cards that a plug-in's action plays
    buys: str = ""  # the item that it is a way to buy
    replaces: str = ""  # the verb whose place it takes
    module: str = ""  # the one that declared it
    steps: tuple[str, ...] = ()  # where it is offered

    @cached_property
    def choices(self) -> tuple[tuple[int, ...], ...]:
        """For each choice, the index of each of its words."""
        return self.only or tuple(product(*(range(len(axis.words)) for axis in self.params)))

    @cached_property
    def word_names(self) -> tuple[str, ...]:
        return self.names or tuple(axis.kind for axis in self.params)

    def words(self, choice: int) -> list[str]:
        return [axis.words[n] for axis, n in zip(self.params, self.choices[choice], strict=True)]

    def outcome(self, code: int) -> Any:
        """An outcome as JSON."""
        outcome = self.outcomes[code]
        return list(outcome) if isinstance(outcome, tuple) else outcome

    def said(self, outcome: list[int] | str) -> int | str:
        """An outcome as the log has it."""
        if isinstance(outcome, list):
            return sum(outcome)
        return self.outcome_names.get(outcome) or spoken(outcome)


class Note(NamedTuple):
    """The templates for `state.note`, with {who} and {value}. A plain one needs only its text."""

    says: str
    says_of_one: str | None = None  # when the value is 1
    says_of_nobody: str | None = None  # when it is about no seat
    words: tuple[str, ...] = ()  # if the value is the index of a word

    @classmethod
    def of(cls, given: "str | Note") -> "Note":
        return cls(given) if isinstance(given, str) else given


def literal(text: str) -> str:
    """Someone's text as part of a template."""
    return derived(_escaped, text) if isinstance(text, Text) else _escaped(text)


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def counted(cards: Mapping[str, int]) -> str:
    """Such as "2 wood and 1 ore"."""
    return listed([_amount(kind, n) for kind, n in cards.items() if n] or [t("nothing")])


@lru_cache(maxsize=1024)
def _amount(kind: str, count: int) -> str:
    return t("{count} {things}", count=count, things=spoken(kind, count))
