"""Pieces that no player owns, and a turn with other steps."""

from collections.abc import Iterator

from hexstead.variant import Action, Fact, Field, Lesson, Look
from hexstead.variant import Options, State, Step, Variant, printed, t, tn

TOKENS = 20


def opponent(seat: int) -> int:
    return 1 - seat


def price(state: State, seat: int) -> int:
    return 2 if state.points(seat) > state.points(opponent(seat)) else 1


def can_afford(state: State, seat: int) -> bool:
    return bool(state["trade_tokens", seat] >= price(state, seat))


def in_supply(state: State) -> int:
    return TOKENS - sum(int(state["trade_tokens", seat]) for seat in state.seats)


def earn(state: State, seat: int, tokens: int) -> None:
    if tokens := min(tokens, in_supply(state)):
        state["trade_tokens", seat] += tokens
        line = tn("{who} earns {count} trade token.", "{who} earns {count} trade tokens.", tokens)
        state.say(line, seat)


def sites(state: State, kind: str) -> list[tuple[int, str]]:
    return [(neutral, place) for neutral in state.neutrals for place in state.sites(neutral, kind)]


class NeutralRoad(Action):
    """Build a road for either neutral, free."""

    takes = ("owner", "edge")
    steps = ("neutral_road",)
    says = "{who} builds a road for {0}."

    def choices(self, state: State, seat: int) -> list[tuple[int, str]]:
        return sites(state, "road")

    def play(self, state: State, seat: int, neutral: int, edge: str) -> None:
        state.put(neutral, "road", edge)


class NeutralSettlement(Action):
    """Build a settlement for either neutral, free."""

    takes = ("owner", "corner")
    steps = ("neutral_settlement",)
    says = "{who} builds a settlement for {0} at {1}."

    def choices(self, state: State, seat: int) -> list[tuple[int, str]]:
        return sites(state, "settlement")

    def play(self, state: State, seat: int, neutral: int, corner: str) -> None:
        state.put(neutral, "settlement", corner)


class ForceTrade(Action):
    """Pay tokens to take two random cards from your opponent, and give back two of your choice."""

    label = "Force a trade"
    steps = ("roll", "main")
    says = "{who} forces a trade."

    def allowed(self, state: State, seat: int) -> bool:
        held = state.hand_size(opponent(seat))
        return can_afford(state, seat) and held > 0 and held + state.hand_size(seat) >= 2

    def play(self, state: State, seat: int) -> None:
        state["trade_tokens", seat] -= price(state, seat)
        state.steal(seat, opponent(seat))
        state.steal(seat, opponent(seat))
        state.ask("give_back", seat, times=2)


class GiveBack(Action):
    """Give your opponent a card of your choice."""

    takes = ("resource",)
    steps = ("give_back",)
    secret = "all"
    reveals = True  # To the opponent, who gets the card.
    says = says_to_others = "{who} gives a card back."

    def allowed(self, state: State, seat: int, resource: str) -> bool:
        return state.can_pay(seat, {resource: 1})

    def play(self, state: State, seat: int, resource: str) -> None:
        state.give(seat, opponent(seat), {resource: 1}, secret=True)


class SendHome(Action):
    """Pay tokens to send the robber to the desert."""

    label = "Send the robber home"
    steps = ("roll", "main")
    says = "{who} sends the robber home."

    def allowed(self, state: State, seat: int) -> bool:
        return can_afford(state, seat) and state.robber not in (None, state.hex_of("desert"))

    def play(self, state: State, seat: int) -> None:
        state["trade_tokens", seat] -= price(state, seat)
        state.move_robber(state.hex_of("desert"))


class Retire(Action):
    """Once a turn, give up a soldier that you have played for 2 tokens."""

    label = "Give up a soldier"
    steps = ("roll", "main")
    says = "{who} gives up a soldier."

    def allowed(self, state: State, seat: int) -> bool:
        has_soldier = "soldier" in state.cards("played", seat)
        return has_soldier and not state["has_retired"] and in_supply(state) > 0

    def play(self, state: State, seat: int) -> None:
        state["has_retired"] = 1
        state.move_cards({"soldier": 1}, ("played", seat), "retired")
        earn(state, seat, 2)


