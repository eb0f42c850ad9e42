"""Tamer's search as the coach's advisor: ranked moves with their noise, and win chances."""

# Not compiled: the work is in the search, and this only sums it up.

import math
from collections.abc import Sequence
from statistics import fmean, variance

from emptychair.core.advice import Advice, final_chances
from emptychair.core.chance import seeded
from emptychair.core.engine import GameEngine
from emptychair.core.errors import IllegalMoveError
from emptychair.core.game import View
from emptychair.core.history import Move
from emptychair.vale.bots.automa import explain as automa_rule
from emptychair.vale.bots.chances import CERTAIN, chance_of, chances
from emptychair.vale.bots.explain import hints
from emptychair.vale.bots.network import POINT, network_of
from emptychair.vale.bots.planner import Line, Planner
from emptychair.vale.bots.search import Candidate, Search
from emptychair.vale.engine import moves
from emptychair.vale.engine.legal import legal_moves
from emptychair.vale.engine.notation import move_for, read_move
from emptychair.vale.engine.refusals import refusal
from emptychair.vale.engine.state import OVER, State
from emptychair.vale.game import ValeGame
from emptychair.vale.view import ValeView

_FINALISTS = 3
_ROLLOUTS = 16  # for one set of win chances
_DOUBT = 0.15  # points for each move of a rollout: the likeliest value in 4,500 games of `greedy`
# More rollouts cannot shrink the evaluator's own error, taken to be this much in any gap.
_EVALUATOR_ERROR = POINT


class TamerAdvisor:
    def advise(
        self, view: View, seed: int, effort: float = 1.0, include: Sequence[Move] = ()
    ) -> list[Advice]:
        assert isinstance(view, ValeView)
        search = Search(view, seed, effort)
        state, seat = search.state, search.seat
        wanted = [read_move(str(move)).code for move in include]
        for move in wanted:
            if move not in legal_moves(state):
                raise IllegalMoveError(refusal(state, seat, move))
        if state.mover().automa:
            chance = self.win_chances(view.sample(seed), seed)[seat]
            return [Advice(view.legal_moves()[0], chance, 0.0, automa_rule(state, state.mover()))]
        ranked = sorted(search.weigh(_FINALISTS, wanted), key=lambda weighed: -weighed.chance())
        return [
            Advice(move_for(c.move), c.chance(), _noise(ranked[0], c, seat), why)
            for c, why in zip(ranked, hints(state, ranked, wanted), strict=True)
        ]

    def win_chances(self, game: GameEngine, seed: int) -> list[float]:
        """Average the network's chances over quick rollouts to the end of the round."""
        assert isinstance(game, ValeGame)
        if game.result is not None and game.result.winners:
            return final_chances(game.result, game.seats)
        planner, start = Planner(network_of("tamer"), 2), game.state
        found = []
        for sample in range(_ROLLOUTS):
            state = start.copy(seeded(seed, sample))
            if state.options.solo:  # among equals greedy play cancels out, but here it would not
                state = planner.finish_round(Line(state, moves.MARK, 0), 0, start.round).state
            made = 0
            while state.round == start.round and state.phase != OVER:
                state, made = planner.play_greedily(state), made + 1
            if state.phase == OVER and made and not state.options.solo:
                found.append(_by_final_scores(state, made))
            else:
                found.append(chances(state, planner.evaluator))
        means = [fmean(of_seat) for of_seat in zip(*found, strict=True)]
        return means if game.result is not None else _without(game.resigned, means)


def _by_final_scores(state: State, made: int) -> list[float]:
    """Share out a rollout's win. Real players would make its moves otherwise, so it is not sure."""
    scores = [float(player.score) for player in state.players]
    odds = [math.exp((score - max(scores)) / (_DOUBT * made)) for score in scores]
    return [share / sum(odds) for share in odds]


def _without(resigned: int, shares: list[float]) -> list[float]:
    """Share out the chances of the seats that resigned, which never win."""
    # The floor avoids dividing by zero when a resigned seat is sure to finish first.
    kept = [0.0 if resigned >> seat & 1 else max(share, 1e-9) for seat, share in enumerate(shares)]
    return [share / sum(kept) for share in kept]


def _noise(best: Candidate, other: Candidate, seat: int) -> float:
    """Return the standard error of the gap between two candidates, with the evaluator's error."""
    gaps = [ours - theirs for ours, theirs in zip(best.chances, other.chances, strict=True)]
    if not any(gaps):
        return 0.0
    error = max(_sensitivity(best, seat), _sensitivity(other, seat))
    return math.sqrt(variance(gaps) / len(gaps) + error**2)


def _sensitivity(candidate: Candidate, seat: int) -> float:
    """Return how far an error of `_EVALUATOR_ERROR` would move a candidate's chance."""
    return fmean(
        chance_of(line.state, line.state.players[seat], line.value + _EVALUATOR_ERROR) / CERTAIN
        - chance
        for line, chance in zip(candidate.lines, candidate.chances, strict=True)
    )
