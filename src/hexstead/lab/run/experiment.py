"""A rule set under test: the games to play, and playing those that its folder lacks."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from hexstead import Game, InvalidInput, user_code
from hexstead.lab.measure.columns import Columns, Row
from hexstead.lab.measure.matchups import Matchup, matchup_of, self_play, trial_matchups
from hexstead.lab.measure.recorder import GameRecorder
from hexstead.lab.measure.words import count
from hexstead.lab.run.command_line import changed_options
from hexstead.lab.run.job import Job, JobRunner
from hexstead.lab.run.results_file import START_AGAIN, ResultsFile, csv_bytes
from hexstead.lab.run.seating import check_run, game_seed, seat_of
from hexstead.lab.run.watchdog import watching
from hexstead.lab.run.worker_pool import Progress, WorkerPool
from hexstead.rules import Rules


class Schedule(NamedTuple):
    """With `skips_trials`, the seeds are those that equals have in a run with trials."""

    seed: int
    matchups: tuple[Matchup, ...]
    skips_trials: bool = False

    def seed_of(self, game: int) -> int:
        players = len(self.matchups[0].bots)
        skipped = game // players * players if self.skips_trials else 0
        return game_seed(self.seed, game + skipped)


class Experiment:
    """So many games of one rule set from one seed. `with_trials` adds the unequal matchups."""

    def __init__(
        self,
        rules: Rules,
        games: int,
        seed: int,
        bot: str = "normal",
        with_trials: bool = False,
        arguments: Sequence[str] = (),
        skips_trials: bool = False,
    ) -> None:
        check_run(games, seed)
        self.rules, self.games, self.seed, self.bot = rules, games, seed, bot
        self.changes = changed_options(rules)
        self.columns = Columns(rules)
        others = trial_matchups(rules, self.columns, bot) if with_trials else ()
        self.matchups = (self_play(bot, rules.players), *others)
        bots = [spec for matchup in self.matchups for spec in matchup.bots]
        self.job = Job.of(rules, bots, arguments)
        self._schedule = Schedule(seed, self.matchups, skips_trials)
        self._run = {**self.job.contents, "seed": seed}
        if skips_trials:
            self._run["skips_trials"] = True

    def played_by(self, bot: str) -> "Experiment":
        has_trials = len(self.matchups) > 1
        return Experiment(self.rules, self.games, self.seed, bot, has_trials, self.job.arguments)

    def open(self, folder: Path, restart: bool) -> ResultsFile:
        results = ResultsFile(folder, self.columns, self._run, restart)
        if results.games > self.games:
            raise InvalidInput(
                f"{folder} holds {count(results.games, 'game')}, more than the {self.games:,} "
                f"asked for. {START_AGAIN}"
            )
        return results

    def play(self, pool: WorkerPool, results: ResultsFile, progress: Progress | None) -> None:
        """Play the games that the results file still lacks."""
        task = partial(_lines, self._schedule)
        if results.last is not None:
            # The manifest cannot see an edit to the engine, or to a file that a plug-in imports.
            stored = csv_bytes([self.columns.cells(results.last)])
            if pool.each(self.job, task, [results.last.game]) != [stored]:
                raise InvalidInput(
                    f"The last game of {results.path} now goes differently, so the rules or the "
                    f"bots have changed. {START_AGAIN}"
                )
        if progress:
            progress(results.games, self.games)
        for batch in pool.play(self.job, task, range(results.games, self.games)):
            results.append(batch.result, len(batch.games))
            if progress:
                progress(results.games, self.games)

    def rows(self) -> Iterator[Row]:
        """Play here, a game at a time, with no folder and no watchdog: a browser has no threads."""
        runner = JobRunner(self.job, self.rules)
        for number in range(self.games):
            yield self.columns.row(self.columns.cells(_play(self._schedule, runner, number)[1]))

    def records(self, pool: WorkerPool, games: list[int]) -> list[dict[str, Any]]:
        """Records are not kept while playing: the few that are wanted are played again."""
        return pool.each(self.job, partial(_record, self._schedule), games)

    def about(self) -> dict[str, Any]:
        return {
            "rules": self.rules.name,
            "players": self.rules.players,
            "options": dict(self.rules.options),
            "bot": self.bot,
            "seed": self.seed,
            "games": self.games,
        }

    def fingerprint(self) -> str:
        return json.dumps([self._run, self.games], sort_keys=True)


def usual_folder(name: str, experiments: Sequence[Experiment]) -> Path:
    """The same job always gets the same folder, and so resumes; an edited one gets a new one."""
    digest = sha256(
        "".join(experiment.fingerprint() for experiment in experiments).encode()
    ).hexdigest()
    plain = re.sub(r"[^\w+-]", "-", name)[:60]
    return Path("playtests", f"{plain}-{digest[:6]}")


def play_all(
    pool: WorkerPool,
    experiments: Sequence[Experiment],
    results_files: Sequence[ResultsFile],
    progress: Progress | None,
) -> None:
    """Several experiments under one count of progress."""
    total = sum(experiment.games for experiment in experiments)

    def tell(_done: int, _total: int) -> None:
        if progress:
            progress(sum(results.games for results in results_files), total)

    for experiment, results in zip(experiments, results_files, strict=True):
        experiment.play(pool, results, tell)


@lru_cache(maxsize=1)
def _columns_of(runner: JobRunner) -> Columns:
    return Columns(runner.rules)


def _play(schedule: Schedule, runner: JobRunner, number: int) -> tuple[Game, Row]:
    columns, seed = _columns_of(runner), schedule.seed_of(number)
    matchup = matchup_of(schedule.matchups, number).for_seed(seed, columns.teams)
    recorder = GameRecorder(columns)
    game = runner.play(matchup.bots, seed, recorder.watch)
    side = tuple(sorted(seat_of(place, seed, game.players) for place in matchup.side))
    try:
        ending, winners, figures = recorder.finish(game)
    except user_code.FAILURES as error:  # a plug-in's own gauge
        raise runner.failure(error, matchup.bots, seed) from error
    return game, Row(
        number, seed, matchup.name, ",".join(matchup.bots), side, ending, winners, figures
    )


def _lines(schedule: Schedule, runner: JobRunner, games: range) -> bytes:
    columns = _columns_of(runner)
    with watching(runner.job.plugins):
        return csv_bytes(columns.cells(_play(schedule, runner, number)[1]) for number in games)


def _record(schedule: Schedule, runner: JobRunner, games: range) -> dict[str, Any]:
    with watching(runner.job.plugins):
        return _play(schedule, runner, games.start)[0].record()
