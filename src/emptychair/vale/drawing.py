"""A position as text for a terminal, and as a picture for a notebook."""

# Not compiled: it is imported only when something is drawn.

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import cast

from emptychair.core.drawing import PAPER, SEAT_COLOURS, Picture, Scene, counted, wrapped
from emptychair.core.words import Message
from emptychair.vale.display.types import ValePlayer, ValePosition
from emptychair.vale.view import ValeView

# Each family's frame and face.
_COLOURS = {
    "fire": ("#a8321c", "#ffe9bd"),
    "water": ("#175c9c", "#e3f6ff"),
    "earth": ("#456618", "#f4f6cf"),
    "wind": ("#a2386b", "#fff0f4"),
    "dragon": ("#4f3391", "#f0e4ff"),
}
_CARD_WIDTH, _CARD_HEIGHT, _GAP, _MARGIN = 150, 112, 8, 18  # in pixels
_CARDS_A_ROW = 6
_CARD_COLUMNS = 24
_PICTURE_COLUMNS = 140
_INDENT = 34  # of a card's effects, in the text


@dataclass
class _Section:
    """A heading and the cards under it, each with the seat that marked it, if any."""

    heading: str
    cards: dict[str, int | None] = field(default_factory=dict)
    seat: int | None = None  # whose part of the table this heading opens


class ValeDrawing:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._view = cast(ValeView, scene.view)
        self._position = cast(ValePosition, scene.position)

    def text(self) -> list[str]:
        lines = [self._title(), *wrapped(self._notes(), 0), ""]
        for section in self._sections():
            lines += [] if section.seat is None else [""]
            lines += wrapped(section.heading, 2)
            for card, marker in section.cards.items():
                facts = self._view.card(card)
                marked = "" if marker is None else f"[Marked by seat {marker}] "
                face = f"  {card:<20} {facts['family']:<6} {facts['cost']:>2}"
                lines += wrapped(f"{face:<{_INDENT}}{marked}{self._view.card_text(card)}", _INDENT)
        return lines

    def picture(self) -> Picture:
        picture = Picture(2 * _MARGIN + _CARDS_A_ROW * (_CARD_WIDTH + _GAP) - _GAP, 10)

        def write(text: str, **style: object) -> None:
            for line in wrapped(text, 0, _PICTURE_COLUMNS):
                picture.height += 19
                picture.write(line, _MARGIN, picture.height, 13, **style)

        write(self._title(), font_weight="bold")
        write(self._notes())
        for section in self._sections():
            if section.seat is None:
                write(section.heading)
            else:
                picture.height += 14
                write(section.heading, font_weight="bold", fill=SEAT_COLOURS[section.seat])
            for number, (card, marker) in enumerate(section.cards.items()):
                place = number % _CARDS_A_ROW
                picture.height += 0 if place else _GAP + _CARD_HEIGHT
                x, y = _MARGIN + place * (_CARD_WIDTH + _GAP), picture.height - _CARD_HEIGHT
                self._draw_card(picture, card, marker, x, y)
        picture.height += _MARGIN
        return picture

    def _draw_card(
        self, picture: Picture, card: str, marker: int | None, x: float, y: float
    ) -> None:
        facts = self._view.card(card)
        frame, face = _COLOURS[facts["family"]]
        place = {"x": x, "y": y, "width": _CARD_WIDTH, "rx": 5}
        picture.add("rect", height=_CARD_HEIGHT, fill=face, stroke=frame, **place)
        picture.add("rect", height=22, fill=frame, **place)
        picture.write(facts["name"], x + 7, y + 15, 12, font_weight="bold", fill=PAPER)
        for number, line in enumerate(wrapped(self._view.card_text(card), 0, _CARD_COLUMNS)):
            picture.write(line, x + 7, y + 37 + 13 * number, 11)
        foot = y + _CARD_HEIGHT - 7
        cost = f"{facts['family']}, cost {facts['cost']}"
        picture.write(cost, x + 7, foot, 11, font_weight="bold", fill=frame)
        if marker is not None:
            left, fill = x + _CARD_WIDTH - 48, SEAT_COLOURS[marker]
            picture.add("rect", x=left, y=foot - 13, width=44, height=17, rx=8, fill=fill)
            picture.label(f"Seat {marker}", left + 22, foot - 4.5, 11, fill=PAPER)

    def _title(self) -> str:
        position = self._position
        played = f"round {position['round']} of {position['last_round']}"
        return f"The Vale of Eternity, {played}, phase {position['phase']}"

    def _notes(self) -> str:
        choice = self._position["choice"]
        asked = [] if choice is None else [str(Message.from_json(choice["prompt"]))]
        return " ".join([*self._scene.notes, *asked])

    def _sections(self) -> Iterator[_Section]:
        position = self._position
        top = "" if position["deck_top"] is None else f", with {position['deck_top']} on top"
        yield _Section(f"Draw pile: {counted(position['deck_size'], 'card')}{top}.")
        yield _Section(f"Discard pile: {', '.join(position['discard']) or 'empty'}.")
        ring = {c["card"]: c["marker"] for zone in position["zones"] for c in zone["cards"]}
        yield _Section(f"Board: {counted(len(ring), 'card')}", ring)
        for seat, player in enumerate(position["players"]):
            yield _Section(self._heading(seat, player), seat=seat)
            slots = "" if player["slots"] is None else f" in {counted(player['slots'], 'slot')}"
            area = f"Area: {counted(len(player['area']), 'card')}{slots}"
            yield _Section(area, dict.fromkeys(player["area"]))
            # A finished game's position opens every hand, but its views do not.
            known = [
                c for c in player["hand"] if self._scene.all_open or c in self._view.hand(seat)
            ]
            unseen = player["hand_size"] - len(known)
            hand = f"Hand: {counted(player['hand_size'], 'card')}"
            yield _Section(f"{hand}, {unseen} unseen" if unseen else hand, dict.fromkeys(known))

    def _heading(self, seat: int, player: ValePlayer) -> str:
        first = ", first player" if seat == self._position["first"] else ""
        stones = f"{' '.join(player['stones'])} (worth {player['worth']})"
        held = f"stones {stones}" if player["stones"] else "no stones"
        return f"{self._scene.names[seat]}: {counted(player['score'], 'point')}, {held}{first}"
