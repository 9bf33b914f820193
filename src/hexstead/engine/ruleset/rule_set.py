"""A finished rule set: modules merged once, and shared by every game that is played by it."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from hexstead.board.tiles import Island
from hexstead.engine.formats import islands, reading
from hexstead.engine.formats.reading import Json
from hexstead.engine.maps.notes import note_of
from hexstead.engine.ruleset.builder import REVISION, Builder
from hexstead.engine.ruleset.components import box_of
from hexstead.engine.ruleset.module import Module
from hexstead.engine.ruleset.options import Value, describe_option
from hexstead.engine.ruleset.teaching import describe_lessons
from hexstead.engine.state import core, pieces
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.wording import Note
from hexstead.engine.view.masking import Mask
from hexstead.engine.view.messages import catalogue
from hexstead.language.text import Glossary, deriving, marked, of_plugins, t


class Description(NamedTuple):
    """What a rule set is called, and whose it is."""

    name: str
    title: str
    summary: str
    credit: str


def _page_of(module: Module) -> str:
    page = module.help()
    if not (page and module.is_ours):
        return page
    notice = t("This translation is model-written. Where it differs, the English page holds.")
    return deriving(page, str.format, "{}\n\n*{}*\n", page, notice)


class Rules:
    def __init__(
        self,
        description: Description,
        modules: Sequence[Module],
        players: int,
        options: Mapping[str, Value],
        defaults: Mapping[str, Value],
        revision: int = REVISION,
    ) -> None:
        self.description, self.name = description, description.name
        self.modules, self.players = tuple(modules), players
        self.options: Mapping[str, Value] = MappingProxyType(dict(options))
        self.defaults = defaults
        self.trusted = all(module.trusted for module in modules)
        self.catalogues = tuple(path for module in modules for path in module.catalogues)
        self.player_range = players, players
        self.island: Island | None = None  # a hand-made one

        self.rebuild: Callable[[], Rules] | None = None  # makes these rules in another process
        for module in modules:
            module.configure(players, self.options, revision)
        self.components, tiles = box_of(modules, players, self.options)
        self.resources = self.components.resources
        builder = Builder(players, self.options, self.components, tiles, revision)
        builder.modules = self.modules
        for module in modules:
            builder.module = module.name
            module.setup(builder)
        self.flow = builder.finish()
        self.tiles, self.shape, self.north = builder.tiles, builder.shape, builder.north
        self.fields, self.pools, self.steps = builder.fields, builder.pools, builder.steps
        self.endings, self.messages = builder.endings, catalogue(builder)
        self.notes = {name: Note.of(note) for name, note in builder.notes.items()}
        self.revision, self.dealt_island = builder.revision, builder.dealt_island
        self.awards, self.teams, self._target = builder.awards, builder.teams, builder.target
        self.lessons, self.card_faces = builder.lessons, builder.card_faces
        self.looks = builder.looks
        self.dealer, self.turn = builder.dealer, tuple(builder.turn)
        self.places = builder.places
        self.verbs = {name: wording for name, (_, wording) in builder.verbs.items()}
        self.wordings = [wording for wording in self.verbs.values() for _ in wording.choices]
        pooled = (field for field in self.fields.values() if field.pool)
        # The field and the owner of each row of cards.
        self.piles = {row: (field, owner) for field in pooled for row, owner in field.rows()}
        self.mask = Mask([row for field in self.fields.values() for row in field.secret_rows()])
        self.blank = self._blank(builder)

    def __repr__(self) -> str:
        return f"<Rules {self.name} for {self.players}>"

    def __copy__(self) -> Self:
        other = type(self).__new__(type(self))
        vars(other).update(vars(self))
        return other

    def __deepcopy__(self, memo: object) -> Self:
        return self  # it never changes

    def __reduce__(self) -> tuple[Any, ...]:
        if self.rebuild is None:
            raise TypeError("only rules that were built from their names can be pickled")
        return self.rebuild, ()

    def _blank(self, builder: Builder) -> State:
        """The state before an island is dealt."""
        state = State(builder.grid, builder.kit, builder.at, builder.card_points)
        for field in self.fields.values():
            for cell in field.cells:
                state.put(cell, field.start)
        for edge in range(len(self.shape.edges)):
            state.put(state.at.harbour + edge, core.NONE)
        for cell, content in builder.contents.items():
            state.put(cell, content)
        for name, pool in self.pools.items():
            for kind, spare in enumerate(self.unplaced(state, name)):
                state.put(pool.rest.at + kind, spare)
        pieces.refresh(state)
        return state

    def unplaced(self, state: State, name: str) -> list[int]:
        """How many of each kind of a pool's cards are left for its last pile, such as the bank."""
        pool = self.pools[name]
        held = []
        for field in self.fields.values():
            if field.pool == name and field is not pool.rest:
                held += field.read(state)
        kinds = len(pool.totals)
        return [total - sum(held[kind::kinds]) for kind, total in enumerate(pool.totals)]

    def team_of(self, seat: int) -> tuple[int, ...]:
        """The seats that add their points and win together, this one among them."""
        return next((team for team in self.teams if seat in team), (seat,))

    def target(self, state: State, seat: int) -> int:
        """The points with which the seat's team wins on its turn."""
        return self._target(state, seat) if self._target else self.flow.points_to_win

    def worded(self, text: str) -> str:
        """Text that may name things which plug-ins have brought, and have their own words for."""
        return of_plugins(self.catalogues, text, only_words=True)

    def read_island(self, board: object, *, in_play: bool = False) -> Island:
        """During play, plug-ins may have left any chip on any terrain."""
        if in_play and not self.trusted:
            with reading.within("board"), islands.blaming():
                return islands.read(board, self.tiles._replace(for_dice=False), self.components)
        with reading.within("board"), islands.blaming():
            island = islands.read(board, self.tiles, self.components)
            for module in self.modules:
                module.check_island(island)
        return island

    @property
    def board(self) -> Json | None:
        return islands.write(self.island, self.shape, self.components) if self.island else None

    def describe(self) -> Json:
        """All that a page needs in order to offer and explain these rules."""
        pages = [(module.title, _page_of(module)) for module in reversed(self.modules)]
        drawn = self.tiles.map
        return {
            **self.description._asdict(),
            "players": self.players,
            "player_range": list(self.player_range),
            "options": [
                {
                    **describe_option(option),
                    "module": module.title,
                    "default": self.defaults[option.name],
                    "value": self.options[option.name],
                }
                for module in self.modules
                for option in module.options
                if not any(option.name in other.without for other in self.modules)
            ],
            "verbs": {
                name: {
                    "label": w.label,
                    "help": w.help,
                    "params": [p.kind for p in w.params],
                    "cost": dict(w.price),
                    "plays": list(w.plays),
                    "replaces": w.replaces,
                    "automatic": any(self.steps[step].automatic for step in w.steps),
                    "module": w.module,
                    "steps": list(w.steps),
                }
                for name, w in self.verbs.items()
            },
            "terrains": islands.describe_terrains(self.tiles, self.components),
            "harbours": list(self.components.harbours),
            "map": drawn and {"title": marked(drawn.title), "notes": [*map(note_of, drawn.notes)]},
            "endings": dict(self.endings),
            "messages": dict(self.messages),
            "words": Glossary(self.catalogues),
            "cards": {card: face._asdict() for card, face in self.card_faces.items()},
            "looks": {name: look._asdict() for name, look in self.looks.items()},
            "modules": {module.name: module.title for module in self.modules},
            "lessons": describe_lessons(
                self.lessons, {"step": self.steps, "verb": self.verbs, "message": self.messages}
            ),
            "help": [{"title": title, "markdown": text} for title, text in pages if text],
        }
