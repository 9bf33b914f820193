"""Shared wins, and limits on thefts and trades."""

from hexstead.variant import Cards, Lesson, Option, Options, State, Variant, printed, t


class Teams(Variant):
    """Four, six or eight play in pairs, who add up their points and win together.

    Your partner sits opposite you. You win together, on the turn of either, once your points add up
    to 18, hidden ones included. `points_to_win` changes that; beside other variants, it is 8 more
    than their usual target.

    Nobody robs a partner, and Monopoly spares one. With the option `trade` set to `team`, you
    trade only with your partner and the bank. Your cards stay secret, even from your partner.
    """

    credit = "A common house rule"
    players = (4, 8)
    defaults = {"points_to_win": lambda usual: usual + 8}
    options = [
        Option(
            "trade",
            "anyone",
            "Trading partners",
            "Trade with anyone, or only within your team.",
            choices=("anyone", "team"),
        )
    ]

    def configure(self, options: Options, players: int) -> str | None:
        return t("pairs need four, six or eight players") if players % 2 else None

    def teams(self, players: int) -> list[tuple[int, int]]:
        return [(seat, seat + players // 2) for seat in range(players // 2)]

    def spares(self, state: State, seat: int, victim: int) -> bool:
        return victim in state.partners(seat)

    def forbids_trade(
        self, state: State, seat: int, partner: int, give: Cards, get: Cards
    ) -> str | None:
        if state.options["trade"] == "team" and partner not in state.partners(seat):
            return t("players trade only with their partner")
        return None

    def first_game_lessons(self, options: Options) -> dict[str, Lesson]:
        text = t(
            "You win with the player opposite, at {n} points in all.", n=options["points_to_win"]
        )
        return {"team": Lesson(text, when="step first_settlement", points_at="panel players")}

    def printed_kit(self, options: Options, players: int) -> printed.Kit:
        adding = "Add up your points and your partner's. You win together, on the turn of either."
        trading = " Trade only with your partner and the bank." * (options["trade"] == "team")
        return printed.Kit(
            set_up=[printed.Reminder("Teams", "Partners sit opposite each other.")],
            aid=[
                printed.Reminder("Team points", adding),
                printed.Reminder("Partners", f"Your thefts and Monopoly spare yours.{trading}"),
            ],
        )
