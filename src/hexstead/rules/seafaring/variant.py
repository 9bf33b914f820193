"""Ships, the pirate, new islands and fog, as a plug-in."""

from collections.abc import Iterator

from hexstead.rules.seafaring import fog, islands, pirate, ships, voyages
from hexstead.variant import (
    Box,
    Fact,
    Field,
    Lesson,
    Look,
    Options,
    Piece,
    State,
    Step,
    Variant,
    printed,
    t,
)

SHIPS = 15


class Seafaring(Variant):
    """Build ships, cross the sea and settle new islands.

    ## Ships

    A ship costs wood and sheep, and each player has 15 unless the map says otherwise. It lies on an
    edge that touches a sea hex. An edge holds one road or one ship.

    A ship joins your ship or your building, never a bare road, and never goes on through an
    opponent's building. A road likewise never joins a bare ship. A settlement needs your road or
    your ship.

    In the opening, a settlement on the coast may take a ship instead of its road. Road Building
    places two roads, two ships, or one of each.

    *Rulings:* a hole in the map is no sea. Any other free road may be a ship too. Ships may be
    built between turns, but not moved then.

    ## Moving a ship

    Once a turn, after production, you may move one ship that was not built this turn to where you
    could build one once it is lifted. It must be *open*: at one of its ends you have no other ship
    and no building. A ring of ships through none of your buildings is open everywhere, and a ring
    through just one is open at the two ships beside it.

    No ship of a line that links two of your buildings may move, even when an opponent has since
    built on that line.

    *Rulings:* that holds for the ships of a ring too. A ship that is lifted and put back was
    your move for that turn.

    ## Longest Route

    It replaces Longest Road, under the same rules. Roads and ships both count, and a trail changes
    between them only at your own building. A move is one change: the award is settled after it.

    ## The pirate

    On a seven or a soldier, move either the robber or the pirate. The pirate goes to another sea
    hex, and takes a random card from one opponent with a ship on its edges. No ship is built on,
    moved to or moved from those edges. He blocks no harbour or production. Either figure starts
    off the board where the map gives it no place.

    *Ruling:* with the friendly robber, the pirate may go anywhere, but takes nothing from a player
    with 2 points or fewer.

    ## Gold

    A gold field pays each settlement one resource of its owner's choice, and each city two.

    ## New islands

    A map may give points for your first settlement on each island where you did not open, whoever
    else is there. The amounts are a list, whose last entry repeats.

    *Ruling:* an island is the land that is known to be joined when you settle. You keep the points
    if the fog later shows it to be part of another.

    ## Fog

    A hidden hex is turned up when a road or ship reaches one of its corners. If it is a resource,
    the finder takes one; gold gives one of choice. What is still hidden is a secret from everyone:
    the hex is drawn from what is left of its pool only at that moment.

    *Rulings:* fog is neither land nor sea until then. Finds pay in the opening too, and after a
    move. A number from the fog may put a 6 or an 8 beside another.
    """

    credit = "Klaus Teuber (Seafarers)"
    players = (2, 8)
    step_reasons = {
        "sail": "You are moving a ship.",
        "plunder": "Several players have a ship beside the pirate.",
    }
    looks = {"longest_road": Look(label="Longest Route")}
    measures = {
        "ships": "Ships that a player has at the end",
        "new_islands": "New islands that a player settles",
        "winner_islands": "New islands that the winner settles",
    }

    def change_box(self, box: Box) -> str | None:
        """The map decides the rest of the declarations."""
        chart = box.map
        if chart is None or not (chart.has("sea") or any(map(chart.is_fog, chart.hexes))):
            return t("ships need a map with some sea, which is drawn as ~")
        self._ships = chart.supply.get("ship", SHIPS)
        self._amounts = tuple(chart.new_islands)
        self._cove = chart.marked("pirate") if chart.pirate else ()
        self.actions = [ships.Ship, ships.FreeShip, ships.MoveShip, ships.Sail, ships.RoadBuilding]
        self.actions += [pirate.Plunder, *[pirate.Pirate] * chart.pirate]
        self.steps = {
            "sail": Step("choose where the ship goes", about="edge", optional=True),
            "plunder": Step("choose whose ship to rob", about="hex", skippable=True),
        }
        self.prompts = {
            "opening_road": "place a road or a ship beside it",
            "free_road": "place a free road or ship",
            "robber": "move the robber or the pirate" if chart.pirate else "move the robber",
        }
        self.fields = [
            Field("ships", seen_by="everyone", per=["edge"], holds="owner"),
            Field("ships_left", seen_by="everyone", per=["seat"], start=self._ships),
            Field("new_ships", seen_by="everyone", per=["edge"], high=1, each_turn=True),
            Field("has_sailed", seen_by="everyone", per=["seat"], high=1, each_turn=True),
            # A mark for each hex, so that what a bot has worked out stands while he is far away.
            Field("pirate", seen_by="everyone", per=["hex"], high=1),
            Field("island", seen_by="everyone", per=["hex"], high=999),
            Field("landings", seen_by="everyone", per=["corner"], holds="seat"),
            Field("new_islands", seen_by="everyone", per=["seat"]),
        ]
        if draws := fog.actions_for(box):
            self.actions += draws
            self.steps |= fog.STEPS
            self.fields += [Field("found", seen_by="everyone", holds=fog.TERRAINS)]
        return fog.refusal(box)

    def game_started(self, state: State) -> None:
        islands.survey(state)
        for hex in state.hexes_of("sea"):
            if state.coordinates(hex) in self._cove[:1]:
                state["pirate", hex] = 1

    def built(self, state: State, seat: int, kind: str, place: str) -> None:
        if kind == "road":
            fog.look_around(state, seat, place)
        elif kind != "city":
            islands.note_settlement(state, seat, place, self._amounts)

    def forbids(self, state: State, seat: int, action: str) -> str | None:
        verb, _, place = action.partition(" ")
        is_taken = verb == "road" and state["ships", place] is not None
        return t("a ship lies there") if is_taken else None

    def extra_sites(self, state: State, seat: int) -> list[str]:
        return [end for ship in state.where("ships", seat) for end in state.corners_of(ship)]

    def route_length(self, state: State, seat: int) -> int:
        return state.longest_trail(seat, state.roads(seat), state.where("ships", seat))

    def worth(self, state: State, seat: int) -> float:
        return voyages.worth(state, seat, self._amounts)

    def explain_hint(self, state: State, seat: int, action: str) -> str | None:
        verb, _, place = action.partition(" ")
        if verb == "pirate":
            return (
                t("Robs a ship")
                if pirate.victims(state, seat, place)
                else t("Leaves the robber be")
            )
        if verb == "move_ship":
            return t("That ship can be of more use elsewhere")
        is_ship = verb in ("ship", "free_ship", "sail")
        return voyages.describe(state, seat, self._amounts) if is_ship else None

    def pieces(self, state: State, seat: int | None) -> Iterator[Piece]:
        for owner in state.seats:
            for edge in state.where("ships", owner):
                yield Piece("ship", edge, owner)
        for hex in state.where("pirate", 1):
            yield Piece("pirate", hex, label=t("Pirate"))

    def panel(self, state: State, seat: int | None) -> Iterator[Fact]:
        if seat is not None:
            yield Fact(t("Ships left"), state["ships_left", seat])
        if seat is not None and self._amounts:
            yield Fact(
                t("Points for a new island"), f"{islands.next_points(state, seat, self._amounts):+}"
            )

    def measure(self, state: State) -> dict[str, float]:
        seats = state.seats
        leader = max(seats, key=lambda seat: state.points(seat, hidden=True))
        return {
            "ships": sum(len(state.where("ships", seat)) for seat in seats) / len(seats),
            "new_islands": sum(state["new_islands", seat] for seat in seats) / len(seats),
            "winner_islands": state["new_islands", leader],
        }

    def first_game_lessons(self, options: Options) -> dict[str, Lesson]:
        lessons = {
            "free_ship": "On the coast, you may begin with a ship instead of a road.",
            "ship": "Ships cross the sea from your settlements. Settle wherever one reaches land.",
            "move_ship": "Once a turn, you may move the last ship of a line.",
            "pirate": "Move the robber on land, or the pirate at sea. He robs and stops ships.",
        }
        return {
            verb: Lesson(text, when=f"verb {verb}", points_at="place legal")
            for verb, text in lessons.items()
            if (verb != "pirate" or pirate.Pirate in self.actions)
        }

    def printed_kit(self, options: Options, players: int) -> printed.Kit:
        parts: list[printed.Counters | printed.FoldUps] = [
            printed.FoldUps("ships", "ship", count=self._ships, each_player=True)
        ]
        aid = [
            printed.Reminder("Ship", "Wood and sheep. It joins your ship or building, at sea."),
            printed.Reminder("Moving", "Once a turn, one open ship that is not new."),
            printed.Reminder("Longest Route", "Roads and ships, which meet only at your building."),
        ]
        if pirate.Pirate in self.actions:
            parts.append(printed.FoldUps("pirate", "pirate"))
            aid.append(printed.Reminder("Pirate", "In place of the robber. Robs and stops ships."))
        if self._amounts:
            parts.append(printed.Counters("points for new islands", {"+1": 8 * players}))
            *firsts, amounts = map(str, self._amounts)
            for first in reversed(firsts):
                amounts = t("{first}, then {rest}", first=first, rest=amounts)
            points = t("Points for each: {amounts}.", amounts=amounts)
            aid.append(printed.Reminder("New islands", points))
        if "reveal" in self.steps:
            aid.append(printed.Reminder("Fog", "Turn up a hex when you reach a corner of it."))
        return printed.Kit(parts=parts, aid=aid)
