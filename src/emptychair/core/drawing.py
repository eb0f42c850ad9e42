"""A view or a whole game as text and as SVG. Each game's `drawing.py` draws its own position.

Nothing imports this module until something is drawn.
"""

import json
import textwrap
from dataclasses import dataclass
from typing import Any, Protocol
from xml.etree import ElementTree

from emptychair.core.engine import EngineView, GameEngine
from emptychair.core.errors import OptionError
from emptychair.core.history import Entry
from emptychair.core.options import excerpt
from emptychair.core.registry import game_spec, load

COLUMNS = 100  # of text
INK = "#2b2019"
PAPER = "#fff8e7"
SEAT_COLOURS = ("#bd3529", "#1f62b0", "#855d00", "#7b45a8")


@dataclass(frozen=True)
class Scene:
    """All that a drawing may show. A whole game's has a spectator's view and every hand open."""

    view: EngineView
    position: dict[str, Any]
    all_open: bool
    names: list[str]  # each seat's, safe to print
    notes: list[str]  # who is looking, the last move, and who is to move or has won


class Drawing(Protocol):
    """What a game's spec names as its `drawing`. It is built from a `Scene`."""

    def text(self) -> list[str]: ...

    def picture(self) -> "Picture": ...


def _view_scene(game: GameEngine, view: EngineView) -> Scene:
    """A view is never told who sits at the table, so its seats have only numbers."""
    names = [f"Seat {seat}" for seat in range(game.seats)]
    looking = "A spectator's view." if view.seat is None else f"The view of seat {view.seat}."
    return Scene(view, view.position(), False, names, [looking, *_notes(game, view)])


def _game_scene(game: GameEngine) -> Scene:
    names = [f"Seat {n} ({excerpt(seat.name)})" for n, seat in enumerate(game.seating.seats)]
    notes = ["Every hand is open.", *_notes(game, None)]
    return Scene(game.view(None), game.open_position(), True, names, notes)


def as_text(game: GameEngine, view: EngineView | None) -> str:
    """Return what `view` shows of `game`, or all of it. With no drawing, that is its position."""
    scene, drawing = _prepare(game, view)
    lines = [*scene.notes, json.dumps(scene.position)] if drawing is None else drawing.text()
    return "\n".join(line.rstrip() for line in lines)


def as_svg(game: GameEngine, view: EngineView | None) -> str:
    drawing = _prepare(game, view)[1]
    if drawing is None:
        raise OptionError(f"The game {game.seating.game} has no picture.")
    return drawing.picture().to_svg()


def notebook_svg(game: GameEngine, view: EngineView | None) -> str | None:
    """Return the picture, or `None` to have a notebook show text instead."""
    return as_svg(game, view) if game_spec(game.seating.game).drawing else None


def _prepare(game: GameEngine, view: EngineView | None) -> tuple[Scene, Drawing | None]:
    scene = _game_scene(game) if view is None else _view_scene(game, view)
    path = game_spec(game.seating.game).drawing
    return scene, None if path is None else load(path)(scene)


def _notes(game: GameEngine, view: EngineView | None) -> list[str]:
    if (result := game.result) is not None:
        # With no last move: after a playout, the history stops short of the end.
        return [f"Won by {seat_list(result.winners)}. Ending: {result.ending}."]
    waiting = f"To move: {seat_list(game.to_move)}."
    if (last := game.last_entry) is not None and last.seat is not None:
        seen = last if view is None else last.seen_by(view.seat)
        return [f"Last move: seat {last.seat}, {played(seen)}.", waiting]
    return [waiting]


def played(entry: Entry) -> str:
    """Return an entry's move, with any outcome in brackets."""
    return f"{entry.move} [{entry.outcome}]" if entry.outcome else str(entry.move)


def seat_list(seats: list[int]) -> str:
    if not seats:
        return "nobody"
    return f"seat{'s' if len(seats) > 1 else ''} {', '.join(map(str, seats))}"


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def wrapped(line: str, indent: int, columns: int = COLUMNS) -> list[str]:
    """Break a long line, indenting all but its first part."""
    return textwrap.wrap(line, columns, subsequent_indent=" " * indent, break_on_hyphens=False)


class Picture:
    """An SVG image. It has no ids, styles or scripts, so that many can share a notebook's page."""

    def __init__(self, width: float, height: float = 0) -> None:
        self.width = width
        self.height = height  # may grow while drawing
        self._shapes: list[ElementTree.Element] = []

    def add(self, tag: str, **attributes: object) -> ElementTree.Element:
        """Draw a shape. An underscore in an attribute's name stands for a hyphen."""
        self._shapes.append(_element(tag, **attributes))
        return self._shapes[-1]

    def write(self, text: str, x: float, y: float, size: float = 13, **attributes: object) -> None:
        self.add("text", x=x, y=y, font_size=size, **attributes).text = text

    def label(self, text: str, x: float, y: float, size: float, **attributes: object) -> None:
        """Write text that is centred on a point."""
        self.write(text, x, y + size * 0.35, size, text_anchor="middle", **attributes)

    def to_svg(self) -> str:
        size = {"width": round(self.width), "height": round(self.height)}
        root = _element(
            "svg",
            xmlns="http://www.w3.org/2000/svg",
            viewBox="0 0 {width} {height}".format(**size),
            font_family="Helvetica, Arial, sans-serif",
            fill=INK,
            **size,
        )
        root.extend([_element("rect", rx=10, fill=PAPER, **size), *self._shapes])
        return ElementTree.tostring(root, encoding="unicode")


def _element(tag: str, **attributes: object) -> ElementTree.Element:
    def written(value: object) -> str:
        return f"{round(value, 1):g}" if isinstance(value, float) else str(value)

    named = {name.replace("_", "-"): written(value) for name, value in attributes.items()}
    return ElementTree.Element(tag, named)
