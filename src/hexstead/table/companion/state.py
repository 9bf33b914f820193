"""What a companion tells its pages, beyond what every table does."""

from hexstead.engine.formats.reading import Json
from hexstead.engine.ruleset.printed_kit import parts_to_take, set_up_steps
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.language.text import joined
from hexstead.table.companion.play import CompanionPlay, module_of

_DEALING = ("Island", "Numbers", "Length", "Balanced island")  # it has done these itself


def state_of_companion(play: CompanionPlay, seat: int | None, status: str) -> Json:
    """Every seat is asked the current question, since any may answer for the group."""
    may_enter = seat is not None and status == "playing"
    question = next(iter(play.questions.values()), None) if may_enter else None
    return {
        "legal": question.legal if question else [],
        "step": question.step if question else None,
        "can_undo": play.can_undo(seat),
        "fairness": {"hash": None, "secret": None, **play.dice.throws},
        "companion": {
            "choices": play.choices if status == "playing" else [],
            "entry": play.entry_starts[-1] if play.entry_starts else None,
            "secrets": play.secrets if seat is not None else [],
        },
    }


def description(rules: Rules) -> Json:
    """What never changes: the corrections with the words that each takes, and the set-up."""
    module = module_of(rules)
    edits = (rules.verbs[name] for name in module.edits)
    return {
        "corrections": {edit.name: [axis.words for axis in edit.params] for edit in edits},
        "by_card": sorted(module.by_card),
        "caveats": module.caveats,
        "parts": [part._asdict() for part in parts_to_take(rules)],
        "set_up": [
            {"heading": step.heading, "text": joined(" ", filter(None, [step.text, step.ruling]))}
            for step in set_up_steps(rules)
            if step.heading not in _DEALING
        ],
    }
