import numpy as np


def pick(mask, number):
    """Return an allowed action that depends on the mask and a number alone."""
    allowed = np.flatnonzero(mask)
    return allowed[number * 2654435761 % 2**32 * len(allowed) >> 32]


def finish(table):
    """Play a Gymnasium environment to the end, and return what each step gave."""
    steps = []
    while not steps or not steps[-1][2]:
        steps.append(table.step(pick(table.action_masks(), len(steps))))
    return steps


OFFERING_BOT = """
import emptychair


class Pest:
    def __init__(self, seed):
        self.rest, self.turn = emptychair.new_bot("tamna", "hard", seed), None

    def decide(self, view):
        if view.phase == "main" and view.hand_size() and self.turn != view.turn:
            self.turn = view.turn
            take, *_, give = sorted(view.hand, key=view.hand.get)
            return f"offer {give} for {take}"
        return self.rest.decide(view)
"""
