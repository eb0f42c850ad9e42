"""A run's results, as JSON and as tables."""

from collections.abc import Iterator
from typing import Any

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from emptychair.arena.match import Match, settings
from emptychair.arena.statistics import Standing, Statistics
from emptychair.core.registry import game_spec


def to_json(match: Match, stats: Statistics, seconds: float) -> dict[str, Any]:
    def entrant(number: int) -> dict[str, Any]:
        standing, ms = stats.standing(number), stats.ms_per_decision(number)
        return {
            "bot": match.entrants[number].label,
            "wins": int(standing.wins) if standing.wins.is_integer() else standing.wins,
            "win_rate": standing.win_rate,
            "interval": list(standing.interval),
            "mean_score": standing.mean_score,
            "ms_per_decision": None if ms is None else round(ms, 6),
        }

    return {
        "games": stats.games,
        "unfinished": stats.unfinished,
        "seconds": round(seconds, 3),
        "entrants": [entrant(number) for number in range(len(match.entrants))],
    }


def labels(match: Match) -> list[str]:
    """Return a different name for each entrant, as short as that allows."""
    short = [bot.name for bot in set(match.entrants)]
    names = [bot.name if short.count(bot.name) == 1 else bot.label for bot in match.entrants]
    return [
        f"{name} #{names[: number + 1].count(name)}" if names.count(name) > 1 else name
        for number, name in enumerate(names)
    ]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def heading(match: Match, stats: Statistics) -> str:
    return f"{match.game}: {counted(stats.games, 'game')}, seed {match.seed}"


def interval(standing: Standing) -> str:
    return "{:.1%} to {:.1%}".format(*standing.interval)


def tables(
    match: Match, labels: list[str], stats: Statistics, seconds: float
) -> Iterator[RenderableType]:
    """Yield the report's parts, calling the entrants by `labels`."""
    pace = stats.games / seconds
    pace_text = f"{pace:,.0f}" if pace >= 10 else f"{pace:.2g}"
    yield Text(f"{heading(match, stats)}, in {seconds:.1f} s ({pace_text} a second)", "bold")
    yield Text(settings(match.options), "dim")
    if stats.games:
        yield from ("", _by_entrant(labels, stats), "", _by_seat(labels, stats), "")
    if stats.lengths:
        unit = game_spec(match.game).turn_name
        shortest, median, longest = (stats.length_at(share) for share in (0, 0.5, 1))
        endings = ", ".join(f"{name} {games:,}" for name, games in sorted(stats.endings.items()))
        yield Text(
            f"{unit.title()}s: mean {stats.mean_length():.1f}, median {median}, "
            f"from {shortest} to {longest}. Endings: {endings}."
        )
    if stats.unfinished:
        culprits = [*enumerate(labels), (None, "no bot")]
        faults = [f"{stats.faults[n]:,} by {who}" for n, who in culprits if stats.faults[n]]
        games = counted(stats.unfinished, "game")
        yield Text(f"Unfinished, and won by nobody: {games} ({', '.join(faults)}).", "red")


def _table(first: str, *figures: str) -> Table:
    columns = [Column(name, justify="right", no_wrap=True) for name in figures]
    names = Column(first, overflow="fold")
    return Table(names, *columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)


def _by_entrant(labels: list[str], stats: Statistics) -> Table:
    table = _table("Bot", "Wins", "Win rate", "95% interval", "Score", "Decision")
    for number, label in enumerate(labels):
        standing = stats.standing(number)
        table.add_row(
            Text(label),
            f"{standing.wins:,.2f}".rstrip("0").rstrip("."),
            Text(f"{standing.win_rate:.1%}", "bold"),
            interval(standing),
            "-" if standing.mean_score is None else f"{standing.mean_score:.2f}",
            _duration(stats.ms_per_decision(number)),
        )
    return table


def _by_seat(labels: list[str], stats: Statistics) -> Table:
    seats = range(len(labels))
    table = _table("Win rate by seat", *(f"Seat {seat}" for seat in seats))
    for entrant, label in [*enumerate(labels), (None, "All")]:
        standings = [stats.standing(entrant, seat) for seat in seats]
        table.add_row(Text(label), *(f"{s.win_rate:.1%}" if s.games else "-" for s in standings))
    return table


def _duration(ms: float | None) -> str:
    if ms is None:
        return "-"
    if ms < 1:
        return f"{ms * 1000:.1f} \u00b5s"
    return f"{ms:.1f} ms" if ms < 1000 else f"{ms / 1000:.1f} s"
