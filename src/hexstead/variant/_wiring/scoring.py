"""Plug-ins' awards, points and targets, and who wins by them."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from hexstead.engine.errors import Conflict, InvalidInput
from hexstead.engine.formats import reading
from hexstead.engine.ruleset.builder import Prize
from hexstead.engine.ruleset.display import Look
from hexstead.engine.state import awards, core
from hexstead.engine.state.buffer import State
from hexstead.engine.state.common_fields import PUBLIC
from hexstead.engine.state.fields import Field
from hexstead.engine.turns.wording import Note, literal, spoken
from hexstead.language.text import t
from hexstead.variant import _checks
from hexstead.variant._components import Award
from hexstead.variant._wiring.calls import Call
from hexstead.variant._wiring.questions import Question, whole
from hexstead.variant._wiring.referee import Contest, Referee

if TYPE_CHECKING:
    from hexstead.variant._module import Plugin
    from hexstead.variant._wiring.joint import Joint

_Road = tuple[int, int, int]  # its ends, and what it counts
_LARGEST = 9999
_ROUNDS = 100  # of `score_changed` changing the score again
_OFFSET = 2000  # a call that is put aside holds no negative numbers


def _scores(seat: int, old: int, new: int) -> tuple[int, ...]:
    return seat, old - _OFFSET, new - _OFFSET


def _changes_hands(title: str) -> Note:
    return Note(
        t("{who} takes the {award}.", award=title),
        says_of_nobody=t("Nobody holds the {award} now.", award=title),
    )


@lru_cache(maxsize=4096)
def _longest_trail(roads: tuple[_Road, ...], blocked: frozenset[int]) -> int:
    ways: defaultdict[int, list[tuple[int, int, int]]] = defaultdict(list)
    for n, (one, other, value) in enumerate(roads):
        ways[one].append((1 << n, other, value))
        ways[other].append((1 << n, one, value))

    def onward(corner: int, walked: int) -> int:
        lengths = (
            value + (0 if end in blocked else onward(end, walked | road))
            for road, end, value in ways[corner]
            if not walked & road
        )
        return max(lengths, default=0)

    return max((onward(corner, 0) for corner in ways), default=0)


class Scoring:
    """Points that follow from how things stand are counted with those of the buildings.

    No position holds them, so they are right even in one that was edited.
    """

    def __init__(self, joint: "Joint") -> None:
        self._joint, self._builder = joint, joint.builder
        self.added = core.NONE  # the cells for what each seat has been given
        self.contests: list[Contest] = []

    def add_award(self, plugin: "Plugin", award: Award) -> None:
        builder, name = self._builder, _checks.name(award.name)
        label = plugin.text(award.label or spoken(name).title())
        if not callable(award.count):
            raise InvalidInput("its count must be a function of (state, seat)")
        tally = Question(plugin, award.count, partial(whole, -_LARGEST, _LARGEST))
        points, least = reading.whole(award.points, -20, 20), reading.whole(award.least, 0, 999)
        holder = builder.field(Field(name, PUBLIC, holds=builder.seat))
        self.contests.append(Contest(name, holder.at, points, least, tally))
        builder.awards.append(Prize(name, label, points, least, tally.ask))
        builder.notes[name] = _changes_hands(literal(label))

    def add_teams(self, teams: Iterable[Iterable[int]]) -> None:
        seats = self._joint.lookups.seat
        if found := tuple(tuple(sorted(seats[seat] for seat in team)) for team in teams):
            members = [seat for team in found for seat in team]
            if len(set(members)) < len(members) or not all(found):
                raise InvalidInput("a team needs a seat, and a seat can be in only one team")
            self._builder.claim(t("the teams"))
            self._builder.teams = found

    def install(self) -> None:
        joint, builder = self._joint, self._builder
        self.extras = joint.questions("extra_points", partial(whole, -99, 99))
        self.targets = joint.questions("points_to_win", partial(whole, 1, _LARGEST), 2)
        self.road_values = joint.questions(
            "road_value", partial(whole, 0, 9), 3, builder.edge.words
        )
        self.hearers = [Call(p, hook, _scores) for p, hook in joint.having("score_changed")]
        if self.hearers:
            known = Field("_points", PUBLIC, (builder.seat,), low=-_LARGEST, high=_LARGEST)
            self._known = builder.field(known).at
        if builder.awards or self.extras:
            self.added = builder.at.take(builder.players)
        self.extra_sites = joint.questions("extra_sites", self._corners)
        self.route_length = self._route_length()
        self.awards_road = builder.kit.awards_road
        if self.road_values or self.route_length:
            builder.kit.awards_road = False  # The referee awards it, once it has counted.
        if title := literal(builder.looks.get("longest_road", Look()).label):
            builder.notes["longest_road"] = _changes_hands(title)
        teams = [(seat, *others) for seat, others in enumerate(joint.lookups.partners)]
        self._referee = Referee(self, builder.number("points_to_win"), teams)
        if self.targets:
            builder.target = self._referee.target
        judges = self.hearers, self.targets, self.road_values, builder.teams
        if self.added != core.NONE or any(judges) or self.extra_sites or self.route_length:
            builder.listen("referee", self._referee)

    def _corners(self, answer: Iterable[str]) -> tuple[int, ...]:
        corners = self._joint.lookups.corner
        return tuple([corners[corner] for corner in answer])

    def _route_length(self) -> Question | None:
        joint = self._joint
        for plugin, hook in joint.having("route_length"):
            for other, _ in (*joint.having("route_length"), *joint.having("road_value")):
                if other is not plugin:
                    raise Conflict.between(plugin.name, other.name, t("both measure Longest Road"))
            return Question(plugin, hook, partial(whole, 0, 99))
        return None

    def restore(self, state: State) -> None:
        """After the buildings' points have been counted afresh."""
        for seat in range(state.players if self.added != core.NONE else 0):
            cell = state.at.building_points + seat
            state.put(cell, state.get(cell) + state.get(self.added + seat))

    def end_on_points(self, state: State, ending: int) -> None:
        self._referee.score(state)
        totals = [self._referee.team_points(state, seat) for seat in range(state.players)]
        state.put(core.ENDING, ending)
        for seat, total in enumerate(totals):
            state.put(core.WINNER + seat, int(total == max(totals)))

    def share_the_win(self, state: State) -> None:
        ending = state.get(core.ENDING)
        if ending in self._builder.endings_on_points:
            self.end_on_points(state, ending)
        for team in self._builder.teams:
            if any(state.get(core.WINNER + seat) for seat in team):
                for seat in team:
                    state.win(ending, seat)

    def count_roads(self, state: State) -> None:
        lookups, at = self._joint.lookups, state.at
        roads: list[list[_Road]] = [[] for _ in range(state.kit.owners)]
        for edge, owner in enumerate(state.read(at.roads, state.grid.edges)):
            if owner != core.NONE:
                value = 1
                for question in self.road_values:
                    value = question.ask(state, owner, edge, value)
                one, other = lookups.shape.edge_corners[edge]
                roads[owner].append((one, other, value))
        for owner, own in enumerate(roads):
            ends = {corner for road in own for corner in road[:2]}
            blocked = frozenset(
                c for c in ends if state.get(at.owner + c) not in (owner, core.NONE)
            )
            state.put(at.road_length + owner, _longest_trail(tuple(own), blocked))
        if self.awards_road:
            awards.compare_roads(state)

    def tell(self, state: State) -> None:
        for _ in range(_ROUNDS):
            known = state.read(self._known, state.players)
            seat = next((n for n, old in enumerate(known) if state.public_points(n) != old), None)
            if seat is None or state.get(core.ENDING):
                return
            new = state.public_points(seat)
            state.put(self._known + seat, new)
            for call in self.hearers:
                call.run(state, (seat, known[seat] + _OFFSET, new + _OFFSET))
            self._referee.score(state)
        raise InvalidInput("score_changed changes the score again and again for ever")
