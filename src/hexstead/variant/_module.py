"""A plug-in as a rule module, made of the same parts as any other."""

import inspect
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from hexstead.board.components import Components
from hexstead.board.tiles import Tiles
from hexstead.engine.advice.interface import Advice
from hexstead.engine.errors import Conflict, InvalidInput, nearest, quoted
from hexstead.engine.formats import reading
from hexstead.engine.ruleset.builder import Builder, fate_of
from hexstead.engine.ruleset.components import require_terrain
from hexstead.engine.ruleset.display import Line
from hexstead.engine.ruleset.measures import Measures, at_the_end
from hexstead.engine.ruleset.module import Adjustment, Module, Piece
from hexstead.engine.ruleset.options import Value, read_option
from hexstead.engine.ruleset.printed_parts import Kit
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import buffer, core
from hexstead.engine.turns.steps import Step
from hexstead.engine.turns.wording import Wording, spoken
from hexstead.language.documents import document
from hexstead.language.text import derived, joined, t
from hexstead.variant import _checks, _class_mistakes, _display, _log_lines, _teaching, _texts
from hexstead.variant._chance_scan import Source
from hexstead.variant._components import Award, Deck
from hexstead.variant._declarations import Action, Field, Variant
from hexstead.variant._memo.reach import Reach, reach_of
from hexstead.variant._repeatable import Watch
from hexstead.variant._state import State
from hexstead.variant._state.tables import Index
from hexstead.variant._usage import FIRST_DECLARATIONS, Usage, declaring
from hexstead.variant._wiring import actions, box, hooks, turn_order
from hexstead.variant._wiring.decks import DeckPile
from hexstead.variant._wiring.joint import Joint
from hexstead.variant._wiring.questions import Question, Worth

T = TypeVar("T")
R = TypeVar("R")
_QUEUED = ("ask", "ask_each", "free_road")  # methods of State that begin steps which exist already


