"""Chance inside a hook, and buildings that are removed or downgraded."""

from hexstead.variant import Box, Lesson, Option, Options, State, Terrain, Variant, printed
from hexstead.variant import spoken, t

NUMBERS = (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)


class Volcano(Variant):
    """A volcano takes the desert's place, and its eruptions destroy what stands on its slopes.

    The volcano has a number. When that comes, one die picks one of its six corners. A settlement
    there goes back to its owner. A city becomes a settlement, or goes back too if its owner has no
    settlement left. Roads stay, and Longest Road is counted again.

    No opening settlement may touch the volcano. The robber starts on it, and cannot stop an
    eruption. With the option `gold`, it first pays as a gold field does, unless he blocks it:
    one resource of your choice for a settlement, and two for a city.
    """

    credit = "Klaus Teuber, published by Mayfair Games"
    players = (2, 8)
    options = [Option("gold", False, "Golden volcano", "It pays any resources before it erupts.")]

    def configure(self, options: Options, players: int) -> None:
        pays = "any" if options["gold"] else None
        self.terrains = [
            Terrain("volcano", yields=pays, numbers=NUMBERS, colour="#6b3a35", symbol="🌋")
        ]

    def change_box(self, box: Box) -> None:
        box.replace("desert", "volcano")

    def game_started(self, state: State) -> None:
        state.move_robber(state.hex_of("volcano"))

    def forbids(self, state: State, seat: int, action: str) -> str | None:
        if action.startswith("settlement ") and state.turn == 0:
            beside = map(state.terrain, state.hexes_at(action.split()[1]))
            return t("no opening settlement may touch the volcano") if "volcano" in beside else None
        return None

    def produced(self, state: State, number: int) -> None:
        for hex in state.hexes_of("volcano"):
            if state.number(hex) == number:
                self.erupt(state, state.chance(state.corners_of(hex)))

    def erupt(self, state: State, corner: str) -> None:
        owner, building = state.owner(corner), state.piece(corner)
        if owner is None:
            state.say(t("The volcano erupts, and its lava reaches no building."))
        elif building == "city" and state.supply(owner, "settlement"):
            state.say(t("The volcano erupts, and {who}'s city becomes a settlement."), owner)
            state.put(owner, "settlement", corner)
        else:
            lost = spoken(str(building))
            state.say(t("The volcano erupts, and destroys {who}'s {piece}.", piece=lost), owner)
            state.remove(corner)

    def first_game_lessons(self, options: Options) -> dict[str, Lesson]:
        text = "When the volcano's number comes, it destroys a building on one of its six corners."
        return {"volcano": Lesson(text, when="step first_settlement", points_at="place legal")}

    def printed_kit(self, options: Options, players: int) -> printed.Kit:
        numbering = (
            "Draw a spare chip for the volcano. Beside a 6 or an 8, it gets neither. "
            "No opening settlement may touch it."
        )
        eruption = (
            "On its number, throw a die and count so many corners clockwise from the top. "
            "A settlement there goes back to its owner. A city becomes a settlement, or goes back "
            "if its owner has none left. Roads stay, and the robber cannot stop it."
        )
        paying = "Before it erupts, it pays any 1 resource for a settlement and any 2 for a city."
        return printed.Kit(
            parts=[printed.Chips("spare chips for the volcano", dict.fromkeys(NUMBERS, 1))],
            from_box={"dice": 2},
            set_up=[
                printed.Reminder("Volcano", numbering),
                printed.Reminder("Robber", "Put him on the volcano."),
            ],
            aid=[
                printed.Reminder("Eruption", eruption),
                printed.Reminder("Golden volcano", paying * bool(options["gold"]), option=True),
            ],
        )
