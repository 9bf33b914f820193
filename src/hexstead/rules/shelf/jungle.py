"""A terrain that pays something of its own, and another way to pay a price."""

from collections import Counter

from hexstead.variant import Action, Box, Cards, Field, Lesson, Look
from hexstead.variant import Options, State, Terrain, Variant, printed, t

NUMBERS = (3, 4, 5, 9, 10, 11)


class Explore(Action):
    """Buy a development card, and pick the resources that discoveries stand in for."""

    label = "Buy with discoveries"
    takes = ("cards",)
    buys = "card"
    draws = "cards"
    says = "{who} buys a development card, with discoveries for {0}: {outcome}."
    says_to_others = "{who} buys a development card, with discoveries for {0}."

    def choices(self, state: State, seat: int) -> list[Cards] | None:
        return None if state["discoveries", seat] else []

    def allowed(self, state: State, seat: int, saved: Cards) -> bool:
        price, found = Counter(state.price(seat, "card")), state["discoveries", seat]
        fits = sum(saved.values()) <= found and Counter(saved) <= price
        return fits and state.can_pay(seat, price - Counter(saved))

    def play(self, state: State, seat: int, saved: Cards, card: str) -> None:
        state["discoveries", seat] -= sum(saved.values())
        state.pay(seat, Counter(state.price(seat, "card")) - Counter(saved))


class Jungle(Variant):
    """A jungle takes the desert's place, and its discoveries help to buy development cards.

    The jungle has a 3, 4, 5, 9, 10 or 11, and pays discoveries: 1 for a settlement and 2 for a
    city. The robber starts there, and blocks it. In the price of a development card, each discovery
    stands in for any one resource. They are not cards: no seven, theft, Monopoly or trade touches
    them, and everyone sees how many you have.
    """

    credit = "Published by Mayfair Games"
    players = (2, 8)
    terrains = [
        Terrain("jungle", yields="discoveries", numbers=NUMBERS, colour="#17a08c", symbol="🌴")
    ]
    fields = [Field("discoveries", per=["seat"], high=999, seen_by="everyone", label="Discoveries")]
    actions = [Explore]
    looks = {"discoveries": Look("🧭"), "explore": Look("🧭", label="Explore")}

    def change_box(self, box: Box) -> None:
        box.replace("desert", "jungle")

    def game_started(self, state: State) -> None:
        state.move_robber(state.hex_of("jungle"))

    def produced(self, state: State, number: int) -> None:
        for seat in state.in_order():
            if found := state.paid(seat).get("discoveries"):
                state["discoveries", seat] = min(state["discoveries", seat] + found, 999)
                state.say(t("Discoveries for {who}: {found}.", found=found), seat)

    def first_game_lessons(self, options: Options) -> dict[str, Lesson]:
        text = "A discovery stands in for any resource in the price of a development card."
        return {"explore": Lesson(text, when="verb explore", points_at="control explore")}

    def printed_kit(self, options: Options, players: int) -> printed.Kit:
        chips = printed.Chips("spare chips for the jungle", dict.fromkeys(NUMBERS, 1))
        return printed.Kit(
            parts=[chips, printed.Counters("discoveries", {"🧭": 30}, label="Discovery")],
            set_up=[
                printed.Reminder("Jungle", "Draw a spare chip for the jungle."),
                printed.Reminder("Robber", "Put him on the jungle."),
            ],
        )
