"""A run's results, as JSON and as tables."""

from collections.abc import Iterator
from typing import Any

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from emptychair.arena.match import Match, settings
from emptychair.arena.tally import Standing, Tally


def to_json(match: Match, tally: Tally, seconds: float) -> dict[str, Any]:
    def entrant(number: int) -> dict[str, Any]:
        standing, ms = tally.standing(number), tally.ms_per_decision(number)
        return {
            "bot": match.entrants[number].label,
            "wins": int(standing.wins) if standing.wins.is_integer() else standing.wins,
            "win_rate": standing.win_rate,
            "interval": list(standing.interval),
            "mean_score": standing.mean_score,
            "ms_per_decision": None if ms is None else round(ms, 6),
        }

    return {
        "games": tally.games,
        "unfinished": tally.unfinished,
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


def heading(match: Match, tally: Tally) -> str:
    return f"{match.game}: {counted(tally.games, 'game')}, seed {match.seed}"


def length_unit(match: Match) -> str:
    """Return what the game's `Result.turns` counts."""
    return "round" if match.game == "vale" else "turn"


def interval(standing: Standing) -> str:
    return "{:.1%} to {:.1%}".format(*standing.interval)


def tables(
    match: Match, labels: list[str], tally: Tally, seconds: float
) -> Iterator[RenderableType]:
    """Yield the report's parts, calling the entrants by `labels`."""
    pace = tally.games / seconds
    pace_text = f"{pace:,.0f}" if pace >= 10 else f"{pace:.2g}"
    yield Text(f"{heading(match, tally)}, in {seconds:.1f} s ({pace_text} a second)", "bold")
    yield Text(settings(match.options), "dim")
    if tally.games:
        yield from ("", _by_entrant(labels, tally), "", _by_seat(labels, tally), "")
    if tally.lengths:
        shortest, median, longest = (tally.length_at(share) for share in (0, 0.5, 1))
        endings = ", ".join(f"{name} {games:,}" for name, games in sorted(tally.endings.items()))
        yield Text(
            f"{length_unit(match).title()}s: mean {tally.mean_length():.1f}, median {median}, "
            f"from {shortest} to {longest}. Endings: {endings}."
        )
    if tally.unfinished:
        culprits = [*enumerate(labels), (None, "no bot")]
        faults = [f"{tally.faults[n]:,} by {who}" for n, who in culprits if tally.faults[n]]
        games = counted(tally.unfinished, "game")
        yield Text(f"Unfinished, and won by nobody: {games} ({', '.join(faults)}).", "red")


def _table(first: str, *figures: str) -> Table:
    columns = [Column(name, justify="right", no_wrap=True) for name in figures]
    names = Column(first, overflow="fold")
    return Table(names, *columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)


def _by_entrant(labels: list[str], tally: Tally) -> Table:
    table = _table("Bot", "Wins", "Win rate", "95% interval", "Score", "Decision")
    for number, label in enumerate(labels):
        standing = tally.standing(number)
        table.add_row(
            Text(label),
            f"{standing.wins:,.2f}".rstrip("0").rstrip("."),
            Text(f"{standing.win_rate:.1%}", "bold"),
            interval(standing),
            "-" if standing.mean_score is None else f"{standing.mean_score:.2f}",
            _duration(tally.ms_per_decision(number)),
        )
    return table


def _by_seat(labels: list[str], tally: Tally) -> Table:
    seats = range(len(labels))
    table = _table("Win rate by seat", *(f"Seat {seat}" for seat in seats))
    for entrant, label in [*enumerate(labels), (None, "All")]:
        standings = [tally.standing(entrant, seat) for seat in seats]
        table.add_row(Text(label), *(f"{s.win_rate:.1%}" if s.games else "-" for s in standings))
    return table


def _duration(ms: float | None) -> str:
    if ms is None:
        return "-"
    if ms < 1:
        return f"{ms * 1000:.1f} \u00b5s"
    return f"{ms:.1f} ms" if ms < 1000 else f"{ms / 1000:.1f} s"
