"""`emptychair arena`: many games between bots."""

import json
import signal
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.text import Text
from typer import Argument, Exit, Option

import emptychair
from emptychair.arena import report
from emptychair.arena.batch import Batch, Fault
from emptychair.arena.match import Match, read_match
from emptychair.arena.plot import plot as draw
from emptychair.arena.pool import cores, play_locally
from emptychair.arena.record_store import RecordStore
from emptychair.arena.statistics import Statistics
from emptychair.cli.terminal import safe, safe_lines, tell
from emptychair.core.errors import EmptyChairError, OptionError
from emptychair.core.options import excerpt, tidy
from emptychair.core.paths import user_path
from emptychair.core.registry import GAMES, game_spec

FAULTS_SHOWN = 10
INTERRUPTED = 130
# Windows has no other signals to send than Ctrl-C and Ctrl-Break.
_STOP_SIGNALS = (signal.SIGINT, getattr(signal, "SIGBREAK", signal.SIGTERM))


def arena(
    game: Annotated[str, Argument(help=f"{' or '.join(GAMES)}.")],
    bots: Annotated[
        list[str],
        Argument(help="For each seat, a built-in bot or path/to/file.py:Class."),
    ],
    games: Annotated[int, Option(min=1, metavar="N", help="How many games.")] = 100,
    seed: Annotated[int, Option(metavar="S", help="The same seed plays the same games.")] = 0,
    option: Annotated[
        list[str] | None, Option(metavar="NAME=VALUE", help="A game option. May be repeated.")
    ] = None,
    jobs: Annotated[
        int | None,
        Option(min=1, max=1024, metavar="N", help="Games played at once. By default, one a core."),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print only the results, as JSON.")] = False,
    records: Annotated[
        Path | None, Option(metavar="DIR", file_okay=False, help="Write each game's record here.")
    ] = None,
    plot: Annotated[
        Path | None,
        Option(metavar="FILE.svg", dir_okay=False, help="Draw the win rates and game lengths."),
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    time_limit: Annotated[
        float, Option(metavar="SECONDS", help="Stop a bot of yours that takes longer to decide.")
    ] = Match.time_limit,
) -> None:
    """Play many games between bots, rotating the seats, and report who wins.

    \b
    emptychair arena GAME random random --games 1000 --option NAME=VALUE
    emptychair arena GAME mybot.py:MyBot random
    """
    match = read_match(game, bots, _read_options(option or []))
    records, plot = records and user_path(records), plot and user_path(plot)
    if not time_limit > 0:
        raise OptionError(f"--time-limit must be above 0 seconds, not {time_limit:g}.")
    if plot is not None and plot.suffix.lower() != ".svg":
        raise OptionError(f"--plot draws SVG, so '{plot.name}' must end in .svg.")
    if plot is not None:
        _check_writable(plot)
    match = replace(match, seed=seed, time_limit=time_limit, keeps_records=records is not None)
    if not as_json and (caution := game_spec(match.game).caution(match.options, len(bots))):
        tell(str(caution))
    if not emptychair.COMPILED and not as_json:
        tell("The engines are not compiled here, so games are many times slower.")

    run, started = _Run(match, RecordStore(match, records)), time.perf_counter()
    try:
        with _stop_on_signal() as stop:
            run.follow(_batches(match, games, jobs, scheduler, stop), games)
    except (EmptyChairError, OSError):
        if run.stats.games:
            run.report(time.perf_counter() - started, as_json, plot)
        raise
    run.report(time.perf_counter() - started, as_json, plot)
    if run.stats.games < games:
        tell(f"Stopped after {run.stats.games:,} of {report.counted(games, 'game')}.")
        raise Exit(INTERRUPTED)


def _check_writable(path: Path) -> None:
    """Raise `OSError` now, rather than after the run."""
    if not path.parent.exists():
        path.parent.mkdir(parents=True)
    is_new = not path.exists()
    path.open("ab").close()
    if is_new:
        path.unlink()


def _read_options(settings: list[str]) -> dict[str, str]:
    options = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise OptionError(f"Write an option as name=value, not '{excerpt(setting)}'.")
        options[tidy(name)] = value.strip()
    return options


def _batches(
    match: Match, games: int, jobs: int | None, scheduler: str | None, stop: threading.Event
) -> Generator[Batch]:
    if scheduler is None:
        return play_locally(match, games, jobs or cores(), stop)
    try:
        from emptychair.arena.cluster.client import play_on_cluster  # noqa: PLC0415 - an extra
    except ModuleNotFoundError as error:
        hint = '--scheduler needs Dask. In Empty Chair\'s folder, run: pip install ".[dask]"'
        raise EmptyChairError(hint) from error
    return play_on_cluster(match, games, scheduler.strip(), jobs, stop, tell)


@contextmanager
def _stop_on_signal() -> Iterator[threading.Event]:
    """Set the event on Ctrl-C, so that no game is half counted. A second Ctrl-C stops at once."""
    stop = threading.Event()

    def request_stop(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        stop.set()

    before = {kind: signal.signal(kind, request_stop) for kind in _STOP_SIGNALS}
    try:
        yield stop
    finally:
        for kind, handler in before.items():
            signal.signal(kind, handler)


class _Run:
    """Collects games as they end: adds up statistics, saves records and prints faults."""

    def __init__(self, match: Match, store: RecordStore) -> None:
        self.stats = Statistics()
        self._match = match
        self._store = store
        self._errors = Console(stderr=True)
        self._tracebacks: list[str] = []  # of the faults shown
        self._labels = [safe(label) for label in report.labels(match)]

    def follow(self, batches: Generator[Batch], games: int) -> None:
        progress = Progress(
            BarColumn(),
            MofNCompleteColumn(),
            TimeRemainingColumn(),
            console=self._errors,
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
            disable=not self._errors.is_terminal,
        )
        with progress, closing(batches):
            bar = progress.add_task("", total=games)
            for batch in batches:
                self.stats.add(batch.stats)
                for number, record in batch.records.items():
                    self._store.save(number, record)
                for fault in batch.faults:
                    self._note(fault)
                progress.advance(bar, batch.stats.games)
        if (hidden := self.stats.unfinished - FAULTS_SHOWN) > 0:
            tell(f"{report.counted(hidden, 'more game')} failed. --records keeps every record.")

    def _note(self, fault: Fault) -> None:
        if len(self._tracebacks) == FAULTS_SHOWN:
            if self._match.keeps_records:
                self._store.save(fault.number, fault.record)
            return
        who = "the game"
        if fault.seat is not None:
            entrant = self._match.seating(fault.number)[fault.seat]
            who = f"{self._labels[entrant]}, in seat {fault.seat},"
        lines = [safe(f"Game {fault.number + 1}: {who} {fault.cause}")]
        if fault.traceback not in self._tracebacks:
            lines += [f"  {line}" for line in safe_lines(fault.traceback).splitlines()]
        self._tracebacks.append(fault.traceback)
        lines += [
            f"  Play it again with: --seed {self._match.game_seed(fault.number)} --games 1",
            safe(f"  Record: {self._store.save(fault.number, fault.record)}"),
        ]
        self._errors.out(*lines, "", sep="\n", highlight=False)

    def report(self, seconds: float, as_json: bool, plot: Path | None) -> None:
        if as_json:
            print(json.dumps(report.to_json(self._match, self.stats, seconds)))
        else:
            console = Console()
            for part in report.tables(self._match, self._labels, self.stats, seconds):
                console.print(part, soft_wrap=isinstance(part, Text))
        if plot is not None:
            plot.write_text(draw(self._match, self._labels, self.stats), "utf-8")
