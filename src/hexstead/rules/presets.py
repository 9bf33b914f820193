"""The rule sets that have names."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from hexstead.engine.ruleset.module import Module
from hexstead.engine.ruleset.options import Value
from hexstead.engine.ruleset.rule_set import Description
from hexstead.language.text import t
from hexstead.rules.rally.module import Rally
from hexstead.rules.terraformers.module import Terraformers


class Preset(NamedTuple):
    description: Description
    modules: tuple[type[Module], ...] = ()
    options: Mapping[str, Value] = {}
    players: int | None = None  # the only number that it is for
    group: str = "games"  # in the lobby: or "courses", "sea", "shelf" or "plug-ins"


def preset_of(variant: Any, group: str) -> Preset:
    """For a subclass of Variant."""
    from hexstead.variant._checks import own_doc
    from hexstead.variant._module import module_for

    adapted = module_for(variant, is_ours=group == "shelf")
    summary = adapted.text(" ".join(own_doc(variant).split("\n\n")[0].split()))
    description = Description(adapted.name, adapted.title, summary, adapted.text(variant.credit))
    return Preset(description, (adapted,), group=group)


_PRESETS = (
    Preset(
        Description(
            "base",
            t("Base game"),
            t("Settle the island, trade and build to 10 points."),
            "Klaus Teuber",
        )
    ),
    Preset(
        Description(
            "rally",
            t("Paris-Catan Rally"),
            t("Race your car from tip to tip of the island, or build to 12 points."),
            "Ronald Hoekstra (1998)",
        ),
        (Rally,),
    ),
    Preset(
        Description(
            "rally-solcher",
            t("Solcher's Rally"),
            t("The rally on a wide course, with a desert checkpoint and pushing."),
            t("Ronald Hoekstra (1998), changes by Godwin Solcher"),
        ),
        (Rally,),
        {"course": "wide", "checkpoint": True, "push": True},
    ),
    Preset(
        Description(
            "terraformers",
            t("Terraformers of Catan"),
            t("No dice: raise the island's numbers and shape the deck that draws them."),
            "Matt Arnold (2010)",
        ),
        (Terraformers,),
    ),
    Preset(
        Description(
            "terraformers-tuned",
            t("Terraformers, tuned"),
            t(
                "Terraformers on a balanced island, where a raised 9 becomes a 2 and every 9 "
                "resources spent on the deck earn a point."
            ),
            t("Matt Arnold (2010), tuned by Hexstead"),
        ),
        (Terraformers,),
        {"wrap_at": 9, "deck_point_cost": 9, "balanced": True},
    ),
    Preset(
        Description(
            "duel",
            t("Duel"),
            t("Two players, 15 points, discards above 9 cards and a friendly robber."),
            t("Klaus Teuber, with house rules"),
        ),
        options={"points_to_win": 15, "discard_limit": 9, "friendly_robber": True},
        players=2,
    ),
)
PRESETS = {preset.description.name: preset for preset in _PRESETS}
