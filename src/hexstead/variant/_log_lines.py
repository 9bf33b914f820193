"""A plug-in's lines in the log, as templates and values."""

from collections.abc import Sequence
from itertools import count
from string import Formatter

from hexstead.engine.errors import InvalidInput
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.turns.wording import literal
from hexstead.language.text import deriving, plain, t

_MOST_MENTIONS = 8  # of {who} in a line for `state.say`


def declare(builder: Builder) -> None:
    builder.transfers["paid"] = t("{giver} pays {cards}.")
    builder.transfers["given"] = t("{giver} gives {taker} {cards}.")
    builder.transfers["collected"] = t("{taker} collects {cards}.")
    # What `state.say` is given is known only during play, so it goes between these mentions.
    for mentions in range(_MOST_MENTIONS + 1):
        builder.notes[f"said.{mentions}"] = "{who}".join(f"{{{n}}}" for n in range(mentions + 1))


def said(text: str, seat: int) -> tuple[object, ...]:
    """The fact that `state.say` adds to the log."""
    parts = _between_mentions(text)
    texts = [deriving(part, _translated_part, text, parts, n) for n, part in enumerate(parts)]
    return "note", f"said.{len(texts) - 1}", seat, 0, texts


def _between_mentions(text: str) -> list[str]:
    return [without_braces(part) for part in text.split("{who}", _MOST_MENTIONS)]


def _translated_part(text: str, english: list[str], n: int) -> str:
    parts = _between_mentions(text)
    return (parts if len(parts) == len(english) else english)[n]


def without_braces(text: str) -> str:
    """For an event's `text`, in which braces stand for seats."""
    return plain(text).replace("{", "(").replace("}", ")")


def template(line: str, allowed: Sequence[str]) -> str:
    """An action's line, in which {} is the next word, with nothing left but plain blanks."""
    return deriving(_template(line, allowed), _template, line, allowed)


def _template(line: str, allowed: Sequence[str]) -> str:
    refusal = InvalidInput(f"its lines may hold only {', '.join(allowed)}")
    try:
        pieces = list(Formatter().parse(str(line)))
    except ValueError:
        raise refusal from None
    numbers, result = count(), ""
    for text, name, _, _ in pieces:
        blank = "" if name is None else f"{{{name or next(numbers)}}}"
        if blank not in ("", "{outcome}", *allowed):
            raise refusal
        result += literal(text) + blank
    return result