class Neutrals(Variant):
    """Two players share the island with two neutral colours, roll twice, and force trades.

    Each neutral starts with one settlement and no road. Neutrals collect nothing, but they take up
    room and can hold Longest Road. After the opening, whenever you build a road or a settlement,
    you build the same for either neutral, free: a road, if neither can build a settlement.

    A turn has two rolls. The second is thrown again until its sum differs from the first.

    You start with 5 of the 20 trade tokens. A settlement earns 2 at the desert and 1 on the coast,
    or 3 for both, in the opening too. Once a turn you may give up a played soldier for 2, which can
    cost you Largest Army. Forcing a trade, or sending the robber to the desert, costs 1 token, or 2
    if you are ahead on visible points.

    *Rulings:* the neutrals start on the two inland corners that lie farthest apart, north and
    south. A forced trade takes one card if your opponent has no more, and you still give back two.
    On an island with no desert, the robber is sent off the board.
    """

    title = "Two with neutrals"
    credit = "Klaus Teuber (Catan for Two)"
    players = (2, 2)
    neutrals = 2
    needs = ["roll", "robber"]
    fields = [
        Field(
            "trade_tokens", per=["seat"], start=5, high=TOKENS, seen_by="everyone", label="Tokens"
        ),
        Field("first_roll", high=12, each_turn=True, seen_by="everyone"),
        Field("has_retired", high=1, each_turn=True, seen_by="everyone"),
        Field("retired", pile_of="cards", seen_by="everyone"),
    ]
    actions = [ForceTrade, SendHome, Retire, GiveBack, NeutralRoad, NeutralSettlement]
    in_hands = ["give_back"]
    steps = {
        "neutral_road": Step("build a road for a neutral", skippable=True),
        "neutral_settlement": Step("build a settlement for a neutral", skippable=True),
        "give_back": Step("give back a card", skippable=True),
    }
    step_reasons = {
        "neutral_road": "Whenever you build, so does a neutral.",
        "neutral_settlement": "Whenever you build, so does a neutral.",
        "give_back": "A forced trade ends with two cards of your choice.",
    }
    looks = {"trade_tokens": Look("🪙"), "neutrals": Look("🪙", label="Tokens")}

    def change_turn(self, steps: list[str]) -> None:
        steps.insert(steps.index("roll"), "roll")

    def game_started(self, state: State) -> None:
        inland = [corner for corner in state.corners if not state.on_coast(corner)]
        for neutral, corner in zip(state.neutrals, (inland[0], inland[-1]), strict=True):
            state.put(neutral, "settlement", corner)

    def rerolls(self, state: State, seat: int, number: int) -> bool:
        return bool(number == state["first_roll"])

    def rolled(self, state: State, seat: int, number: int) -> None:
        state["first_roll"] = state["first_roll"] or number

    def built(self, state: State, seat: int, kind: str, place: str) -> None:
        if kind == "settlement":
            at_desert = "desert" in map(state.terrain, state.hexes_at(place))
            earn(state, seat, 2 * at_desert + state.on_coast(place))
        if state.turn and kind in ("road", "settlement"):
            can_settle = kind == "settlement" and sites(state, kind)
            state.ask("neutral_settlement" if can_settle else "neutral_road", seat)

    def panel(self, state: State, seat: int | None) -> Iterator[Fact]:
        if state["first_roll"]:
            yield Fact(t("First roll"), state["first_roll"])
        if seat is not None:
            yield Fact(t("A token action costs"), price(state, seat), look="trade_tokens")

    def first_game_lessons(self, options: Options) -> dict[str, Lesson]:
        rolls = "You roll twice in every turn, and both numbers pay."
        road = "Use the neutrals to get in your opponent's way. They can take Longest Road, too."
        return {
            "rolls": Lesson(rolls, when="step roll", points_at="panel dice"),
            "road": Lesson(road, when="step neutral_road", points_at="place legal"),
        }

    def printed_kit(self, options: Options, players: int) -> printed.Kit:
        start = "Give each player 5 trade tokens, and put out a settlement of each neutral colour."
        where = "They stand on the inland corners that lie farthest north and south."
        again = "Do so a second time. If the same number comes, try again."
        return printed.Kit(
            parts=[printed.Counters("trade tokens", {"🪙": TOKENS}, label="Trade")],
            set_up=[printed.Reminder("Neutrals", start, ruling=where)],
            turn=[
                printed.Reminder("Produce again", again),
                printed.Reminder("Trade and build", "In any order. Build for a neutral, too."),
            ],
        )
