"""A game's events as one seat saw them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from hexstead.engine.formats.reading import Json
from hexstead.engine.game_core import Result
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import core
from hexstead.engine.turns.wording import Wording, spoken
from hexstead.engine.view.event_log import Entry, EventLog
from hexstead.engine.view.messages import blanks, told
from hexstead.language.text import t


class Narrator:
    def __init__(self, event_log: EventLog, seat: int | None) -> None:
        self._event_log, self._rules, self._seat = event_log, event_log.rules, seat

    def events(self, since: int, upto: int) -> Iterator[Json]:
        for move, entry in enumerate(self._event_log.entries(since, upto), since):
            turn = entry.turn
            for event in self._events_of(move, entry):
                turn += event.get("name") == "turn"
                yield {"move": move, "turn": turn, **event}

    def _events_of(self, move: int, entry: Entry) -> Iterator[Json]:
        yield self._move(move, entry)
        facts = [fact for fact in entry.log if fact[0] != "empty"]
        # Cards that go the same way for the same reason are one event.
        for _, group in groupby(_by_payee(facts), key=lambda fact: fact[:4]):
            same = list(group)
            if same[0][0] == "cards":
                yield self._cards(same)
            else:
                yield from (self._note(*fact[1:]) for fact in same)

    def _move(self, move: int, entry: Entry) -> Json:
        history = self._event_log.history
        seat, index, code = history.move(move)
        if move in history.trades:
            trade = history.trades[move].to_dict(self._rules.resources)
            values: Json = {key: {"cards": dict(trade[key])} for key in ("give", "get")}
            values |= {"who": {"seat": seat}, "partner": {"seat": trade["partner"]}}
            return {"kind": "trade", **self._told("trade.made", values), "seat": seat, **trade}
        wording, own = self._rules.wordings[index], seat == self._seat
        action = self._rules.flow.texts[index]
        words = action.split()[1:]
        kinds = (axis.kind for axis in wording.params)
        is_named = ("seat", str(self._seat)) in zip(kinds, words, strict=True)
        words_seen = own or not wording.secret_words
        is_shown = code != core.NONE and wording.outcomes[code] in wording.shown_outcomes
        outcome_seen = own or not wording.secret_outcome or is_named or is_shown
        outcome = wording.outcome(code) if code != core.NONE and outcome_seen else None
        message = wording.name
        if wording.says_unseen is not None and not (words_seen and outcome_seen):
            message += ".unseen"
        values = _words(wording, words if words_seen else None, entry.words)
        values["who"] = {"seat": seat}
        values["outcome"] = wording.said(outcome or "")
        if "paid" in blanks(self._rules.messages[message]):
            values["paid"] = self._paid(seat, entry)
        return {
            "kind": "action",
            **self._told(message, values),
            "seat": seat,
            "verb": wording.name,
            "action": action if words_seen else None,
            "outcome": outcome,
        }

    def _paid(self, seat: int, entry: Entry) -> Json:
        """The first cards that the move took from the seat's hand to the bank."""
        ends = self._rules.blank.hand_row(seat), core.BANK
        kind, count = next(fact[4:6] for fact in entry.log if fact[2:4] == ends)
        return {"cards": {self._rules.resources[kind]: count}}

    def _cards(self, facts: list[tuple[Any, ...]]) -> Json:
        _, why, source, target, _, _, _ = facts[0]
        (pile, giver), (other, taker) = self._rules.piles[source], self._rules.piles[target]
        cards: dict[str, int] = {}
        for *_, kind, count, _ in facts:
            word = pile.axes[-1].words[kind]
            cards[word] = cards.get(word, 0) + count
        total = sum(cards.values())
        involved = self._seat is not None and self._seat in (giver, taker)
        seen = involved or not any(fact[-1] for fact in facts)
        message = f"cards.{why}" if f"cards.{why}" in self._rules.messages else "cards.unspoken"
        values = {
            "giver": {"seat": giver},
            "taker": {"seat": taker},
            "cards": {"cards": dict(cards)} if seen else {"count": total},
            "pile": spoken(pile.name),
        }
        return {
            "kind": "cards",
            **self._told(message, values),
            "why": why,
            "from": {"place": pile.name, "seat": giver},
            "to": {"place": other.name, "seat": taker},
            "count": total,
            "cards": cards if seen else None,
        }

    def _note(self, name: str, seat: int, value: int, texts: Sequence[str] = ()) -> Json:
        """`texts` are those of a line that a plug-in wrote, which go by {0}, {1} and so on."""
        about = None if seat == core.NONE else seat
        note, message = self._rules.notes[name], f"note.{name}"
        if about is None and note.says_of_nobody is not None:
            message += ".nobody"
        elif value == 1 and note.says_of_one is not None:
            message += ".one"
        values: Json = {str(n): text for n, text in enumerate(texts)}
        values["who"] = {"seat": about}
        values["value"] = spoken(note.words[value]) if note.words else value
        kind = name.partition(".")[0]
        return {"kind": "note", **self._told(message, values), "name": kind, "seat": about}

    def _told(self, message: str, values: Json) -> Json:
        return told(self._rules.messages, message, values, self._rules.catalogues)


def _words(wording: Wording, words: Sequence[str] | None, said: Sequence[str]) -> Json:
    """The values for an action's words, which are None to a seat that did not see them."""
    kinds = [axis.kind for axis in wording.params]
    names = wording.word_names
    if words is None:
        return {**dict.fromkeys(names, t("something")), "cards": {"count": 1}}
    values: Json = {}
    for name, kind, word, text in zip(names, kinds, words, said, strict=True):
        if kind == "seat":
            values[name] = {"seat": int(word)}
        elif kind in ("hex", "corner", "edge"):
            values[name] = {"place": word, "text": text}
        else:
            values[name] = text
        if kind == "resource":
            values["cards"] = {"cards": {word: 1}}
    return values


def _by_payee(facts: list[tuple[Any, ...]]) -> Iterator[tuple[Any, ...]]:
    """The facts, with each run of production gathered by the seat that it pays."""
    for producing, run in groupby(facts, key=lambda fact: fact[1] == "production"):
        yield from sorted(run, key=lambda fact: fact[3] if producing else 0)


def game_over(rules: Rules, result: Result, move: int, turn: int) -> Json:
    message = f"ending.{result.ending}" + {0: ".nobody", 1: ""}.get(len(result.winners), ".shared")
    return {
        "move": move,
        "turn": turn,
        "kind": "note",
        **told(rules.messages, message, {"winners": {"seats": list(result.winners)}}),
        "name": "game_over",
        "seat": result.winners[0] if len(result.winners) == 1 else None,
    }
