"""An example bot. Try it: hexstead simulate base --bots examples/mybot.py:MyBot,random,random"""

from hexstead import Bot

PIPS = {number: 6 - abs(7 - number) for number in range(2, 13)}


class MyBot(Bot):
    """Tries each action in a game that could be the real one, and takes the best."""

    def choose(self, view):
        guess = view.sample(self.seed)
        return max(view.legal_actions(), key=lambda action: self.worth(guess, action, view.seat))

    def worth(self, guess, action, seat):
        game = guess.copy()
        game.apply(action)
        seen = game.view(seat).to_dict()
        pips = {tuple(hex["at"]): PIPS.get(hex["number"], 0) for hex in seen["board"]["hexes"]}
        around = {corner["id"]: corner["hexes"] for corner in seen["board"]["corners"]}
        mine = [around[house["corner"]] for house in seen["buildings"] if house["seat"] == seat]
        income = sum(pips[tuple(at)] for hexes in mine for at in hexes)
        me = seen["seats"][seat]
        kinds = sum(count > 0 for count in me["hand"].values())
        return 20 * me["points"] + income + 4 * me["card_count"] + 3 * me["road_length"] + kinds

    def answer(self, view, offer):
        return sum(offer.get.values()) > sum(offer.give.values())