class Plugin(Module):
    declared: type[Variant]
    usage: Usage
    source: Source | None  # None for our own, which need no watching
    trusted = public_pieces = False

    def __init__(self) -> None:
        with declaring(self.declared, "__init__"):
            self.variant = self.declared()
        self.is_revised = True
        self.names: dict[tuple[str, str], str] = {}  # what the rules call its verbs and the like
        self.own_steps: dict[str, str] = {}  # what it calls the rules' steps that are its own
        self.askable: dict[str, tuple[Step, Index | None]] = {}  # as `state.ask` has found them
        self.watch: Watch | None = None
        self._reaches: dict[int, tuple[object, Reach]] = {}

    # What it declares.

    def declared_as(self, name: str, action: type[Action] | None = None) -> Any:
        """One of its declarations, unless it was written or played before that name meant one."""
        is_meant = self.is_revised and not self.usage.keeps_for_itself(name)
        if is_meant or name in FIRST_DECLARATIONS:
            return getattr(action or self.variant, name)
        return getattr(Action if action else Variant, name)

    def hook(self, name: str) -> Callable[..., Any] | None:
        method: Callable[..., Any] = self.declared_as(name)
        return None if getattr(method, "__func__", method) is getattr(Variant, name) else method

    def calls(self, method: str) -> bool:
        return self.is_revised and self.usage.calls(method)

    @classmethod
    def declaring(cls, name: str) -> AbstractContextManager[None]:
        return declaring(cls.declared, name)

    def each(self, name: str, kind: type[T], convert: Callable[[T], R]) -> list[R]:
        """Go through a list of its declarations, naming the one that is wrong."""
        converted = []
        with self.declaring(name):
            for thing in _checks.listed(self.declared_as(name)):
                if not isinstance(thing, kind):
                    raise InvalidInput(f"{quoted(thing)} is not a {kind.__name__}")
                title = f"the {kind.__name__.lower()} {quoted(getattr(thing, 'name', ''))}"
                with reading.within(title):
                    converted.append(convert(thing))
        return converted

    @classmethod
    def text(cls, given: object) -> str:
        """Something that it says to players, which its own catalogue may translate."""
        return _texts.own(cls.catalogues, given)

    def name_for(self, kind: str, own: str, is_taken: bool) -> str:
        self.names[kind, own] = f"{reading.key(self.name)}_{own}" if is_taken else own
        return self.names[kind, own]

    def calls_it(self, wording: Wording) -> str:
        """A verb's name as this plug-in knows it. Its own names stand for its own verbs."""
        for (kind, own), name in self.names.items():
            if kind == "verb" and wording.name in (name, own):
                return own if wording.name == name else f"{reading.key(wording.module)}_{own}"
        return wording.name

    # Running its code.

    @contextmanager
    def blamed(self, method: object) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise self.usage.blame(error, method) from error

    def read(self, state: buffer.State, method: Callable[..., Any], *arguments: object) -> Any:
        """Call a method that may only look."""
        try:
            return method(State(state, self), *arguments)
        except Exception as error:
            raise self.usage.blame(error, method) from error

    def reach(self, method: object) -> Reach:
        """All that a method can read or change besides the game."""
        if id(method) not in self._reaches:
            self._reaches[id(method)] = method, reach_of([method], self.usage.homes)
        return self._reaches[id(method)][1]

    # As a module.

    def defaults(self, chosen: Mapping[str, Value]) -> Mapping[str, Value]:
        return {name: new for name, new in self._defaults().items() if not callable(new)}

    def adjustments(self) -> Mapping[str, Adjustment]:
        def adjust(change: Callable[..., Value], usual: Value, options: Mapping[str, Value]) -> Any:
            with self.blamed(change):
                wants_options = len(inspect.signature(change).parameters) > 1
                return change(usual, options) if wants_options else change(usual)

        return {n: partial(adjust, new) for n, new in self._defaults().items() if callable(new)}

    def _defaults(self) -> Mapping[str, Any]:
        with self.declaring("defaults"):
            return _checks.mapping(self.variant.defaults)

    def configure(self, players: int, options: Mapping[str, Value], revision: int) -> None:
        self.players, self.chosen, self.is_revised = players, options, revision >= 2
        if self.is_revised:
            _class_mistakes.check_hooks(self.declared, self.usage)
        if hook := self.hook("configure"):
            with self.blamed(hook):
                refusal = hook(options, players)
            if refusal:
                raise InvalidInput(joined(": ", [self.name, self.text(refusal)]))

    def components(self, options: Mapping[str, Value]) -> Components:
        return box.components(self)

    def change_box(self, components: Components, tiles: Tiles) -> tuple[Components, Tiles]:
        return box.changed(self, components, tiles)

    def setup(self, builder: Builder) -> None:
        builder.is_revised(2)
        joint = Joint.of(builder)
        self.joint: Joint = joint
        self.lookups = joint.lookups
        worth = self.hook("worth")
        self._worth = Question(self, worth, float) if worth else None
        joint.plugins.append(self)
        _log_lines.declare(builder)
        if any(map(self.calls, _QUEUED)):
            joint.make_room()
        with self.declaring("needs"):
            for name in filter(builder.is_withdrawn, _checks.listed(self.declared_as("needs"))):
                raise self.conflict_over(name)
        turn_order.withdraw(self)
        self.each("decks", Deck, self._add_deck)
        self.each("fields", Field, self._add_field)
        self.each("awards", Award, self._add_award)
        with self.declaring("endings"):
            for name, text in _checks.mapping(self.variant.endings).items():
                is_taken = _checks.name(name) in builder.endings
                builder.ending(self.name_for("ending", name, is_taken), self.text(text))
        turn_order.declare_steps(self)
        played = [actions.declare(self, action) for action in self._actions()]
        box.declare(self)
        turn_order.rearrange(self)
        if hook := self.hook("teams"):
            with self.blamed(hook):
                joint.scoring.add_teams(hook(builder.players))
        _teaching.declare(self)
        with self.declaring("looks"):
            _display.declare(builder, self.declared_as("looks"), self.text)
        if self.is_revised:
            _class_mistakes.check_idle_methods(
                self.declared, Variant, self.usage, self.variant.steps
            )
            if self.source is not None:
                self.watch = Watch(self.source, [self.variant, *played])
        hooks.subscribe(self)
        self.in_hands()  # So that a mistake in it shows at any table.

    def _actions(self) -> Iterable[type[Action]]:
        with self.declaring("actions"):
            listed = _checks.listed(self.variant.actions)
            for action in listed:
                if not (isinstance(action, type) and issubclass(action, Action)):
                    raise InvalidInput(f"{quoted(action)} is not a subclass of Action")
        return listed

    def _add_field(self, field: Field) -> None:
        declared = _checks.field(self.lookups, field)
        declared.label = declared.label and self.text(declared.label)
        self.joint.builder.field(declared, each_turn=field.each_turn)

    def _add_deck(self, deck: Deck) -> None:
        deck = replace(deck, label=deck.label and self.text(deck.label))
        self.joint.decks[deck.name] = DeckPile(self.joint.builder, deck, self.catalogues)
        _display.dress(self.joint.builder, deck.name, deck.symbol)

    def _add_award(self, award: Award) -> None:
        self.joint.scoring.add_award(self, award)
        _display.dress(self.joint.builder, award.name, award.symbol)

    def check_finished(self) -> None:
        turn_order.check_steps(self)
        builder = self.joint.builder
        tiles, terrains = builder.tiles, builder.components.names()["terrain"]
        with self.declaring("needs"):
            for name in _checks.listed(self.declared_as("needs")):
                if name in terrains:
                    require_terrain(tiles, name, self.name)
                elif not builder.ever_had(name):
                    known = dict.fromkeys([*builder.steps, *builder.verbs, *terrains])
                    raise InvalidInput(f"these rules have no {name!r}; {nearest(name, known)}")
                elif not builder.has(name) and name not in self.joint.successors:
                    raise self.conflict_over(name)

    def in_hands(self) -> list[str]:
        known = [*self.joint.decks, *(own for kind, own in self.names if kind == "verb")]
        with self.declaring("in_hands"):
            return [reading.word(n, known) for n in _checks.listed(self.declared_as("in_hands"))]

    def conflict_over(self, name: str) -> InvalidInput:
        other = str(self.joint.builder.claimant(fate_of(name)))
        why = t("the second needs {name}, which is taken out", name=repr(name))
        return Conflict.between(other, self.name, why)

    def help(self) -> str:
        verbs = [w for _, w in self.joint.builder.verbs.values() if w.module == self.name]
        about = self.text(document(_checks.own_doc(self.declared)))
        return derived(_page, self.title, about, [(verb.label, verb.help) for verb in verbs])

    def pieces(self, state: buffer.State, seat: int | None) -> Iterable[Piece]:
        if not (hook := self.hook("pieces")):
            return ()
        with self.blamed(hook):
            # A released plug-in may count on reading others' secrets as blank.
            seen = State(state, self, viewer=(seat,) if self.usage.is_newer else None)
            return [*_display.pieces(self.joint.builder, hook(seen, seat), self.text)]

    def display(self, state: buffer.State, seat: int | None) -> Iterable[Line]:
        if not (hook := self.hook("panel")):
            return ()
        with self.blamed(hook):
            seen = State(state, self, viewer=(seat,))
            return [*_display.panel(self.joint.builder, hook(seen, seat), self.text)]

    def printed(self, rules: Rules) -> Kit:
        if not (hook := self.hook("printed_kit")):
            return Kit()
        with self.blamed(hook):
            kit = hook(rules.options, rules.players)
            if not isinstance(kit, Kit):
                raise InvalidInput(f"{quoted(kit)} is not a printed.Kit")
        return _texts.own_kit(self.catalogues, kit)

    @property
    def values_its_fields(self) -> bool:
        return self.hook("worth") is not None

    def advice(self) -> Advice:
        successors = self.joint.successors
        advancing = (successors[old] for old in ("roll", "end_turn") if old in successors)
        return Worth(self._worth, tuple(advancing), self._explain_hint)

    def _explain_hint(self, state: buffer.State, seat: int, words: list[str]) -> str | None:
        if not (hook := self.hook("explain_hint")):
            return None
        verb = self.calls_it(self.joint.builder.verbs[words[0]][1])
        return self.text(self.read(state, hook, seat, " ".join([verb, *words[1:]])) or "") or None

    def measures(self) -> Measures | None:
        variant = self.variant
        if not variant.measures:
            return None
        return at_the_end(self.title, variant.measures, lambda end: self.read(end, variant.measure))


