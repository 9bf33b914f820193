"""How Terraformers is put together."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from hexstead.board.components import Components
from hexstead.board.tiles import Tiles
from hexstead.engine.advice.interface import Advice
from hexstead.engine.formats.reading import Json
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.ruleset.module import Module, Piece
from hexstead.engine.ruleset.options import Value
from hexstead.engine.ruleset.printed_parts import Kit
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import core, pieces
from hexstead.engine.state.buffer import State
from hexstead.engine.state.common_fields import PUBLIC
from hexstead.engine.state.fields import Field
from hexstead.engine.turns.flow import Flow
from hexstead.engine.turns.steps import Step
from hexstead.engine.turns.wording import Wording
from hexstead.engine.view.view_svg import PAWN
from hexstead.language.documents import document
from hexstead.language.text import capitalised, spoken, t
from hexstead.rules.base.production import GiveUp
from hexstead.rules.base.reasons import resource_name
from hexstead.rules.terraformers import harvest, island, land, lessons, panel, printed, words
from hexstead.rules.terraformers.deck import FEWEST_CARDS, AddCard, Deck, RemoveCard, Spending
from hexstead.rules.terraformers.options import OPTIONS

_CARDS = "production cards"
_OF_EACH = 8  # or with five or six players, two for each
_VALUES = len(words.VALUE.words)
_FIRST_DECKS = {"low": (3, 3, 3), "wide": (3,) * _VALUES}
_PILES = ("deck", "discard", "drawn", "supply")
_LOWERED = [core.NONE, *range(core.NUMBERS - 1)]


def _raised(wrap_at: int) -> list[int]:
    """What each chip becomes when it is raised."""
    raised = [*range(1, core.NUMBERS), core.NONE]
    return [2 if 0 < wrap_at <= chip else to for chip, to in enumerate(raised)]


@cache
def _token_label(resource: str) -> str:
    return t("{resource} token", resource=capitalised(spoken(resource)))


def _price_cards(builder: Builder, resource: str) -> None:
    """Make a development card cost one card of this resource, and nothing else."""
    price = [int(name == resource) for name in builder.resource.words]
    for seat in range(builder.players):
        row = builder.at.prices + (seat * builder.kit.items + core.CARD) * core.ROW
        builder.contents.update(enumerate(price, row))


class Terraformers(Module):
    name = "terraformers"
    title = t("Terraformers of Catan")
    seats = (2, 6)
    styles = (("spiteful", "normal:spite=1"), ("selfish", "normal:spite=0"))
    without = (
        "discard_limit",
        "friendly_robber",
        "published_friendly_robber",
        "calm_rounds",
        "dice",
        "island_layout",
    )
    drawings = MappingProxyType({"thief": PAWN})
    options = OPTIONS

    def defaults(self, chosen: Mapping[str, Value]) -> Mapping[str, Value]:
        return {"barren_draws": 0} if chosen.get("terraform") == "either" else {}

    def help(self) -> str:
        return document(Path(__file__).with_name("rules.md").read_text(encoding="utf-8"))

    def configure(self, players: int, options: Mapping[str, Value], revision: int) -> None:
        self._players, self._has_lake = players, options["spare_hex"] == "lake"
        self._is_scaled = bool(players > 4 or options["large_island"] or options.get("map"))

    def components(self, options: Mapping[str, Value]) -> Components:
        return Components(terrains=(island.LAKE,) if self._has_lake else ())

    def tiles(self, options: Mapping[str, Value]) -> Tiles | None:
        return None if self._is_scaled else island.usual(self._has_lake)

    def change_box(self, components: Components, tiles: Tiles) -> tuple[Components, Tiles]:
        if not self._is_scaled:
            return components, tiles
        return island.scaled(components, tiles, self._players, self._has_lake)

    def printed(self, rules: Rules) -> Kit:
        return printed.kit(rules)

    def setup(self, builder: Builder) -> None:
        builder.withdraw("roll", "robber", "steal", "free_road", "plenty")
        builder.withdraw("soldier", "road_building", "year_of_plenty", "monopoly")
        builder.claim("where settlements may stand")
        builder.card_points = 0
        self.points_to_win = builder.number("points_to_win")
        builder.notes.update(words.NOTES)
        builder.rename_cards(words.CARDS)
        lessons.declare(builder)
        self._declare_fields(builder)
        if builder.options["card_price"] != "usual":
            _price_cards(builder, str(builder.options["card_price"]))
        wordings = words.wordings(builder)
        builder.turn[:1] = [
            self._add_terraforming(builder, wordings),
            self._add_drawing(builder, wordings),
        ]

        pay = builder.step(Step("pay", t("pay for the card"), skippable=True))
        builder.verb(AddCard(self.deck, self.spending, pay), wordings["add_card"], "main")
        builder.verb(GiveUp("deck"), wordings["pay"], "pay")
        self.removal_cost = builder.number("removal_cost")
        removing = RemoveCard(self.deck, self.spending, pay, self.removal_cost)
        builder.verb(removing, wordings["remove_card"], "main")
        builder.verb(land.Thief(self.thief), wordings["thief"], "draw", "main")
        builder.verb(land.Reprice(), wordings["reprice"], "draw", "main")
        builder.verb(land.PlaceToken(self.tokens.at), wordings["token"], "draw", "main")
        if self.barren_draws:
            ending = builder.ending("barren", t("the island has gone barren"))
            builder.endings_on_points.add(ending)
            builder.listen("turn_ended", harvest.Barren(self.dry_draws, self.barren_draws, ending))

    def _declare_fields(self, builder: Builder) -> None:
        of_each = max(_OF_EACH, 2 * builder.players)
        piles = [Field(name, PUBLIC, (words.VALUE,), high=of_each, pool=_CARDS) for name in _PILES]
        for pile in piles[:-1]:
            builder.field(pile)
        builder.pool(piles[-1], (of_each,) * _VALUES)
        self.deck = Deck(*(pile.at for pile in piles))
        first_deck = _FIRST_DECKS[str(builder.options["first_deck"])]
        self.has_wide_deck = builder.options["first_deck"] == "wide"
        builder.contents.update(enumerate(first_deck, self.deck.deck))
        tokens = builder.field(
            Field("tokens", PUBLIC, (builder.hex, builder.resource), holds=builder.seat)
        )
        self.tokens = harvest.Tokens(tokens.at, builder.options["tokens"] == "private")
        self.thief = builder.field(Field("thief", PUBLIC, holds=builder.hex)).at
        self.barren_draws = builder.number("barren_draws")
        self.dry_draws = builder.field(Field("dry_draws", PUBLIC, high=self.barren_draws)).at
        self.spending = Spending(core.NONE, 0)
        if cost := builder.number("deck_point_cost"):
            spent = Field("deck_spent", PUBLIC, (builder.seat,), high=cost - 1)
            self.spending = Spending(builder.field(spent).at, cost)

    def _add_terraforming(self, builder: Builder, wordings: dict[str, Wording]) -> Step:
        mode = builder.options["terraform"]
        prompts = {"optional": t("raise a number or pass"), "either": t("raise or lower a number")}
        prompt = prompts.get(str(mode), t("raise a number"))
        step = builder.step(Step("terraform", prompt, skippable=True, passable=mode == "optional"))
        self.raised = _raised(builder.number("wrap_at"))
        self.numbers_rise = mode != "either"
        builder.verb(land.Terraform(self.raised, mode == "own"), wordings["raise"], "terraform")
        if mode == "either":
            builder.verb(land.Terraform(_LOWERED, False), wordings["lower"], "terraform")
        return step

    def _add_drawing(self, builder: Builder, wordings: dict[str, Wording]) -> Step:
        step = builder.step(Step("draw", t("draw two cards")))
        choose = builder.step(
            Step("harvest", t("choose what to harvest"), place="hex", skippable=True)
        )
        move = Step(
            "move_settlement", t("move a settlement or pass"), passable=True, simultaneous=True
        )
        after = Step("after_draw", effect=harvest.AfterDraw(self.deck, builder.moments))
        discard = builder.steps["discard"]
        paying = harvest.PayOut(
            discard, move, after, self.dry_draws, self.barren_draws, builder.moments
        )
        pay_out = Step("pay_out", effect=paying)
        for later in (pay_out, move, after):
            builder.step(later)
        self._steps_of_a_draw = step, pay_out, after
        builder.verb(
            harvest.Draw(self.deck, self.tokens, choose, pay_out), wordings["draw"], "draw"
        )
        builder.verb(harvest.Harvest(self.tokens), wordings["harvest"], "harvest")
        moving = harvest.MoveSettlement(builder.shape.corner_neighbours)
        builder.verb(moving, wordings["move"], "move_settlement")
        return step

    def refresh(self, state: State) -> None:
        if state.get(self.thief) != core.NONE:
            pieces.shift_number(state, state.get(self.thief), -1)

    def _tokens(self, state: State) -> Iterable[tuple[int, int, int]]:
        """The hex, resource and placer of each token."""
        resources = state.kit.resources
        placers = enumerate(state.read(self.tokens.at, state.grid.hexes * resources))
        return [(*divmod(cell, resources), seat) for cell, seat in placers if seat != core.NONE]

    def _drawn_cards_fit(self, state: State) -> bool:
        drawn = sum(state.read(self.deck.drawn, _VALUES))
        if state.get(core.ENDING):
            return drawn in (0, 2)
        stack = state.read(state.at.end, state.get(core.DEPTH) * core.FRAME)[
            core.STEP :: core.FRAME
        ]
        draws, *closings = (stack.count(step.index) for step in self._steps_of_a_draw)
        return drawn == 2 * sum(closings) and (not drawn or (drawn == 2 and not draws))

    def faults(self, state: State) -> Iterable[str]:
        if self.deck.in_play(state) < FEWEST_CARDS:
            yield t("fewer than {fewest} production cards are in play", fewest=FEWEST_CARDS)
        if not self._drawn_cards_fit(state):
            yield "two production cards lie drawn from a draw until its after_draw step, else none"
        thief = state.get(self.thief)
        if thief != core.NONE and state.crop(thief) == core.WATER:
            terrain = state.kit.components.terrains[state.terrain(thief)].name
            yield t("the thief is in the {terrain}", terrain=spoken(terrain))
        for hex_, resource, _ in self._tokens(state):
            if state.crop(hex_) in (resource, core.WATER):
                name = spoken(resource_name(state, resource))
                yield t("h{hex} cannot take a token for {resource}", hex=hex_, resource=name)

    def pieces(self, state: State, seat: int | None) -> Iterable[Piece]:
        if state.get(self.thief) != core.NONE:
            yield Piece("thief", f"h{state.get(self.thief)}", None, t("Thief"))
        for hex_, resource, placer in self._tokens(state):
            name, owner = resource_name(state, resource), placer if self.tokens.private else None
            yield Piece("token", f"h{hex_}", owner, _token_label(name), resource=name)

    def panel(self, state: State, seat: int | None, flow: Flow) -> Json:
        chances = panel.odds(self.deck, state)
        return {
            **{name: state.read(getattr(self.deck, name), _VALUES) for name in _PILES},
            **chances,
            **panel.incomes(self.tokens, state, chances),
            "previews": panel.previews(self.deck, self.tokens, state, flow, chances),
            "deck_point_cost": self.spending.cost,
            "removal_cost": self.removal_cost,
            "deck_spent": state.read(self.spending.at, state.players) if self.spending.cost else [],
            "dry_draws": state.get(self.dry_draws),
            "barren_draws": self.barren_draws,
        }

    def own_panel(self, state: State, seat: int, flow: Flow, public: Json) -> Json:
        if not state.count:
            return public
        return public | {"previews": panel.previews(self.deck, self.tokens, state, flow, public)}

    def measures(self) -> Any:
        from hexstead.rules.terraformers.measures import measures_for

        return measures_for(self)

    def companion(self) -> Any:
        from hexstead.rules.terraformers.companion import TerraformersAdaptation

        return TerraformersAdaptation(self.tokens, self.dry_draws)

    def advice(self) -> Advice:
        from hexstead.rules.terraformers.advice import TerraformersAdvice

        advice = TerraformersAdvice(
            self.deck,
            self.tokens,
            self.spending,
            self.raised,
            self.numbers_rise,
            self.dry_draws,
            self.barren_draws,
            self.points_to_win,
        )
        if self.has_wide_deck:
            advice.weights = "terraformers-recommended"
        elif self.spending.cost:
            advice.weights = "terraformers-tuned"
        return advice
