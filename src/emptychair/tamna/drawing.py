"""A position as text for a terminal, and as a picture for a notebook."""

# Not compiled: it is imported only when something is drawn.

import math
from collections.abc import Mapping
from typing import cast

from emptychair.core.drawing import (
    INK,
    PAPER,
    SEAT_COLOURS,
    Picture,
    Scene,
    counted,
    seat_list,
    wrapped,
)
from emptychair.tamna.display.types import TamnaNaru, TamnaPlayer, TamnaPosition
from emptychair.tamna.engine.geometry import CORNER_PLACES, EDGE_CORNERS, EDGE_NAMES

_KEY = "(4) is a tile and 12 a corner. [S0], [C0] and r0 are seat 0's settlement, city and road."
_SEA = "#8fcfdd"
_LAND = {
    "clay": "#eea07a",
    "lumber": "#7fbf88",
    "horsehair": "#d3e69a",
    "tangerine": "#fcd26f",
    "basalt": "#b9c3d0",
    None: "#f4e6bf",
}
_SIDE = 55  # of a tile, in pixels
_ISLAND = 600  # the width and height of the sea
_PANEL_COLUMNS = 52
# Around a corner, in pixels.
_OUTLINES = {
    "settlement": [(-10, 10), (-10, -4), (0, -14), (10, -4), (10, 10)],
    "city": [(-15, 12), (-15, -10), (-7, -19), (1, -10), (1, -5), (15, -5), (15, 12)],
}

Point = tuple[float, float]


