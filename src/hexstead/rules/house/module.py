"""The house rules, which are options of every rule set, and the game for five to eight."""

from collections.abc import Iterable, Mapping

from hexstead.board import geometry
from hexstead.board.tiles import Tiles
from hexstead.engine.errors import Conflict, InvalidInput
from hexstead.engine.formats.reading import Json
from hexstead.engine.maps.dealing import is_one_shuffle
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.ruleset.module import Module
from hexstead.engine.ruleset.options import Option, Value
from hexstead.engine.ruleset.printed_parts import Kit
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.state.common_fields import PUBLIC
from hexstead.engine.state.fields import Axis, Field
from hexstead.engine.turns.flow import Flow
from hexstead.engine.turns.steps import Fill, Step
from hexstead.language.text import t
from hexstead.rules.base.components import TILES
from hexstead.rules.house import paired, play, printed
from hexstead.rules.house.balanced_island import BalancedDealer
from hexstead.rules.house.islands import BeginnersDealer, SpiralDealer

_THROW = Axis("word", tuple(f"{a}+{b}" for a in range(1, 7) for b in range(1, 7)))
_UNSEEN = 5  # cards of the short deck
_LARGE_TILES = Tiles(
    geometry.large(),
    terrains={"wood": 6, "brick": 5, "sheep": 6, "wheat": 6, "ore": 5, "desert": 2},
    chips=(*(2, 12) * 2, *(3, 4, 5, 6, 8, 9, 10, 11) * 3),
    harbours=(*TILES.harbours, "any", "sheep"),
    resources=24,
    cards={"soldier": 20, "road_building": 3, "year_of_plenty": 3, "monopoly": 3},
)
_LARGEST_TILES = Tiles(
    geometry.largest(),
    terrains={"wood": 8, "brick": 6, "sheep": 8, "wheat": 8, "ore": 6, "desert": 1},
    chips=TILES.chips * 2,
    harbours=(*_LARGE_TILES.harbours, "any", "wood"),
    resources=29,
    cards={"soldier": 26, "road_building": 4, "year_of_plenty": 4, "monopoly": 4},
)


