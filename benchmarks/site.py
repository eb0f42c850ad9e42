"""Measures the built site in Chromium: its download, its bots, its drills and its start.

Run `make site` first. Chromium's own CPU throttling spares workers, so the whole browser is
instead stopped for three quarters of the time.
"""

import gzip
import os
import shutil
import statistics
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from playwright.sync_api import BrowserContext, Page, sync_playwright

import emptychair
from benchmarks.report import figure, machine, table
from emptychair.coach import drills
from emptychair.core.registry import GAMES
from emptychair.live.agenda import Timing
from emptychair.live.thinking import allowance, search_seconds

SITE = Path(__file__).parents[1] / "site"
ROUNDS = int(sys.argv[1]) if len(sys.argv) > 1 else 5
ENTRIES = 200
SLOWDOWN = 4
RUNNING_SECONDS = 0.005  # between two stops
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SEARCHERS = {
    "Expert": ("tamna", ["expert", "hard", "hard", "hard"]),
    "Tamer": ("vale", ["tamer", "greedy"]),
}
YOUR_MOVE = '.tamna[data-busy="false"] .is-yours'

# Run on both sides. It plays a whole game, and times the first seat's decisions.
DECISIONS = """
import time, emptychair
from emptychair.core.registry import bot_spec, load

def decision_times(name, names, seed, **limit):
    game = emptychair.new_game(name, seed=seed, bots=names)
    bots = [emptychair.new_bot(name, bot, seed) for bot in names]
    bots[0] = load(bot_spec(name, names[0]).path)(seed=seed, **limit)
    spent = []
    while game.result is None:
        seat = game.to_move[0]
        view, began = game.view(seat), time.perf_counter()
        move = bots[seat].decide(view).move
        if seat == 0 and len(view.legal_moves()) > 1:
            spent.append(time.perf_counter() - began)
        game.play(seat, move)
    return spent

def mean_decision(*game):
    spent = decision_times(*game)
    return sum(spent) / len(spent)
"""

# Resolves to the seconds from the start of the navigation until `selector` is on the page.
_APPEARS = """(selector) => new Promise(function look(resolve) {
  if (document.querySelector(selector)) resolve(performance.now() / 1000);
  else setTimeout(() => look(resolve), 10);
})"""

_OPEN_DRILL = """(route) => {
  const began = performance.now(), old = document.querySelector(".drill-question");
  location.hash = route;
  return new Promise(function look(resolve) {
    const shown = document.querySelector(".drill-question");
    if (shown && shown !== old) resolve(performance.now() - began);
    else setTimeout(() => look(resolve), 5);
  });
}"""

_PLAY_ON = """async ([route, body]) =>
  (await (await emptychair.fetch(route, {method: "POST", body})).json()).id"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def slowed() -> Iterator[None]:
    """Let the browser that this process started run for only one part in `SLOWDOWN`."""
    done = threading.Event()

    def signal_all(processes: list[psutil.Process], action: str) -> None:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                getattr(process, action)()

    def browser() -> Iterator[psutil.Process]:
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if "chrom" in child.name():
                    yield child

    def pulse() -> None:
        processes = list(browser())
        while not done.is_set():
            began = time.perf_counter()
            time.sleep(RUNNING_SECONDS)
            signal_all(processes, "suspend")
            until = began + SLOWDOWN * (time.perf_counter() - began)
            processes = list(browser())  # a new tab brings a new process
            signal_all(processes, "suspend")
            time.sleep(max(0, until - time.perf_counter()))
            signal_all(processes, "resume")

    thread = threading.Thread(target=pulse)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def seconds_until(context: BrowserContext, address: str, selector: str) -> float:
    """Open a new tab, slowed, and return how long `selector` takes to appear in it."""
    page = context.new_page()
    with slowed():
        page.goto(address, wait_until="commit")
        seconds: float = page.evaluate(_APPEARS, selector)
    page.close()
    return seconds


def decisions(page: Page) -> Iterator[list[str]]:
    native: dict[str, Any] = {}
    exec(DECISIONS, native)
    run = partial(page.workers[-1].evaluate, "code => python.runPython(code)")
    run(DECISIONS)
    for bot, (game, names) in SEARCHERS.items():
        calls = [f"mean_decision({game!r}, {names!r}, {seed})" for seed in range(ROUNDS)]
        here, there = zip(*((eval(call, native), run(call)) for call in calls), strict=True)
        times = [f"{figure(1000 * statistics.mean(side))} ms" for side in (here, there)]
        yield [bot, *times, figure(sum(there) / sum(here))]


def slowest_answer(page: Page) -> float:
    """Return Expert's longest decision, slowed, with the time limit of the normal pace."""
    timing = Timing()
    limit = search_seconds(allowance(timing, timing.pace_seconds["normal"], slow=True))
    run = partial(page.workers[-1].evaluate, "code => python.runPython(code)")
    run(DECISIONS)
    call = f"max(decision_times(*{SEARCHERS['Expert']!r}, {{}}, seconds={limit}))"
    with slowed():
        return float(max(run(call.format(seed)) for seed in range(ROUNDS)))


