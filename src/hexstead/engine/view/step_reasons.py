"""Why a step is asked. Its template may hold {number}, the latest sum, and {hex}, its place."""

from hexstead.engine.formats.reading import Json
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.steps import Step
from hexstead.engine.view.event_log import hex_name
from hexstead.engine.view.messages import told


def why(rules: Rules, state: State, step: Step, place: str | None) -> Json | None:
    message = f"why.{step.name}"
    if message not in rules.messages:
        return None
    values: Json = {"number": sum(state.read(core.DICE, 2))}
    if place and step.place == "hex":
        values["hex"] = {"place": place, "text": hex_name(state, int(place[1:]))}
    return told(rules.messages, message, values, rules.catalogues)
