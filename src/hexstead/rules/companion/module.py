"""The module that joins a rule set, after all the others, when it is played at a real table."""

from collections.abc import Iterator
from functools import partial

from hexstead.engine.formats.reading import Json
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.ruleset.module import Module
from hexstead.engine.ruleset.options import Option
from hexstead.engine.ruleset.printed_parts import Kit
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.state.common_fields import CARDS, PUBLIC
from hexstead.engine.state.fields import Axis, Field
from hexstead.engine.turns.flow import Flow
from hexstead.engine.turns.steps import Step
from hexstead.engine.turns.wording import Wording
from hexstead.language.text import t, tc
from hexstead.rules.base.companion import BaseAdaptation
from hexstead.rules.companion import corrections, turns
from hexstead.rules.companion.adaptation import Adaptation, Reminder
from hexstead.rules.companion.untracked import Loan, Unasked, Untracked
from hexstead.rules.house.play import Once

OPTION = "companion"
CORRECTION = "correction"  # the step
IN_HANDS = t("cards stay in people's hands, so the companion needs no word of that")


class Companion(Module):
    name = "companion"
    title = t("At a real table")
    options = (
        Option(OPTION, False, title, t("Hands are not tracked, and chance may be entered.")),
    )

    def setup(self, builder: Builder) -> None:
        # Plug-ins add the last of their verbs only once every module is set up.
        builder.finishers.append(partial(self._join, builder))

    def printed(self, rules: Rules) -> Kit:
        return Kit(parts=())  # The phone keeps its fields.

    def _join(self, builder: Builder) -> None:
        builder.module = self.name
        self._adaptations: dict[str, Adaptation] = {"base": BaseAdaptation()}
        self._adaptations |= {m.name: own for m in builder.modules if (own := m.companion())}
        if builder.joint:
            # It brings the whole plug-in layer, which most games never need.
            from hexstead.rules.companion.plugins import PluginsAdaptation

            self._adaptations["plug-ins"] = PluginsAdaptation(builder.joint)
        parts = self._adaptations.values()
        self._numbers_only = builder.field(Field("numbers_only", PUBLIC, high=1)).at
        reminders: dict[str, Reminder] = {}
        for part in parts:
            reminders |= part.setup(builder, self._numbers_only)
        self.in_hands = {verb for part in parts for verb in part.in_hands}
        self.by_card = {verb for part in parts for verb in part.by_card}
        self.caveats = [caveat for part in parts for caveat in part.caveats]
        loan = Loan(builder, [deck for part in parts for deck in part.decks])
        self._untrack(builder, loan, reminders)
        builder.veto("trade", Once(core.NONE, IN_HANDS))
        self._add_declaring(builder)
        self._add_correcting(builder, loan)

    def _untrack(self, builder: Builder, loan: Loan, reminders: dict[str, Reminder]) -> None:
        with_buildings = {verb for a in self._adaptations.values() for verb in a.with_buildings}
        steps = list(builder.steps.values())
        for name, (verb, wording) in builder.verbs.items():
            builder.inner_verbs.setdefault(name, verb)
            if name in self.in_hands:
                builder.verbs[name] = Unasked(verb, loan, reminders.get(name)), wording
                continue
            switch = self._numbers_only if name in with_buildings else None
            builder.verbs[name] = Untracked(verb, loan, steps, switch), wording
            wording.why_not = wording.why_not and loan.explaining(wording.why_not)

    def _add_declaring(self, builder: Builder) -> None:
        cards = builder.pools[CARDS].totals[core.VICTORY_POINT]
        if not (builder.card_points and cards):
            return
        verb = turns.DeclareWin(builder)
        wording = Wording(
            "declare_win",
            (Axis("word", tuple(str(n + 1) for n in range(cards))),),
            t("Declare a win"),
            t("On your own turn, show enough victory-point cards."),
            t("{who} shows hidden victory points: {count}."),
            names=("count",),
            why_not=verb.why_not,
        )
        builder.verb(verb, wording, *turns.menus(builder))

    def _add_correcting(self, builder: Builder, loan: Loan) -> None:
        steps = [step for step in builder.steps.values() if step.effect is None]
        correction = builder.step(Step(CORRECTION, t("make a correction"), passable=True))
        wording = Wording(
            "correct", (), tc("companion", "Correct"), t("The next action is a correction."), ""
        )
        builder.verb(turns.Correct(correction, steps, loan), wording, *(s.name for s in steps))
        builder.waiting_steps += 1

        named = builder.ending("named", t("the group has named the winner"))
        stopped = builder.ending("stopped", t("the most visible points when the group stopped"))
        builder.endings_on_points.add(stopped)
        seat = (builder.seat,)
        for verb, name, params, label, says in (
            (turns.Skip(), "skip", (), t("Skip this step"), t("{who} skips a step.")),
            (turns.AnswerFor(), "answer_for", seat, t("Answer first"), ""),
            (
                turns.NameWinner(builder.players, named),
                "name_winner",
                seat,
                t("Name the winner"),
                "",
            ),
            (turns.Stop(stopped), "stop", (), t("Stop here"), ""),
        ):
            wording = Wording(name, params, label, t("That seat is not being asked."), says)
            builder.verb(verb, wording, CORRECTION)

        self.edits: list[str] = []
        room = core.ACTIONS - sum(len(wording.choices) for _, wording in builder.verbs.values())
        for edit in self._edits(builder):
            name, size = edit.wording.name, len(edit.wording.choices)
            fits = size <= room and len(builder.offered_at(CORRECTION)) < core.STEP_VERBS
            if fits and name not in builder.verbs:
                edit.recounted = [part.recounted for part in self._adaptations.values()]
                builder.verb(edit, edit.wording, CORRECTION)
                self.edits.append(name)
                room -= size
        self.corrections = set(builder.offered_at(CORRECTION))

    def _edits(self, builder: Builder) -> Iterator[corrections.Correction]:
        yield from corrections.of_the_island(builder)
        labels = {"numbers_only": t("Keep only the numbers")}
        for part in reversed(self._adaptations.values()):
            labels |= part.corrections
        for name, label in labels.items():
            if name in builder.fields:
                yield from corrections.of_a_field(builder, builder.fields[name], label)

    def panel(self, state: State, seat: int | None, flow: Flow) -> Json:
        panels = {name: part.panel(state) for name, part in self._adaptations.items()}
        shown = {name: panel for name, panel in panels.items() if panel is not None}
        return {**shown, "numbers_only": bool(state.get(self._numbers_only))}

    def own_panel(self, state: State, seat: int, flow: Flow, public: Json) -> Json:
        return public
