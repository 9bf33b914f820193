"""How a game moves on: listing actions, applying them, and running turns to the next decision."""

from collections.abc import Mapping

from hexstead.engine.native import arrays, bits, card_rows
from hexstead.engine.state import core, pieces
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.chance import Stream
from hexstead.engine.turns.steps import Moments, Step, Verb, Veto
from hexstead.language.text import t


def means(state: State, seat: int, wanted: int) -> int:
    """Which of the wanted NEEDS bits the seat has."""
    cells = state.cells
    found = 0
    # One card a turn. A card joins `cards` only when the turn on which it was bought is over.
    if not cells[core.CARD_PLAYED]:
        cards = state.at.cards + seat * state.kit.card_row
        found = card_rows.present(cells, cards)
        if state.kit.card_row > core.ROW:
            found |= card_rows.present(cells, cards + core.ROW) << core.ROW
    if wanted >= core.NEEDS_PRICE:
        hand = core.HAND + seat * core.ROW
        prices = state.at.prices + seat * state.kit.items * core.ROW
        for item in range(state.kit.items):
            lacking = card_rows.above(cells, prices + item * core.ROW, hand)
            found |= bits.one_if(lacking == 0) * core.NEEDS_PRICE << item
        too_few = card_rows.above(cells, state.at.rates + seat * core.ROW, hand)
        found |= bits.one_if(too_few != (1 << core.ROW) - 1) * core.NEEDS_RATE
    return found & wanted


class Action:
    """One choice of one verb."""

    def __init__(self, text: str, verb: Verb, choice: int) -> None:
        self.text = text
        self.verb = verb
        self.choice = choice
        self.index = verb.base + choice


def _actor(state: State) -> int:
    return state.cells[state.at.end + (state.cells[core.DEPTH] - 1) * core.FRAME + core.SEAT]


def _draw(state: State, action: Action, seat: int, stream: Stream) -> int:
    tickets = action.verb.tickets(state, seat, action.choice) if action.verb.outcomes else 0
    if tickets == 0:
        return core.NONE
    return action.verb.outcome(state, seat, action.choice, stream.below(tickets))


