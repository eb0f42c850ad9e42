"""The Vale of Eternity as actions and features."""

# Not compiled: it reads the position as plain data.

from collections.abc import Iterable, Sequence
from typing import cast, get_args

from emptychair.core.encoding import from_seat, one_hot
from emptychair.core.engine import EngineView
from emptychair.vale.cards.deck import NUMBERS
from emptychair.vale.cards.vocabulary import REWARDS
from emptychair.vale.display.types import ValeChoiceKind, ValePhase, ValePosition, ValeStone
from emptychair.vale.view import ValeView

_CARD_VERBS = ("mark", "sell", "tame", "summon", "remove", "use", "choose")
_CHOICES = get_args(ValeChoiceKind)
_COLOURS = get_args(ValeStone)
_PHASES = get_args(ValePhase)


def _cards(cards: Iterable[str | None]) -> list[int]:
    """Return a 0 or a 1 for each of the 70 cards."""
    flags = [0] * len(NUMBERS)
    for card in cards:
        if card is not None:
            flags[NUMBERS[card]] = 1
    return flags


class ValeEncoding:
    """Stones and rewards are picked one at a time."""

    actions = (
        *(f"{verb} {card}" for verb in _CARD_VERBS for card in NUMBERS),
        *(f"{verb} {colour}" for verb in ("pay", "keep") for colour in _COLOURS),
        *(f"take {reward}" for reward in REWARDS),
        *(f"name +{step}" for step in range(4)),
        *("end", "done", "resolve"),
    )

    def spell(self, notation: str, seat: int, seats: int) -> Sequence[str]:
        match notation.split():
            case ["summon" | "remove" as verb, card, *stones]:
                return [f"{verb} {card}", *(f"pay {stone}" for stone in stones)]
            case ["keep" | "take" as verb, *picks]:
                return [f"{verb} {pick}" for pick in picks]
            case ["name", other]:
                return [f"name +{(int(other) - seat) % seats}"]
        return [notation]

    def features(self, view: EngineView, begun: Sequence[str]) -> dict[str, Sequence[float]]:
        position = cast(ValePosition, view.position())
        seats = from_seat(view.seat or 0, view.seats)
        ring = [card for zone in position["zones"] for card in zone["cards"]]
        places = {card["card"]: place for place, card in enumerate(ring, 1)}
        choice = position["choice"]
        picked = [action.split() for action in begun]
        parts: dict[str, Sequence[float]] = {
            "round": [position["round"]],
            "phase": one_hot(position["phase"], _PHASES),
            "first": one_hot(position["first"], seats),
            "turn": one_hot(position["turn"], seats),
            "stolen": [position["stolen"]],
            "ring": [places.get(card, 0) for card in NUMBERS],
            "discard": _cards(position["discard"]),
            "deck_size": [position["deck_size"]],
            "deck_top": _cards([position["deck_top"]]),
            "unused": _cards(position["unused"]),
            "choice": one_hot(choice["kind"] if choice else None, _CHOICES),
            "choice_card": _cards([choice["card"] if choice else None]),
            "paying_for": _cards(word for verb, word in picked if verb in _CARD_VERBS),
            "picked": [sum(word == reward for _, word in picked) for reward in REWARDS],
        }
        for step, seat in enumerate(seats):
            player = position["players"][seat]
            parts |= {
                f"+{step} score": [player["score"]],
                f"+{step} stones": [player["stones"].count(colour) for colour in _COLOURS],
                f"+{step} hand_size": [player["hand_size"]],
                f"+{step} hand": _cards(cast(ValeView, view).hand(seat)),
                f"+{step} area": _cards(player["area"]),
                f"+{step} marks": _cards(card["card"] for card in ring if card["marker"] == seat),
            }
        return parts


ENCODING = ValeEncoding()
