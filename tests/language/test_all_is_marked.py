"""What a seat is sent of a game has no English left in a language that translates every message."""

import json
import random
import re

import pseudo_language
import pytest

from hexstead import Game
from hexstead.bots import hints
from hexstead.engine.ruleset.printed_kit import parts_to_take
from hexstead.kit.page import kit_page
from hexstead.language import catalogues
from hexstead.language.catalogues import translated
from hexstead.rules import catalogue, named_rules

# The keys under which pages find text to show. All else is an id.
READ = {"text", "label", "title", "summary", "prompt", "help", "markdown", "reason", "note"}
PRESETS = [one["name"] for one in catalogue() if one["group"] != "plug-ins"]
MOVES = 400


@pytest.fixture(scope="module", autouse=True)
def made_up_language(tmp_path_factory):
    pseudo_language.write(folder := tmp_path_factory.mktemp("locales"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HEXSTEAD_LOCALES", str(folder))
        catalogues.forget()
        yield
    catalogues.forget()


def english_in(value, key=""):
    if isinstance(value, dict):
        return {found for name, inner in value.items() for found in english_in(inner, name)}
    if isinstance(value, list):
        return {found for inner in value for found in english_in(inner, key)}
    is_read = key in READ and isinstance(value, str)
    return (
        {(key, *words[:6])} if is_read and (words := pseudo_language.plain_words(value)) else set()
    )


def left_over(value):
    return english_in(json.loads(json.dumps(translated(value, pseudo_language.CODE))))


def test_english_is_noticed():
    assert left_over({"events": [{"text": "{who} says so"}]}) == {("text", "says", "so")}


@pytest.mark.parametrize("name", PRESETS)
def test_a_game_s_rules_log_panels_and_hints(name):
    game, choice = Game(named_rules(name), seed=1), random.Random(1).choice
    found = left_over(game.rules.describe())
    while game.result is None and game.moves < MOVES:
        if game.moves % 20 == 0:
            found |= left_over(game.view(game.actor).to_dict())
        if game.moves == 100:
            found |= left_over(hints(game.view(game.actor)))
        game.apply(choice(game.legal_actions()))
    assert found | left_over(game.view(0).events()) == set()


@pytest.mark.parametrize("name", PRESETS)
def test_a_kit(name):
    rules = named_rules(name)
    page = kit_page(rules, seed=1, language=pseudo_language.CODE)
    text = re.sub(r"(?s)<style.*?</style>|<[^>]*>|&\w+;", " ", page)
    names = pseudo_language.plain_words(f"{rules.description.credit} Hexstead Klaus Teuber")
    assert set(pseudo_language.plain_words(text)) - set(names) == set()


def test_a_companion_asks_for_no_part_that_the_kit_lacks():
    beside_the_board = named_rules("rally", options={"companion": True})
    assert parts_to_take(beside_the_board) == parts_to_take(named_rules("rally"))
