"""The legal records that cost a server the most: a maze of roads, and the longest it accepts."""

import random
from functools import cache
from pathlib import Path

import emptychair
from emptychair.tamna.view import TamnaView

MAZE = Path(__file__).parents[1] / "tests" / "tamna" / "road-maze.json"
MAZE_ENTRIES, MAZE_ROAD = 435, "road 49-52"
_TURNS_A_BUILD = 30  # a hundred without one would end the game


def maze(entries: int = MAZE_ENTRIES) -> emptychair.Record:
    return emptychair.load_record(MAZE).replay(entries).record()


@cache
def long_record(entries: int) -> emptychair.Record:
    """Return a running game of TAMNA among four seats that make offers all day, and refuse them."""
    game, chance, built = emptychair.new_game("tamna", 4, 1, humans=[0]), random.Random(0), 0
    for _ in range(entries):
        seat = game.to_move[0]
        view = game.view(seat)
        assert isinstance(view, TamnaView)
        legal = [str(move) for move in view.legal_moves()]
        move = next((move for move in legal if move in ("decline", "roll", "end")), None)
        builds = [move for move in legal if move.startswith(("road", "buy"))]
        trades = [move for move in legal if move.startswith("bank")]
        if move == "end" and view.turn > built + _TURNS_A_BUILD and (builds or trades):
            move, built = (builds[0], view.turn) if builds else (chance.choice(trades), built)
        elif move == "end" and view.position()["you"]["can_offer"]:
            least, *_, most = sorted(view.hand, key=view.hand.__getitem__)
            move = f"offer {most} for {least}"
        game.play(seat, move or chance.choice(legal))
    return game.record()
