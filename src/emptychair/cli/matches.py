"""What `arena`, `tournament` and `compare` share: their flags, and following a run to its end."""

import json
import signal
import threading
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from rich.console import Console, RenderableType
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.text import Text
from typer import Argument, Exit, Option

import emptychair
from emptychair.arena import report
from emptychair.arena.batch import Batch, Fault, GameRow, in_order
from emptychair.arena.match import Match
from emptychair.arena.plot import plot as draw
from emptychair.arena.pool import cores, play_locally
from emptychair.arena.record_store import RecordStore
from emptychair.arena.spreadsheet import Spreadsheet
from emptychair.arena.statistics import Statistics
from emptychair.cli.terminal import safe, safe_lines, tell
from emptychair.core.errors import EmptyChairError, OptionError
from emptychair.core.options import excerpt, tidy
from emptychair.core.paths import output_file, user_path
from emptychair.core.registry import GAMES, game_spec

FAULTS_SHOWN = 10
INTERRUPTED = 130
# Windows has no other signals to send than Ctrl-C and Ctrl-Break.
_STOP_SIGNALS = (signal.SIGINT, getattr(signal, "SIGBREAK", signal.SIGTERM))

A_BOT = 'a built-in bot or file.py:Class, with any :name=value,name=value, or "exec:COMMAND"'

GameName = Annotated[str, Argument(help=f"{' or '.join(GAMES)}.")]
Games = Annotated[int, Option(min=1, metavar="N", help="How many games.")]
Seed = Annotated[int, Option(metavar="S", help="The same seed plays the same games.")]
Settings = Annotated[
    list[str] | None, Option(metavar="NAME=VALUE", help="A game option. May be repeated.")
]
Jobs = Annotated[
    int | None,
    Option(min=1, max=1024, metavar="N", help="Games played at once. By default, one a core."),
]
AsJson = Annotated[bool, Option("--json", help="Print only the results, as JSON.")]
Records = Annotated[
    Path | None, Option(metavar="DIR", file_okay=False, help="Write each game's record here.")
]
Csv = Annotated[
    Path | None,
    Option(metavar="FILE.csv", dir_okay=False, help="Write a row for each seat of each game."),
]
Plot = Annotated[
    Path | None,
    Option(metavar="FILE.svg", dir_okay=False, help="Draw the win rates and game lengths."),
]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
TimeLimit = Annotated[
    float, Option(metavar="SECONDS", help="Stop a bot of yours that takes longer to decide.")
]


def read_settings(settings: list[str] | None) -> dict[str, str]:
    options = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise OptionError(f"Write an option as name=value, not '{excerpt(setting)}'.")
        options[tidy(name)] = value.strip()
    return options


class Files(NamedTuple):
    """Where a run writes, besides its report."""

    records: Path | None
    csv: Path | None
    plot: Path | None = None


