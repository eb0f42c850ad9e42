"""Each seat's chance of winning: its odds by the network, as a share of all seats' odds."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.tamna.bots.expert.features import Features
from emptychair.tamna.bots.expert.network import Network, Scorer
from emptychair.tamna.bots.expert.reach import Survey
from emptychair.tamna.engine.cards import NONE
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import OVER, State


@final
class Evaluator:
    """Judges a position as if the turn ended there, unless the dice are still to be rolled.

    It serves one game, and is quickest for a position that is much like the last.
    """

    def __init__(self, network: Network) -> None:
        survey = Survey()
        self._features: Final = vec[Features]([Features(survey) for _ in range(4)])
        self._scorers: Final = vec[Scorer]([Scorer(network) for _ in range(4)])
        self._chances: Final = vec[float]([0.0] * 4)
        self.work: i64 = 0  # how many times it has scored a seat

    def features(self, state: State, player: Player) -> vec[i64]:
        """Return a buffer that is valid until the next call for the same seat."""
        self.odds(state, player)
        return self._features[player.seat].values

    def odds(self, state: State, player: Player) -> float:
        """Return a seat's odds, which no other seat's secrets affect."""
        self.work += 1
        if state.phase == OVER:
            return 1.0 if has_won(state, player.seat) else 0.0
        features = self._features[player.seat]
        unchanged = features.fill(state, player)
        return self._scorers[player.seat].odds(features.values, unchanged)

    def rivals_odds(self, state: State, player: Player) -> float:
        total = 0.0
        for rival in state.players:
            if rival is not player:
                total += self.odds(state, rival)
        return total

    def chance(self, state: State, seat: i64) -> float:
        return self.chances(state)[seat]

    def chances(self, state: State) -> vec[float]:
        """Return a buffer, valid until the next call, that starts with each seat's chance."""
        chances = self._chances
        total = 0.0
        for seat in range(state.seats):
            chances[seat] = self.odds(state, state.players[seat])
            total += chances[seat]
        for seat in range(state.seats):
            chances[seat] /= total
        return chances


def has_won(state: State, seat: i64) -> bool:
    """Tell whether a seat wins a game that is over, alone or with others."""
    if state.winner != NONE:
        return state.winner == seat
    return all(rival.points() <= state.players[seat].points() for rival in state.players)
