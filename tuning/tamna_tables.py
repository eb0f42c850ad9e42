"""Seating bots by name and playing a game, for the commands that measure them."""

import time
from collections.abc import Iterator
from typing import Any

from tamna_release import Release

import emptychair
from emptychair.core.bot import as_decision
from emptychair.tamna.bots.expert.bot import Expert
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.search import Search

HELD_OUT = 8_000_000  # no seed from here on was used to choose anything
BOTS = "a built-in bot, release (the first release's Expert) or policy (Expert with no rollouts)"


class Policy:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def decide(self, view: emptychair.View) -> emptychair.Move:
        return Search(view, self.seed, Budget(1)).plans()[0].move()


def make_bot(name: str, seed: int, effort: float) -> Any:
    if name == "expert":
        return Expert(seed, effort=effort)
    return Policy(seed) if name == "policy" else emptychair.new_bot("tamna", name, seed)


class Table:
    def __init__(self, names: list[str], seed: int, effort: float = 1.0, **options: Any) -> None:
        levels = ["expert" if name in ("release", "policy") else name for name in names]
        self.game = emptychair.new_game("tamna", seed=seed, bots=levels, **options)
        self._release = Release(len(names), seed, options) if "release" in names else None
        self._bots = [
            None if name == "release" else make_bot(name, 4 * seed + seat, effort)
            for seat, name in enumerate(names)
        ]

    def moves(self) -> Iterator[tuple[int, emptychair.Move, float]]:
        """Yield each seat, its move and the processor time that it took, then play the move."""
        game, release = self.game, self._release
        while game.result is None:
            seat = game.to_move[0]
            if self._bots[seat] is None:
                answer, seconds = release.decide(seat)
            else:
                start = time.process_time()
                answer = as_decision(self._bots[seat].decide(game.view(seat))).move
                seconds = time.process_time() - start
            move = game.parse(answer) if isinstance(answer, str) else answer
            yield seat, move, seconds
            game.play(seat, move)
            if release:
                release.tell(seat, str(move), game.last_entry.outcome)
