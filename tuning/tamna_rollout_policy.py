"""Tune the rollout policy by self-play: python tuning/tamna_rollout_policy.py [--rounds N]

Each round scales every weight up or down at random, seats those weights twice against the opposite
changes, and moves the weights toward the side that won more (SPSA).
"""

import argparse
import math
import random

import tamna_weights

from emptychair.core.chance import Chance, seeded
from emptychair.tamna.bots.expert.rollout_policy import RolloutPolicy
from emptychair.tamna.bots.expert.selfplay import winner_among
from emptychair.tamna.bots.expert.weights import PolicyWeights

GAMES_A_ROUND = 24
RULES = [tamna_weights.rules(target=target) for target in (10, 8, 10, 12)]
STREAM = 101  # no game started by seed draws from it


def policy_of(logs: dict[str, float]) -> RolloutPolicy:
    return RolloutPolicy(
        PolicyWeights({name: round(math.exp(value)) for name, value in logs.items()})
    )


def margin(first: RolloutPolicy, second: RolloutPolicy, games: int, chance: Chance) -> float:
    """Return the first policy's share of wins less the second's, with two seats each."""
    total = 0
    for game in range(games):
        seats = [first, second] * 2 if game % 2 else [second, first] * 2
        winner = winner_among(seats, RULES[game // 2 % len(RULES)], chance)
        if winner >= 0:
            total += 1 if seats[winner] is first else -1
    return total / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15_000)
    parser.add_argument("--step", type=float, default=0.04)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    signs, chance = random.Random(arguments.seed), seeded(arguments.seed, STREAM)
    logs = {name: math.log(value) for name, value in tamna_weights.read()["rollout_policy"].items()}
    before = policy_of(logs)
    for done in range(arguments.rounds):
        nudge = {name: signs.choice((-0.25, 0.25)) for name in logs}
        up = policy_of({name: logs[name] + nudge[name] for name in logs})
        down = policy_of({name: logs[name] - nudge[name] for name in logs})
        step = 4 * arguments.step * (1 - done / arguments.rounds)
        gain = margin(up, down, GAMES_A_ROUND, chance)
        logs = {name: logs[name] + step * gain * nudge[name] for name in logs}
    share = (1 + margin(policy_of(logs), before, 10_000, chance)) / 2
    print(f"Two seats of the new weights win {share:.1%} against two of the old.")
    tamna_weights.write(
        "rollout_policy", {name: round(math.exp(value)) for name, value in logs.items()}
    )


if __name__ == "__main__":
    main()
