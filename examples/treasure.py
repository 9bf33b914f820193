"""An example plug-in. Play it with: hexstead --plugin examples/treasure.py"""

from hexstead.variant import Action, Field, Option, Piece, Variant


class Dig(Action):
    """Pay 1 sheep and 1 ore to dig on a hex where you have built and nobody has dug."""

    takes = ("hex",)
    cost = {"sheep": 1, "ore": 1}
    outcomes = {"a_relic": 1, "only_sand": 1}
    secret = "outcome"  # Others see the hole, but not what came out of it.
    says = "{who} digs at {0} and finds {outcome}."
    says_to_others = "{who} digs at {0}."

    def allowed(self, state, seat, hex):
        return state.claim(seat, hex) > 0 and state["hole", hex] is None

    def play(self, state, seat, hex, find):
        state["hole", hex] = seat
        if find == "a_relic":
            state["relics", seat] += 1


class Exhibit(Action):
    """Show enough relics, and win."""

    says = "{who} opens a museum."

    def allowed(self, state, seat):
        return state["relics", seat] >= state.options["relics_to_win"]

    def play(self, state, seat):
        state.win(seat, "museum")


class Treasure(Variant):
    """Dig up relics in secret, and win by opening a museum.

    Each hex can be dug once, and every other hole holds a relic. Only the digger sees which.
    You can still win on points.
    """

    title = "Buried Treasure"
    options = [Option("relics_to_win", 4, "Relics to win", "For a museum.", low=1, high=9)]
    fields = [
        Field("hole", per=["hex"], holds="seat", seen_by="everyone"),
        Field("relics", per=["seat"], high=30, seen_by="owner", label="Relics"),
    ]
    actions = [Dig, Exhibit]
    endings = {"museum": "the museum is open"}

    def pieces(self, state, seat):
        for hex in state.hexes:
            if state["hole", hex] is not None:
                yield Piece("hole", hex, state["hole", hex], label="Hole", symbol="✕")

    def worth(self, state, seat):
        """Tell the bots how many points their relics are as good as."""
        return 8 * min(state["relics", seat] / state.options["relics_to_win"], 1)
