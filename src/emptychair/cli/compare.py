"""`emptychair compare`: whether a new version of a bot is better than the old one."""

from collections.abc import Iterable
from typing import Annotated, Any

from rich.console import RenderableType
from typer import Argument, Option

from emptychair.arena import report
from emptychair.arena.batch import GameRow
from emptychair.arena.comparison import Comparison
from emptychair.arena.match import Match, read_paired
from emptychair.cli import matches
from emptychair.core.errors import OptionError

MOST_GAMES = 60_000
MARGIN = 2.0


def compare(
    game: matches.GameName,
    new: Annotated[str, Argument(help=f"The changed version: {matches.A_BOT}.")],
    old: Annotated[str, Argument(help="The version to beat.")],
    opponents: Annotated[
        list[str] | None,
        Argument(help="The bots in the other seats. With none, the versions face each other."),
    ] = None,
    games: Annotated[
        int, Option(min=2, metavar="N", help="Give up after this many games.")
    ] = MOST_GAMES,
    margin: Annotated[
        float,
        Option(metavar="POINTS", help="Win rates within this many points count as the same."),
    ] = MARGIN,
    seed: matches.Seed = 0,
    option: matches.Settings = None,
    jobs: matches.Jobs = None,
    as_json: matches.AsJson = False,
    records: matches.Records = None,
    csv: matches.Csv = None,
    scheduler: matches.Scheduler = None,
    time_limit: matches.TimeLimit = Match.time_limit,
) -> None:
    """Give two versions of a bot the same boards, seats and dice, until one is clearly better.

    \b
    emptychair compare GAME new.py:Bot old.py:Bot
    emptychair compare GAME bot.py:Bot:depth=3 bot.py:Bot:depth=2 random random random
    """
    if not 0 <= margin < 100:
        raise OptionError(f"--margin must be at least 0 and under 100 points, not {margin:g}.")
    match = read_paired(game, [new, old, *(opponents or ())], matches.read_settings(option))
    run = _ComparisonRun(match, seed, time_limit, as_json, matches.Files(records, csv))
    run.comparison = Comparison(margin / 100)
    run.play(games - games % 2, jobs, scheduler)


class _ComparisonRun(matches.Run):
    reads_rows = True
    comparison: Comparison

    def read_row(self, row: GameRow) -> bool:
        return self.comparison.count(row)

    def progress_note(self) -> str:
        return report.difference(self.comparison)

    def to_json(self, seconds: float) -> dict[str, Any]:
        return report.comparison_json(self.match, self.stats, seconds, self.comparison)

    def tables(self, seconds: float) -> Iterable[RenderableType]:
        return report.comparison_tables(
            self.match, self.labels, self.stats, seconds, self.comparison
        )
