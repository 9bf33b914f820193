"""What the base game, each variant and each house rule say about themselves."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, Any, NamedTuple

from hexstead.board.components import Components
from hexstead.board.tiles import Island, Tiles
from hexstead.engine.formats.reading import Json
from hexstead.engine.ruleset.display import Line
from hexstead.engine.ruleset.options import Option, Value
from hexstead.engine.ruleset.printed_parts import Kit
from hexstead.engine.state.buffer import State

if TYPE_CHECKING:
    from hexstead.engine.advice.interface import Advice
    from hexstead.engine.ruleset.builder import Builder
    from hexstead.engine.ruleset.rule_set import Rules
    from hexstead.engine.turns.flow import Flow

Adjustment = Callable[[Value, Mapping[str, Value]], Value]  # of one default, given all options


class Piece(NamedTuple):
    """Something to draw on a hex, corner or edge. Kinds without art are drawn as `symbol`."""

    kind: str
    place: str
    seat: int | None = None
    label: str = ""
    symbol: str = ""
    resource: str | None = None


class Drawing(NamedTuple):
    """An SVG path about 20 units wide, and its colour when the piece is nobody's."""

    path: str
    colour: str = "#fbf3df"


class Module:
    """One instance serves one rule set, and every game of it, so it keeps nothing about a game."""

    name = ""
    title = ""
    seats = (2, 6)  # the fewest and most players that it is defined for
    options: tuple[Option, ...] = ()
    styles: tuple[tuple[str, str], ...] = ()  # rival ways to play it: (name, bot)
    without: tuple[str, ...] = ()  # others' options that make no sense beside it
    reveals = False  # its effects show secrets on purpose
    usual_tiles = False  # its `tiles` give way to those of any other module
    drawings: Mapping[str, Drawing] = {}  # of its kinds of piece, for a view's plain picture
    public_pieces = True  # every seat sees the same `pieces`
    catalogues: tuple[str, ...] = ()  # a plug-in's files, beside which its translations lie
    is_ours = True
    trusted = True  # its actions never raise, so no copy is kept to fall back on

    @property
    def values_its_fields(self) -> bool:
        """Whether its advice says what they are worth. If not, bots find out by trying."""
        return True

    @classmethod
    def declaring(cls, name: str) -> AbstractContextManager[None]:
        """A block in which any mistake is that of one of its declarations, such as "options"."""
        return nullcontext()

    def defaults(self, chosen: Mapping[str, Value]) -> Mapping[str, Value]:
        """Defaults that it changes, given the options that were chosen outright."""
        return {}

    def adjustments(self) -> Mapping[str, Adjustment]:
        """Changes to defaults, whatever other modules and presets have made of them."""
        return {}

    def configure(self, players: int, options: Mapping[str, Value], revision: int) -> None:
        """Learn which rule set it serves, before it is asked for anything below."""

    def components(self, options: Mapping[str, Value]) -> Components:
        """The resources, cards, terrains, items and neutral seats that it adds to the game."""
        return Components()

    def tiles(self, options: Mapping[str, Value]) -> Tiles | None:
        """The island that it needs. Only one module may ask for one."""
        return None

    def change_box(self, components: Components, tiles: Tiles) -> tuple[Components, Tiles]:
        """Alter what all modules have put together."""
        return components, tiles

    def setup(self, builder: "Builder") -> None:
        """Declare fields, steps and verbs."""

    def help(self) -> str:
        """Its rules, in Markdown."""
        return ""

    def printed(self, rules: "Rules") -> Kit:
        """What it needs at a real table."""
        return Kit()

    def check_island(self, island: Island) -> None:
        """Raise InvalidInput if it cannot be played on this hand-made island."""

    def refresh(self, state: State) -> None:
        """Restore what follows from its fields, after a position was loaded."""

    def faults(self, state: State) -> Iterable[str]:
        """Whatever is impossible about a state."""
        return ()

    def pieces(self, state: State, seat: int | None) -> Iterable[Piece]:
        """What it has on the island. The state is masked for the seat."""
        return ()

    def display(self, state: State, seat: int | None) -> Iterable[Line]:
        """What any page can show of it, unlike a `panel`. The state is masked for the seat."""
        return ()

    def panel(self, state: State, seat: int | None, flow: "Flow") -> Json | None:
        """Figures for its own part of the page. The state is masked for the seat.

        A table keeps a panel until the island, the pieces, a variant's field, the seat's hand or
        its legal actions change, so it must depend on nothing else.
        """
        return None

    def own_panel(self, state: State, seat: int, flow: "Flow", public: Json) -> Json | None:
        """The same as `panel`, but it may build on a spectator's, which it must not change."""
        return self.panel(state, seat, flow)

    def measures(self) -> Any:
        """What the lab should measure about it, if anything."""
        return None

    def companion(self) -> Any:
        """Its `Adaptation` to a real table, if it needs one."""
        return None

    def advice(self) -> "Advice | None":
        """What matters in it, for one bot: each call makes a new one."""
        return None
