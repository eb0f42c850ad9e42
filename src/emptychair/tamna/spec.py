"""TAMNA's entry in the registry."""

from collections.abc import Mapping
from typing import Any, Final

from emptychair.core.chance import Chance, seeded
from emptychair.core.game import people_in
from emptychair.core.options import Option, read_options
from emptychair.core.record import read_result
from emptychair.core.seating import Seat, Seating
from emptychair.core.spec import BotSpec, GameSpec
from emptychair.tamna.bits import set_of
from emptychair.tamna.board import random_board
from emptychair.tamna.game import TamnaGame
from emptychair.tamna.layout import read_setup
from emptychair.tamna.rules import Rules
from emptychair.tamna.snapshot import read_entry, read_state
from emptychair.tamna.state import State
from emptychair.tamna.view import TamnaView

_SEAT_COUNTS: Final = (2, 3, 4)
_OPTIONS: Final = (
    Option("target", 8, (8, 10, 12, 15)),
    Option("dokkaebi", True),
    Option("unlimited_pieces", False),
    Option("hidden_points", True),
    Option("dice", "fair", ("fair", "deck")),
    Option("offers", True),
)


def _create(seating: Seating, chance: Chance, layout: Chance, setup: object) -> TamnaGame:
    board = random_board(layout) if setup is None else read_setup(setup)
    state = State(board, Rules(seating.options), len(seating.seats))
    return TamnaGame(seating, chance, people_in(seating), state)


def _load_view(data: Mapping[str, Any]) -> TamnaView:
    seats = range(len(data["players"]))
    if len(data["players"]) not in _SEAT_COUNTS:
        raise ValueError("it must have 2, 3 or 4 players")
    sitters = tuple([Seat("", None if seat in data["people"] else "custom") for seat in seats])
    seating = Seating("tamna", read_options(_OPTIONS, data["options"]), sitters)
    state = State(read_setup(data["setup"]), Rules(seating.options), len(sitters))
    read_state(state, data)
    game = TamnaGame(seating, seeded(0), set_of(data["humans"]), state)
    game._resigned = set_of(data["resigned"])
    game._result = None if data["result"] is None else read_result(data["result"])
    game._recorded = False
    for entry in data["history"]:
        game._append(read_entry(entry, state))
    return game.view(data["seat"])


SPEC: Final = GameSpec(
    name="tamna",
    seat_counts=_SEAT_COUNTS,
    default_seats=4,
    options=_OPTIONS,
    create=_create,
    load_view=_load_view,
    bots={
        "random": BotSpec("emptychair.core.bot:RandomBot"),
        "easy": BotSpec("emptychair.tamna.bots.playbook:Easy"),
        "mid": BotSpec("emptychair.tamna.bots.playbook:Mid"),
        "hard": BotSpec("emptychair.tamna.bots.playbook:Hard"),
        "expert": BotSpec("emptychair.tamna.bots.expert.bot:Expert", searches=True),
    },
    stand_in="mid",
    fallback="mid",
    advisor="emptychair.tamna.bots.expert.advisor:ExpertAdvisor",
    luck="emptychair.tamna.luck:luck",
)