class Flow:
    def __init__(
        self,
        actions: list[Action],
        steps: list[Step],
        opening: list[tuple[Step, int]],
        turn: list[Step],
        moments: Moments,
        trade_veto: Veto | None,
        points_to_win: int,
        last_turn: int,
    ) -> None:
        self.actions = actions
        self.texts = [action.text for action in actions]
        self.by_text = dict(zip(self.texts, actions, strict=True))
        self.passing = self.by_text["pass"].index if "pass" in self.by_text else core.NONE
        self.outcomes = max([action.verb.outcomes for action in actions])  # of any one action
        self.steps = steps
        self.opening = opening[::-1]
        self.turn_steps = len(turn)
        self._memory: list[object] = []
        self.turn = arrays.table(self._memory, [step.index for step in reversed(turn)])
        self.moments = moments
        self.trade_veto = trade_veto
        self.points_to_win = points_to_win
        self.last_turn = last_turn

    def start(self, state: State) -> None:
        """Begin a game on a blank state whose island has been dealt."""
        pieces.survey_island(state)
        if self.moments.game_started is not None:
            self.moments.game_started.run(state, 0, 0)
        for step, seat in self.opening:
            step.begin(state, seat)
        self.settle(state)

    def draw(self, state: State, index: int, stream: Stream) -> int:
        """The outcome that chance gives a legal action, or NONE if it has none."""
        return _draw(state, self.actions[index], _actor(state), stream)

    def odds(self, state: State, index: int) -> list[int]:
        """How many tickets each outcome of a legal action has. Empty if it has no chance."""
        action = self.actions[index]
        seat = state.actor()
        tickets = action.verb.tickets(state, seat, action.choice)
        weights = [0] * action.verb.outcomes if tickets else []
        for ticket in range(tickets):
            weights[action.verb.outcome(state, seat, action.choice, ticket)] += 1
        return weights

    def play(self, state: State, index: int, outcome: int) -> None:
        """Apply a legal action with a possible outcome."""
        self.play_until(state, index, outcome, None)

    def play_until(self, state: State, index: int, outcome: int, unlisted: bytes | None) -> int:
        """The same, but at a step that is marked in `unlisted` it lists no actions and gives NONE.

        Listing them is most of the work, and a search has no use for them where it ends.
        """
        action = self.actions[index]
        seat = _actor(state)
        if self.moments.acted is None:
            action.verb.apply(state, seat, action.choice, outcome)
        else:
            self._apply_aloud(state, action, seat, outcome)
        return self._settle(state, unlisted)

    def advance(self, state: State, index: int, stream: Stream) -> int:
        """Draw and play in one, and return the outcome."""
        action = self.actions[index]
        seat = _actor(state)
        outcome = _draw(state, action, seat, stream)
        if self.moments.acted is None:
            action.verb.apply(state, seat, action.choice, outcome)
        else:
            self._apply_aloud(state, action, seat, outcome)
        self.settle(state)
        return outcome

    def _apply_aloud(self, state: State, action: Action, seat: int, outcome: int) -> None:
        acted = self.moments.acted
        assert acted is not None
        acted.run(state, seat, core.NONE)
        action.verb.apply(state, seat, action.choice, outcome)
        acted.run(state, seat, (outcome + 1) << 16 | action.index)

    def settle(self, state: State) -> int:
        """Run on until someone has a decision or the game is over. Counts the legal actions."""
        return self._settle(state, None)

    def _settle(self, state: State, unlisted: bytes | None) -> int:
        cells = state.cells
        state.count = 0
        effects = 0
        while not cells[core.ENDING]:
            if self.moments.referee is not None:
                self.moments.referee.run(state, cells[core.ACTIVE], 0)
            elif state.points(cells[core.ACTIVE]) >= self.points_to_win:
                state.win(core.ON_POINTS, cells[core.ACTIVE])
            if cells[core.ENDING]:
                break
            if cells[core.DEPTH] == 0:
                self._next_turn(state)
            else:
                top = state.at.end + (cells[core.DEPTH] - 1) * core.FRAME
                step = self.steps[cells[top + core.STEP]]
                seat = cells[top + core.SEAT]
                if step.effect is not None:
                    effects += 1
                    if effects > 20_000:
                        raise step.effect.endless(step.name)
                    place = cells[top + core.PLACE]
                    state.pop()
                    step.effect.run(state, seat, place)
                    continue
                if unlisted is not None and unlisted[step.index]:
                    return core.NONE
                if self.offer(state, step, seat) or not step.skippable:
                    return state.count
                state.pop()
        if self.moments.referee is not None:
            self.moments.referee.run(state, cells[core.ACTIVE], 1)
        while cells[core.DEPTH]:
            state.pop()
        return 0

    def offer(self, state: State, step: Step, seat: int) -> int:
        """List the legal actions of the step that is on top of the stack, and count them."""
        state.legal[0] = step.given
        state.count = bits.one_if(step.given != core.NONE)
        verbs = step.always
        if step.needs:
            found = means(state, seat, step.needs)
            for byte in range(core.NEEDS_BYTES):
                verbs |= step.needing[256 * byte + (found >> 8 * byte & 255)]
        while verbs:
            # By way of an Action, whose type is far quicker to check than a verb's.
            first = self.actions[step.bases[bits.lowest(verbs)]]
            verbs &= verbs - 1
            before = state.count
            first.verb.offer(state, seat)
            if first.verb.veto is not None:
                self._strike_out(state, first.verb.veto, first.index, seat, before)
        if step.passable and state.count:
            state.offer(self.passing)
        return state.count

    def _strike_out(self, state: State, veto: Veto, base: int, seat: int, first: int) -> None:
        kept = first
        for n in range(first, state.count):
            if veto.reason(state, seat, state.legal[n] - base) is None:
                state.legal[kept] = state.legal[n]
                kept += 1
        state.count = kept

    def _next_turn(self, state: State) -> None:
        cells = state.cells
        if cells[core.TURN]:
            if self.moments.turn_ended is not None:
                self.moments.turn_ended.run(state, cells[core.ACTIVE], 0)
                if cells[core.ENDING]:
                    return
            if cells[core.TURN] >= self.last_turn:
                state.end_on_points(core.ON_ROUND_LIMIT)
                return
            cells[core.ACTIVE] = state.in_order(1)
        cells[core.TURN] += 1
        cells[core.CARD_PLAYED] = 0
        cards = state.players * state.kit.card_row
        if card_rows.any_in(cells, state.at.new_cards, cards):
            for card in range(cards):
                cells[state.at.cards + card] += cells[state.at.new_cards + card]
                cells[state.at.new_cards + card] = 0
        seat = cells[core.ACTIVE]
        state.note("turn", seat, cells[core.TURN])
        for n in range(self.turn_steps):
            state.push(self.turn[n], seat, 1, core.NONE)
        if self.moments.turn_started is not None:
            self.moments.turn_started.run(state, seat, 0)

    def why_no_trade(self, state: State) -> str | None:
        """Why players cannot trade now, or None if they can."""
        if state.cells[core.ENDING]:
            return t("the game is over")
        step = self.steps[state.cells[state.top() + core.STEP]]
        if not step.trading:
            return t("players trade only after production, with no other step waiting")
        if self.trade_veto is None:
            return None
        return self.trade_veto.reason(state, state.cells[core.ACTIVE], 0)

    def why_not_with(
        self, state: State, seat: int, partner: int, give: Mapping[str, int], get: Mapping[str, int]
    ) -> str | None:
        """Why these two may not trade so. The cards are `seat`'s, and empty if not yet named."""
        if self.moments.trade_ban is None:
            return None
        if seat != state.get(core.ACTIVE):
            seat, partner, give, get = partner, seat, get, give
        reason: str | None = self.moments.trade_ban(state, seat, partner, give, get)
        return reason
