"""Whole games of the rollout policy, for the commands in tuning/. It is here to be compiled."""

from librt.vecs import extend, vec
from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.tamna.bots.expert.evaluator import next_to_roll
from emptychair.tamna.bots.expert.features import Features
from emptychair.tamna.bots.expert.rollout_policy import RolloutPolicy
from emptychair.tamna.engine.bits import lowest
from emptychair.tamna.engine.board import random_board
from emptychair.tamna.engine.legal import MoveList
from emptychair.tamna.engine.moves import END, apply, draw_outcome
from emptychair.tamna.engine.options import Options
from emptychair.tamna.engine.state import OVER, State


def winner_among(policies: list[RolloutPolicy], rules: Options, chance: Chance) -> i64:
    """Play a game with a policy in each seat, and return the winner, or `NONE` for a stalemate."""
    state = State(random_board(chance), rules, len(policies))
    while state.phase != OVER:
        seat = lowest(state.movers())
        code = policies[seat].choose(state, state.players[seat])
        apply(state, seat, code, draw_outcome(state, code, chance))
    return state.winner


def observe_game(
    policy: RolloutPolicy, rules: Options, seats: i64, chance: Chance, random_every: i64, every: i64
) -> tuple[i64, vec[i64]]:
    """Play a game, and return its winner and all seats' features after one turn in `every`.

    One move in `random_every` is random, so that the evaluator also meets what the policy avoids.
    """
    state = State(random_board(chance), rules, seats)
    moves = MoveList()
    features = Features()
    seen = vec[i64]()
    while state.phase != OVER:
        seat = lowest(state.movers())
        if chance.below(random_every):
            code = policy.choose(state, state.players[seat])
        else:
            moves.fill(state, seat)
            code = moves.codes[chance.below(moves.length)]
        apply(state, seat, code, draw_outcome(state, code, chance))
        if code == END and state.phase != OVER and not chance.below(every):
            for player in state.players:
                features.fill(state, player, next_to_roll(state))
                seen = extend(seen, features.values)
    return state.winner, seen
