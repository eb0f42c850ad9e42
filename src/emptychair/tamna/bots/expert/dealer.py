"""Determinizations that allow for how long each rival has held its development cards.

A card that stays unplayed turn after turn is more and more likely to be a point.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.tamna.engine.cards import POINT_CARD, count, size
from emptychair.tamna.engine.state import State
from emptychair.tamna.view import TamnaView

# The chance that a playable card is still held after so many turns in which none was played.
_KEPT: Final = vec[float]([1.0, 0.6, 0.42, 0.32, 0.25, 0.2])
_DEALS: Final[i64] = 8  # from which one is picked
_GRAIN: Final[i64] = 1 << 20


@final
class Dealer:
    def __init__(self, view: TamnaView, chance: Chance) -> None:
        self._sampler: Final = view.sampler()
        self._chance: Final = chance
        self._scratch: Final = self._sampler.blank()
        self._kept: Final = vec[float]([1.0] * self._scratch.seats)  # the mean of a seat's cards
        self._deals: i64 = 1
        for seat, held in view.summary().unplayed.items():
            if seat != view.seat and held and held[0] > 0:
                total = 0.0
                for turns in held:
                    total += _KEPT[max(0, min(turns, len(_KEPT) - 1))]
                self._kept[seat] = total / len(held)
                self._deals = _DEALS

    def blank(self) -> State:
        """Return a state for `deal` to fill."""
        return self._sampler.blank()

    def deal(self, state: State) -> None:
        """Overwrite `state` with one of a few deals, picked by how well it explains the waiting."""
        total = 0.0
        for _ in range(self._deals):
            self._sampler.deal(self._scratch, self._chance)
            weight = self._likelihood(self._scratch)
            total += weight
            if float(self._chance.below(_GRAIN)) * total < weight * float(_GRAIN):
                state.copy_from(self._scratch)

    def _likelihood(self, state: State) -> float:
        weight = 1.0
        for player in state.players:
            for _ in range(size(player.cards) - count(player.cards, POINT_CARD)):
                weight *= self._kept[player.seat]
        return weight
