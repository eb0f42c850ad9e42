"""A run's win rates and game lengths, drawn as one SVG."""

import math
from collections import Counter
from collections.abc import Iterator
from html import escape

from emptychair.arena.match import Match, settings
from emptychair.arena.report import heading, interval
from emptychair.arena.statistics import Statistics
from emptychair.core.registry import game_spec

_WIDTH, _MARGIN = 760, 28
_RATES_LEFT, _RATES_RIGHT, _ROW = 190, 540, 34
_LENGTHS_LEFT, _LENGTHS_RIGHT, _LENGTHS_HEIGHT = 76, _WIDTH - _MARGIN, 150
_LONGEST_LABEL = 22
_STYLE = """
text { font: 13px system-ui, sans-serif; fill: #22303a }
.title { font-size: 18px; font-weight: 600 }
.strong { font-weight: 600 }
.note { font-size: 12px; fill: #5b6973 }
.paper { fill: #fff }
.wins { fill: #f0a04b }
.games { fill: #4f93a8 }
.grid { stroke: #e1e6ea }
.whisker { stroke: #22303a; stroke-width: 1.5; fill: none }
.guide { stroke: #5b6973; stroke-dasharray: 4 3 }
"""


def plot(match: Match, labels: list[str], stats: Statistics) -> str:
    """Return the SVG's text. The `labels` must hold no control characters."""
    title = heading(match, stats.games)
    if stats.unfinished:
        title += f", {stats.unfinished:,} unfinished"
    lengths_top = 200 + _ROW * len(labels)
    height = lengths_top + _LENGTHS_HEIGHT + 60
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" '
        f'width="{_WIDTH}" height="{height}" role="img">',
        f"<title>Win rates and game lengths. {escape(title)}</title>",
        f"<style>{_STYLE}</style>",
        _box("paper", 0, 0, _WIDTH, height),
        _text("title", _MARGIN, 38, title),
        _text("note", _MARGIN, 58, settings(match.options)),
        *_win_rates(labels, stats, match.seats, top=116),
        *_lengths(stats, game_spec(match.game).turn_name, top=lengths_top),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _win_rates(labels: list[str], stats: Statistics, seats: int, top: float) -> Iterator[str]:
    def x(rate: float) -> float:
        return _RATES_LEFT + rate * (_RATES_RIGHT - _RATES_LEFT)

    bottom, even = top + _ROW * len(labels), x(1 / seats)
    yield _text("strong", _MARGIN, top - 22, "Win rate, with its 95% interval")
    for quarter in range(5):
        yield _path("grid", f"M{x(quarter / 4):.1f} {top}V{bottom}")
        yield _text("note", x(quarter / 4), bottom + 16, f"{quarter / 4:.0%}", "middle")
    for number, label in enumerate(labels):
        standing, y = stats.standing(number), top + _ROW * (number + 0.5)
        low, high = (f"{x(end):.1f}" for end in standing.interval)
        if len(label) > _LONGEST_LABEL:
            label = "\u2026" + label[1 - _LONGEST_LABEL :]
        yield _text("label", _RATES_LEFT - 10, y + 4, label, "end")
        yield _box("wins", x(0), y - 10, x(standing.win_rate) - x(0), 20)
        yield _path("whisker", f"M{low} {y - 5}v10m0 -5H{high}m0 -5v10")
        yield _text("strong", _RATES_RIGHT + 66, y + 4, f"{standing.win_rate:.1%}", "end")
        yield _text("note", _WIDTH - _MARGIN, y + 4, interval(standing), "end")
    yield _path("guide", f"M{even:.1f} {top}V{bottom}")
    yield _text("note", even, top - 5, "an even share", "middle")


def _lengths(stats: Statistics, unit: str, top: float) -> Iterator[str]:
    yield _text("strong", _MARGIN, top - 26, "Finished games, by length")
    if not stats.lengths:
        yield _text("note", _MARGIN, top, "No game was finished.")
        return
    span = _round_step((max(stats.lengths) - min(stats.lengths) + 1) / 50)  # turns in a bar
    bars: Counter[int] = Counter()
    for turns, games in stats.lengths.items():
        bars[turns // span] += games
    first, count = min(bars) - 1, max(bars) - min(bars) + 3
    width, bottom = (_LENGTHS_RIGHT - _LENGTHS_LEFT) / count, top + _LENGTHS_HEIGHT
    step = _round_step(max(bars.values()) / 4)
    ceiling = step * math.ceil(max(bars.values()) / step)

    def x(turns: float) -> float:
        return _LENGTHS_LEFT + ((turns + 0.5) / span - first) * width

    def y(games: int) -> float:
        return bottom - _LENGTHS_HEIGHT * games / ceiling

    for games in range(0, ceiling + 1, step):
        yield _path("grid", f"M{_LENGTHS_LEFT} {y(games):.1f}H{_LENGTHS_RIGHT}")
        yield _text("note", _LENGTHS_LEFT - 8, y(games) + 4, f"{games:,}", "end")
    for bar, games in sorted(bars.items()):
        yield _box("games", x(bar * span - 0.5) + 0.5, y(games), width - 1, bottom - y(games))
    tick = _round_step(count * span / 12)
    for turns in range(max(0, math.ceil(first * span / tick) * tick), (first + count) * span, tick):
        yield _text("note", x(turns), bottom + 16, str(turns), "middle")
    axis = f"{unit.title()}s" + (f", {span} to a bar" if span > 1 else "")
    yield _text("note", (_LENGTHS_LEFT + _LENGTHS_RIGHT) / 2, bottom + 36, axis, "middle")
    mean = stats.mean_length()
    yield _path("guide", f"M{x(mean):.1f} {top}V{bottom}")
    yield _text("note", x(mean), top - 5, f"mean {mean:.1f}", "middle")


def _round_step(least: float) -> int:
    """Return the first of 1, 2, 5, 10, 20, 50... that reaches `least`."""
    power: int = 10 ** math.floor(math.log10(max(least, 1)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _text(kind: str, x: float, y: float, text: str, anchor: str = "start") -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text class="{kind}" {place}>{escape(text)}</text>'


def _box(kind: str, x: float, y: float, width: float, height: float) -> str:
    size = f'width="{width:.1f}" height="{height:.1f}"'
    return f'<rect class="{kind}" x="{x:.1f}" y="{y:.1f}" {size}/>'


def _path(kind: str, steps: str) -> str:
    return f'<path class="{kind}" d="{steps}"/>'
