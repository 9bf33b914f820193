"""Maps for an editor: from their text to an entry for each hex, and back again, checked."""

from collections.abc import Iterable

from hexstead.engine.errors import InvalidInput
from hexstead.engine.formats import map_json
from hexstead.engine.formats.islands import IslandFault
from hexstead.engine.formats.reading import Json
from hexstead.engine.maps.faults import MapFault
from hexstead.engine.maps.text import OPTION as MAP
from hexstead.host.answers.rules import chosen
from hexstead.rules import Rules
from hexstead.table.refusal import Refusal


def read(source: Json) -> Json:
    return {"map": map_json.to_json(source["text"])}


def check(drawn: Json) -> Json:
    try:
        text = map_json.to_text(drawn["map"])
        with map_json.blaming_hexes_of(drawn["map"]):
            players = _players_on(text, drawn)
    except InvalidInput as error:
        raise Refusal(422, str(error), map=_fault(error)) from None
    return {"text": text, "players": players}


def _players_on(text: str, drawn: Json) -> Json:
    """A map must suit the players that it states. Otherwise it is for as many as it does suit."""

    def build(players: int | None) -> Rules:
        options = {**(drawn["options"] or {}), MAP: text}
        return chosen({"rules": drawn["rules"], "players": players, "options": options})

    def first_that_works(counts: Iterable[int]) -> int:
        for players in counts:
            try:
                return build(players).players
            except InvalidInput:
                if drawn["map"].get("players") is not None:
                    raise
        return usual.players

    usual = build(None)
    fewest, most = usual.player_range
    return {
        "min": first_that_works(range(fewest, usual.players)),
        "max": first_that_works(range(most, usual.players, -1)),
        "default": usual.players,
    }


def _fault(error: InvalidInput) -> Json:
    """Whoever sent hexes has no lines to look at."""
    facts: Json = dict(error.facts) if isinstance(error, IslandFault) else {"reason": str(error)}
    facts.pop("line", None)
    if isinstance(error, MapFault):
        facts["key"] = error.keys
    return facts
