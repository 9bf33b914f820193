"""Looking back at a record: its story, any moment of it, and its final statistics."""

from collections import Counter
from typing import Any, Literal

from hexstead import Game, fairness
from hexstead.engine.formats.reading import Json
from hexstead.engine.state.common_fields import CARDS, RESOURCES


def open_view(game: Game) -> Json:
    """A spectator's view, with all that any seat knows about itself."""
    own = [game.view(seat).to_dict() for seat in range(game.players)]
    view = game.view(None).to_dict()
    fields = [
        _opened(field, [seen["fields"][n] for seen in own]) if field["per_seat"] else field
        for n, field in enumerate(view["fields"])
    ]
    pieces = list(view["pieces"])
    display = [line for line in view["display"] if line.get("seat") is None]
    for seat, seen in enumerate(own):
        pieces += [piece for piece in seen["pieces"] if piece not in pieces]
        display += [line for line in seen["display"] if line.get("seat") == seat]
    opened = {key: _opened(view[key], [seen[key] for seen in own]) for key in ("seats", "panels")}
    return {**view, **opened, "fields": fields, "pieces": pieces, "display": display}


def _opened(public: Any, own: list[Any]) -> Any:
    """A part of a view, in which each list by seat has every entry as its own seat sees it."""
    if isinstance(public, dict) and all(isinstance(seen, dict) for seen in own):
        return {key: _opened(part, [seen.get(key) for seen in own]) for key, part in public.items()}
    if all(isinstance(seen, list) and len(seen) == len(own) for seen in (public, *own)):
        return [seen[seat] for seat, seen in enumerate(own)]
    return public


def open_events(game: Game) -> list[Json]:
    """Each event as the seat that it befell saw it, so that none hides a card."""
    public = game.view(None).events()
    own = [game.view(seat).events() for seat in range(game.players)]
    for n, event in enumerate(public):
        ends = (event["to"], event["from"]) if event["kind"] == "cards" else (event,)
        seats = [end["seat"] for end in ends if end.get("seat") is not None]
        public[n] = own[seats[0]][n] if seats else event
    return public


def story(record: Json, seat: int | Literal["all"] | None) -> Json:
    """The events that a seat, all seats or a spectator saw, and how many chances are proven."""
    game = Game.replay(record)
    events = open_events(game) if seat == "all" else game.view(seat).events()
    return {"events": events, "verified": fairness.verify(record)}


def statistics(record: Json) -> Json:
    game = Game.replay(record, upto=0)
    view = game.view(None).to_dict()
    timeline, routes = [_moment(game, view)], _Routes()
    verbs = game.rules.describe()["verbs"]
    victims: dict[int, int] = {}  # by move
    routes.follow(view)
    for move in record["moves"]:
        if view["step"]["name"] == "steal" and "outcome" in move:
            verb, *words = move["action"].split()
            if verbs[verb]["params"] == ["seat"]:
                victims[game.moves] = int(words[0])
        game.apply_move(move)
        view = game.view(None).to_dict()
        routes.follow(view)
        if view["turn"] != timeline[-1]["turn"] or game.moves == len(record["moves"]):
            timeline.append(_moment(game, view))
    return {"timeline": timeline, "routes": routes.travelled(), **_cards(game, victims)}


def _moment(game: Game, view: Json) -> Json:
    land = [h for h in view["board"]["hexes"] if h["terrain"] != "sea"]
    return {
        "move": game.moves,
        "turn": view["turn"],
        "points": [game.points(seat) for seat in range(game.players)],
        "numbers": {h["id"]: h["number"] for h in land},
        "panels": view["panels"],
    }


class _Routes:
    """Follows each piece that a seat has only one of."""

    def __init__(self) -> None:
        self._routes: dict[tuple[str, int], Json] = {}
        self._several: set[tuple[str, int]] = set()

    def follow(self, view: Json) -> None:
        seen = set()
        for piece in view["pieces"]:
            key = piece["kind"], piece["seat"]
            if piece["seat"] not in range(view["players"]):
                continue
            if key in seen:
                self._several.add(key)
            seen.add(key)
            about = {name: piece[name] for name in ("kind", "seat", "label")}
            places = self._routes.setdefault(key, {**about, "places": []})["places"]
            if places[-1:] != [piece["place"]]:
                places.append(piece["place"])

    def travelled(self) -> list[Json]:
        routes = (route for key, route in self._routes.items() if key not in self._several)
        return [route for route in routes if len(route["places"]) > 1]


def _cards(game: Game, victims: dict[int, int]) -> Json:
    """Where each seat's cards came from and went. A variant may pay a theft out of the bank."""
    seats = range(game.players)
    income, spending, produced = ([Counter[str]() for _ in seats] for _ in range(3))
    robberies = [[0 for _ in seats] for _ in seats]
    for event in open_events(game):
        if event["kind"] != "cards":
            continue
        if game.rules.fields[event["from"]["place"]].pool not in (RESOURCES, CARDS):
            continue  # A plug-in's deck, such as its fish, holds no cards of the hand.
        giver, taker, why = event["from"]["seat"], event["to"]["seat"], event["why"]
        if giver == taker:
            continue
        if giver is not None:
            spending[giver][why] += event["count"]
        if taker is not None:
            income[taker][why] += event["count"]
        if why == "production":
            produced[taker].update(event["cards"])
        victim = giver if why == "steal" else victims.get(event["move"])
        if taker is not None and victim is not None:
            robberies[taker][victim] += event["count"]
    return {"income": income, "spending": spending, "produced": produced, "robberies": robberies}
