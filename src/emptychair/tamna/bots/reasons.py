"""The playbooks' reasons: they hold numbers, and are put into words only when read."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.core.reason import Reason, StatedReason
from emptychair.core.words import Message
from emptychair.tamna.engine.cards import CITY_COST, ROAD_COST, Pile, names

_PREFIX: Final = "tamna.why."


def stated(public: str, full: str | None = None) -> Reason:
    """Return a reason that has no figures."""
    return StatedReason(Message(_PREFIX + public), Message(_PREFIX + (full or public)))


@final
class Figured(Reason):
    """A rule with one figure that anyone could work out."""

    def __init__(self, rule: str, figure: i64) -> None:
        self._rule = rule
        self._figure = figure

    def public(self) -> Message:
        return Message(_PREFIX + self._rule, figure=self._figure)

    def full(self) -> Message:
        return self.public()


@final
class FromHand(Reason):
    """A rule that read the bot's hand. During play only `public` is told, without figures."""

    def __init__(self, public: str, full: str, cards: Pile, goal: Pile) -> None:
        self._public = public
        self._full = full
        self._cards = cards
        self._goal = goal  # as its cost

    def public(self) -> Message:
        return Message(_PREFIX + self._public)

    def full(self) -> Message:
        cards = names(self._cards)
        if not self._goal:
            return Message(_PREFIX + self._full, cards=cards)
        goal = {CITY_COST: "city", ROAD_COST: "road"}.get(self._goal, "settlement")
        return Message(_PREFIX + self._full, cards=cards, goal=goal)