class House(Module):
    name = "house rules"
    title = t("House rules")
    options = (
        Option(
            "friendly_robber",
            False,
            t("Friendly robber"),
            t("He neither blocks nor robs a player with 2 public points or fewer."),
        ),
        Option(
            "published_friendly_robber",
            False,
            t("Friendly robber, as published"),
            t(
                "He spares the roller's hexes too, and takes to the desert when no hex is open to "
                "him."
            ),
        ),
        Option(
            "calm_rounds",
            0,
            t("Rounds without sevens"),
            t("No seven comes in the first rounds."),
            high=50,
        ),
        Option(
            "dice",
            "dice",
            t("Dice"),
            t("Two dice, or a deck of all 36 throws. The short deck leaves its last five unseen."),
            choices=("dice", "deck", "short_deck"),
        ),
        Option("player_trades", True, t("Player trades"), t("Players may trade with each other.")),
        Option(
            "trade_first",
            False,
            t("Trade before building"),
            t("Once you have built or bought, you cannot trade again that turn."),
        ),
        Option(
            "balanced",
            False,
            t("Balanced island"),
            t("No like hexes or numbers touch, and no corner or resource is much too rich."),
        ),
        Option(
            "island_layout",
            "random",
            t("Island layout"),
            t(
                "Shuffled numbers, numbers in the usual spiral, or a fixed, even island for "
                "beginners."
            ),
            choices=("random", "spiral", "beginner"),
        ),
        Option(
            "large_island",
            False,
            t("Large island"),
            t("The 30 hexes, bank and cards of five or six players, for a smaller table too."),
        ),
        Option(
            paired.OPTION,
            False,
            t("Paired turns"),
            t(
                "With five or more players, one across the table takes a turn without a roll "
                "after each turn. It replaces the special building phase."
            ),
        ),
    )

    def configure(self, players: int, options: Mapping[str, Value], revision: int) -> None:
        self._players = players

    def tiles(self, options: Mapping[str, Value]) -> Tiles | None:
        is_wanted = options["large_island"] and self._players < SevenOrEight.seats[0]
        return _LARGE_TILES if is_wanted else None

    def printed(self, rules: Rules) -> Kit:
        return printed.kit(rules)

    def setup(self, builder: Builder) -> None:
        options = builder.options
        if options["calm_rounds"] or options["dice"] != "dice":
            self._change_dice(builder)
        if options["friendly_robber"] or options["published_friendly_robber"]:
            self._tame_robber(builder)
        if not options["player_trades"]:
            builder.veto("trade", play.Once(core.NONE, t("player trades are turned off")))
        if options["trade_first"]:
            bought = builder.field(Field("has_bought", PUBLIC, high=1), each_turn=True).at
            builder.listen("bought", Fill(bought, 1, 1))
            for verb in ("trade", "bank"):
                builder.veto(verb, play.Once(bought, t("trading comes strictly before building")))
        if options["balanced"]:
            if builder.tiles.map is not None and not is_one_shuffle(
                builder.tiles, builder.components
            ):
                why = t(
                    "it needs one pool that just fills the land, and no fixed resource or harbour"
                )
                raise Conflict.between(t("the house rule balanced"), t("the map"), why)
            builder.dealer = BalancedDealer(builder.tiles, builder.components)
        if options["island_layout"] != "random":
            self._lay_island(builder)

    def _change_dice(self, builder: Builder) -> None:
        steps, calm_turns = builder.steps, builder.number("calm_rounds") * builder.players
        limit = builder.number("discard_limit")
        roll = play.HouseRoll(steps["discard"], steps["robber"], limit, calm_turns)
        if builder.options["dice"] != "dice":
            used = builder.field(Field("dice_drawn", PUBLIC, (_THROW,), high=1)).at
            builder.notes["dice_reshuffled"] = t("The dice deck is reshuffled.")
            unseen = _UNSEEN if builder.options["dice"] == "short_deck" else 0
            # Or else all the sevens that the calm held back would come at once.
            fresh_turn = calm_turns + 1 if calm_turns and builder.is_revised(2) else core.NONE
            roll.use_deck(used, unseen, fresh_turn)
        builder.replace("roll", roll)

    def _tame_robber(self, builder: Builder) -> None:
        if builder.options["published_friendly_robber"]:
            builder.replace("robber", play.MoveOrStay(builder.steps["steal"]))
            builder.veto("robber", play.SpareHexesOrRetreat())
        else:
            builder.veto("robber", play.SpareHexes())
        for verb in builder.offered_at("steal"):
            if builder.verbs[verb][1].params == (builder.seat,):
                builder.veto(verb, play.SpareVictims())

    def _lay_island(self, builder: Builder) -> None:
        layout = repr(builder.options["island_layout"])
        if builder.options["balanced"]:
            raise InvalidInput(
                t(
                    "the house rules balanced and island_layout = {layout} cannot combine: both "
                    "decide where the numbers lie",
                    layout=layout,
                )
            )
        for _, plugin in builder.tiles.changes:
            rule = t("the house rule island_layout = {layout}", layout=layout)
            raise Conflict.between(rule, plugin, t("both decide the island"))
        if builder.tiles.terrains == _LARGEST_TILES.terrains:
            raise InvalidInput(
                t("the house rule island_layout = {layout} is for up to 6 players", layout=layout)
            )
        if builder.tiles.terrains not in (TILES.terrains, _LARGE_TILES.terrains):
            raise InvalidInput(
                t(
                    "the house rule island_layout = {layout} cannot combine with these rules: "
                    "they have an island of their own",
                    layout=layout,
                )
            )
        dealer = SpiralDealer if builder.options["island_layout"] == "spiral" else BeginnersDealer
        builder.dealer = dealer(builder.tiles, builder.components)


class FiveOrSix(Module):
    name = "five or six players"
    title = t("Five or six players")
    seats = (5, 6)
    usual_tiles = True
    _pairs: paired.PairedTurns | None = None

    def tiles(self, options: Mapping[str, Value]) -> Tiles:
        return _LARGE_TILES

    def setup(self, builder: Builder) -> None:
        if builder.options[paired.OPTION]:
            self._pairs = paired.PairedTurns(builder)
            return
        # Everyone is asked, since skipping those who cannot pay would show what their hands lack.
        verbs = ("pass", "road", "settlement", "city", "buy_card")
        build = builder.step(Step("special_build", t("build out of turn or pass")), *verbs)
        builder.notes["special_building"] = t("The special building phase begins.")
        builder.turn.append(builder.step(Step("special_building", effect=play.AskOthers(build))))

    def faults(self, state: State) -> Iterable[str]:
        return self._pairs.faults(state) if self._pairs else ()

    def panel(self, state: State, seat: int | None, flow: Flow) -> Json | None:
        return {paired.NAME: self._pairs.is_on(state)} if self._pairs else None


class SevenOrEight(FiveOrSix):
    name = "seven or eight players"
    title = t("Seven or eight players")
    seats = (7, 8)

    def defaults(self, chosen: Mapping[str, Value]) -> Mapping[str, Value]:
        return {paired.OPTION: True}

    def tiles(self, options: Mapping[str, Value]) -> Tiles:
        return _LARGEST_TILES
