"""Vale's entry in the registry: its options, its bots, and how a game or a view is built."""

# Not compiled: it runs once a game, and reads data of unknown shape.

import re
from collections.abc import Mapping
from typing import Any

from emptychair.core.chance import Chance
from emptychair.core.errors import OptionError
from emptychair.core.game import people_in
from emptychair.core.history import Entry
from emptychair.core.options import Option, OptionValue, excerpt, read_options, tidy
from emptychair.core.record import read_result
from emptychair.core.seating import Seating
from emptychair.core.spec import BotSpec, GameSpec
from emptychair.core.words import Message
from emptychair.vale.automa import DEFAULT_ZONES
from emptychair.vale.game import ValeGame
from emptychair.vale.journal import DrawEntry
from emptychair.vale.snapshot import anonymous, load_table
from emptychair.vale.table import AUTOMA_SEAT, Settings, new_table
from emptychair.vale.view import ValeView
from emptychair.vale.vocabulary import FAMILIES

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
    playing, resigned = (
        sum(1 << seat for seat in range(seats) if seat in data[group])
        for group in ("humans", "resigned")
    )
    game = ValeGame(anonymous(options, seats, playing | resigned), table, playing)
    game._resigned = resigned
    game._recorded = False
    game._result = None if data["result"] is None else read_result(data["result"])
    for entry in data["history"]:
        seat, move, outcome = entry["seat"], game.parse(entry["move"]), entry["outcome"]
        if "witnesses" in entry:
            game._append(DrawEntry(seat, move, outcome, list(entry["witnesses"])))
        else:
            game._append(Entry(seat, move, outcome))
    return game.view(data["seat"])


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
    advisor="emptychair.vale.bots.advisor:TamerAdvisor",
)
