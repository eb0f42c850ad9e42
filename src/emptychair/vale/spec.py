"""Vale's entry in the registry: its options, its bots, and how a game or a view is built."""

# Not compiled: it runs once a game, and reads data of unknown shape.

import re
from collections.abc import Mapping
from typing import Any

from emptychair.core.base import people_in
from emptychair.core.chance import Chance
from emptychair.core.errors import OptionError
from emptychair.core.history import Entry
from emptychair.core.options import Option, OptionValue, excerpt, read_options, tidy
from emptychair.core.seating import Seating, anonymous
from emptychair.core.spec import BotSpec, GameSpec
from emptychair.core.words import Message
from emptychair.vale.cards.vocabulary import FAMILIES
from emptychair.vale.engine.automa import DEFAULT_ZONES
from emptychair.vale.engine.history import DrawEntry
from emptychair.vale.engine.state import AUTOMA_SEAT, Settings, new_table
from emptychair.vale.game import ValeGame
from emptychair.vale.knowledge.snapshot import load_table
from emptychair.vale.view import ValeView

MAX_BONUS = 100
_SEAT_COUNTS = (2, 3, 4)


def _read_bonus(value: object) -> int:
    text = tidy(str(value))
    if not re.fullmatch(r"[0-9]{1,3}", text) or int(text) > MAX_BONUS:
        raise OptionError(Message("vale.error.bonus", value=excerpt(value), most=MAX_BONUS))
    return int(text)


def _read_zones(value: object) -> str:
    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    zones = tidy(text.replace(",", " "))
    if sorted(zones.split()) != sorted(FAMILIES):
        raise OptionError(Message("vale.error.zones", value=excerpt(value), families=FAMILIES))
    return zones


OPTIONS = (
    Option("solo", False),
    Option("change", True),
    Option("bonus", 0, choices=(0, 10, 20), reader=_read_bonus),
    Option("zones", " ".join(FAMILIES[zone] for zone in DEFAULT_ZONES), (), _read_zones),
)


def _settings(
    options: Mapping[str, OptionValue], seats: int, setup: Mapping[str, Any] | None
) -> Settings:
    solo = bool(options["solo"])
    if solo and seats != 2:
        raise OptionError(Message("vale.error.solo_seats", seats=seats))
    firsts = [0] if solo else list(range(seats))
    known = setup is None or (isinstance(setup, Mapping) and set(setup) <= {"first"})
    first = (setup or {}).get("first", 0) if known else None
    if type(first) is not int or first not in firsts:
        raise OptionError(Message("vale.error.setup", value=excerpt(setup), choices=firsts))
    zones = [FAMILIES.index(zone) for zone in str(options["zones"]).split()]
    return Settings(seats, first, solo, bool(options["change"]), int(options["bonus"]), zones)


def _create(
    seating: Seating, chance: Chance, layout: Chance, setup: Mapping[str, Any] | None
) -> ValeGame:
    settings = _settings(seating.options, len(seating.seats), setup)
    for number, seat in enumerate(seating.seats):
        if seat.bot == "automa" and not (settings.solo and number == AUTOMA_SEAT):
            raise OptionError(Message("vale.error.automa_seat"))
    return ValeGame(seating, new_table(settings, chance), people_in(seating))


def _load_view(data: Mapping[str, Any]) -> ValeView:
    options, seats = read_options(OPTIONS, data["options"]), data["seats"]
    if seats not in _SEAT_COUNTS:
        raise ValueError(f"there cannot be {excerpt(seats)} seats")
    table = load_table(data["table"], _settings(options, seats, data["setup"]))
    people = [*data["humans"], *data["resigned"]]
    game = ValeGame(anonymous("vale", options, seats, people), table, 0)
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
        "easier": {"solo": True, "change": False, "bonus": 0},
        "standard": {"solo": True, "change": True, "bonus": 0},
        "harder": {"solo": True, "change": True, "bonus": 10},
        "hardest": {"solo": True, "change": True, "bonus": 20},
    },
    turn_name="round",
    encoding="emptychair.vale.encoding:ENCODING",
    companion="emptychair.vale.companion.game:Companion",
    advisor="emptychair.vale.bots.advisor:TamerAdvisor",
)
