"""A rule set while its modules are still adding to it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from hexstead.board.components import Components
from hexstead.board.tiles import Tiles
from hexstead.engine.errors import Conflict, InvalidInput, nearest
from hexstead.engine.ruleset.display import Look
from hexstead.engine.ruleset.module import Module
from hexstead.engine.ruleset.options import Value
from hexstead.engine.ruleset.teaching import CardFace, Lesson
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.state.component_numbers import Kit
from hexstead.engine.state.dealing import Dealer
from hexstead.engine.state.fields import Axis, Field, Pool
from hexstead.engine.state.grid import Grid
from hexstead.engine.state.state_layout import StateLayout
from hexstead.engine.turns.flow import Action, Flow
from hexstead.engine.turns.steps import Both, Effect, Either, Fill, Moments, Step, Verb, Veto
from hexstead.engine.turns.wording import Note, Wording, spoken
from hexstead.language.text import capitalised, t

WAITING_STEPS = 32  # enough for the built-in rules; a module that asks for more says so

# A correction that changes how a game plays starts a new revision of the rules. A stored game names
# its revision, and is played by it. In 2, the dice deck is reshuffled after the calm rounds, and
# plug-ins ask seats in the order written and may remember nothing outside their fields.
# They also have more hooks, and their actions can answer the base game's steps.
REVISION = 2


def _numbered(kind: str, prefix: str, count: int) -> Axis:
    return Axis(kind, tuple(f"{prefix}{n}" for n in range(count)))


class Prize(NamedTuple):
    """An award that a module adds. The field of its name holds the seat that has it."""

    name: str
    label: str
    points: int
    least: int
    tally: Callable[[State, int], int]  # a seat's count, from what everyone sees


def fate_of(name: str) -> str:
    """What a module claims when it withdraws or replaces a step or a verb."""
    return t("what becomes of {name}", name=repr(name))


class Builder:
    """Additions simply add up. Whatever can have only one author is claimed, and a second claim
    fails, naming both modules."""

    def __init__(
        self,
        players: int,
        options: Mapping[str, Value],
        components: Components,
        tiles: Tiles,
        revision: int,
    ) -> None:
        self._wanted_revision = revision
        self.revision = 1  # the latest that makes a difference to these rules
        self.players, self.options, self.tiles, self.shape = players, options, tiles, tiles.shape
        self.components, self.kit, self.grid = (
            components,
            Kit(components, players),
            Grid(self.shape),
        )
        self.at = StateLayout(self.grid, self.kit)
        self.modules: tuple[Module, ...] = ()
        self.module = ""  # the one that is being set up
        self.seat = _numbered("seat", "", players)
        self.owner = _numbered("seat", "", self.kit.owners)  # of a piece, so neutral seats too
        self.hex = _numbered("hex", "h", len(self.shape.land))
        self.hex_or_sea = _numbered("hex", "h", len(self.shape.hexes))
        self.corner = _numbered("corner", "c", len(self.shape.corners))
        self.edge = _numbered("edge", "e", len(self.shape.edges))

        self.resource = Axis("resource", components.resources)
        self.card = Axis("word", tuple(components.cards))
        self.item = Axis("word", tuple(item.name for item in components.items))
        # What a step can be about.
        self.places = {"hex": self.hex, "corner": self.corner, "edge": self.edge}
        self.waiting_steps = WAITING_STEPS  # the most that can be on the stack
        self.fields: dict[str, Field] = {}
        self.pools: dict[str, Pool] = {}
        self.contents: dict[int, int] = {}  # cells that do not start as their field says
        self.steps: dict[str, Step] = {}
        self.verbs: dict[str, tuple[Verb, Wording]] = {}
        self.opening: list[tuple[Step, int]] = []
        self.turn: list[Step] = []
        self.endings = {
            "points": t("enough points"),
            "round_limit": t("the most points at the round limit"),
        }
        self.endings_on_points = {core.ON_ROUND_LIMIT}  # in which the most points win
        self.notes: dict[str, str | Note] = {}
        self.transfers: dict[str, str] = {}  # the line for moved cards: {giver} {taker} {cards}
        self.step_reasons: dict[str, str] = {}  # why each step is asked: {number} {hex}
        self.lessons: dict[str, Lesson] = {}
        self.looks: dict[str, Look] = {}
        self.card_faces = {
            card: CardFace(capitalised(spoken(card)), "") for card in components.cards
        }
        self.dealer = Dealer(tiles, components)
        self.dealer_wrappers: list[Callable[[Dealer], Dealer]] = []  # around whichever is chosen
        self.dealt_island: int | None = None  # cells for a copy, if the start may change it
        self.card_points = 1
        self.north = tiles.north
        self.awards: list[Prize] = []
        self.teams: tuple[tuple[int, ...], ...] = ()
        self.target: Callable[[State, int], int] | None = None  # if a seat's is not the usual
        self.pay_due: Callable[[State, int], int]  # the base game's rule for a bank that runs short
        self.play_card: Callable[[State, int, int], None]  # and its way to play a card of a kind
        self.joint: Any = None  # what the plug-ins share
        self.inner_verbs: dict[str, Verb] = {}  # by name, those that a companion has wrapped
        self.finishers: list[Callable[[], None]] = []  # called once every module is set up
        self._claims: dict[str, str] = {}
        self._offered: dict[str, list[str]] = {}
        self._withdrawn: set[str] = set()
        self._dropped_verbs: set[str] = set()
        self._silent_steps: set[str] = set()
        self._vetoes: dict[str, Veto] = {}
        self._general_vetoes: list[Callable[[Wording], Veto | None]] = []
        self.moments = Moments()

    def number(self, option: str) -> int:
        return int(self.options[option])

    def is_revised(self, revision: int) -> bool:
        """Whether the corrections of a revision apply."""
        if revision <= self._wanted_revision:
            self.revision = max(self.revision, revision)
        return revision <= self._wanted_revision

    def claim(self, what: str) -> None:
        first = self._claims.setdefault(what, self.module)
        if first != self.module:
            raise Conflict.between(first, self.module, t("both decide {what}", what=what))

    def claimant(self, what: str) -> str | None:
        return self._claims.get(what)

    def field(self, field: Field, *, each_turn: bool = False) -> Field:
        """Give a field its cells. With `each_turn` it starts afresh whenever a turn ends."""
        if field.name in self.fields and self.fields[field.name].module == "base":
            raise InvalidInput("the base game has a field of that name; choose another")
        self._name(t("the field {name}", name=repr(field.name)), field.name in self.fields)
        if field.at == core.NONE:
            if self.at.end - self.at.variants + field.size > core.FIELD_CELLS:
                raise InvalidInput(
                    f"{self.module}: all variants' fields may hold {core.FIELD_CELLS:,} numbers"
                )
            field.at = self.at.take(field.size)
        field.module, field.each_turn = self.module, each_turn
        self.fields[field.name] = field
        if each_turn:
            self.listen("turn_ended", Fill(field.at, field.size, field.start))
        return field

    def pool(self, rest: Field, totals: tuple[int, ...]) -> None:
        assert rest.pool is not None
        self.pools[rest.pool] = Pool(self.field(rest), totals)

    def step(self, step: Step, *verbs: str) -> Step:
        """Add a step, which may offer verbs that exist already."""
        self._name(t("the step {name}", name=repr(step.name)), step.name in self.steps)
        self.steps[step.name] = step
        self._offered[step.name] = list(verbs)
        return step

    def reword_step(self, step: Step) -> None:
        """Put a step in the place of its namesake in the turn, for the sake of its prompt."""
        self.claim(fate_of(step.name))
        self.turn[self.turn.index(self.steps[step.name])] = step
        self.steps[step.name] = step

    def verb(self, verb: Verb, wording: Wording, *steps: str) -> None:
        self._name(t("the action {name}", name=repr(wording.name)), wording.name in self.verbs)
        wording.module = self.module
        self.verbs[wording.name] = verb, wording
        self.offer(wording.name, *steps)

    def offer(self, verb: str, *steps: str) -> None:
        """Offer a verb that exists at some more steps."""
        for step in steps:
            if step not in self.steps:
                raise InvalidInput(f"there is no step {step!r}; {nearest(step, self.steps)}")
            if verb not in self._offered[step]:
                self._offered[step].append(verb)

    def offered_at(self, step: str) -> list[str]:
        return list(self._offered[step])

    def replace(self, name: str, verb: Verb) -> None:
        """Change how an action works, keeping its words."""
        self.claim(fate_of(name))
        self.verbs[name] = verb, self.verbs[name][1]

    def withdraw(self, *names: str) -> None:
        """Take out the steps and verbs with these names."""
        for name in names:
            self.claim(fate_of(name))
        self._withdrawn.update(names)

    def drop_verb(self, name: str) -> None:
        """Take out a verb alone. Its name is free again, and a step left bare is skipped."""
        self.claim(fate_of(name))
        self._dropped_verbs.add(name)
        self._claims.pop(f"the action {name!r}")
        del self.verbs[name]
        for step, verbs in self._offered.items():
            if name in verbs:
                verbs.remove(name)
                if not verbs:
                    self.steps[step].let_skip()

    def silence(self, step: str) -> None:
        """Have a step skipped. Unlike one that is withdrawn, other rules may still begin it."""
        self.claim(fate_of(step))
        self._silent_steps.add(step)
        self.steps[step].let_skip()

    def restore_step(self, step: str) -> None:
        """Bring back a step that was withdrawn or silenced, since other rules begin it."""
        self._withdrawn.discard(step)
        self._silent_steps.discard(step)

    def is_withdrawn(self, name: str) -> bool:
        return name in self._withdrawn

    def has(self, name: str) -> bool:
        """Whether the step of this name, or else the verb, is still part of the rules."""
        if name in self._withdrawn or name in self._silent_steps:
            return False
        return name in self.steps or name in self.verbs

    def ever_had(self, name: str) -> bool:
        return name in self.steps or name in self.verbs or name in self._dropped_verbs

    def veto(self, verb: str, veto: Veto) -> None:
        """Forbid some choices of a verb, or with "trade" some trades between players."""
        self._vetoes[verb] = Either(self._vetoes[verb], veto) if verb in self._vetoes else veto

    def veto_all(self, veto_for: Callable[[Wording], Veto | None]) -> None:
        """Give every verb a veto, whichever module declares it."""
        self._general_vetoes.append(veto_for)

    def listen(self, moment: str, effect: Effect) -> None:
        earlier = getattr(self.moments, moment)
        setattr(self.moments, moment, Both(earlier, effect) if earlier else effect)

    def teach(self, lessons: Mapping[str, Lesson]) -> None:
        self.lessons |= {f"{self.module}.{name}": lesson for name, lesson in lessons.items()}

    def rename_cards(self, faces: Mapping[str, CardFace]) -> None:
        """Call some development cards by other names, in the log too. Their stored words stay."""
        self.card_faces |= faces
        for _, wording in self.verbs.values():
            if wording.outcomes == self.card.words:
                wording.outcome_names |= {card: face.title for card, face in faces.items()}

    def ending(self, name: str, text: str) -> int:
        self._name(t("the ending {name}", name=repr(name)), name in self.endings)
        self.endings[name] = text
        return len(self.endings)

    def _name(self, what: str, taken: bool) -> None:
        self.claim(what)
        if taken:
            raise InvalidInput(f"{self.module} declares {what}, which exists already")

    def finish(self) -> Flow:
        """Number the steps and actions that are left, and join them up."""
        for finisher in self.finishers:
            finisher()
        for wrap in self.dealer_wrappers:
            self.dealer = wrap(self.dealer)
        self.steps = {name: s for name, s in self.steps.items() if name not in self._withdrawn}
        offered = {
            name: [v for v in self._offered[name] if v in self.verbs and v not in self._withdrawn]
            for name in self.steps
        }
        offered |= {name: [] for name in self._silent_steps & offered.keys()}
        used = {verb for verbs in offered.values() for verb in verbs}
        used.update("pass" for step in self.steps.values() if step.passable)
        self.verbs = {name: pair for name, pair in self.verbs.items() if name in used}
        if sum(len(wording.choices) for _, wording in self.verbs.values()) > core.ACTIONS:
            raise InvalidInput(f"these rules have more than {core.ACTIONS:,} different actions")
        actions: list[Action] = []
        for name, (verb, wording) in self.verbs.items():
            for veto_for in self._general_vetoes:
                if (veto := veto_for(wording)) is not None:
                    self.veto(name, veto)
            wording.steps = tuple(step for step, verbs in offered.items() if name in verbs)
            if len(wording.outcomes) > core.OUTCOMES:
                raise InvalidInput(f"{name!r} has more than {core.OUTCOMES:,} outcomes")
            verb.join(len(actions), len(wording.outcomes), self.moments, self._vetoes.get(name))
            texts = (" ".join([name, *wording.words(n)]) for n in range(len(wording.choices)))
            actions += [Action(text, verb, choice) for choice, text in enumerate(texts)]
        for index, (name, step) in enumerate(self.steps.items()):
            if len(offered[name]) > core.STEP_VERBS:
                raise InvalidInput(f"the step {name!r} has more than {core.STEP_VERBS} verbs")
            step.join(index, [self.verbs[verb][0] for verb in offered[name]])
        self.at.finish(self.waiting_steps, len(actions))
        return Flow(
            actions,
            list(self.steps.values()),
            self.opening,
            self.turn,
            self.moments,
            self._vetoes.get("trade"),
            self.number("points_to_win"),
            self.number("max_rounds") * self.players,
        )
