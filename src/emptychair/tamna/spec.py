"""TAMNA's entry in the registry."""

from collections.abc import Mapping
from typing import Any, Final

from emptychair.core.base import people_in
from emptychair.core.chance import Chance, seeded
from emptychair.core.options import read_options
from emptychair.core.seating import Seating, anonymous
from emptychair.core.spec import BotSpec, GameSpec, Levels, Offers, Practice
from emptychair.tamna.display.facts import caution
from emptychair.tamna.engine.board import random_board
from emptychair.tamna.engine.options import OPTIONS, Options
from emptychair.tamna.engine.setup import read_setup
from emptychair.tamna.engine.state import State
from emptychair.tamna.game import TamnaGame
from emptychair.tamna.knowledge.snapshot import read_entry, read_state
from emptychair.tamna.view import TamnaView

_SEAT_COUNTS: Final = (2, 3, 4)


def _create(seating: Seating, chance: Chance, layout: Chance, setup: object) -> TamnaGame:
    board = random_board(layout) if setup is None else read_setup(setup)
    state = State(board, Options(seating.options), len(seating.seats))
    return TamnaGame(seating, chance, people_in(seating), state)


def _load_view(data: Mapping[str, Any]) -> TamnaView:
    if len(data["players"]) not in _SEAT_COUNTS:
        raise ValueError("it must have 2, 3 or 4 players")
    seats = len(data["players"])
    seating = anonymous("tamna", read_options(OPTIONS, data["options"]), seats, data["people"])
    state = State(read_setup(data["setup"]), Options(seating.options), seats)
    read_state(state, data)
    game = TamnaGame(seating, seeded(0), 0, state)
    game.restore(data, [read_entry(entry, state) for entry in data["history"]])
    return game.view(data["seat"])


SPEC: Final = GameSpec(
    name="tamna",
    seat_counts=_SEAT_COUNTS,
    default_seats=4,
    options=OPTIONS,
    create=_create,
    load_view=_load_view,
    bots={
        "random": BotSpec("emptychair.core.bot:RandomBot"),
        "easy": BotSpec("emptychair.tamna.bots.playbook:Easy"),
        "mid": BotSpec("emptychair.tamna.bots.playbook:Mid"),
        "hard": BotSpec("emptychair.tamna.bots.playbook:Hard"),
        "veteran": BotSpec("emptychair.tamna.bots.expert.bot:Veteran", slow=True),
        "expert": BotSpec("emptychair.tamna.bots.expert.bot:Expert", searches=True),
    },
    stand_in="mid",
    fallback="mid",
    levels=Levels(first="mid", raised="hard", wins_needed=2, turns_needed=5, least={"target": 8}),
    presets={
        "duel": {
            "target": 15,
            "discard_limit": 9,
            "friendly_dokkaebi": True,
            "dice": "deck",
            "offers": False,
        }
    },
    # A position's tiles and Naru, with their `pips` and `rate`, also serve as a set-up.
    setup_keys={
        "tiles": ("resource", "number", "corners", "pips"),
        "naru": ("resource", "corners", "rate"),
    },
    fixed_keys=("options", "tiles", "naru"),
    caution=caution,
    practice=Practice(bots=("easy", "easy", "easy")),
    offers=Offers(refusal="decline", withdrawal="withdraw"),
    program_view="emptychair.tamna.exports:program_view",
    score_parts="emptychair.tamna.exports:score_parts",
    encoding="emptychair.tamna.encoding:TamnaEncoding",
    drawing="emptychair.tamna.drawing:TamnaDrawing",
    advisor="emptychair.tamna.bots.expert.advisor:ExpertAdvisor",
    drills="emptychair.tamna.drills.course:COURSE",
    luck="emptychair.tamna.display.luck:luck",
)
