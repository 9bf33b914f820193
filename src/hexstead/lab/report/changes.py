"""What a variant changed, in its rules and in play, beside the rules that it extends."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from scipy.special import bdtr

from hexstead.engine.ruleset.options import MapOption, Value
from hexstead.engine.turns.wording import listed, spoken
from hexstead.lab.measure.aggregate import MEDIAN_TURNS
from hexstead.lab.measure.columns import Columns, Row
from hexstead.lab.measure.differences import ENOUGH_PAIRS, Difference, differences_of
from hexstead.lab.measure.estimates import median
from hexstead.lab.measure.evidence import RISKS
from hexstead.lab.measure.matchups import SELF_PLAY
from hexstead.lab.measure.words import count
from hexstead.lab.report.findings import Finding, too_few
from hexstead.rules import Rules

TOPIC = "changes"
# The p-values take a sum of signs to be normal. Its true tail is at most this many times larger.
_ROUGHNESS = 3.18
_TOLD = 3


class Changes(NamedTuple):
    """`games` were played on each side. `trouble` says why the parent could not be played."""

    parent: Rules
    title: str
    rules_changed: list[str]
    games: int = 0
    differences: tuple[Difference, ...] = ()
    trouble: str = ""

    @classmethod
    def between(cls, parent: Rules, rules: Rules) -> "Changes":
        title = f"“{parent.description.title}”"
        if parent.name == rules.name:
            title = "the usual options and island" if rules.board else "the usual options"
        return cls(parent, title, [*_rules_changed(parent, rules)])

    def measured(
        self, columns: Columns, before: Iterable[Row], after: Iterable[Row], games: int
    ) -> "Changes":
        """Keeps the differences that are real. The parent has played the seeds of the equals."""
        lengths: list[Counter[int]] = [Counter(), Counter(), Counter()]

        def pairs() -> Iterator[tuple[Row, Row]]:
            equals = (row for row in after if row.trial == SELF_PLAY)
            for a, b in zip(before, equals, strict=False):
                for counts, turns in zip(
                    lengths, (a.turns, b.turns, b.turns - a.turns), strict=True
                ):
                    counts[turns] += 1
                yield a, b

        found = differences_of(Columns(self.parent), columns, pairs())
        real = [each for each in found if each.chance * _ROUGHNESS < RISKS["changes"]]
        length = _change_of_length(*lengths)
        if length.chance < RISKS["change of length"] and length.a.value != length.b.value:
            real.insert(0, length)
        return self._replace(games=games, differences=tuple(real))

    def finding(self, part: float) -> Finding:
        """`part` is the share of a run's games that equal bots play."""
        if self.trouble:
            return Finding(TOPIC, "note", f"Not compared with {self.title}", self.trouble)
        played = f"Both were played on the same seeds, for {count(self.games, 'game')}."
        if self.differences:
            told = [
                f"{each.label}: {each.b.shown}, up from {each.a.shown}."
                if each.b.value > each.a.value
                else f"{each.label}: {each.b.shown}, down from {each.a.shown}."
                for each in self.differences[:_TOLD]
            ]
            headline = (
                f"Compared with {self.title}, {count(len(self.differences), 'figure')} changed"
            )
            return Finding(TOPIC, "note", headline, " ".join([*told, played]))
        if self.games < ENOUGH_PAIRS:
            asks = f"what changed, compared with {self.title}"
            return too_few(TOPIC, asks, played, round(2 * ENOUGH_PAIRS / part))
        text = (
            f"{played} No figure differs by more than luck explains, but a small change may hide."
        )
        return Finding(TOPIC, "note", f"Compared with {self.title}, no change showed", text)

    def to_dict(self) -> dict[str, Any]:
        return {
            "rules": self.parent.name,
            "options": dict(self.parent.options),
            "games": self.games,
            "rules_changed": self.rules_changed,
            "differences": [each.to_dict() for each in self.differences],
        }


def _change_of_length(
    before: Counter[int], after: Counter[int], changes: Counter[int]
) -> Difference:
    """By the sign test, since a few stalled games can hide any change of the mean."""
    longer, shorter = (sum(n for x, n in changes.items() if x * sign > 0) for sign in (1, -1))
    chance = min(1.0, 2 * float(bdtr(min(longer, shorter), longer + shorter, 0.5)))
    a, b, change = map(median, (before, after, changes))
    return Difference(MEDIAN_TURNS, "Turns in the median game", a, b, change, chance)


def _rules_changed(parent: Rules, rules: Rules) -> Iterator[str]:
    had = {module.name for module in parent.modules}
    if added := [f"“{module.title}”" for module in rules.modules if module.name not in had]:
        yield f"Adds {listed(added)}."
    for words, more, fewer in (
        ("New actions", rules, parent),
        ("Actions that are gone", parent, rules),
    ):
        labels = (w.label for verb, w in more.verbs.items() if verb not in fewer.verbs)
        if own := [f"“{label}”" for label in dict.fromkeys(labels)]:
            yield f"{words}: {listed(own)}."
    if endings := [f"“{spoken(name)}”" for name in rules.endings if name not in parent.endings]:
        yield f"New ways to end: {listed(endings)}."
    for option in (option for module in rules.modules for option in module.options):
        now = rules.options[option.name]
        if isinstance(option, MapOption):
            if parent.options.get(option.name, now) != now:
                yield "Another map."
        elif (was := parent.options.get(option.name, now)) != now:
            yield f"{option.label}: {_said(now)}, in place of {_said(was)}."
    if rules.board:
        yield "A hand-made island."


def _said(value: Value) -> str:
    return ("off", "on")[value] if isinstance(value, bool) else spoken(str(value))
