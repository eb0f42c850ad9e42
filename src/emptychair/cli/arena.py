"""`emptychair arena`: many games between bots."""

from typing import Annotated

from typer import Argument

from emptychair.arena.match import Match, read_match
from emptychair.cli import matches


def arena(
    game: matches.GameName,
    bots: Annotated[list[str], Argument(help=f"For each seat, {matches.A_BOT}.")],
    games: matches.Games = 100,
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
    """Play many games between bots, rotating the seats, and report who wins.

    \b
    emptychair arena GAME random random --games 1000 --option NAME=VALUE
    emptychair arena GAME mybot.py:MyBot:depth=3 "exec:node bot.js"
    """
    match = read_match(game, bots, matches.read_settings(option))
    files = matches.Files(records, csv, plot)
    matches.Run(match, seed, time_limit, as_json, files).play(games, jobs, scheduler)
