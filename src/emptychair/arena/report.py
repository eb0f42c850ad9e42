"""A run's results, as JSON and as tables."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from emptychair.arena.comparison import Comparison
from emptychair.arena.match import Match, settings
from emptychair.arena.statistics import Standing, Statistics
from emptychair.core.registry import game_spec

if TYPE_CHECKING:  # only a tournament loads the library behind it
    from emptychair.arena.ratings import Rating


def to_json(match: Match, stats: Statistics, seconds: float) -> dict[str, Any]:
    def entrant(number: int) -> dict[str, Any]:
        standing = stats.standing(number)
        return {
            "bot": match.entrants[number].label,
            "wins": _plain(standing.wins),
            "win_rate": standing.win_rate,
            "interval": list(standing.interval),
            "mean_score": standing.mean_score,
            "ms_per_decision": _rounded(stats.ms_per_decision(number), 6),
        }

    return {
        "games": stats.games,
        "unfinished": stats.unfinished,
        "seconds": round(seconds, 3),
        "entrants": [entrant(number) for number in range(len(match.entrants))],
    }


def tournament_json(
    match: Match, stats: Statistics, seconds: float, ratings: "list[Rating | None]"
) -> dict[str, Any]:
    results = to_json(match, stats, seconds)
    for number, (entrant, rating) in enumerate(zip(results["entrants"], ratings, strict=True)):
        ends = rating and rating.interval
        entrant |= {
            "games": stats.standing(number).games,
            "rating": rating and round(rating.value, 1),
            "rating_interval": ends and [round(end, 1) for end in ends],
            "gap_unknown": rating is not None and rating.gap_unknown,
        }
    return results


def comparison_json(
    match: Match, stats: Statistics, seconds: float, comparison: Comparison
) -> dict[str, Any]:
    return {
        "verdict": comparison.verdict or "undecided",
        "difference": comparison.test.mean(),
        "interval": [round(end, 6) for end in comparison.test.interval()],
        "games": 2 * comparison.pairs,
        "unfinished": comparison.faults.total(),
        "seconds": round(seconds, 3),
        "entrants": [
            {
                "bot": match.entrants[number].label,
                "wins": _plain(wins),
                "win_rate": comparison.win_rate(number),
                "ms_per_decision": _rounded(stats.ms_per_decision(number), 6),
            }
            for number, wins in enumerate(comparison.wins)
        ],
    }


def _plain(wins: float) -> float:
    return int(wins) if wins.is_integer() else wins


def _rounded(figure: float | None, digits: int) -> float | None:
    return None if figure is None else round(figure, digits)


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


def heading(match: Match, games: int) -> str:
    return f"{match.game}: {counted(games, 'game')}, seed {match.seed}"


def interval(standing: Standing) -> str:
    return "{:.1%} to {:.1%}".format(*standing.interval)


def difference(comparison: Comparison) -> str:
    low, high = (100 * end for end in comparison.test.interval())
    return f"{100 * comparison.test.mean():+.1f} points (95% interval {low:+.1f} to {high:+.1f})"


def tables(
    match: Match, labels: list[str], stats: Statistics, seconds: float
) -> Iterator[RenderableType]:
    """Yield the report's parts, calling the entrants by `labels`."""
    yield from _opening(match, stats.games, seconds)
    if stats.games:
        yield from ("", _by_entrant(labels, stats), "", _by_seat(labels, match.seats, stats), "")
    yield from _lengths(match, stats)
    yield from _unfinished(labels, stats.faults, "and won by nobody")


def tournament_tables(
    match: Match,
    labels: list[str],
    stats: Statistics,
    seconds: float,
    ratings: "list[Rating | None]",
) -> Iterator[RenderableType]:
    yield from _opening(match, stats.games, seconds)
    ranked = sorted(((n, r) for n, r in enumerate(ratings) if r), key=lambda pair: -pair[1].value)
    table = _table("Bot", "Rating", "95% interval", "Games", "Win rate", "Score", "Decision")
    for number, rating in ranked:
        standing = stats.standing(number)
        table.add_row(
            Text(labels[number]),
            Text(f"{rating.value:.0f}", "bold"),
            "{:.0f} to {:.0f}".format(*rating.interval) if rating.interval else "-",
            f"{standing.games:,}",
            f"{standing.win_rate:.1%}",
            _score(standing),
            _duration(stats.ms_per_decision(number)),
        )
    if ranked:
        yield from ("", table, "")
    for number, rating in ranked:
        if rating.gap_unknown:
            yield Text(
                f"The gap below {labels[number]} may be far wider than shown: "
                "the bots above that gap always finished ahead of those below."
            )
    if unrated := [label for label, rating in zip(labels, ratings, strict=True) if rating is None]:
        yield Text(f"No game to rate: {', '.join(unrated)}.")
    yield from _lengths(match, stats)
    yield from _unfinished(labels, stats.faults, "and lost by the bot that failed")


