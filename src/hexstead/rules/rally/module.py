"""How the rally is put together."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

from hexstead.board.tiles import Island
from hexstead.engine.advice.interface import Advice
from hexstead.engine.errors import InvalidInput
from hexstead.engine.formats.reading import Json
from hexstead.engine.maps.text import read_map
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.ruleset.components import require_terrain
from hexstead.engine.ruleset.module import Drawing, Module, Piece
from hexstead.engine.ruleset.options import Option, Value
from hexstead.engine.ruleset.printed_parts import Kit
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.state.common_fields import COUNTED, PUBLIC, RESOURCES
from hexstead.engine.state.fields import Field
from hexstead.engine.turns.flow import Flow
from hexstead.engine.turns.steps import Step
from hexstead.engine.turns.wording import Wording
from hexstead.engine.view.view_json import by_kind
from hexstead.language.documents import document
from hexstead.language.text import spoken, t, tc
from hexstead.rules.rally import dealing, driving, forecast, lessons, panel, printed, starts, words
from hexstead.rules.rally.course import Course
from hexstead.rules.rally.layout import lay_out
from hexstead.rules.rally.passable import Passage

_CAR = Drawing("M-10 4V-1L-5-2L-3-6H4L6-2L10-1V4H7A2 2 0 0 1 3 4H-3A2 2 0 0 1-7 4Z")
_MOVES_WHEN_FREE = 20  # a turn, on an island whose blank chips make some rounds cost nothing


class Rally(Module):
    name = "rally"
    title = t("Paris-Catan Rally")
    seats = (2, 6)
    styles = (("racer", "normal:style=racer"), ("builder", "normal:style=builder"))
    drawings = MappingProxyType({"car": _CAR})
    options = (
        Option(
            "course",
            "point",
            t("Course"),
            t(
                "From tip to tip, or Solcher's wide one with several starts and finishes. "
                "A map's own starts and finishes come first."
            ),
            choices=("point", "wide"),
        ),
        Option(
            "checkpoint",
            False,
            t("Checkpoint"),
            t("A car finishes only if it has been in the desert, or at a map's own checkpoint."),
        ),
        Option(
            "push", False, t("Pushing"), t("A driver may push a car on the hex entered sideways.")
        ),
        Option(
            "reserve",
            "hidden",
            t("Reserve"),
            t("Face down and out of the bank, or an open tally whose cards return to the bank."),
            choices=("hidden", "tally"),
        ),
        Option(
            "starts",
            "choice",
            t("Starts"),
            t(
                "On the wide course, players choose their starts in seat order, or draw them by "
                "lot."
            ),
            choices=("choice", "lot"),
        ),
        Option(
            "shortest_course",
            0,
            t("Shortest course"),
            t("The island is dealt again if a start's cheapest route costs fewer cards than this."),
        ),
        Option(
            "longest_course",
            0,
            t("Longest course"),
            t(
                "The island is dealt again if a start's cheapest route costs more. 0 means no "
                "limit."
            ),
        ),
    )

    def defaults(self, chosen: Mapping[str, Value]) -> Mapping[str, Value]:
        if chosen.get("map") and read_map(str(chosen["map"])).marked("checkpoint"):
            return {"points_to_win": 12, "checkpoint": True}
        return {"points_to_win": 12}

    def help(self) -> str:
        return document(Path(__file__).with_name("rules.md").read_text(encoding="utf-8"))

    def printed(self, rules: Rules) -> Kit:
        return printed.kit(rules, self.layout)

    def setup(self, builder: Builder) -> None:
        self.points_to_win = builder.number("points_to_win")
        tally = self.tally = builder.options["reserve"] == "tally"
        course = self.course = self._lay_course(builder)
        wide = self.wide = len(course.starts) > 1
        self._declare_fields(builder)
        dealing.bound_course(builder, course)
        builder.notes.update(words.notes(builder))
        builder.transfers.update(words.TRANSFERS)
        builder.reword_step(Step("main", t("build, trade, drive or end the turn"), trading=True))
        lessons.declare(builder, course)
        wordings = words.wordings(builder, course, tally)
        if wide:
            first = self._add_starts(builder, wordings["start"])
            builder.opening[:0] = [(first, seat) for seat in range(builder.players)]
        else:
            builder.contents.update(
                (course.cars + n, course.starts[0]) for n in range(builder.players)
            )
        push = None
        if builder.options["push"]:
            push = builder.step(Step("push", t("push a car or pass"), place="hex", passable=True))
            builder.verb(driving.Push(course), wordings["push"], "push")
        limit = 0 if builder.tiles.for_dice else _MOVES_WHEN_FREE
        finish = builder.ending("finish", t("the car reached the finish"))
        builder.verb(driving.Reserve(course, tally), wordings["reserve"], "main")
        builder.verb(driving.Drive(course, tally, push, limit, finish), wordings["drive"], "main")
        builder.verb(driving.StealReserve(course, tally), wordings["steal_reserve"], "steal")

    def _lay_course(self, builder: Builder) -> Course:
        options, checkpoint = builder.options, bool(builder.options["checkpoint"])
        if builder.tiles.map is not None:
            builder.is_revised(2)  # A record of revision 1 could not name one of our courses.
        is_large = builder.players > 4 or bool(options["large_island"])
        layout = lay_out(builder.tiles, options["course"] == "wide", is_large)
        if checkpoint and not layout.checkpoints:
            require_terrain(builder.tiles, "desert", self.name)
        self._passage = None if layout.is_usual else Passage(builder, layout, checkpoint)
        self.layout = self._passage.layout if self._passage else layout
        if not layout.in_rows:
            builder.north = "corner"
        return Course(builder.shape, self.layout, checkpoint)

    def _add_starts(self, builder: Builder, choosing: Wording) -> Step:
        course = self.course
        if builder.options["starts"] == "lot":
            step = builder.step(Step("draw_start", t("draw a start by lot"), skippable=True))
            builder.verb(starts.DrawStart(course), starts.wording(builder, course), step.name)
        else:
            step = builder.step(Step("choose_start", t("choose where to start"), skippable=True))
            builder.verb(driving.Start(course), choosing, step.name)
        return step

    def _declare_fields(self, builder: Builder) -> None:
        course, seat = self.course, builder.seat
        if self.tally:
            reserve = Field("reserve", PUBLIC, (seat, builder.resource), high=30_000, in_rows=True)
        else:
            most = builder.fields["hand"].high
            reserve = Field("reserve", COUNTED, (seat, builder.resource), high=most, pool=RESOURCES)
        course.reserves = builder.field(reserve).at
        course.cars = builder.field(Field("car", PUBLIC, (seat,), holds=builder.hex_or_sea)).at
        course.checked = builder.field(Field("checkpoint", PUBLIC, (seat,), high=1)).at
        course.stalled = builder.field(Field("stalled", PUBLIC, high=1), each_turn=True).at
        if not builder.tiles.for_dice:
            moves = Field("moves_driven", PUBLIC, high=_MOVES_WHEN_FREE)
            course.moves = builder.field(moves, each_turn=True).at

    def check_island(self, island: Island) -> None:
        course = self.course
        if course.checkpoint and not course.checkpoints and core.DESERT not in island.terrains:
            raise InvalidInput(t("the checkpoint needs a desert"))
        if self._passage:
            self._passage.check(island.terrains)

    def faults(self, state: State) -> Iterable[str]:
        course = self.course
        for seat in range(state.players):
            car = course.car(state, seat)
            if car == core.NONE:
                if state.turn():
                    yield t("seat {seat}'s car must stand somewhere", seat=seat)
            elif car in course.starts:
                continue
            elif car >= state.grid.hexes:
                yield t("seat {seat}'s car is at sea, away from the start", seat=seat)
            elif state.crop(car) == core.WATER:
                terrain = state.kit.components.terrains[state.terrain(car)].name
                yield t("seat {seat}'s car is in the {terrain}", seat=seat, terrain=spoken(terrain))
            elif course.needs_desert(state, seat) and course.is_checkpoint(state, car):
                yield (
                    t(
                        "seat {seat}'s car is at a checkpoint, so it has passed the checkpoint",
                        seat=seat,
                    )
                    if course.checkpoints
                    else t(
                        "seat {seat}'s car is in the desert, so it has passed the checkpoint",
                        seat=seat,
                    )
                )
            elif course.would_finish(state, seat, car) and not state.get(core.ENDING):
                yield t("seat {seat}'s car has finished, so the game is over", seat=seat)

    def _finishes(self) -> list[str]:
        return [f"h{hex_}" for hex_ in self.course.finishes]

    def pieces(self, state: State, seat: int | None) -> Iterable[Piece]:
        course = self.course
        yield from (
            Piece("start", f"h{hex_}", None, tc("course", "Start")) for hex_ in course.starts
        )
        yield from (
            Piece("finish", place, None, tc("course", "Finish")) for place in self._finishes()
        )
        for hex_ in range(state.grid.hexes):
            if course.checkpoint and course.is_checkpoint(state, hex_):
                yield Piece("checkpoint", f"h{hex_}", None, t("Checkpoint"))
        for driver in range(state.players):
            if course.car(state, driver) != core.NONE:
                yield Piece("car", f"h{course.car(state, driver)}", driver, t("Car"))

    def panel(self, state: State, seat: int | None, flow: Flow) -> Json:
        course = self.course
        cars = [panel.car(course, state, n, self.tally) for n in range(state.players)]
        public = {
            "course": "wide" if self.wide else "point",
            "checkpoint": bool(course.checkpoint),
            "finish": self._finishes(),
            "cars": cars,
            "stalled": bool(state.get(course.stalled)),
            "deserts": forecast.deserts(course, state),
            "standings": forecast.standings(cars),
            "starts": forecast.free_starts(course, state),
            "fares": [],
            "route": None,
            "quickest": None,
        }
        return public if seat is None else self.own_panel(state, seat, flow, public)

    def own_panel(self, state: State, seat: int, flow: Flow, public: Json) -> Json:
        course, cars = self.course, public["cars"].copy()
        cars[seat] = cars[seat] | {"reserve": by_kind(state, course.reserves + seat * core.ROW)}
        return public | {
            "cars": cars,
            "fares": panel.fares(course, state, seat),
            "route": panel.route(course, state, seat),
            "quickest": forecast.quickest_route(course, state, seat),
        }

    def measures(self) -> Any:
        from hexstead.rules.rally.measures import measures_for

        return measures_for(self)

    def companion(self) -> Any:
        from hexstead.rules.rally.companion import RallyAdaptation

        return RallyAdaptation(self.course)

    def advice(self) -> Advice:
        from hexstead.rules.rally.advice import RallyAdvice

        advice = RallyAdvice(self.course, self.points_to_win)
        if self.wide:
            advice.weights = "rally-solcher"
        return advice
