"""TAMNA as actions and features."""

# Not compiled: it reads the position as plain data.

from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import Any

from emptychair.core.encoding import from_seat, one_hot
from emptychair.core.engine import EngineView
from emptychair.tamna.engine.cards import CARDS, RESOURCES
from emptychair.tamna.engine.geometry import CORNERS, EDGE_NAMES, EDGES, TILES
from emptychair.tamna.engine.state import PHASES

_EDGE_NUMBERS = {name: number for number, name in enumerate(EDGE_NAMES)}
_NARU_KINDS = (*RESOURCES, None)
_VICTIMS = ("", " +1", " +2", " +3")


def _flags(places: Iterable[int], size: int) -> list[int]:
    flags = [0] * size
    for place in places:
        flags[place] = 1
    return flags


class TamnaEncoding:
    """A discard and a Year of Plenty are picked a card at a time. Agents make no offers."""

    actions = (
        *(f"{verb} {corner}" for verb in ("settle", "city") for corner in range(CORNERS)),
        *(f"road {edge}" for edge in EDGE_NAMES),
        *(f"dokkaebi {tile}{victim}" for tile in range(TILES) for victim in _VICTIMS),
        *(f"bank {give} {take}" for give, take in permutations(RESOURCES, 2)),
        *(f"{verb} {kind}" for verb in ("discard", "plenty", "monopoly") for kind in RESOURCES),
        *("roll", "buy", "general", "roads", "end"),
    )

    def spell(self, notation: str, seat: int, seats: int) -> Sequence[str]:
        match notation.split():
            case ["discard" | "plenty" as verb, *cards]:
                return [f"{verb} {card}" for card in cards]
            case ["dokkaebi", tile, victim]:
                return [f"dokkaebi {tile} +{(int(victim) - seat) % seats}"]
        return [notation]

    def features(self, view: EngineView, begun: Sequence[str]) -> dict[str, Sequence[float]]:
        position = view.position()
        seats = from_seat(view.seat or 0, view.seats)
        tiles, own = position["tiles"], position["players"][seats[0]]
        naru = (
            corner * len(_NARU_KINDS) + _NARU_KINDS.index(port["resource"])
            for port in position["naru"]
            for corner in port["corners"]
        )
        held = {card["card"]: card for card in own["cards"]}
        picked = [action.split()[1] for action in begun]
        parts: dict[str, Sequence[float]] = {
            "tile_resources": [tile["resource"] == kind for tile in tiles for kind in RESOURCES],
            "tile_numbers": [tile["number"] or 0 for tile in tiles],
            "tile_pips": [tile["pips"] for tile in tiles],
            "naru": _flags(naru, CORNERS * len(_NARU_KINDS)),
            "dokkaebi": one_hot(position["dokkaebi"], range(TILES)),
            "phase": one_hot(position["phase"], PHASES),
            "current": one_hot(position["current"], seats),
            "turn": [position["turn"]],
            "rolled": [position["rolled"]],
            "free_roads": [position["free_roads"]],
            "bank": [position["bank"][kind] for kind in RESOURCES],
            "deck": [position["deck"]],
            "hand": [own["hand"][kind] for kind in RESOURCES],
            "cards": [held[card]["count"] if card in held else 0 for card in CARDS],
            "fresh_cards": [held[card]["fresh"] if card in held else 0 for card in CARDS],
            "picked": [picked.count(kind) for kind in RESOURCES],
        }
        for step, seat in enumerate(seats):
            parts |= {f"+{step} {name}": part for name, part in _player(position, seat).items()}
        return parts


def _player(position: dict[str, Any], seat: int) -> dict[str, Sequence[float]]:
    player = position["players"][seat]
    built = [building for building in position["buildings"] if building["seat"] == seat]
    roads = (_EDGE_NUMBERS[road["edge"]] for road in position["roads"] if road["seat"] == seat)
    counts = ("hand_size", "card_count", "discard", "generals", "route_length")
    return {
        "settlements": _flags((b["corner"] for b in built if b["kind"] == "settlement"), CORNERS),
        "cities": _flags((b["corner"] for b in built if b["kind"] == "city"), CORNERS),
        "roads": _flags(roads, EDGES),
        "rates": [player["rates"][kind] for kind in RESOURCES],
        "points": [player["points"]["total"]],
        **{name: [player[name]] for name in (*counts, "longest_route", "greatest_force")},
    }


ENCODING = TamnaEncoding()
