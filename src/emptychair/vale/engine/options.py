"""Vale's options: as users give them (`OPTIONS`), and as the engine reads them (`Options`)."""

import re
from collections.abc import Mapping
from typing import Any, Final, final

from mypy_extensions import i64

from emptychair.core.errors import OptionError
from emptychair.core.options import Option, OptionValue, excerpt, tidy
from emptychair.core.words import Message
from emptychair.vale.cards.vocabulary import FAMILIES
from emptychair.vale.engine.automa import DEFAULT_ZONES

MAX_BONUS: Final = 100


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


OPTIONS: Final = (
    Option("solo", False),
    Option("change", True),
    Option("bonus", 0, choices=(0, 10, 20), reader=_read_bonus),
    Option("zones", " ".join(FAMILIES[zone] for zone in DEFAULT_ZONES), (), _read_zones),
)


@final
class Options:
    """What is fixed for a whole game. `opener` is the first player of round 1."""

    def __init__(
        self, seats: i64, opener: i64, solo: bool, change: bool, bonus: i64, zones: list[int]
    ) -> None:
        self.seats = seats
        self.opener = opener
        self.solo = solo
        self.change = change
        self.bonus = bonus
        self.zones = zones


def engine_options(
    options: Mapping[str, OptionValue], seats: int, setup: Mapping[str, Any] | None
) -> Options:
    """Check the options and the set-up against the number of seats, and combine them."""
    solo = bool(options["solo"])
    if solo and seats != 2:
        raise OptionError(Message("vale.error.solo_seats", seats=seats))
    firsts = [0] if solo else list(range(seats))
    known = setup is None or (isinstance(setup, Mapping) and set(setup) <= {"first"})
    first = (setup or {}).get("first", 0) if known else None
    if type(first) is not int or first not in firsts:
        raise OptionError(Message("vale.error.setup", value=excerpt(setup), choices=firsts))
    zones = zone_order(options)
    return Options(seats, first, solo, bool(options["change"]), int(options["bonus"]), zones)


def zone_order(options: Mapping[str, OptionValue]) -> list[int]:
    """Return the families in the clockwise order of their zones."""
    return [FAMILIES.index(zone) for zone in str(options["zones"]).split()]
