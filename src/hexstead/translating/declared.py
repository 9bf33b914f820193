"""The messages that only a finished rule set shows: what plug-ins declare, and the words of ids."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import astuple

from hexstead.engine.errors import InvalidInput
from hexstead.engine.ruleset.options import Value
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.turns.prompts import prompt_of
from hexstead.language.text import Message, read
from hexstead.rules import named_rules
from hexstead.rules.combining import presets_named
from hexstead.translating.written import word

_PLACES = ("hex", "corner", "edge", "seat")


class Listener:
    """A reader who translates nothing, but notes each message and the plug-in that it is of."""

    def __init__(self) -> None:
        self.heard: dict[tuple[Message, str], None] = {}
        self.plugin = ""

    def find(self, message: Message, count: int) -> None:
        self.heard[message, self.plugin] = None

    def for_plugin(self, paths: tuple[str, ...]) -> "Listener":
        other = copy(self)
        other.plugin = paths[0]
        return other

    def with_words_of(self, paths: tuple[str, ...]) -> "Listener":
        return self

    def plugin_words(self) -> dict[str, list[str]]:
        return {}


def variations(name: str) -> Iterator[Rules]:
    """The rules as they come, and with each of their own switches and choices changed in turn."""
    usual = named_rules(name)
    yield usual
    (preset,) = presets_named(name)
    changes: list[dict[str, Value]] = []
    for module in preset.modules or usual.modules:
        for option in module.options:
            values = [False, True] if isinstance(option.default, bool) else option.choices
            changes += [{option.name: v} for v in values if v != usual.options[option.name]]
    for change in changes:
        with suppress(InvalidInput):  # Some go only with another option, or other players.
            yield named_rules(name, options=change)


def messages_of(rules: Rules) -> list[tuple[Message, str]]:
    """Each with the path of the plug-in that it is of, if any."""
    listener = Listener()
    prompts = [prompt_of(step) for step in rules.steps.values()]
    labels = [
        *(field.label for field in rules.fields.values()),
        *(award.label for award in rules.awards),
    ]
    kits = [astuple(module.printed(rules)) for module in rules.modules if module.catalogues]
    from_box = [[*(kit[-1] or ())] for kit in kits]
    read([rules.describe(), prompts, labels, kits, from_box], listener)
    return [*listener.heard, *((word(name), "") for name in _ids(rules))]


def _ids(rules: Rules) -> list[str]:
    """Those that a page or the log may have to put into words."""
    ids = [name for kind, names in rules.components.names().items() for name in (kind, *names)]
    ids += [*rules.components.harbours, *(item.plural for item in rules.components.items)]
    causes = (name.partition("cards.") for name, says in rules.messages.items() if says)
    ids += [cause for before, _, cause in causes if not before]
    ids += [c for module in rules.modules for option in module.options for c in option.choices]
    ids += [name for name, look in rules.looks.items() if not look.label]
    ids += [name for note in rules.notes.values() for name in note.words]
    for verb in rules.verbs.values():
        ids += [name for axis in verb.params if axis.kind not in _PLACES for name in axis.words]
        ids += [one for one in verb.outcomes if one not in verb.outcome_names]
    held = (pile for pile, owner in rules.piles.values() if owner is not None)
    ids += [pile.name for pile in held if pile.axes[-1].kind == "resource"]
    return [word for name in ids if isinstance(name, str) for word in _words_in(name, rules)]


def _words_in(name: str, rules: Rules) -> list[str]:
    """An id such as "wood_ore" or "2_and_1" is translated a word at a time."""
    parts = name.split("_")
    is_compound = not name[:2].isalpha() or set(parts) <= set(rules.resources)
    return [part for part in parts if part[:2].isalpha()] if is_compound else [name]
