"""What keeps a table moving: bots, stand-ins, the timer and standing answers."""

from typing import Any, Literal, NamedTuple

from hexstead import fairness
from hexstead.bots.bot import Offer
from hexstead.language.text import joined, t
from hexstead.table import joining
from hexstead.table.bot_trading import BotTrading
from hexstead.table.moves.play import Play
from hexstead.table.offers import OpenOffer
from hexstead.table.refusal import RulesFailure
from hexstead.table.seats import shown_name
from hexstead.table.table import Change, Table

_BRISK = 0.25  # of the pause, for a move that only continues the last, such as another discard


class BotJob(NamedTuple):
    """A question for the bot in a seat, or for its stand-in. `task` names a method of `Bot`."""

    task: Literal["choose", "propose", "answer"]
    seat: int
    play: Play
    seed: int  # for a bot that has to be made
    shown: Offer | None = None
    offer: OpenOffer | None = None


class Plan(NamedTuple):
    """What the host is to do next. After a change, or a job's answer, it asks for a new plan."""

    change: Change | None = None
    job: BotJob | None = None
    wake_at: float | None = None


class Autoplay:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._trading = BotTrading(table)
        self._thinking = False  # one job at a time, since a bot is not made for two
        self._idle: list[int] = []
        # What follows holds for one version.
        self._version = -1
        self._proposed = False
        self._chosen: str | None = None
        self._failed: set[str] = set()

    def plan(self, now: float) -> Plan:
        """Raises RulesFailure if the rules fail on a move. The next plan then tries another."""
        table = self._table
        if self._version != table.play.version:
            self._version, self._proposed, self._chosen = table.play.version, False, None
            self._failed = set()
        table.wind_timers(now)
        alarms = table.claims.expiries()
        due: Change | BotJob | None = self._watch_people(now, alarms)
        if due is None and table.status == "playing" and not table.setup.companion:
            due = self._answer(now, alarms) or self._trade(now, alarms) or self._play(now, alarms)
        if isinstance(due, Change):
            return Plan(change=due)
        job = None if self._thinking else due
        self._thinking = self._thinking or job is not None
        return Plan(job=job, wake_at=min(alarms, default=None))

    def answered(self, job: BotJob, answer: Any, now: float) -> bool:
        """Take a job's answer, which is None if the bot failed. Says whether to tell everyone.

        Raises a Refusal if the bot made an impossible offer.
        """
        table, self._thinking = self._table, False
        if job.play is not table.play or table.status != "playing":
            return False
        if job.task == "choose":
            self._chosen = answer or self._plain_move()
            return False
        if job.seat not in table.seating.bots:
            return False
        if job.offer is None:
            self._proposed = answer is None
            if answer is not None:
                self._trading.post(job.seat, answer, None, now)
            return answer is not None
        if table.offers.get(job.offer.id) and job.seat in job.offer.undecided:
            self._trading.answered(job.seat, job.offer, answer or False, now)
        return job.seat not in job.offer.undecided

    def _watch_people(self, now: float, alarms: list[float]) -> Change | None:
        """Claims that lapse or are granted because someone has gone, and seats that fall idle."""
        table = self._table
        for seat, idle_at in table.patience.deadlines.items():
            if now < idle_at and table.presence.sockets[seat]:
                alarms.append(idle_at)
        idle, self._idle = self._idle, table.patience.run_out(now)
        if table.claims.expire(now) or idle != self._idle:
            return Change()
        return joining.grant_claim(table, now)

    def _answer(self, now: float, alarms: list[float]) -> Change | None:
        """Wishes and passes that people have left with the table."""
        table = self._table
        for seat, question in table.play.questions.items() if "pass" not in self._failed else ():
            if answer := table.standing_answer(seat):
                change = Change() if answer in self._failed else self._move(seat, answer)
                if answer != "pass":
                    change.seating = table.seating.changed(seat, wish="")
                return change
            pause_ends = table.pause_ends(seat)
            if pause_ends is not None and (table.held_pass == seat or question.legal == ["pass"]):
                if now >= pause_ends:
                    return self._move(seat, "pass")
                alarms.append(pause_ends)
        return None

    def _trade(self, now: float, alarms: list[float]) -> Change | BotJob | None:
        question = self._trading.next_question()
        if change := self._trading.settle(now, alarms):
            return change
        if question is None:
            return None
        seat, offer, shown = question
        return self._job("answer", seat)._replace(shown=shown, offer=offer)

    def _play(self, now: float, alarms: list[float]) -> Change | BotJob | None:
        table, seat = self._table, self._table.play.game.actor
        if seat is None:
            return None
        legal = [
            action for action in table.play.questions[seat].legal if action not in self._failed
        ]
        if not legal:
            return self._report_dead_end(seat)
        sitter, deadline = table.seating.seats[seat], table.timer.deadlines.get(seat)
        if sitter.plays_in_person and (deadline is None or now < deadline):
            alarms += [] if deadline is None else [deadline]
            return None
        if sitter.stand_in and not sitter.resigned and not table.presence.attended(now):
            return None
        # Only a bot's own seat trades: a person has consented to nothing.
        if sitter.is_bot and self._trading.holds_play:
            return None
        if sitter.is_bot and not self._proposed and self._trading.may_offer:
            return self._job("propose", seat)
        if self._chosen is None and len(legal) > 1:
            return self._job("choose", seat)
        action = self._chosen if self._chosen in legal else self._plain_move()
        due = table.moved_at + table.setup.settings.bot_seconds * _pace(table.play, action)
        if now < due:
            alarms.append(due)
            return None
        change = self._move(seat, action)
        if not (sitter.is_bot or sitter.resigned):
            note = table.note("stand_in" if sitter.stand_in else "timer", seat)
            latest = next((old for old in reversed(table.notes) if old.seats == [seat]), None)
            if latest is None or (latest.name, latest.turn) != (note.name, note.turn):
                change.notes.append(note)
        return change

    def _report_dead_end(self, seat: int) -> Change | None:
        table = self._table
        name, step = table.seating.seats[seat].name, table.play.questions[seat].step
        about = {"name": shown_name(name), "prompt": step["prompt"]}
        fault = t("The rules leave no way for {name} to {prompt}.", **about)
        if self._failed:
            fault = t("The rules fail on every way for {name} to {prompt}.", **about)
        trouble = joined(" ", [fault, t("You can agree to end the game.")])
        if table.trouble == trouble:
            return None
        table.trouble = trouble
        return Change()

    def _move(self, seat: int, action: str) -> Change:
        try:
            return Change(play=self._table.play.act(seat, action))
        except RulesFailure:
            self._failed.add(action)
            raise

    def _plain_move(self) -> str:
        """A move that keeps the game going when a bot has none."""
        legal = [a for a in self._table.play.game.legal_actions() if a not in self._failed]
        resting = (action for action in legal if action in ("end_turn", "pass"))
        return next(resting, None) or legal[self._seed("plain move") % len(legal)]

    def _job(self, task: Literal["choose", "propose", "answer"], seat: int) -> BotJob:
        return BotJob(task, seat, self._table.play, self._seed(f"bot {seat}"))

    def _seed(self, purpose: str) -> int:
        table = self._table
        return fairness.seed_for(table.setup.secret, f"{purpose} {table.play.game.moves}")


def _pace(play: Play, action: str) -> float:
    last = play.game.last_move() if play.game.moves else {}
    repeats = last.get("action", "").partition(" ")[0] == action.partition(" ")[0]
    brisk = play.public["step"]["simultaneous"] or action == "pass"
    return _BRISK if brisk or (repeats and last["seat"] == play.game.actor) else 1
