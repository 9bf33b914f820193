"""What bots should know about the race: each car's best route, and how long it will take.

Racing, building across the route, blocking it, robbing a reserve and pushing all follow from that
one figure, since a bot weighs its rivals' as well as its own.
"""

from hexstead.engine.advice.economy import Economy
from hexstead.engine.advice.interface import Advice, Features
from hexstead.engine.native import arrays, bits, card_rows, vectors
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.language.text import t, tn
from hexstead.rules.rally.course import Course
from hexstead.rules.rally.forecast import start_hint
from hexstead.rules.rally.race_plan import RacePlan

# How much the race counts: to one who has chosen it, has chosen to build, or has yet to choose.
_RACING, _BUILDING, _OPENING = 15.0, 0.05, 0.5
_KEENNESS = {"racer": _RACING, "builder": 0.0}
_CARDS_A_POINT = 5.0
_NEVER = 9999.0
_AT_THE_FINISH = 20.0  # points
_HALF_WAY = 40.0  # rolls from the finish at which the race is worth half of that
_IN_HAND = 0.7  # how much of a fare a card counts for while it may yet be spent or lost
_IN_RESERVE = 0.78


class RallyAdvice(Advice):
    def __init__(self, course: Course, target: int) -> None:
        super().__init__()
        self.course = course
        self.target = target
        self.styles = ("racer", "builder")
        self.apart = ("reserve",)
        self.optional = ("drive", "reserve")
        self.reads_hands = True
        self.weights = "rally"
        self.seat = core.NONE
        self.keenness = 1.0
        self.styled = False  # a style fixes that seat's keenness
        self.own_keenness = 1.0

    def prepare(self, blank: State, economy: Economy) -> None:
        self.plan = RacePlan(self.course, economy)
        seats, edge_words = blank.players, blank.grid.edge_words
        # For each seat: what its plan was made from, and what it came to.
        self._memory: list[object] = []
        self.keys = arrays.words(self._memory, seats)
        self.paved = arrays.words(self._memory, seats * edge_words)  # edges with a road then
        self.wanted = arrays.words(self._memory, seats * edge_words)  # those it would build on
        self.rolls = arrays.doubles(self._memory, seats)
        self.unpaid = arrays.doubles(self._memory, seats * core.ROW)
        self.hops = arrays.ints(self._memory, seats)
        self.roads = arrays.ints(self._memory, seats)
        self.throws = arrays.doubles(self._memory, seats)

    def adopt(self, seat: int, style: str, ignored: frozenset[str]) -> None:
        self.seat = seat
        style = "builder" if "drive" in ignored else style
        self.styled = style in _KEENNESS
        self.keenness = self.own_keenness = _KEENNESS.get(style, 1.0)

    def choose_plan(self, state: State, economy: Economy, seat: int) -> None:
        """Race or build, whichever looks the quicker: doing half of each loses to both."""
        if seat == self.seat and self.styled:
            self.keenness = self.own_keenness
        elif not state.cells[core.TURN]:
            self.keenness = _OPENING
        else:
            cards = _CARDS_A_POINT * (self.target - state.points(seat))
            is_quicker = self._rolls(state, economy, seat) * (economy.total[seat] + 0.01) < cards
            self.keenness = _RACING if is_quicker else _BUILDING

    def devotion(self, state: State, economy: Economy, seat: int) -> float:
        return (self.keenness - 1.0) * self._race(state, economy, seat)

    def worth(self, state: State, economy: Economy, seat: int) -> float:
        return self._race(state, economy, seat)

    def _race(self, state: State, economy: Economy, seat: int) -> float:
        return _AT_THE_FINISH * _HALF_WAY / (_HALF_WAY + self._rolls(state, economy, seat))

    def is_about_to_win(self, state: State, economy: Economy, seat: int) -> bool:
        return self._rolls(state, economy, seat) < 14.0

    def describe(self, state: State, economy: Economy, seat: int, features: Features) -> None:
        course = self.course
        row = seat * core.ROW
        rolls = self.rolls[seat]
        features.add(min(rolls, 160.0) / 50.0)
        features.add(30.0 / (15.0 + rolls))
        missing = 0.0
        spare = 0
        for resource in range(core.BASE_RESOURCES):
            lack = self.unpaid[row + resource] - economy.held(state, seat, resource)
            features.add(max(lack, 0.0) / 5.0)
            missing += max(lack, 0.0)
            if lack < 0.0:
                spare += vectors.whole(-lack) // state.cells[state.at.rates + row + resource]
        features.add(missing / 10.0)
        for cards in range(0, 6, 2):
            features.add(min(max(cards + 1.0 + spare - missing, 0.0), 2.0) / 2.0)
        features.add(self.hops[seat] / 3.0)
        features.add(self.hops[seat] == 1)
        features.add(self.roads[seat] / 2.0)
        features.add(min(self.throws[seat], 6.0) / 2.0)
        features.add(state.total(course.reserves + row) / 5.0)
        car = course.car(state, seat)
        features.add(car != core.NONE and course.in_desert(state, car))
        features.add(car == core.NONE or car >= state.grid.hexes)
        features.add(course.needs_desert(state, seat))
        features.add(course.checkpoint)
        features.add(rolls == _NEVER)
        soonest = _NEVER
        for other in range(state.players):
            if other != seat:
                soonest = min(soonest, self._rolls(state, economy, other))
        features.add(30.0 / (15.0 + soonest))

    def reason(self, state: State, economy: Economy, seat: int, words: list[str]) -> str | None:
        if words[0] == "start":
            return start_hint(self.course, state, seat)
        self._rolls(state, economy, seat)
        return {
            "drive": tn(
                "Leaves {count} hex on your best route to the finish",
                "Leaves {count} hexes on your best route to the finish",
                self.hops[seat],
            ),
            "reserve": t("Keeps a card of your fare safe from sevens"),
            "push": t("Sets a rival's car back"),
            "steal_reserve": t("Takes a card that a rival has saved for the race"),
        }.get(words[0])

    def _rolls(self, state: State, economy: Economy, seat: int) -> float:
        """How long the seat's car is from the finish."""
        course = self.course
        cells = state.cells
        row = seat * core.ROW
        key = economy.key
        if seat != self.seat:  # A rival's plan stands until something that bears on it changes.
            key = 16 * vectors.whole(economy.total[seat] * 1e6) + state.built(seat, core.ROAD)
            key = vectors.digest_cells(key, cells, state.at.number, state.grid.hexes)
        for resource in range(card_rows.kinds(state.kit.resources)):
            key ^= bits.one_if(cells[core.BANK + resource] > 1) << resource
        key = vectors.digest_cells(key, cells, core.HAND + row, core.ROW)
        key = vectors.digest_cells(key, cells, state.at.due + row, core.ROW)
        key = vectors.digest_cells(key, cells, course.reserves + row, core.ROW)
        key = vectors.digest_cells(key, cells, course.cars + seat, 1)
        key = vectors.digest_cells(key, cells, course.checked + seat, 1)
        if key != self.keys[seat] or self._is_crossed(state, seat):
            self.keys[seat] = key
            economy.prospect(state, seat)
            self._time(state, economy, seat, self._plan(state, seat))
        return self.rolls[seat]

    def _is_crossed(self, state: State, seat: int) -> bool:
        """Whether a road has gone since the seat's plan was made, or come where it wanted one."""
        words = state.grid.edge_words
        for part in range(words):
            paved = state.words[state.at.paved + part]
            if self.paved[seat * words + part] & ~paved or self.wanted[seat * words + part] & paved:
                return True
        return False

    def _note_crossings(self, state: State, seat: int, stop: int) -> None:
        words = state.grid.edge_words
        for part in range(words):
            self.paved[seat * words + part] = state.words[state.at.paved + part]
            self.wanted[seat * words + part] = 0
        while stop != core.NONE:
            if self.plan.crossing[stop] != core.NONE:
                bits.mark(self.wanted, seat * words, self.plan.crossing[stop], 1)
            stop = self.plan.came_from[stop]

    def _time(self, state: State, economy: Economy, seat: int, goal: int) -> None:
        row = seat * core.ROW
        self._note_crossings(state, seat, goal)
        if goal == core.NONE:
            self.rolls[seat] = _NEVER
            self.hops[seat] = 5
            self.roads[seat] = 0
            self.throws[seat] = 0.0
            for resource in range(card_rows.kinds(state.kit.resources)):
                self.unpaid[row + resource] = 5.0
            return
        economy.ask(state, seat, _IN_HAND)
        for resource in range(card_rows.kinds(state.kit.resources)):
            fare = self.plan.fares[goal * core.ROW + resource]
            saved = min(fare, state.cells[self.course.reserves + row + resource])
            self.unpaid[row + resource] = fare - saved
            economy.need[resource] = fare - _IN_RESERVE * saved
        economy.add_price(state, seat, core.ROAD, 1.2 * self.plan.roads[goal])
        price = state.price_row(seat, core.ROAD)
        cards = 0.0
        for resource in range(card_rows.kinds(state.kit.resources)):
            self.unpaid[row + resource] += self.plan.roads[goal] * state.cells[price + resource]
            lack = max(0.0, economy.need[resource] - economy.have[resource])
            cards += lack if state.bank(resource) > 1 else 12.0 * lack
        self.hops[seat] = self.plan.hops[goal]
        self.roads[seat] = self.plan.roads[goal]
        self.throws[seat] = self.plan.throws[goal]
        delay = self.plan.hops[goal] + 0.4 * cards + 0.7 * state.players * self.plan.throws[goal]
        self.rolls[seat] = economy.wait(state, seat) + delay

    def _plan(self, state: State, seat: int) -> int:
        """The finish of the route that suits the seat's income, cards and roads, or NONE."""
        if seat == self.seat and not self.own_keenness:
            return core.NONE
        self.plan.plan(state, seat)
        return self.plan.goal
