"""The expert's best few moves, each with a line that says what it is good for."""

from hexstead.bots import calibration
from hexstead.bots.expert import ExpertBot
from hexstead.bots.search import lookahead
from hexstead.bots.settings import Settings
from hexstead.engine.advice.interface import Advice
from hexstead.engine.formats.reading import Json
from hexstead.engine.ruleset.display import Look
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.chance import Stream
from hexstead.engine.view.event_log import corner_name
from hexstead.engine.view.seat_view import View, masked_state, moves_made, sample_state
from hexstead.language.text import decimal, derived, t, tn

_HINTS = 3
_SECONDS = 1.5  # reached only when the engine runs interpreted
_PLAIN = {
    "end_turn": t("Keeps your cards for a better use"),
    "pass": t("Leaves things as they are"),
    "roll": t("Keeps your cards until you have seen the dice"),
    "buy_card": t("A card may bring a point, an army or a windfall"),
    "discard": t("Gives up a card that your next building can spare"),
    "steal": t("Robs the rival whom it pays best to rob"),
    "soldier": t("Moves the robber, takes a card and builds your army"),
    "monopoly": t("Others probably hold what you need"),
    "road_building": t("Two free roads"),
}
_PURCHASES = {
    "road": t("Lets you pay for a road"),
    "settlement": t("Lets you pay for a settlement"),
    "city": t("Lets you pay for a city"),
    "buy_card": t("Lets you pay for a card"),
}


def hints(view: View) -> list[Json]:
    legal = masked_state(view).actions()
    if not legal:
        return []
    expert = ExpertBot(moves_made(view), Settings(seconds=_SECONDS))
    ranked = sorted(zip(expert.weigh(view), legal, strict=True), key=lambda pair: -pair[0])
    state = sample_state(view, Stream(0))
    worded = view.rules.worded
    found = [
        {
            "action": view.rules.flow.texts[action],
            "reason": worded(_reason(expert, view, state, action)),
        }
        for weight, action in ranked[:_HINTS]
        if weight != lookahead.UNSEEN
    ]
    # The search's own figures only rank the moves. The one chance shown is the one measured.
    curve, why_not = calibration.permit(view.rules, "hints")
    for first in found[:1]:
        if curve is None:
            first["note"] = str(why_not)
        else:
            own = calibration.own_chance(calibration.evaluator_of(view.rules), view)
            percent = f"{100 * curve(own, calibration.rounds_of(state)):.0f}"
            first["reason"] = t(
                "{reason} (about {percent}% to win)", reason=first["reason"], percent=percent
            )
    return found


def _reason(expert: ExpertBot, view: View, before: State, action: int) -> str:
    flow, evaluator, seat = view.rules.flow, expert.search.evaluator, before.actor()
    words, after = flow.texts[action].split(), before.copy()
    is_sure = flow.advance(after, action, Stream(0)) == core.NONE
    if is_sure and after.get(core.WINNER + seat):
        return t("Wins the game")
    road = view.rules.looks.get("longest_road", Look()).label or t("Longest Road")
    for cell, prize in (core.LONGEST_ROAD, road), (core.LARGEST_ARMY, t("Largest Army")):
        if is_sure and after.get(cell) == seat != before.get(cell):
            return t("Takes {prize}", prize=prize)
    income = evaluator.survey(before).income_of(seat)
    economy = evaluator.survey(after)
    advice: Advice | None = evaluator.advice
    while advice is not None:
        if reason := advice.reason(after, economy, seat, words):
            return reason
        advice = advice.rest
    if words[0] == "robber":
        rivals = (other for other in range(after.players) if other != seat)
        blocked = sum(map(economy.blocked_for, rivals)) * after.players
        return t("Costs your rivals {cards} cards a round", cards=decimal(blocked))
    if words[0] == "road":
        return _road(after, seat, economy.best_corners(seat))
    if (gain := (economy.income_of(seat) - income) * after.players) >= 0.05 and is_sure:
        return t("Adds {cards} cards a round to your income", cards=decimal(gain))
    if is_sure and (points := after.points(seat) - before.points(seat)) > 0:
        return tn("Scores a point", "Scores {count} points", points)
    return _PLAIN.get(words[0]) or _sequel(expert, view, after) or _help(view, words[0])


def _road(state: State, seat: int, sites: list[int]) -> str:
    for roads, corner in enumerate(sites[:3]):
        if corner != core.NONE:
            hexes = corner_name(state, corner)
            if roads:
                return t("Leaves you close to a site at {hexes}", hexes=hexes)
            return t("Gives you a site at {hexes}", hexes=hexes)
    return t(
        "Your longest road will be {length} long", length=state.get(state.at.road_length + seat)
    )


def _sequel(expert: ExpertBot, view: View, state: State) -> str | None:
    """What the expert would buy next, if anything."""
    if state.actor() != view.seat or state.turn() != masked_state(view).turn():
        return None
    expert.search.begin(state, state.actor())
    expert.search.weigh(2, 500)
    verb = view.rules.wordings[expert.search.best(Stream(0))].name
    return _PURCHASES.get(verb)


def _help(view: View, verb: str) -> str:
    if verb in ("bank", "take", "year_of_plenty"):
        return t("Brings your hand closer to what you need")
    wording = view.rules.verbs[verb]
    return derived(_first_sentence, wording.help or wording.label)


def _first_sentence(text: str) -> str:
    return text.split(". ")[0].rstrip(".")
