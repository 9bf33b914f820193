"""The options of Terraformers. Each default is the game as its author wrote it."""

from hexstead.engine.ruleset.options import Option
from hexstead.language.text import t, tc
from hexstead.rules.base.components import RESOURCES

OPTIONS = (
    Option(
        "terraform",
        "raise",
        t("Terraforming"),
        t("Raise any hex; raise or pass; raise your own or an empty one; or go either way."),
        choices=("raise", "optional", "own", "either"),
    ),
    Option(
        "wrap_at",
        0,
        t("Numbers wrap at"),
        t("Raising a chip of this number, or a higher one, turns it into a 2. 0 means never."),
        high=12,
    ),
    Option(
        "deck_point_cost",
        0,
        t("Deck point costs"),
        t("Earn a point for every this many resources spent on the deck. 0 means never."),
        high=30,
    ),
    Option(
        "spare_hex",
        "desert",
        t("Spare hex"),
        t("A ninth desert, or a lake in the middle of the island."),
        choices=("desert", "lake"),
    ),
    Option(
        "tokens",
        "shared",
        tc("terraformers", "Tokens"),
        t("A token serves everyone on its hex, or only whoever placed it."),
        choices=("shared", "private"),
    ),
    Option(
        "barren_draws",
        24,
        t("Barren after"),
        t("The game ends when this many draws in a row pay nobody. 0 means never."),
        high=1000,
    ),
    Option(
        "first_deck",
        "low",
        t("First deck"),
        t("The deck begins with three each of 1 to 3 (low), or of 1 to 6 (wide)."),
        choices=("low", "wide"),
    ),
    Option(
        "removal_cost",
        0,
        t("Removing costs"),
        t("Removing a production card costs any this many resources. 0 means one of each."),
        high=12,
    ),
    Option(
        "card_price",
        "usual",
        t("Development card price"),
        t("A development card has its usual price, or costs just one card of this resource."),
        choices=("usual", *RESOURCES),
    ),
)
