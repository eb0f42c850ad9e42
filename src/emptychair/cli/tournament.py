"""`emptychair tournament`: ratings for any number of bots."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any

from rich.console import RenderableType
from typer import Argument, Option

from emptychair.arena import report
from emptychair.arena.batch import GameRow
from emptychair.arena.match import Match, read_tournament
from emptychair.arena.ratings import Ratings
from emptychair.cli import matches


def tournament(
    game: matches.GameName,
    bots: Annotated[list[str], Argument(help=f"Two or more, each {matches.A_BOT}.")],
    games: matches.Games = 240,
    seats: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Seats at a table. By default, the game's usual number."),
    ] = None,
    seed: matches.Seed = 0,
    option: matches.Settings = None,
    jobs: matches.Jobs = None,
    as_json: matches.AsJson = False,
    records: matches.Records = None,
    csv: matches.Csv = None,
    plot: matches.Plot = None,
    scheduler: matches.Scheduler = None,
    time_limit: matches.TimeLimit = Match.time_limit,
) -> None:
    """Rate any number of bots, balancing who meets whom and in which seat.

    \b
    emptychair tournament GAME random one.py:Bot two.py:Bot two.py:Bot:depth=3 --games 1000
    """
    match = read_tournament(game, bots, matches.read_settings(option), seats)
    files = matches.Files(records, csv, plot)
    _TournamentRun(match, seed, time_limit, as_json, files).play(games, jobs, scheduler)


class _TournamentRun(matches.Run):
    reads_rows = True

    @cached_property
    def _ratings(self) -> Ratings:
        return Ratings(len(self.match.entrants))

    def read_row(self, row: GameRow) -> bool:
        self._ratings.count(row)
        return False

    def to_json(self, seconds: float) -> dict[str, Any]:
        return report.tournament_json(self.match, self.stats, seconds, self._ratings.fit())

    def tables(self, seconds: float) -> Iterable[RenderableType]:
        ratings = self._ratings.fit()
        return report.tournament_tables(self.match, self.labels, self.stats, seconds, ratings)