class TamnaDrawing:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._position = cast(TamnaPosition, scene.position)

    def text(self) -> list[str]:
        naru = ", ".join(f"{_rate(naru)} at {_edge(naru)}" for naru in self._position["naru"])
        lines = [self._title(), *wrapped(" ".join(self._scene.notes), 0), ""]
        lines += [*self._island_text(), "", _KEY, *wrapped(f"Naru: {naru}.", 2)]
        lines += [part for line in self._table() for part in wrapped(line, 2)]
        for seat, player in enumerate(self._position["players"]):
            lines += ["", self._heading(seat)]
            for line in [*_holdings(player), *self._pieces(seat)]:
                lines += wrapped(f"  {line}", 4)
        return lines

    def picture(self) -> Picture:
        picture = Picture(_ISLAND + 380)
        picture.add("rect", width=_ISLAND, height=_ISLAND, rx=10, fill=_SEA)
        for naru in self._position["naru"]:
            _draw_naru(picture, naru)
        self._draw_tiles(picture)
        self._draw_pieces(picture)
        self._draw_panel(picture)
        return picture

    # The words that both forms share.

    def _title(self) -> str:
        position = self._position
        turn = f"turn {position['turn']}" if position["turn"] else "the opening"
        return f"TAMNA to {position['options']['target']} points, {turn}, phase {position['phase']}"

    def _table(self) -> list[str]:
        position = self._position
        lines = [
            f"Bank: {_amounts(position['bank'])}.",
            f"Deck: {counted(position['deck'], 'development card')}.",
        ]
        if position["dice"] is not None:
            lines.append("Last roll: {} and {}.".format(*position["dice"]))
        if (offer := position["offer"]) is not None:
            terms = f"{_amounts(offer['give'])} for {_amounts(offer['take'])}"
            lines.append(f"Seat {offer['proposer']} offers {terms}, to {seat_list(offer['to'])}.")
        return lines

    def _heading(self, seat: int) -> str:
        points = self._position["players"][seat]["points"]["total"]
        return f"{self._scene.names[seat]}: {counted(points, 'point')}"

    def _pieces(self, seat: int) -> list[str]:
        own = [building for building in self._position["buildings"] if building["seat"] == seat]
        places = {
            "Settlements": [str(b["corner"]) for b in own if b["kind"] == "settlement"],
            "Cities": [str(b["corner"]) for b in own if b["kind"] == "city"],
            "Roads": [road["edge"] for road in self._position["roads"] if road["seat"] == seat],
        }
        listed = [f"{kind}: {', '.join(where)}." for kind, where in places.items() if where]
        return [" ".join(listed)]

    # The island as text.

    def _island_text(self) -> list[str]:
        position = self._position
        grid = [[" "] * 76 for _ in range(28)]

        def put(text: str, line: int, column: int) -> None:
            start = column - len(text) // 2
            grid[line][start : start + len(text)] = text

        for number, tile in enumerate(position["tiles"]):
            line, column = _cell(tile["corners"][0])
            put(f"({number})", line + 2, column)
            put(tile["resource"] or "barren", line + 3, column)
            put(str(tile["number"] or ""), line + 4, column)
            put("DOKKAEBI" if number == position["dokkaebi"] else "", line + 5, column)
        roads = {road["edge"]: f"r{road['seat']}" for road in position["roads"]}
        for name, ends in zip(EDGE_NAMES, EDGE_CORNERS, strict=True):
            (top, start), (bottom, end) = map(_cell, ends)
            stroke = "|" if start == end else "/" if start > end else "\\"
            for line in range(top + 1, bottom):
                put(roads.get(name, stroke), line, (start + end) // 2)
        built = {b["corner"]: f"[{b['kind'][0].upper()}{b['seat']}]" for b in position["buildings"]}
        for corner in range(len(CORNER_PLACES)):
            put(built.get(corner, str(corner)), *_cell(corner))
        return ["".join(line) for line in grid]

    # The picture.

    def _draw_tiles(self, picture: Picture) -> None:
        for number, tile in enumerate(self._position["tiles"]):
            corners = [_point(corner) for corner in tile["corners"]]
            x, y = corners[0][0], corners[0][1] + _SIDE
            fill = _LAND[tile["resource"]]
            picture.add("polygon", points=_points(corners), fill=fill, stroke=PAPER, stroke_width=3)
            picture.label(tile["resource"] or "barren", x, y - 25, 11)
            picture.label(f"({number})", x, y + 28, 10)
            blocked = number == self._position["dokkaebi"]
            if blocked:
                for side in (-1, 1):
                    horn = [(x + side * 6, y - 14), (x + side * 18, y - 19), (x + side * 15, y - 4)]
                    picture.add("polygon", points=_points(horn))
            if blocked or tile["number"]:
                picture.add("circle", cx=x, cy=y, r=17, fill=INK if blocked else PAPER)
            if tile["number"]:
                ink = PAPER if blocked else "#b3211c" if tile["pips"] == 5 else INK
                picture.label(str(tile["number"]), x, y - 3, 16, font_weight="bold", fill=ink)
                for pip in range(tile["pips"]):
                    along = 4 * pip - 2 * (tile["pips"] - 1)
                    picture.add("circle", cx=x + along, cy=y + 9, r=1.4, fill=ink)

    def _draw_pieces(self, picture: Picture) -> None:
        for road in self._position["roads"]:
            ends = _points([_point(int(corner)) for corner in road["edge"].split("-")])
            for colour, width in ((PAPER, 11), (SEAT_COLOURS[road["seat"]], 8)):
                picture.add("polyline", points=ends, stroke=colour, stroke_width=width)
        built = {building["corner"]: building for building in self._position["buildings"]}
        for corner in range(len(CORNER_PLACES)):
            x, y = _point(corner)
            if (building := built.get(corner)) is None:
                picture.add("circle", cx=x, cy=y, r=9, fill=PAPER)
                picture.label(str(corner), x, y, 10)
                continue
            outline = _points([(x + dx, y + dy) for dx, dy in _OUTLINES[building["kind"]]])
            fill = SEAT_COLOURS[building["seat"]]
            picture.add("polygon", points=outline, fill=fill, stroke=PAPER, stroke_width=2)
            picture.label(str(corner), x, y + 3, 11, font_weight="bold", fill=PAPER)

    def _draw_panel(self, picture: Picture) -> None:
        picture.height = 14

        def write(text: str, **style: object) -> None:
            columns = _PANEL_COLUMNS - (6 if style else 0)  # bold is wider
            for line in wrapped(text, 0, columns):
                picture.height += 17
                picture.write(line, _ISLAND + 18, picture.height, 13, **style)

        write(self._title(), font_weight="bold")
        blocked = self._position["dokkaebi"]
        dokkaebi = [] if blocked is None else [f"The Dokkaebi is on tile {blocked}."]
        for line in [*self._scene.notes, *self._table(), *dokkaebi]:
            write(line)
        for seat, player in enumerate(self._position["players"]):
            picture.height += 12
            write(self._heading(seat), font_weight="bold", fill=SEAT_COLOURS[seat])
            for line in _holdings(player):
                write(line)
        picture.height = max(picture.height + 18, _ISLAND)


def _holdings(player: TamnaPlayer) -> list[str]:
    hand, cards = player["hand"], player["cards"]
    owed = f" It must discard {player['discard']}." if player["discard"] else ""
    held = counted(player["hand_size"], "card") if hand is None else _amounts(hand)
    lines = [f"Hand: {held}.{owed}"]
    if cards:
        lines.append(f"Development cards: {_amounts({c['card']: c['count'] for c in cards})}.")
    elif player["card_count"]:
        lines.append(f"Development cards: {player['card_count']}.")
    route = " (Longest Route)" if player["longest_route"] else ""
    force = " (Greatest Force)" if player["greatest_force"] else ""
    return [
        *lines,
        f"Route: {player['route_length']}{route}. Generals: {player['generals']}{force}.",
    ]


def _amounts(counts: Mapping[str, object]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items() if count) or "nothing"


def _rate(naru: TamnaNaru) -> str:
    return f"{naru['rate']}:1 {naru['resource'] or 'any'}"


def _edge(naru: TamnaNaru) -> str:
    return "-".join(map(str, naru["corners"]))


def _cell(corner: int) -> tuple[int, int]:
    """Return a corner's line and column in the text. A row of tiles takes five lines."""
    down, across = CORNER_PLACES[corner]
    row, lower = divmod(down + 2, 3)
    return 5 * row + 2 * lower, 7 * across + 44


def _point(corner: int) -> Point:
    down, across = CORNER_PLACES[corner]
    return _ISLAND / 2 + (across + 1) * _SIDE * math.sqrt(3) / 2, _ISLAND / 2 + (
        down - 6
    ) * _SIDE / 2


def _points(points: list[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _draw_naru(picture: Picture, naru: TamnaNaru) -> None:
    (x1, y1), (x2, y2) = map(_point, naru["corners"])
    middle = complex(x1 + x2, y1 + y2) / 2
    across = complex(y1 - y2, x2 - x1) * 0.58
    centre = complex(_ISLAND, _ISLAND) / 2
    at_sea = max(middle + across, middle - across, key=lambda place: abs(place - centre))
    x, y = at_sea.real, at_sea.imag
    piers = _points([(x1, y1), (x, y), (x2, y2)])
    picture.add("polyline", points=piers, fill="none", stroke=PAPER, stroke_width=3)
    picture.add("circle", cx=x, cy=y, r=23, fill=_LAND[naru["resource"]], stroke=PAPER)
    picture.label(f"{naru['rate']}:1", x, y - 7, 12, font_weight="bold")
    picture.label(naru["resource"] or "any", x, y + 6, 9)
