"""A map's notes. Those that an import wrote are stored in English, and translated when shown."""

from hexstead.language.text import marked, recognised, t

_OF_IMPORTS = (
    t("Bridges are left out; the file gives each player {count}."),
    t("City walls are left out; the file gives each player {count}."),
    t("A player wins at once, and not at the end of the turn."),
    t("Without ships, there is no pirate and no points for new islands."),
    t("Sevens stay away for {count} rounds, not for ever."),
    t("The dice are one deck of 36, with {count} unseen."),
    t("The numbers are shuffled too, and not laid in the file's order."),
    t("Harbours that face no land, or trade gold, are left out: {count}."),
)


def note_of(stored: str) -> str:
    return marked(recognised(stored, _OF_IMPORTS))
