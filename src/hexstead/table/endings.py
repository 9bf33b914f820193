"""How the players end a game that its rules have not: by resigning, or by agreement."""

from collections.abc import Sequence

from hexstead.engine.formats.reading import Json
from hexstead.game import Game
from hexstead.language.text import t
from hexstead.table.notes import Note
from hexstead.table.seats import Seating

ENDINGS = {
    "resignation": t("most points after a resignation"),
    "agreement": t("most points when the players agreed to stop"),
}


def early_result(seating: Seating, game: Game) -> Json | None:
    """The result, if the seats' wishes end the game now."""
    playing = [number for number, seat in enumerate(seating.seats) if not seat.resigned]
    people = [seating.seats[number] for number in seating.people if number in playing]
    if seating.people and (not people or len(playing) == 1):
        ending = "resignation"
    elif any(s.wants_end for s in people) and all(s.wants_end or s.stand_in for s in people):
        ending = "agreement"
    else:
        return None
    return _result(playing, ending, game)


def read_result(given: object, game: Game, notes: Sequence[Note]) -> Json | None:
    """The early ending in a record's `table`, if any. Its winners and points are worked out."""
    resigned = {seat for note in notes if note.name == "resigned" for seat in note.seats}
    playing = [seat for seat in range(game.players) if seat not in resigned]
    match given:
        case {"ending": str(ending)} if ending in ENDINGS and playing and game.result is None:
            return _result(playing, ending, game)
    return None


def _result(playing: list[int], ending: str, game: Game) -> Json:
    points = [game.points(seat) for seat in range(game.players)]
    winners = [seat for seat in playing if points[seat] == max(points[n] for n in playing)]
    return {"winners": winners, "ending": ending, "points": points}
