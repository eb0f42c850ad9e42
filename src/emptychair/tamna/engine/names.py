"""The names of the resources, development cards and phases, as types."""

# Not compiled: the types are read by reflection.

from typing import Literal

TamnaResource = Literal["clay", "lumber", "horsehair", "tangerine", "basalt"]
TamnaCard = Literal["general", "point", "plenty", "monopoly", "roads"]
TamnaPhase = Literal[
    "opening_settlement",
    "opening_road",
    "roll",
    "discard",
    "dokkaebi",
    "main",
    "free_road",
    "offer",
    "over",
]
