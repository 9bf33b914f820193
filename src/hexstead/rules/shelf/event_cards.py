"""A deck in place of the dice, a change to what a roll pays, and decisions for everyone."""

from collections import Counter
from collections.abc import Callable, Iterator

from hexstead.variant import Action, Deck, Fact, Field, Lesson, Look, Options
from hexstead.variant import Payment, Piece, State, Step, Variant, printed, t

# Each event's text, and the numbers of the cards that show it.
EVENTS = {
    "robber": ("", [7] * 6),
    "plenty": ("Everyone takes a resource.", [2]),
    "conflict": ("The largest army steals a card.", [3]),
    "retreat": ("The robber goes back to the desert.", [4, 4]),
    "tournament": ("Those with the most soldiers played take a resource.", [5]),
    "advantage": ("The longest road steals a card.", [5]),
    "neighbours": ("Everyone gives a card to the next seat.", [6]),
    "earthquake": ("Everyone has a road damaged.", [6]),
    "epidemic": ("Cities collect only one card.", [6, 8]),
    "calm_seas": ("Those with the most buildings on harbours take a resource.", [9, 12]),
    "charity": ("Those with the most points give a card to someone with fewer.", [10, 11]),
    "quiet": ("", [3, 4, 5, 5, 6, 6, 8, 8, 8, 8, 9, 9, 9, 10, 10, 11]),
}
CARDS = Counter(f"{n}_{event}" for event, (_, numbers) in EVENTS.items() for n in numbers)
UNSEEN = 5
Count = Callable[[State, int], int]


def soldiers(state: State, seat: int) -> int:
    return state.cards("played", seat).get("soldier", 0)


def on_harbours(state: State, seat: int) -> int:
    return len([*filter(state.harbour_at, state.buildings(seat))])


def leaders(state: State, count: Count) -> list[int]:
    """Those with the most, which takes at least one."""
    counts = [count(state, seat) for seat in state.seats]
    most = max(1, *counts)
    return [seat for seat in state.in_order() if counts[seat] == most]


def damaged(state: State, seat: int) -> list[str]:
    return [edge for edge in state.roads(seat) if state["damaged", edge]]


class DrawEvent(Action):
    """The card's event happens, and then its number pays."""

    label = "Draw a card"
    replaces = "roll"
    draws = "events"
    says = "{who} draws {outcome}."

    def play(self, state: State, seat: int, card: str) -> None:
        number, _, state["event"] = card.partition("_")
        state.move_cards({card: 1}, ("events_shown", seat), "events_discards")
        state.resolve_roll(int(number))


class PassOn(Action):
    """Choose the card that the next seat gets, once everyone has chosen."""

    takes = ("resource",)
    steps = ("pass_on",)
    secret = "all"
    reveals = True  # The last choice shows each seat what it gets.
    says = "{who} puts {0} aside."
    says_to_others = "{who} puts a card aside."

    def allowed(self, state: State, seat: int, resource: str) -> bool:
        return state.can_pay(seat, {resource: 1})

    def play(self, state: State, seat: int, resource: str) -> None:
        state.move_cards({resource: 1}, ("hand", seat), ("gift", seat), secret=True)


class Donate(Action):
    """Give a card to a player with fewer visible points."""

    takes = ("seat", "resource")
    steps = ("donate",)
    secret = "all"
    reveals = True  # To whoever gets the card.
    says = says_to_others = "{who} helps a neighbour."

    def choices(self, state: State, seat: int) -> list[tuple[int, str]]:
        poorer = [other for other in state.seats if state.points(other) < state.points(seat)]
        return [(other, resource) for resource in state.cards("hand", seat) for other in poorer]

    def play(self, state: State, seat: int, other: int, resource: str) -> None:
        state.give(seat, other, {resource: 1}, secret=True)


class Damage(Action):
    """Mark one of your roads as damaged."""

    takes = ("edge",)
    steps = ("damage",)
    says = "One of {who}'s roads is damaged."

    def choices(self, state: State, seat: int) -> list[str]:
        return [edge for edge in state.roads(seat) if not state["damaged", edge]]

    def play(self, state: State, seat: int, edge: str) -> None:
        state["damaged", edge] = 1


class Repair(Action):
    """Mend a damaged road, so that you can build roads again."""

    takes = ("edge",)
    steps = ("main", "special_build")
    cost = {"wood": 1, "brick": 1}
    says = "{who} repairs a road."

    def choices(self, state: State, seat: int) -> list[str]:
        return damaged(state, seat)

    def play(self, state: State, seat: int, edge: str) -> None:
        state["damaged", edge] = 0


