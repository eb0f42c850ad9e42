"""What other programs read: a view as plain data, and a score's parts. Both forms are promised."""

# Not compiled: it only builds plain data.

from typing import Any

from emptychair.vale.cards.vocabulary import FAMILIES
from emptychair.vale.game import ValeGame
from emptychair.vale.view import ValeView

_PARTS = ("opening", *FAMILIES, "lost", "upkeep", "bonus")


def program_view(view: ValeView) -> dict[str, Any]:
    seats = range(view.seats)
    held = [card for seat in seats for card in (*view.area(seat), *view.hand(seat))]
    return {
        "round": view.round,
        "phase": view.phase,
        "first": view.first,
        "choice": view.choice,
        "ring": [{"card": card, "marker": marker} for card, marker in view.ring.items()],
        "discard": view.discard,
        "deck_size": view.deck_size,
        "unseen": view.unseen,
        "cards": {card: _card(view, card) for card in (*view.ring, *held, *view.discard)},
        "players": [
            {
                "score": view.score(seat),
                "stones": view.stones(seat),
                "worth": view.worth(seat),
                "area": view.area(seat),
                "hand": view.hand(seat),
                "hand_size": view.hand_size(seat),
            }
            for seat in seats
        ],
    }


def _card(view: ValeView, card: str) -> dict[str, Any]:
    facts = view.card(card)
    return {key: facts[key] for key in ("family", "cost", "timings")} | {"price": view.price(card)}


def score_parts(game: ValeGame) -> list[dict[str, int]]:
    """Return where each seat's points came from. The state keeps only totals, so the log tells."""
    view = game.view(None)
    parts = [dict.fromkeys(_PARTS, 0) for _ in range(game.seats)]
    for replayed, move, events in game.record().narrated():
        if move is None:
            for seat, score in enumerate(replayed.scores()):
                parts[seat]["opening"] = score
        for event in events:
            kind, figures = (
                event.public.key.removeprefix("vale.log."),
                event.public.to_json()["args"],
            )
            if kind == "score":
                parts[figures["seat"]][view.card(figures["card"])["family"]] += figures["points"]
            elif kind == "lose":
                parts[figures["seat"]]["lost"] -= figures["points"]
            elif kind in ("upkeep", "bonus"):
                parts[figures["seat"]][kind] += figures["points"]
    return parts
