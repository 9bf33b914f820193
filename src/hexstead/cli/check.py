"""`hexstead check`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from hexstead import InvalidInput
from hexstead.cli.choice import PlayersOption, RulesArgument, SetOption, chosen_rules
from hexstead.cli.running import SeedOption, progress_bar
from hexstead.cli.terminal import echo
from hexstead.lab.measure.words import count


def check(
    rules: RulesArgument,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 12,
    seed: SeedOption = 1,
    players: PlayersOption = None,
    settings: SetOption = None,
    out: Annotated[Path | None, typer.Option(help="Also save a failure's record here.")] = None,
) -> None:
    """Run the conformance checks on any rules. Exits with 1 if one fails."""
    from hexstead.engine.formats import reading
    from hexstead.lab import conformance

    chosen, doubts = conformance.with_doubts(lambda: chosen_rules(rules, players, settings))
    for doubt in doubts:
        echo(f"{'FAILED' if doubt.fails else 'note'}  {doubt.text}")
    if any(doubt.fails for doubt in doubts):
        raise typer.Exit(1)
    with reading.within("seed"):
        reading.whole(seed, 0, 2**64 - 1)
    echo(f"Checking {chosen.name} for {chosen.players} players.", err=True)
    with progress_bar(or_lines=True) as progress:
        if progress:
            progress(0, games)
        result = conformance.check(chosen, games, seed, progress)
    failure = result.failure
    if failure is None:
        for text in conformance.CHECKS.values():
            echo(f"ok  {text}")
        endings = ", ".join(f"{name} {times}" for name, times in result.endings.most_common())
        echo(
            f"{chosen.name} passed: {count(games, 'random game')}, {count(result.moves, 'move')}. "
            f"Endings: {endings}."
        )
        if unused := conformance.never_played(chosen, result):
            echo(f"Never played, so not checked: {', '.join(unused)}.")
        return
    echo(f"FAILED  {conformance.CHECKS[failure.check]}")
    echo(f"{chosen.name}, game {result.games}: {failure.problem}")
    if failure.record is not None:
        then = f", and then the move {json.dumps(failure.next_move)}" if failure.next_move else ""
        echo(f"To reproduce it, use Game.replay on this record{then}:")
        echo(json.dumps(failure.record, separators=(",", ":")))
        if out is not None:
            try:
                out.write_text(json.dumps(failure.record), encoding="utf-8")
            except OSError as error:
                raise InvalidInput(f"cannot write {out}: {error.strerror}") from None
    raise typer.Exit(1)
