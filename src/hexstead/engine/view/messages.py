"""The log's sentences: a rule set's catalogue of templates, and the one place that fills them in.

An event names its template in `message`, and holds what goes into it in `values`. A value is text,
a number, {"seat": 2}, {"seats": [0, 1]}, {"cards": {"ore": 1}}, {"count": 1} for cards of unseen
kinds, or any other object with a "text".
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from string import Formatter
from typing import Any

from hexstead.engine.errors import InvalidInput
from hexstead.engine.formats.reading import Json
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.turns.wording import Note, counted, listed, literal
from hexstead.language.text import deriving, is_word, joined, of_plugins, plain, t, tn


def catalogue(builder: Builder) -> dict[str, str]:
    """Each message's template. Only an action's id has no dot, so no two kinds can clash."""
    messages = {"trade.made": t("{who} gives {partner} {give} for {get}."), "cards.unspoken": ""}
    for name, (_, wording) in builder.verbs.items():
        messages[name] = wording.says
        if wording.says_unseen is not None:
            messages[f"{name}.unseen"] = wording.says_unseen
        known = {"who", "outcome", "paid", "cards", *wording.word_names}
        for blank in set(blanks(wording.says + (wording.says_unseen or ""))) - known:
            raise InvalidInput(f"the line of {name!r} has no value for {{{blank}}}")
    messages |= {f"cards.{why}": says for why, says in builder.transfers.items()}
    for name, given in builder.notes.items():
        note = Note.of(given)
        forms = {"": note.says, ".one": note.says_of_one, ".nobody": note.says_of_nobody}
        messages |= {f"note.{name}{end}": says for end, says in forms.items() if says is not None}
    reasons = builder.step_reasons
    messages |= {f"why.{step}": reasons[step] for step in builder.steps if step in reasons}
    for name, text in builder.endings.items():
        messages[f"ending.{name}"] = t("{winners} wins: {how}.", how=literal(text))
        messages[f"ending.{name}.shared"] = t("{winners} share the win: {how}.", how=literal(text))
        messages[f"ending.{name}.nobody"] = t("Nobody wins: {how}.", how=literal(text))
    return messages


def told(
    messages: Mapping[str, str], message: str, values: Json, catalogues: tuple[str, ...] = ()
) -> Json:
    """An event's `text`, `message` and `values`, of which only those in its template are kept."""
    template = messages[message]
    kept = {name: values[name] for name in blanks(template)}
    text = deriving(sentence(template, kept), _retold, template, kept)
    text = of_plugins(catalogues, text, only_words=True)
    sent = {name: _sent(value, catalogues) for name, value in kept.items()}
    return {"text": text, "message": message, "values": sent}


def _sent(value: Any, catalogues: tuple[str, ...]) -> Any:
    """An id stays English, so that a page can still find its picture."""
    if isinstance(value, str):
        return plain(value) if is_word(value) else value
    if catalogues and isinstance(value, dict) and "text" in value:
        return {**value, "text": of_plugins(catalogues, value["text"], only_words=True)}
    return value


def _retold(template: str, values: Json) -> str:
    """The parts of a translated sentence, of which some have yet to be translated."""
    parts = ((text, _said(values[name], ()) if name else "") for text, name in _pieces(template))
    return joined("", chain.from_iterable(parts))


def sentence(template: str, values: Json, names: Sequence[str] = ()) -> str:
    """Without the seats' names, {0} stands for seat 0."""
    pieces = _pieces(template)
    return "".join(text + (_said(values[name], names) if name else "") for text, name in pieces)


@cache
def blanks(template: str) -> tuple[str, ...]:
    """The names of the values that a template takes."""
    return tuple(name for _, name in _pieces(template) if name)


@cache
def _pieces(template: str) -> list[tuple[str, str | None]]:
    return [(text, name) for text, name, _, _ in Formatter().parse(template)]


def _said(value: Any, names: Sequence[str]) -> str:
    if not isinstance(value, dict):
        return str(value)
    if "seat" in value:
        return _name(value["seat"], names)
    if "seats" in value:
        return listed(_name(seat, names) for seat in value["seats"])
    if "cards" in value:
        return counted(value["cards"])
    if "count" in value:
        return tn("a card", "{count} cards", value["count"])
    return str(value["text"])


def _name(seat: int | None, names: Sequence[str]) -> str:
    if seat is None:
        return t("Nobody")
    return names[seat] if seat < len(names) else f"{{{seat}}}"
