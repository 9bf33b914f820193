"""Bots of users' own."""

from pathlib import Path

import pytest

from hexstead import InvalidInput
from hexstead.bots import make_bot
from hexstead.lab import simulate

EXAMPLES = Path(__file__).parents[2] / "examples"
MY_BOT = f"{EXAMPLES / 'mybot.py'}:MyBot"


def test_the_example_beats_random_players():
    assert simulate("base", [MY_BOT, "random", "random"], games=6, workers=1)["wins"][0] >= 5


@pytest.mark.parametrize(
    ("spec", "why"),
    [
        ("expret", "did you mean 'expert'"),
        ("normal:nodes=5", "no setting 'nodes'"),
        ("expert:spite=lots", "from 0 to 10"),
        (str(EXAMPLES / "mybot.py"), "name the bot's class"),
        (MY_BOT + "t", "MyBot"),
        ("missing.py:Bot", "missing.py"),
    ],
)
def test_a_bot_that_cannot_be_made_says_why(spec, why):
    with pytest.raises(InvalidInput, match=why):
        make_bot(spec)