def drill_times(page: Page) -> Iterator[list[str]]:
    """Open new drills of every kind by their links, and time each until its question is drawn."""
    for game in GAMES:
        routes = [
            f"/drills/{game}/{kind.name}/{seed}"
            for kind in drills.course(game)
            for seed in range(2 * ROUNDS)
        ]
        times = [page.evaluate(_OPEN_DRILL, route) for route in routes]
        figures = [times[0], statistics.median(times), max(times)]
        yield [game, str(len(times)), *(f"{figure(each)} ms" for each in figures)]


def game_in_progress(page: Page) -> str:
    """Store a game of about `ENTRIES` moves that waits for the player, and return its id."""
    game = emptychair.new_game("tamna", seed=1, humans=[0], bots=["hard"] * 3)
    hard = emptychair.new_bot("tamna", "hard", 1)
    while len(game.record().moves) < ENTRIES or game.to_move != [0]:
        game.play(game.to_move[0], hard.decide(game.view(game.to_move[0])).move)
    record = game.record()
    route = f"/api/play-on?seat=0&upto={len(record.moves)}"
    return str(page.evaluate(_PLAY_ON, [route, record.to_text()]))


def main() -> None:
    print(machine())
    files = [path.read_bytes() for path in SITE.rglob("*") if path.is_file()]
    sizes = sum(min(len(gzip.compress(file)), len(file)) for file in files), sum(map(len, files))
    table(["Whole download, gzipped", "As it is"], [[f"{figure(size / 1e6)} MB" for size in sizes]])
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=SITE))
    server.handle_error = lambda *_: None  # a tab that closed in mid-download
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/"
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright, TemporaryDirectory() as profile:
        browser, first = playwright.chromium.launch(executable_path=program), []
        for _ in range(ROUNDS):
            with browser.new_context(**PHONE) as fresh:
                first.append(seconds_until(fresh, url, ".game-card"))
        browser.close()

        phone = playwright.chromium.launch_persistent_context(
            profile, executable_path=program, reduced_motion="reduce", **PHONE
        )
        phone.set_default_timeout(120_000)
        page = phone.new_page()
        page.goto(url)
        page.get_by_text("Ready to play offline.").wait_for()
        table(["Mean decision", "Native", "In the browser", "Ratio"], decisions(page))
        table(["A new drill", "Opened", "First", "Median", "Slowest"], drill_times(page))
        slowest, game = slowest_answer(page), game_in_progress(page)
        page.close()
        server.shutdown()
        starts = {
            "First visit, to the home page": first,
            "Later visit, to the home page": [
                seconds_until(phone, url, ".game-card") for _ in range(ROUNDS)
            ],
            f"Later visit, to a playable table {ENTRIES} moves into a game": [
                seconds_until(phone, f"{url}#/r/{game}", YOUR_MOVE) for _ in range(ROUNDS)
            ],
        }
        phone.close()
    rows = ([name, figure(statistics.median(times))] for name, times in starts.items())
    table([f"CPU slowed {SLOWDOWN} times", "Median seconds"], rows)
    print(f"\nSlowed as much, Expert's longest decision took {figure(slowest)} s.")


if __name__ == "__main__":
    main()
