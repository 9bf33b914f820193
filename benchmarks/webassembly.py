"""The engine in Pyodide, beside this machine's. It needs Node, and `make wasm` first.

python benchmarks/webassembly.py same|speed|normal|expert [RULES...] [--interpreted]

same    fails unless both play the same games, under every rule set
speed   moves a CPU-second: here, compiled to WebAssembly, and interpreted in Pyodide
normal  its CPU time for a decision in Pyodide
expert  the same, with the longest by the clock, and how much it searches within its time cap
"""

import argparse
import json
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

from hexstead.rules import catalogue
from hexstead.site.building import engine

ROOT = Path(__file__).parents[1]
GAMES = "benchmarks/webassembly_games.py"
EXPERT_SECONDS = 1.5
PRESETS = [preset["name"] for preset in catalogue()]
HOUSE_RULES = {"dice": "deck", "friendly_robber": True, "discard_limit": 5, "balanced": True}
OTHER_RULES = [
    ("base", 3, HOUSE_RULES),
    ("base", 6, {}),
    ("base", 8, {}),
    ("rally+recommended", 2, {}),
    ("rally-solcher+recommended", 5, {}),
    ("terraformers+recommended", 3, {}),
    ("rally-solcher+terraformers", None, {}),
    ("fishermen+event-cards+teams", None, {}),
    ("examples/treasure.py", None, {}),
    ("tests/plugins/restless.py", None, {"max_rounds": 20}),
]


def results(where, job, cases):
    """What a job of webassembly_games.py gives for each case."""
    command = [sys.executable]
    if where != "native":
        found = engine.find(ROOT / "node_modules/pyodide")
        if where == "compiled" and isinstance(found, str):
            sys.exit(f"Run `make wasm` first. {found}")
        binary = found if where == "compiled" else where
        command = ["node", "benchmarks/in_pyodide.mjs", binary, sysconfig.get_path("purelib")]
    asked = json.dumps([job, where != "interpreted", cases])
    done = subprocess.run([*command, GAMES, asked], cwd=ROOT, stdout=subprocess.PIPE)
    lines = done.stdout.splitlines()
    if done.returncode or len(lines) != len(cases):
        sys.exit(f"The {where} engine failed at {cases[len(lines) :][:1]}.")
    return [json.loads(line) for line in lines]


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def ms(seconds):
    return f"{1000 * seconds:,.{1 if seconds < 0.01 else 0}f} ms"


def same(names, where, _):
    cases = [(name, None, {}) for name in names or PRESETS] + ([] if names else OTHER_RULES)
    with ThreadPoolExecutor() as pool:
        ours, theirs = pool.map(lambda side: results(side, "same", cases), ("native", where))
    faults = [
        f"{case}, {what}: {here[what]} here, but {there[what]} in Pyodide"
        for case, here, there in zip(cases, ours, theirs, strict=True)
        for what in here
        if here[what] != there[what]
    ]
    if faults:
        sys.exit("\n".join(faults))
    games = [game for here in ours for what, game in here.items() if what != "hints"]
    moves = sum(game[0] for game in games)
    print(f"{len(games)} games of {len(cases)} rule sets, with {moves:,} moves, are the same.")


def speed(names, *_):
    names = names or ("base", "rally", "terraformers", "fishermen")
    cases = [(name, bot, 1) for name in names for bot in ("random", "normal")]
    rates = [results(where, "speed", cases) for where in ("native", "compiled", "interpreted")]
    row("Rules", "Players", "Native", "WebAssembly", "Interpreted")
    for (name, bot, _), *figures in zip(cases, *rates, strict=True):
        row(name, bot, *(f"{float(f'{figure:.3g}'):,.0f}" for figure in figures))


def normal(names, where, asked):
    cases = [(name, None, asked.games, asked.moves) for name in names or PRESETS]
    row("Rules", "Decisions", "First", "Mean of the rest", "Longest of the rest")
    for case, decisions in zip(cases, results(where, "thinking", cases), strict=True):
        first, *rest = [cpu for _, _, cpu, _, _ in decisions]
        row(case[0], len(decisions), ms(first), ms(mean(rest)), ms(max(rest)))


def expert(names, where, asked):
    cases = [(name, EXPERT_SECONDS, asked.games, asked.moves) for name in names or PRESETS]
    row(
        *("Rules", "Choices", "Mean", "Longest", "By the clock", "Cut short"),
        *("Positions a CPU-second", "Longest over a trade"),
    )
    for case, decisions in zip(cases, results(where, "thinking", cases), strict=True):
        choices = [decision[1:] for decision in decisions if decision[0] == "choose"]
        _, cpu, clock, _ = zip(*choices, strict=True)
        later = [(spent, judged) for turn, spent, _, judged in choices if turn] or [(1, 0)]
        rate = sum(judged for _, judged in later) / sum(spent for spent, _ in later)
        trades = [spent for task, _, spent, _, _ in decisions if task != "choose"]
        row(
            *(case[0], len(choices), ms(mean(cpu)), ms(max(cpu)), ms(max(clock))),
            sum(seconds >= EXPERT_SECONDS for seconds in clock),
            *(f"{rate:,.0f}", ms(max(trades, default=0))),
        )


if __name__ == "__main__":
    tables = {table.__name__: table for table in (same, speed, normal, expert)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("table", choices=tables)
    parser.add_argument("rules", nargs="*")
    parser.add_argument("--interpreted", action="store_true", help="without the compiled engine")
    parser.add_argument("--games", type=int, default=1, help="of each rule set, when timing bots")
    parser.add_argument("--moves", type=int, default=10_000, help="stop those after so many moves")
    args = parser.parse_args()
    tables[args.table](args.rules, "interpreted" if args.interpreted else "compiled", args)
