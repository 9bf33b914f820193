"""Standing answers to a step that keeps coming to everyone, and that is mostly passed up.

A seat is asked always, once more or never. Its wish is played in place of asking.
"""

from functools import lru_cache

from hexstead.engine.formats.reading import Json
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.turns.steps import Step
from hexstead.engine.view.seat_view import masked_state
from hexstead.game import Game
from hexstead.language.text import t
from hexstead.table.moves.pending_decisions import Question
from hexstead.table.refusal import RulesFailure, running_rules
from hexstead.table.seats import Seat
from hexstead.table.setup import Settings


@lru_cache(maxsize=64)
def optional_step(rules: Rules) -> Step | None:
    return next((s for s in rules.steps.values() if s.simultaneous and s.passable), None)


def is_optional(question: Question | None) -> bool:
    return question is not None and question.step["simultaneous"] and "pass" in question.legal


def asking(sitter: Seat, settings: Settings) -> str:
    if sitter.auto_pass:
        return "never"
    once = settings.ask == "once" if sitter.ask_once is None else sitter.ask_once
    return "once" if once else "always"


def answer(sitter: Seat, question: Question | None) -> str | None:
    """What the seat has said in advance, if anything."""
    if question is None or not is_optional(question):
        return None
    if sitter.wish in question.legal:
        return sitter.wish
    return "pass" if sitter.auto_pass else None


def choices(game: Game, seat: int) -> list[str]:
    """What the seat could do if the step came now, going by what it sees."""
    step, flow = optional_step(game.rules), game.rules.flow
    if step is None:
        return []
    state = masked_state(game.view(seat)).copy()
    try:
        with running_rules(t("a wish")):
            flow.offer(state, step, seat)
    except RulesFailure:
        return []  # A plug-in need not expect the question at this moment.
    return [flow.texts[action] for action in state.actions() if action != flow.passing]


def shown(game: Game, seat: int, sitter: Seat, settings: Settings) -> Json | None:
    step = optional_step(game.rules)
    if step is None:
        return None
    return {
        "step": step.name,
        "ask": asking(sitter, settings),
        "wish": sitter.wish or None,
        "choices": choices(game, seat),
    }
