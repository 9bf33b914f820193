"""How the base game is put together, with the same calls as any variant."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from hexstead.board.components import Components
from hexstead.board.tiles import Tiles
from hexstead.engine.advice.interface import Advice
from hexstead.engine.maps.text import MOST_POINTS
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.ruleset.module import Module
from hexstead.engine.ruleset.options import Option, Value
from hexstead.engine.ruleset.printed_parts import Kit
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import common_fields, core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.steps import Leave, Step, Verb
from hexstead.language.documents import document
from hexstead.language.text import t, tc
from hexstead.rules.base import building, cards, lessons, printed, production, robber, words
from hexstead.rules.base.components import COMPONENTS, TILES
from hexstead.rules.maps import wiring as on_a_map


class Base(Module):
    name = "base"
    title = t("Base game")
    seats = (2, core.SEATS)
    usual_tiles = True
    options = (
        Option(
            "points_to_win",
            10,
            t("Points to win"),
            t("The score that wins on your turn."),
            low=3,
            high=MOST_POINTS,
        ),
        Option(
            "max_rounds",
            250,
            t("Round limit"),
            t("After this many rounds the most points win."),
            low=1,
            high=1000,
        ),
        Option(
            "discard_limit",
            7,
            t("Discard limit"),
            t("On a seven, whoever holds more cards than this discards half."),
            low=1,
            high=40,
        ),
    )

    def help(self) -> str:
        return document(Path(__file__).with_name("rules.md").read_text(encoding="utf-8"))

    def components(self, options: Mapping[str, Value]) -> Components:
        return COMPONENTS

    def tiles(self, options: Mapping[str, Value]) -> Tiles:
        return TILES

    def printed(self, rules: Rules) -> Kit:
        return printed.kit(rules)

    def setup(self, builder: Builder) -> None:
        self._builder = builder
        common_fields.declare(builder)
        builder.notes.update(words.notes(builder))
        builder.transfers.update(words.TRANSFERS)
        lessons.declare(builder)
        for step in (
            Step("first_settlement", t("place a first settlement"), free=True, skippable=True),
            Step("second_settlement", t("place a second settlement"), free=True, skippable=True),
            Step(
                "opening_road",
                t("place a road beside it"),
                place="corner",
                free=True,
                skippable=True,
            ),
            Step("roll", t("roll the dice")),
            Step("discard", tc("prompt", "discard"), skippable=True, simultaneous=True),
            Step("robber", t("move the robber")),
            Step("steal", t("choose whom to rob"), place="hex", skippable=True),
            Step("main", t("build, trade or end the turn"), trading=True),
            Step("free_road", t("place a free road"), free=True, skippable=True),
            Step("plenty", t("take a card from the bank"), skippable=True),
        ):
            builder.step(step)
        steps, seats = builder.steps, range(builder.players)
        builder.opening = [(steps["first_settlement"], seat) for seat in seats]
        builder.opening += [(steps["second_settlement"], seat) for seat in reversed(seats)]
        builder.turn = [steps["roll"], steps["main"]]
        wordings = words.wordings(builder)
        for name, verb, *offered_at in self._verbs(builder):
            builder.verb(verb, wordings[name], *offered_at)
        builder.pay_due, builder.play_card = production.pay_due, cards.play
        builder.listen("game_started", robber.RobberHome(steps["robber"]))
        if builder.tiles.map is not None:
            on_a_map.install(builder, builder.tiles.map)

    def _verbs(self, builder: Builder) -> Iterable[tuple[str, Verb, *tuple[str, ...]]]:
        steps = builder.steps
        openings = steps["first_settlement"], steps["second_settlement"], steps["opening_road"]
        limit = builder.number("discard_limit")
        yield "roll", production.Roll(steps["discard"], steps["robber"], limit), "roll"
        yield "discard", production.GiveUp("discard"), "discard"
        yield "robber", robber.MoveRobber(steps["steal"]), "robber"
        yield "steal", robber.Steal(core.HAND), "steal"
        yield "end_turn", Leave(), "main"
        road = building.Road(steps["opening_road"], steps["free_road"])
        yield "road", road, "opening_road", "free_road", "main"
        settlement = building.Settlement(*openings)
        yield "settlement", settlement, "first_settlement", "second_settlement", "main"
        yield "city", building.Upgrade(core.SETTLEMENT, core.CITY), "main"
        yield "buy_card", building.BuyCard(), "main"
        yield "bank", building.BankTrade(), "main"
        yield "soldier", cards.Soldier(steps["robber"]), "roll", "main"
        yield "road_building", cards.RoadBuilding(steps["free_road"]), "roll", "main"
        yield "year_of_plenty", cards.YearOfPlenty(steps["plenty"]), "roll", "main"
        yield "take", cards.Take("plenty"), "plenty"
        yield "monopoly", cards.Monopoly(), "roll", "main"
        yield "pass", Leave()

    def faults(self, state: State) -> Iterable[str]:
        if not self._builder.claimant("where settlements may stand"):
            owners = state.read(state.at.owner, state.grid.corners)
            for a, b in state.grid.shape.edge_corners:
                if owners[a] != core.NONE and owners[b] != core.NONE:
                    yield t(
                        "the buildings on c{one} and c{other} break the distance rule",
                        one=a,
                        other=b,
                    )
        if "robber" not in self._builder.steps and state.get(core.ROBBER) != core.NONE:
            yield "these rules have no robber"

    def measures(self) -> Any:
        from hexstead.rules.base.measures import measures_for

        return measures_for(self)

    def advice(self) -> Advice:
        from hexstead.rules.base.advice import BaseAdvice

        builder = self._builder
        wild = bytes(terrain.pays is not None for terrain in builder.components.terrains)
        return BaseAdvice(builder.number("discard_limit"), "roll" in builder.steps, wild)
