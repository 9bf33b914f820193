"""How quick the static site is in Chromium, from a cold cache on loopback.

Usage: python benchmarks/site.py FOLDER [DECISIONS], where `hexstead site` wrote FOLDER. It needs
what the browser tests need. A person plays that many decisions (60) of each game against `normal`
bots, and a third as many against `expert` ones. The exit code is 1 if a figure misses its target.
"""

import statistics
import sys
from collections import defaultdict
from pathlib import Path

TESTS = Path(__file__).parents[1] / "tests"
sys.path += [str(TESTS), str(TESTS / "browser"), str(TESTS / "site")]

from at_the_site import start_game  # noqa: E402
from chromium import DESKTOP, launch_chromium  # noqa: E402
from clicking import IDLE  # noqa: E402
from playwright.sync_api import sync_playwright  # noqa: E402
from static_host import StaticHost  # noqa: E402

from hexstead.host.limits import EXPERT_SECONDS  # noqa: E402

GAMES = ("base", "rally", "terraformers")
COLD_VISITS = 3
START = ".start-bar .primary:enabled"
# Each figure's unit, and the target for its worst case.
FIGURES = {
    "lobby usable": ("ms", 2000),
    "game started": ("ms", 10_000),
    "table reloaded": ("ms", None),
    "downloaded until then": ("kB", 15_000),
    "downloaded for offline": ("kB", 15_000),
    "person's move shown": ("ms", 100),
    "normal decides": ("ms", 300),
    "expert decides": ("ms", 1000 * EXPERT_SECONDS),
    "stall while loading": ("ms", None),
    "stall while playing": ("ms", None),
}
# The page times itself, so that the delays of the program that drives it do not count.
PROBE = """
window.seen = { moves: [], jobs: [], stalls: [] };
const now = () => performance.timeOrigin + performance.now();
const painted = (then) => requestAnimationFrame(() => setTimeout(then));
new PerformanceObserver((list) => seen.stalls.push(...list.getEntries().map((e) => e.duration)))
  .observe({ type: "longtask", buffered: true });

let pressed = 0, sent = null;
addEventListener("pointerup", (event) => (pressed = event.timeStamp), true);
new MutationObserver(() => {
  const table = document.getElementById("table")?.dataset;
  if (!("ready" in seen) && (table?.version || document.querySelector("%s"))) {
    seen.ready = null;
    painted(() => (seen.ready = now()));
  }
  if (!sent || table.version === sent.version) return;
  const { since } = sent;
  sent = null;
  painted(() => seen.moves.push(performance.now() - since));
}).observe(document, { subtree: true, childList: true, attributes: true });

const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.name === "send" && /"type":"actions?"/.test(message.values[1]))
    sent = { since: pressed, version: document.getElementById("table").dataset.version };
  if (message.name === "answer") {
    const since = performance.now();
    const heard = ({ data }) => {
      if (data.id !== message.id || data.name) return;
      seen.jobs.push(performance.now() - since);
      this.removeEventListener("message", heard);
    };
    this.addEventListener("message", heard);
  }
  post.call(this, message);
};
""".replace("%s", START)


def new_page(browser):
    context = browser.new_context(**DESKTOP)
    context.set_default_timeout(120_000)
    context.add_init_script(PROBE)
    return context.new_page()


def ready_at(page):
    return page.wait_for_function("() => seen.ready").json_value()


def downloaded(host):
    paths = [path.partition("?")[0] or "index.html" for path, code in host.asked if code == 200]
    return sum((host.folder / path).stat().st_size for path in paths) / 1000


def cold_visit(browser, host, found):
    """Open the lobby and press its button at once."""
    host.asked.clear()
    page = new_page(browser)
    page.goto(host.url, wait_until="commit")
    began = page.evaluate("performance.timeOrigin")
    found["lobby usable"].append(ready_at(page) - began)
    page.evaluate("addEventListener('pagehide', () => (window.name = seen.stalls.join()))")
    with page.expect_navigation(wait_until="commit"):
        page.click(START)
    found["game started"].append(ready_at(page) - began)
    found["downloaded until then"].append(downloaded(host))
    stalls = page.evaluate("[...window.name.split(',').map(Number), ...seen.stalls]")
    found["stall while loading"].append(max(stalls))
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    found["downloaded for offline"].append(downloaded(host))
    page.reload(wait_until="commit")
    found["table reloaded"].append(ready_at(page) - page.evaluate("performance.timeOrigin"))
    page.context.close()


def play(page, rules, bot, decisions, found):
    seat = start_game(page, ["human", bot, bot, bot], rules, bot_seconds=0, offer_seconds=5)
    page.evaluate("seen.stalls = []")
    for _ in range(decisions):
        if not seat.decide():
            break
    page.wait_for_selector(IDLE)
    seen = page.evaluate("seen")
    found["person's move shown"] += seen["moves"]
    found[f"{bot} decides"] += seen["jobs"]
    found["stall while playing"].append(max(seen["stalls"], default=0))


def report(found):
    """Returns whether every target was met."""
    print(f"{'':28}{'count':>6}{'median':>9}{'95%':>9}{'worst':>9}{'target':>9}")
    met = True
    for name, (unit, target) in FIGURES.items():
        values = sorted(found[name])
        shown = statistics.median(values), values[int(0.95 * len(values))], values[-1]
        over = sum(value > target for value in values) if target else 0
        met = met and not over
        figures = "".join(f"{value:9,.0f}" for value in shown)
        aim = f"{target:9,.0f}" if target else ""
        print(f"{f'{name}, {unit}':28}{len(values):6}{figures}{aim}{f'  {over} over' * bool(over)}")
    print("A stall is the longest task of a visit or a game; one under 50 ms counts as 0.")
    return met


def main(folder, decisions="60"):
    if not Path(folder, "service-worker.js").is_file():
        sys.exit(f"{folder} holds no site. Write one with `hexstead site --out {folder}`.")
    host, found = StaticHost(Path(folder)), defaultdict(list)
    with sync_playwright() as playwright:
        for _ in range(COLD_VISITS):
            # A browser of its own, which has compiled nothing yet.
            browser = launch_chromium(playwright)
            cold_visit(browser, host, found)
            browser.close()
        browser = launch_chromium(playwright)
        page = new_page(browser)
        page.goto(host.url)
        for rules in GAMES:
            play(page, rules, "normal", int(decisions), found)
            play(page, rules, "expert", max(int(decisions) // 3, 3), found)
        print(f"Chromium {browser.version}")
        browser.close()
    host.stop()
    return report(found)


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    sys.exit(0 if main(*sys.argv[1:]) else 1)