def _page(title: str, about: str, verbs: list[tuple[str, str]]) -> str:
    listed = "\n".join(f"- **{_plain(label)}.** {rule}" for label, rule in verbs)
    return f"# {_plain(title)}\n\n{about}\n\n{listed}"


def _plain(text: str) -> str:
    """Text that Markdown shows as it is."""
    return re.sub(r"[\\`*_\[\]<#&~|]", r"\\\g<0>", " ".join(text.split()))


def module_for(variant: type[Variant], is_ours: bool = False) -> type[Plugin]:
    source, usage = None, Usage(variant)
    if not is_ours:
        source = Source(getattr(sys.modules.get(variant.__module__), "__file__", None) or "")
        source.refuse_chance()
    _class_mistakes.check_variant(variant, usage)
    with declaring(variant, "name"):
        name = _checks.name_of(variant, "-")
    with declaring(variant, "players"), reading.within("players"):
        given = reading.items(variant.players, 2, 2)
        fewest, most = (reading.whole(n, Module.seats[0], core.SEATS) for n in given)
    with declaring(variant, "options"):
        for option in variant.options:
            _checks.name(option.name)
            read_option(option, option.default)
    with declaring(variant, "without"):
        without = () if usage.keeps_for_itself("without") else _checks.listed(variant.without)
    catalogues = _texts.files_of(variant)
    own = partial(_texts.own, catalogues)
    about = {
        "catalogues": catalogues,
        "is_ours": is_ours,
        "declared": variant,
        "name": name,
        "title": own(variant.title or spoken(name).replace("-", " ").capitalize()),
        "seats": (fewest, most),
        "options": tuple(
            replace(one, label=own(one.label), help=own(one.help or "")) for one in variant.options
        ),
        "without": tuple(without),
        "reveals": variant.reveals,
        "source": source,
        "usage": usage,
    }
    return type(variant.__name__, (Plugin,), about)
