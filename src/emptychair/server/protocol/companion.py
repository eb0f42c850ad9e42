"""The bodies of the companion's routes."""

from typing import Any

from pydantic import Field

from emptychair.server.protocol.base import Incoming, Options, Outgoing, Result, Word


class NewCompanion(Incoming):
    options: Options = Field(default_factory=dict)


class CompanionChange(Incoming):
    id: Word
    """Chosen by the client. A request that is sent again with the same id is applied once."""
    version: int
    """The version that the person was looking at."""


class CompanionStep(CompanionChange):
    step: Word


class CompanionGame(Outgoing):
    id: str
    version: int
    options: Options
    position: dict[str, Any]
    result: Result | None
