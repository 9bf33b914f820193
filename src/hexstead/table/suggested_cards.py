"""A suggested answer to a discard or a payment."""

from collections import Counter

from hexstead.bots import card_choice
from hexstead.engine.formats.reading import Json
from hexstead.language.text import t
from hexstead.table.moves.play import Play
from hexstead.table.refusal import Refusal, running_rules


def suggestion_for(play: Play, seat: int) -> Json:
    question, view = play.questions.get(seat), play.game.view(seat)
    if question is None or not card_choice.gives_up_cards(view, question.legal):
        raise Refusal(409, t("You have no cards to give up now."))
    with running_rules(t("a suggestion")):
        actions = card_choice.cards_to_give_up(view, play.queued.get(seat, ()))
    return {"cards": dict(Counter(action.split()[1] for action in actions)), "actions": actions}
