"""Rule sets with random options, for the tests and the soak."""

from hexstead.rules import named_rules

PRESETS = ("base", "rally", "rally-solcher", "terraformers", "terraformers-tuned", "duel")
NAMES = (*PRESETS, "rally+terraformers", "rally-solcher+terraformers")


def _value(option, rng):
    if option["type"] != "int":
        return rng.choice(option["choices"] or (False, True))
    low, high = option["min"], option["max"]
    return rng.choice((low, high, rng.randint(low, min(high, low + 15))))


def mixed_rules(rng):
    """Any rules for any number of players, with each option changed or not."""
    about = named_rules(rng.choice((*NAMES, "base", "duel+rally"))).describe()
    options = {o["name"]: _value(o, rng) for o in about["options"] if rng.random() < 0.5}
    return named_rules(about["name"], rng.randint(*about["player_range"]), options)
