"""Pieces at sea, a secret pool of tokens, the base game's effects, and a target for each seat."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement

from hexstead.variant import Action, Box, Chip, Deck, Fact, Field, Lesson, Look
from hexstead.variant import Options, Payment, Piece, State, Step, Terrain, Variant, printed, t

TOKENS = {"one_fish": 11, "two_fish": 10, "three_fish": 8, "the_old_boot": 1}
FISH = {"one_fish": 1, "two_fish": 2, "three_fish": 3}
BOOT = {"the_old_boot": 1}
LAKE, GROUNDS = (2, 3, 11, 12), (4, 5, 6, 8, 9, 10)
MOST_HELD = 7


def handfuls(price: int) -> dict[str, Counter[str]]:
    """Each way to pay with no token to spare, under a name such as "3_and_2"."""
    return {
        "_and_".join(str(FISH[token]) for token in tokens): Counter(tokens)
        for size in range(1, price + 1)
        for tokens in combinations_with_replacement(reversed(FISH), size)
        if 0 <= sum(map(FISH.__getitem__, tokens)) - price < FISH[tokens[-1]]
    }


def waters_of(state: State, number: int) -> list[str]:
    ground = state["ground", number] if number in GROUNDS else None
    return [ground] if ground else state.hexes_of("lake") if number in LAKE else []


def waters(state: State) -> list[tuple[str, int]]:
    """The lake and the fishing grounds, with each of their numbers."""
    return [(hex, number) for number in LAKE + GROUNDS for hex in waters_of(state, number)]


def has_boot(state: State, seat: int) -> bool:
    return state.count("fish_shown", seat) > 0


class Spend(Action):
    """What the five uses of fish have in common. The player picks the tokens to pay with."""

    steps = ("roll", "main")
    ways: dict[str, Counter[str]]
    favour: Callable[..., None]

    def __init_subclass__(cls, price: int, to: str) -> None:
        cls.ways = handfuls(price)
        cls.takes = (list(cls.ways),)
        cls.label = f"{price} fish: {to}"
        cls.says = f"{{who}} pays {{0}} fish to {to}."

    def choices(self, state: State, seat: int) -> list[str]:
        held = Counter(state.cards("fish", seat))
        return [way for way, tokens in self.ways.items() if held and tokens <= held]

    def play(self, state: State, seat: int, way: str) -> None:
        state.move_cards(self.ways[way], ("fish", seat), "fish_discards")
        self.favour(state, seat)


class FishRobber(Spend, price=2, to="banish the robber"):
    """He leaves the board until the next seven or soldier."""

    def allowed(self, state: State, seat: int, way: str) -> bool:
        return state.robber is not None

    def favour(self, state: State, seat: int) -> None:
        state.move_robber(None)


class FishTheft(Spend, price=3, to="steal a card"):
    """Take a random card from a player of your choice."""

    favour = staticmethod(State.steal)

    def allowed(self, state: State, seat: int, way: str) -> bool:
        return bool(state.victims(seat))


class FishResource(Spend, price=4, to="take a resource"):
    """Take any one card from the bank."""

    favour = staticmethod(State.take)

    def allowed(self, state: State, seat: int, way: str) -> bool:
        return state.count("bank") > 0


class FishRoad(Spend, price=5, to="build a road"):
    """It goes where any road of yours could."""

    favour = staticmethod(State.free_road)

    def allowed(self, state: State, seat: int, way: str) -> bool:
        return bool(state.sites(seat, "road"))


class FishCard(Spend, price=7, to="draw a development card"):
    """It can be played from your next turn on."""

    favour = staticmethod(State.deal_card)

    def allowed(self, state: State, seat: int, way: str) -> bool:
        return state.count("pile") > 0


class Exchange(Action):
    """With seven tokens, give one up and draw another in its place."""

    takes = (list(FISH),)
    steps = ("exchange",)
    says = "{who} throws back {0}."

    def choices(self, state: State, seat: int) -> list[str]:
        return [token for token in state.cards("fish", seat) if token in FISH]

    def play(self, state: State, seat: int, token: str) -> None:
        state.move_cards({token: 1}, ("fish", seat), "fish_discards")
        state.draw("fish", seat)


class PassBoot(Action):
    """Give the old boot to a player with at least as many visible points as you."""

    label = "Pass the boot"
    takes = ("seat",)
    says = "{who} passes the old boot to {0}."

    def choices(self, state: State, seat: int) -> list[int]:
        others = [other for other in state.seats if other != seat] if has_boot(state, seat) else []
        return [other for other in others if state.points(other) >= state.points(seat)]

    def play(self, state: State, seat: int, other: int) -> None:
        state.move_cards(BOOT, ("fish_shown", seat), ("fish_shown", other))


class Fishermen(Variant):
    """Catch fish at the lake and along the coast, and spend them on favours.

    A lake takes the desert's place, inland, with the numbers 2, 3, 11 and 12. Six fishing grounds
    lie at sea, with 4, 5, 6, 8, 9 and 10. When such a number comes, each settlement there draws a
    token, and each city two. If there are too few for everyone, nobody draws. A second opening
    settlement there draws one. The robber starts off the board.

    There are 11 tokens of one fish, 10 of two and 8 of three, and one old boot. Spent ones are
    shuffled back when the pile runs out. Others see only how many you have. You may hold seven:
    in place of an eighth, you may exchange one, once for that roll.

    On your turn, spend fish on the favours below. No change is given. The boot is shown at once,
    and its holder needs one more point to win.

    *Rulings:* the robber may stand on the lake, and blocks it. Fish are spent face up, before or
    after the roll. The boot is not one of your seven. In a team, it raises both partners' target.
    """

    title = "Fishermen of Catan"
    credit = "Klaus Teuber"
    players = (2, 8)
    needs = ["roll", "robber"]
    terrains = [Terrain("lake", yields="fish", numbers=(), colour="#5db0c7")]
    decks = [Deck("fish", TOKENS, shown=list(BOOT), label="Fish", symbol="🐟")]
    fields = [Field("ground", per=[GROUNDS], holds="hex_or_sea", seen_by="everyone")]
    actions = [FishRobber, FishTheft, FishResource, FishRoad, FishCard, PassBoot, Exchange]
    in_hands = ["fish"]
    steps = {"haul": Step(about=range(1, 31)), "exchange": Step("exchange a token", optional=True)}
    step_reasons = {"exchange": "You hold seven tokens, and may not draw an eighth."}
    looks = {"boot": Look("👢"), "fishermen": Look("🐟", label="Fish"), "ground": Look("🐟")}
    looks |= {"pass_boot": Look("👢")}
    looks |= {token: Look(str(n), "#9fd8e8", f"{n} fish") for token, n in FISH.items()}
    looks |= {way: Look(label=way.replace("_and_", " + ")) for n in range(8) for way in handfuls(n)}

    def change_box(self, box: Box) -> None:
        box.replace("desert", "lake")

    def island_flaws(self, state: State) -> int:
        return sum(map(state.on_coast, state.hexes_of("lake")))

    def game_started(self, state: State) -> None:
        state.move_robber(None)
        bays = [hex for hex in state.sea if len(state.corners_of(hex)) == 3]
        free = [hex for hex in bays if state.harbours.keys().isdisjoint(state.edges_of(hex))]
        for number in GROUNDS[: len(free)]:
            state["ground", number] = hex = state.chance(free)
            free.remove(hex)

    def built(self, state: State, seat: int, kind: str, place: str) -> None:
        is_second = kind == "settlement" and state.turn == 0 and len(state.buildings(seat)) == 2
        if is_second and any(place in state.corners_of(hex) for hex, _ in waters(state)):
            state.draw("fish", seat)

    def producing(self, state: State, number: int, payments: list[Payment]) -> None:
        catch, total = [], 0
        for hex in waters_of(state, number):
            for seat in state.seats:
                if (tokens := state.claim(seat, hex)) and hex != state.robber:
                    catch.append(Payment(seat, "fish", tokens, hex))
                    total += tokens
        if not catch or total <= state.count("fish_pile") + state.count("fish_discards"):
            payments += catch
        else:
            state.say(t("There are too few fish for everyone, so nobody draws."))

    def produced(self, state: State, number: int) -> None:
        for seat in state.in_order():
            if tokens := state.paid(seat).get("fish"):
                state.ask("haul", seat, tokens)

    def haul(self, state: State, seat: int, tokens: int) -> None:
        """One token at a time, since the boot takes up no room."""
        if state.count("fish", seat) >= MOST_HELD:
            state.ask("exchange", seat)
            return
        state.draw("fish", seat)
        if tokens > 1:
            state.ask("haul", seat, tokens - 1)

    def points_to_win(self, state: State, seat: int, usual: int) -> int:
        return usual + any(has_boot(state, one) for one in (seat, *state.partners(seat)))

    def pieces(self, state: State, seat: int | None) -> Iterator[Piece | Chip]:
        for hex, number in waters(state):
            yield Chip(hex, number)
            if number in GROUNDS:
                yield Piece("ground", hex, label=t("Fishing ground {number}", number=number))

    def panel(self, state: State, seat: int | None) -> list[Fact]:
        return [Fact(t("Old boot"), "+1", n, "boot") for n in state.seats if has_boot(state, n)]

    def first_game_lessons(self, options: Options) -> dict[str, Lesson]:
        text = "The lake and the fishing grounds pay fish, which buy cards, roads and thefts."
        return {"fish": Lesson(text, when="step first_settlement", points_at="piece ground")}

    def printed_kit(self, options: Options, players: int) -> printed.Kit:
        faces = dict(zip(("1", "2", "3", t("Old boot")), TOKENS.values(), strict=True))
        laying = (
            "The lake must lie inland, and gets 2, 3, 11 and 12. Deal the other fishing chips to "
            "sea hexes that have no harbour and touch three corners. Mix the fish face down."
        )
        return printed.Kit(
            parts=[
                printed.Counters("fish tokens", faces, label="Fish"),
                printed.Chips("fishing chips", dict.fromkeys(LAKE + GROUNDS, 1)),
            ],
            set_up=[
                printed.Reminder("Fish", laying),
                printed.Reminder("Robber", "He starts off the board."),
            ],
        )