class Run:
    """Plays a match: adds up statistics, saves records and rows, prints faults, and reports.

    A command that reads each game, or reports something else, overrides the first methods.
    """

    reads_rows = False

    def read_row(self, row: GameRow) -> bool:
        """Take the next game, in order, and tell whether the run may end with it."""
        return False

    def progress_note(self) -> str:
        return ""

    def to_json(self, seconds: float) -> dict[str, Any]:
        return report.to_json(self.match, self.stats, seconds)

    def tables(self, seconds: float) -> Iterable[RenderableType]:
        return report.tables(self.match, self.labels, self.stats, seconds)

    def __init__(
        self, match: Match, seed: int, time_limit: float, as_json: bool, files: Files
    ) -> None:
        records, csv, plot = files
        if not time_limit > 0:
            raise OptionError(f"--time-limit must be above 0 seconds, not {time_limit:g}.")
        self._plot = plot and output_file("--plot", plot, ".svg")
        self._csv = csv and output_file("--csv", csv, ".csv")
        self.match = replace(
            match,
            seed=seed,
            time_limit=time_limit,
            keeps_records=records is not None,
            keeps_rows=self.reads_rows or csv is not None,
            keeps_parts=csv is not None,
        )
        self.stats = Statistics()
        self.labels = [safe(label) for label in report.labels(match)]
        self._as_json = as_json
        self._store = RecordStore(self.match, records and user_path(records))
        self._errors = Console(stderr=True)
        self._faults = 0
        self._tracebacks: list[str] = []  # of the faults shown

    def play(self, games: int, jobs: int | None, scheduler: str | None) -> None:
        """Play and report. An error or Ctrl-C still reports the games that were finished."""
        match = self.match
        if not self._as_json:
            if caution := game_spec(match.game).caution(match.options, match.seats):
                tell(str(caution))
            if not emptychair.COMPILED:
                tell("The engines are not compiled here, so games are many times slower.")
        started = time.perf_counter()
        try:
            with _stop_on_signal() as stop:
                settled = self._follow(_batches(match, games, jobs, scheduler, stop), games)
        except (EmptyChairError, OSError):
            if self.stats.games:
                self._report(time.perf_counter() - started)
            raise
        self._report(time.perf_counter() - started)
        if self.stats.games < games and not settled:
            tell(f"Stopped after {self.stats.games:,} of {report.counted(games, 'game')}.")
            raise Exit(INTERRUPTED)

    def _follow(self, batches: Generator[Batch], games: int) -> bool:
        """Take in the batches, and tell whether `read_row` ended the run."""
        progress = Progress(
            BarColumn(),
            MofNCompleteColumn(),
            TimeRemainingColumn(),
            TextColumn("{task.description}", markup=False),
            console=self._errors,
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
            disable=not self._errors.is_terminal,
        )
        settled = False
        with progress, closing(batches), ExitStack() as stack:
            sheet = self._csv and stack.enter_context(closing(Spreadsheet(self.match, self._csv)))
            bar = progress.add_task("", total=games)
            for batch in in_order(batches) if self.match.keeps_rows else batches:
                self.stats.add(batch.stats)
                last = games  # later games leave no trace, as they depend on the workers' pace
                for row in batch.rows:
                    if sheet:
                        sheet.write(row)
                    if settled := self.read_row(row):
                        last = row.number
                        break
                for number, record in batch.records.items():
                    if number <= last:
                        self._store.save(number, record)
                for fault in batch.faults:
                    if fault.number <= last:
                        self._note(fault)
                if settled:
                    break
                if not progress.disable:
                    progress.update(
                        bar, advance=batch.stats.games, description=self.progress_note()
                    )
        if (hidden := self._faults - FAULTS_SHOWN) > 0:
            tell(f"{report.counted(hidden, 'more game')} failed. --records keeps every record.")
        return settled

    def _note(self, fault: Fault) -> None:
        match = self.match
        self._faults += 1
        if self._faults > FAULTS_SHOWN:
            if match.keeps_records:
                self._store.save(fault.number, fault.record)
            return
        who = "the game"
        if fault.seat is not None:
            who = f"{self.labels[match.seating(fault.number)[fault.seat]]}, in seat {fault.seat},"
        lines = [safe(f"Game {fault.number + 1}: {who} {fault.cause}")]
        if fault.traceback not in self._tracebacks:
            lines += [f"  {line}" for line in safe_lines(fault.traceback).splitlines()]
        self._tracebacks.append(fault.traceback)
        again = f"--seed {match.game_seed(fault.number)} --games {match.games_per_seed}"
        lines += [
            f"  Play it again with: {again}",
            safe(f"  Record: {self._store.save(fault.number, fault.record)}"),
        ]
        self._errors.out(*lines, "", sep="\n", highlight=False)

    def _report(self, seconds: float) -> None:
        if self._as_json:
            print(json.dumps(self.to_json(seconds)))
        else:
            console = Console()
            for part in self.tables(seconds):
                console.print(part, soft_wrap=isinstance(part, Text))
        if self._plot is not None:
            self._plot.write_text(draw(self.match, self.labels, self.stats), "utf-8")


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
