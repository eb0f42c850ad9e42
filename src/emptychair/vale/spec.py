"""Vale's entry in the registry: its bots, its presets, and how a game or a view is built."""

# Not compiled: it runs once a game, and reads data of unknown shape.

from collections.abc import Mapping
from typing import Any

from emptychair.core.base import people_in
from emptychair.core.chance import Chance
from emptychair.core.errors import OptionError
from emptychair.core.history import Entry
from emptychair.core.options import OptionValue, excerpt, read_options
from emptychair.core.seating import Seating, anonymous
from emptychair.core.spec import BotSpec, GameSpec, Practice
from emptychair.core.words import Message
from emptychair.vale.engine.move_report import DrawEntry
from emptychair.vale.engine.options import OPTIONS, engine_options
from emptychair.vale.engine.state import AUTOMA_SEAT, new_state
from emptychair.vale.game import ValeGame
from emptychair.vale.knowledge.snapshot import load_state
from emptychair.vale.view import ValeView

_SEAT_COUNTS = (2, 3, 4)
_EASIER: dict[str, OptionValue] = {"solo": True, "change": False, "bonus": 0}


def _create(
    seating: Seating, chance: Chance, layout: Chance, setup: Mapping[str, Any] | None
) -> ValeGame:
    options = engine_options(seating.options, len(seating.seats), setup)
    for number, seat in enumerate(seating.seats):
        if seat.bot == "automa" and not (options.solo and number == AUTOMA_SEAT):
            raise OptionError(Message("vale.error.automa_seat"))
    return ValeGame(seating, new_state(options, chance), people_in(seating))


def _load_view(data: Mapping[str, Any]) -> ValeView:
    options, seats = read_options(OPTIONS, data["options"]), data["seats"]
    if seats not in _SEAT_COUNTS:
        raise ValueError(f"there cannot be {excerpt(seats)} seats")
    state = load_state(data["table"], engine_options(options, seats, data["setup"]))
    people = [*data["humans"], *data["resigned"]]
    game = ValeGame(anonymous("vale", options, seats, people), state, 0)
    game.restore(data, [_read_entry(game, entry) for entry in data["history"]])
    return game.view(data["seat"])


def _read_entry(game: ValeGame, data: Mapping[str, Any]) -> Entry:
    seat, move, outcome = data["seat"], game.parse(data["move"]), data["outcome"]
    if "witnesses" in data:
        return DrawEntry(seat, move, outcome, list(data["witnesses"]))
    return Entry(seat, move, outcome)


SPEC = GameSpec(
    name="vale",
    seat_counts=_SEAT_COUNTS,
    default_seats=2,
    options=OPTIONS,
    create=_create,
    load_view=_load_view,
    bots={
        "random": BotSpec("emptychair.core.bot:RandomBot"),
        "greedy": BotSpec("emptychair.vale.bots.greedy:Greedy"),
        "tamer": BotSpec("emptychair.vale.bots.tamer:Tamer", searches=True),
        "automa": BotSpec(
            "emptychair.vale.bots.automa:Automa", needs={"solo": True}, seat=AUTOMA_SEAT
        ),
    },
    stand_in="tamer",
    fallback="greedy",
    presets={
        "easier": _EASIER,
        "standard": {"solo": True, "change": True, "bonus": 0},
        "harder": {"solo": True, "change": True, "bonus": 10},
        "hardest": {"solo": True, "change": True, "bonus": 20},
    },
    setup_keys={"first": ()},
    practice=Practice(options=_EASIER),
    turn_name="round",
    program_view="emptychair.vale.exports:program_view",
    score_parts="emptychair.vale.exports:score_parts",
    encoding="emptychair.vale.encoding:ValeEncoding",
    drawing="emptychair.vale.drawing:ValeDrawing",
    companion="emptychair.vale.companion.record:ValeCompanion",
    drills="emptychair.vale.drills.course:COURSE",
    advisor="emptychair.vale.bots.advisor:TamerAdvisor",
)