def comparison_tables(
    match: Match, labels: list[str], stats: Statistics, seconds: float, comparison: Comparison
) -> Iterator[RenderableType]:
    yield from _opening(match, 2 * comparison.pairs, seconds)
    new, old = labels[:2]
    table = _table("Version", "Wins", "Win rate", "Decision")
    for number, wins in enumerate(comparison.wins):
        rate = f"{comparison.win_rate(number):.1%}"
        duration = _duration(stats.ms_per_decision(number))
        table.add_row(Text(labels[number]), _wins(wins), rate, duration)
    yield from ("", table, "")
    pairs = counted(comparison.test.differences.total(), "pair")
    yield Text(f"Difference over {pairs}: {difference(comparison)}.")
    lack = "no game was finished" if comparison.none_finished else "there were too few games"
    margin = f"{100 * comparison.test.margin:g}"
    verdicts = {
        "better": f"{new} is better than {old}.",
        "worse": f"{new} is worse than {old}.",
        "same": f"{new} and {old} are the same, to within the margin of {margin}.",
        None: f"Undecided: {lack}.",
    }
    yield Text(verdicts[comparison.verdict], "bold")
    own: Counter[int | None] = Counter({n: comparison.faults[n] for n in (0, 1)})
    yield from _unfinished(labels, own, "and lost by the version that failed")
    yield from _unfinished(labels, comparison.faults - own, "and left out with their pairs")


def _opening(match: Match, games: int, seconds: float) -> Iterator[Text]:
    pace = games / seconds
    pace_text = f"{pace:,.0f}" if pace >= 10 else f"{pace:.2g}"
    yield Text(f"{heading(match, games)}, in {seconds:.1f} s ({pace_text} a second)", "bold")
    yield Text(settings(match.options), "dim")


def _lengths(match: Match, stats: Statistics) -> Iterator[Text]:
    if stats.lengths:
        unit = game_spec(match.game).turn_name
        shortest, median, longest = (stats.length_at(share) for share in (0, 0.5, 1))
        endings = ", ".join(f"{name} {games:,}" for name, games in sorted(stats.endings.items()))
        yield Text(
            f"{unit.title()}s: mean {stats.mean_length():.1f}, median {median}, "
            f"from {shortest} to {longest}. Endings: {endings}."
        )


def _unfinished(labels: list[str], faults: Counter[int | None], rule: str) -> Iterator[Text]:
    if faults.total():
        culprits = [*enumerate(labels), (None, "no bot")]
        listed = ", ".join(f"{faults[n]:,} by {who}" for n, who in culprits if faults[n])
        yield Text(f"Unfinished, {rule}: {counted(faults.total(), 'game')} ({listed}).", "red")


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
            _wins(standing.wins),
            Text(f"{standing.win_rate:.1%}", "bold"),
            interval(standing),
            _score(standing),
            _duration(stats.ms_per_decision(number)),
        )
    return table


def _by_seat(labels: list[str], count: int, stats: Statistics) -> Table:
    seats = range(count)
    table = _table("Win rate by seat", *(f"Seat {seat}" for seat in seats))
    for entrant, label in [*enumerate(labels), (None, "All")]:
        standings = [stats.standing(entrant, seat) for seat in seats]
        table.add_row(Text(label), *(f"{s.win_rate:.1%}" if s.games else "-" for s in standings))
    return table


def _wins(wins: float) -> str:
    return f"{wins:,.2f}".rstrip("0").rstrip(".")


def _score(standing: Standing) -> str:
    return "-" if standing.mean_score is None else f"{standing.mean_score:.2f}"


def _duration(ms: float | None) -> str:
    if ms is None:
        return "-"
    if ms < 1:
        return f"{ms * 1000:.1f} \u00b5s"
    return f"{ms:.1f} ms" if ms < 1000 else f"{ms / 1000:.1f} s"
