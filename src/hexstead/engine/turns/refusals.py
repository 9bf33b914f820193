"""Making sense of an action or outcome that is not plainly legal, or saying why it is not."""

from hexstead.engine.errors import IllegalAction, InvalidInput, nearest, quoted
from hexstead.engine.formats import reading
from hexstead.engine.formats.positions import frames
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.flow import means
from hexstead.engine.turns.prompts import prompt_of
from hexstead.engine.turns.wording import PAIRS, Wording
from hexstead.language.text import t

_LONGEST = 200


def legal_index(rules: Rules, state: State, action: object) -> int:
    """The legal action that this means, whatever its case and spacing."""
    if not isinstance(action, str):
        raise IllegalAction(f"an action is text such as 'end_turn', not {quoted(action)}")
    text = reading.tidy(action[:_LONGEST])
    known = rules.flow.by_text.get(text) if len(action) <= _LONGEST else None
    if known is not None and known.index in state.actions():
        return known.index
    if state.get(core.ENDING):
        raise IllegalAction(t("{action} comes too late: the game is over", action=quoted(action)))
    if not state.count:
        raise IllegalAction.because(quoted(action), why_stuck(rules, state))
    if known is None:
        raise IllegalAction(f"{quoted(action)} is not an action: {_misspelt(rules, text)}")
    raise IllegalAction.because(repr(text), rules.worded(_forbidden(rules, state, known.index)))


def why_stuck(rules: Rules, state: State) -> str:
    """For a game that is not over, and has no legal action."""
    step, seat, _, _ = next(frames(rules, state))
    return t(
        "seat {seat} must {prompt}, but has no legal action; the rules must always "
        "allow one at the step {name}",
        seat=seat,
        prompt=prompt_of(step),
        name=repr(step.name),
    )


def _misspelt(rules: Rules, text: str) -> str:
    name, *words = text.split() or [""]
    if name not in rules.verbs:
        return nearest(name, rules.verbs)
    params = rules.verbs[name].params
    if len(words) != len(params):
        return f"its form is {' '.join([name, *(axis.kind.upper() for axis in params)])!r}"
    for word, axis in zip(words, params, strict=True):
        if word not in axis.words:
            return f"{word!r} does not fit there; {nearest(word, axis.words)}"
    return "those words do not go together"


def _forbidden(rules: Rules, state: State, index: int) -> str:
    action, wording = rules.flow.actions[index], rules.wordings[index]
    step, seat, _, _ = next(frames(rules, state))
    if action.verb not in step.verbs:
        return t("seat {seat} must {prompt}", seat=seat, prompt=prompt_of(step))
    veto = action.verb.veto
    needs = 0 if step.free else action.verb.needs()
    if veto is not None and (not needs or means(state, seat, needs)):
        unvetoed = state.copy()
        unvetoed.count = 0
        action.verb.offer(unvetoed, seat)
        if index in unvetoed.actions():
            return str(veto.reason(state, seat, action.choice))
    reason = wording.why_not and wording.why_not(state, seat, *wording.choices[action.choice])
    return reason or wording.help


def outcome_code(rules: Rules, state: State, index: int, outcome: object) -> int:
    """The possible outcome of a legal action that this means."""
    text, wording = rules.flow.texts[index], rules.wordings[index]
    possible = [code for code, weight in enumerate(rules.flow.odds(state, index)) if weight]
    if not possible:
        raise IllegalAction(
            t("{text} involves no chance here, so it takes no outcome", text=repr(text))
        )
    try:
        meant = _meant(wording, outcome)
    except InvalidInput as error:
        raise IllegalAction(f"the outcome of {text!r}: {error}") from None
    for code in possible:
        if wording.outcomes[code] in meant:
            return code
    raise IllegalAction(
        t(
            "{outcome} is not a possible outcome of {text} here",
            outcome=quoted(outcome),
            text=repr(text),
        )
    )


def _meant(wording: Wording, outcome: object) -> list[object]:
    if wording.outcomes is not PAIRS:
        return [reading.word(outcome, wording.outcomes)]
    if isinstance(outcome, list | tuple):
        return [tuple(reading.whole(face, 1, 6) for face in reading.items(outcome, 2, 2))]
    total = reading.whole(outcome, 2, 12)
    return [pair for pair in PAIRS if sum(pair) == total]
