"""What other programs read: a view as plain data, and a score's parts. Both forms are promised."""

# Not compiled: it only builds plain data.

from typing import Any

from emptychair.tamna.game import TamnaGame
from emptychair.tamna.view import TamnaView

_PARTS = {
    "settlements": "settlements",
    "cities": "cities",
    "longest_route": "route",
    "greatest_force": "force",
    "point_cards": "cards",
}


def program_view(view: TamnaView) -> dict[str, Any]:
    return {
        "phase": view.phase,
        "turn": view.turn,
        "current": view.current,
        "setup": view.setup,
        "dokkaebi": view.dokkaebi,
        "bank": view.bank,
        "deck_size": view.deck_size,
        "longest_route": view.longest_route,
        "greatest_force": view.greatest_force,
        "offer": view.offer,
        "hand": view.hand,
        "cards": view.cards,
        "players": [_player(view, seat) for seat in range(view.seats)],
    }


def _player(view: TamnaView, seat: int) -> dict[str, Any]:
    return {
        "points": view.points(seat),
        "settlements": view.settlements(seat),
        "cities": view.cities(seat),
        "roads": view.roads(seat),
        "route_length": view.route_length(seat),
        "generals": view.generals(seat),
        "production": view.production(seat),
        "rates": view.rates(seat),
        "sites": view.sites(seat),
        "hand_size": view.hand_size(seat),
        "unplayed_cards": view.unplayed_cards(seat),
        "card_count": {
            resource: {"least": count.least, "most": count.most, "expected": count.expected}
            for resource, count in view.card_count(seat).items()
        },
    }


def score_parts(game: TamnaGame) -> list[dict[str, int]]:
    return [
        {name: player["points"][part] for name, part in _PARTS.items()}
        for player in game.open_position()["players"]
    ]