class EventCards(Variant):
    """Thirty-six cards replace the dice, and many of them bring an event.

    The cards have the same spread of numbers as two dice, and are shuffled again when five are
    left. A card's event happens first, and then its number pays. "Most" takes at least one.

    | Number | Event | What happens |
    |---|---|---|
    | 7 (six cards) | Robber | As a rolled seven |
    | 2 | Plenty | Everyone takes a resource of their choice |
    | 3 | Conflict | Largest Army, or else the one player with the most soldiers, steals a card |
    | 4, 4 | Retreat | The robber goes back to the desert |
    | 5 | Tournament | Those with the most soldiers played each take a resource |
    | 5 | Advantage | Longest Road, or else the one player with the longest road, steals a card |
    | 6 | Neighbours | Everyone gives a card of their choice to the next seat, all at once |
    | 6 | Earthquake | Everyone marks one of their roads as damaged |
    | 6, 8 | Epidemic | Cities collect only one card from each hex |
    | 9, 12 | Calm seas | Those with the most buildings on harbours each take a resource |
    | 10, 11 | Charity | Those with the most visible points give a card to a player with fewer |

    The other sixteen are quiet. Until you repair a damaged road, for 1 wood and 1 brick, you build
    no road, and no settlement at that road.

    *Rulings:* a damaged road still counts for Longest Road. On an island with no desert, the robber
    retreats off the board. Only giver and taker see which card is given.
    """

    title = "Event cards"
    credit = "Klaus Teuber"
    players = (2, 8)
    without = ["dice", "calm_rounds"]
    decks = [Deck("events", CARDS, shown=True, reshuffle_at=UNSEEN)]
    fields = [
        Field("event", holds=list(EVENTS), seen_by="everyone"),
        Field("damaged", per=["edge"], high=1, seen_by="everyone"),
        Field("gift", per=["seat"], pile_of="resources", seen_by="owner"),
    ]
    actions = [DrawEvent, Repair, PassOn, Donate, Damage]
    in_hands = ["pass_on", "donate"]
    prompts = {"roll": "draw an event card"}
    steps = {
        "pass_on": Step("choose a card for the next seat", skippable=True, simultaneous=True),
        "deliver": Step(),
        "donate": Step("give a card to a player with fewer points", skippable=True),
        "damage": Step("mark one of your roads as damaged", skippable=True, simultaneous=True),
    }
    step_reasons = {
        "pass_on": EVENTS["neighbours"][0],
        "donate": EVENTS["charity"][0],
        "damage": "An earthquake! Until you repair that road, you can build no other.",
    }
    looks = {"damage": Look("🚧"), "repair": Look("🔨")}
    looks |= {card: Look(label=card.replace("_", ": ", 1).replace("_", " ")) for card in CARDS}

    def rolled(self, state: State, seat: int, number: int) -> None:
        event, everyone = state["event"], state.in_order()
        if event and (text := EVENTS[event][0]):
            state.say(text)
        if event in ("plenty", "tournament", "calm_seas"):
            count = soldiers if event == "tournament" else on_harbours
            for taker in everyone if event == "plenty" else leaders(state, count):
                state.take(taker)
        elif event == "conflict":
            self.raid(state, "largest_army", soldiers)
        elif event == "advantage":
            self.raid(state, "longest_road", State.road_length)
        elif event == "retreat":
            state.move_robber(state.hex_of("desert"))
        elif event == "neighbours":
            state.ask_each("pass_on", everyone)
            state.ask_each("deliver", everyone)
        elif event == "earthquake":
            state.ask_each("damage", everyone)
        elif event == "charity":
            state.ask_each("donate", leaders(state, State.points))

    def raid(self, state: State, award: str, count: Count) -> None:
        holder = state.holder(award)
        raiders = leaders(state, count) if holder is None else [holder]
        if len(raiders) == 1 and raiders[0] in state.seats:  # A neutral steals nothing.
            state.steal(raiders[0])

    def deliver(self, state: State, seat: int) -> None:
        hand = ("hand", (seat + 1) % len(state.seats))
        state.move_cards(state.cards("gift", seat), ("gift", seat), hand, secret=True)

    def producing(self, state: State, number: int, payments: list[Payment]) -> None:
        for payment in payments if state["event"] == "epidemic" else ():
            if payment.corner and payment.kind in (*state.resources, "any"):
                payment.count = min(payment.count, 1)

    def forbids(self, state: State, seat: int, action: str) -> str | None:
        verb, _, place = action.partition(" ")
        if verb in ("road", "road_building") and damaged(state, seat):
            return t("a damaged road must be repaired first")
        for edge in damaged(state, seat) if verb == "settlement" else ():
            if place in state.corners_of(edge):
                return t("the road there is damaged")
        return None

    def pieces(self, state: State, seat: int | None) -> list[Piece]:
        edges = [edge for owner in state.seats for edge in damaged(state, owner)]
        return [Piece("damage", edge, label=t("Damaged road")) for edge in edges]

    def panel(self, state: State, seat: int | None) -> Iterator[str | Fact]:
        if state["event"] and (text := EVENTS[state["event"]][0]):
            yield text
        yield Fact(t("Cards to the shuffle"), state.count("events_pile") - UNSEEN)

    def first_game_lessons(self, options: Options) -> dict[str, Lesson]:
        text = "Cards replace the dice. A card's event happens first, and then its number pays."
        return {"draw": Lesson(text, when="verb draw_event", points_at="control draw_event")}

    def printed_kit(self, options: Options, players: int) -> printed.Kit:
        cards = [
            printed.Card(event.replace("_", " ").capitalize(), text, number=number, count=count)
            for event, (text, numbers) in EVENTS.items()
            for number, count in Counter(numbers).items()
        ]
        drawing = "Draw an event card, and do as it says. Then its number counts as a roll."
        markers = printed.Counters("road signs", {"🚧": 12}, label="Damaged")
        return printed.Kit(
            parts=[printed.Cards("event cards", cards), markers],
            turn=[printed.Reminder("Produce", drawing)],
            set_up=[printed.Reminder("Events", "Shuffle the event cards.")],
        )
