"""A solo game with the real cards, followed through the steps that the person enters."""

# Not compiled: a person enters a step every few seconds.

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypeAlias

from emptychair.core.errors import IllegalMoveError, UnreadableMoveError
from emptychair.core.history import Result
from emptychair.core.options import excerpt, read_options, tidy
from emptychair.core.words import Figure, Message
from emptychair.vale.cards.vocabulary import FAMILIES, Face
from emptychair.vale.companion.bot import AutomaSide
from emptychair.vale.companion.faces import figures, is_taken, read_face, written
from emptychair.vale.engine import automa, rounds
from emptychair.vale.engine.options import OPTIONS, zone_order
from emptychair.vale.engine.state import AUTOMA_SEAT, MARKERS, opening_score

PERSON, BOT = 0, AUTOMA_SEAT
_SEATS = 2
MAX_STEPS = 1000  # a game takes under 200, and every request replays it
MAX_SCORE = 999

# The step that is due. At "start", `turn` begins entering the whole ring, and `take` begins
# entering only the bot's two cards.
Stage: TypeAlias = Literal[
    "start", "turn", "mark", "decision", "take", "action", "resolution", "tie", "over"
]

_PLAYING: tuple[Stage, ...] = ("start", "turn", "mark", "decision", "take", "action", "resolution")

_OPTIONS = ("change", "bonus", "zones")


@dataclass
class PlayedStep:
    notation: str
    round: int  # once the step is made
    events: list[Message]


@dataclass
class Hunt:
    ring: list[Face] = field(default_factory=list)
    marks: list[Face] = field(default_factory=list)  # the person's
    picks: list[Face] = field(default_factory=list)  # the bot's
    stolen: bool = False  # the person is placing a marker that the bot displaced


class CompanionState:
    """A companion game in progress. Its options are solo play's `change`, `bonus` and `zones`."""

    def __init__(self, options: Mapping[str, object]) -> None:
        known = [option for option in OPTIONS if option.name in _OPTIONS]
        self.options = read_options(known, options)
        self.zones = zone_order(self.options)
        self.bonus = int(self.options["bonus"])
        self.bot = AutomaSide(
            gets_change=bool(self.options["change"]), score=opening_score(BOT, PERSON, _SEATS)
        )
        self.score = opening_score(PERSON, PERSON, _SEATS)
        self.round = 1
        self.stage: Stage = "start"
        self.hunt = Hunt()
        self.steps: list[PlayedStep] = []
        self.result: Result | None = None
        self._events: list[Message] = []

    @property
    def first(self) -> int:
        return PERSON if self.round % 2 else BOT

    def play(self, notation: str) -> None:
        """Make a step, or raise a `MoveError` and change nothing."""
        verb, _, rest = tidy(notation).partition(" ")
        if verb not in self._STEPS:
            raise UnreadableMoveError(Message("companion.error.step", text=excerpt(notation)))
        make, stages = self._STEPS[verb]
        if self.stage not in stages:
            raise IllegalMoveError(Message("companion.error.now", step=verb, stage=self.stage))
        if len(self.steps) >= MAX_STEPS:
            raise IllegalMoveError(Message("companion.error.long", limit=MAX_STEPS))
        self._events = []
        detail = make(self, rest)
        self.steps.append(PlayedStep(f"{verb} {detail}".strip(), self.round, self._events))

    def in_sight(self) -> list[Face]:
        """List the cards that cannot be the next one turned up."""
        marks = [card for card in self.bot.marks if card not in self.hunt.ring]
        return [*self.hunt.ring, *marks, *self.bot.hand, *self.bot.area]

    def _tell(self, event: str, **args: Figure) -> None:
        self._events.append(Message(f"companion.log.{event}", **args))

    # The hunt. Like every step, each checks before it changes anything, and returns its detail.

    def _new_card(self, text: str) -> Face:
        card = read_face(text)
        if is_taken(card, self.in_sight()):
            raise IllegalMoveError(Message("companion.error.taken", **figures(card)))
        return card

    def _turn(self, text: str) -> str:
        card = self._new_card(text)
        self.hunt.ring = automa.ring_order([*self.hunt.ring, card], self.zones)
        self._tell("turn", **figures(card))
        self.stage = "turn"
        if len(self.hunt.ring) == automa.RING_SIZE:
            self._next_pick()
        return written(card)

    def _mark(self, text: str) -> str:
        hunt = self.hunt
        place = _number(text, 1, len(hunt.ring))
        card = hunt.ring[place - 1]
        if card in hunt.marks or card in hunt.picks:
            raise IllegalMoveError(Message("companion.error.marked", **figures(card)))
        hunt.marks.append(card)
        hunt.stolen = False
        self._tell("mark", **self._located(card))
        self._next_pick()
        return str(place)

    def _decision(self, text: str) -> str:
        hunt, decision = self.hunt, self._new_card(text)
        own = [hunt.ring.index(card) for card in hunt.picks]
        card = hunt.ring[automa.walk(hunt.ring, self.zones, decision, own)[-1]]
        hunt.stolen = card in hunt.marks
        if hunt.stolen:
            hunt.marks.remove(card)
        self._tell("decision", **figures(decision))
        self._tell("steal" if hunt.stolen else "pick", **self._located(card))
        self._claim(card)
        self._next_pick()
        return written(decision)

    def _take(self, text: str) -> str:
        card = self._new_card(text)
        self._tell("take", **figures(card))
        self._claim(card)
        self.stage = "take"
        if len(self.hunt.picks) == MARKERS:
            self._begin_actions()
        return written(card)

    def _claim(self, card: Face) -> None:
        self.hunt.picks.append(card)
        self.bot.marks.append(card)

    def _located(self, card: Face) -> dict[str, Figure]:
        zone = [other for other in self.hunt.ring if other.family == card.family]
        return figures(card) | {"place": zone.index(card) + 1}

    def _next_pick(self) -> None:
        hunt = self.hunt
        placed = len(hunt.marks) + len(hunt.picks)
        if placed < rounds.picks_in_hunt(_SEATS):
            picker = rounds.picker(self.first, _SEATS, placed)
            self.stage = "mark" if hunt.stolen or picker == PERSON else "decision"
            return
        for card in hunt.ring:
            if card not in hunt.marks and card not in hunt.picks:
                self._tell("unmarked", **self._located(card))
        self._begin_actions()

    # The rest of the round. The bot moves by itself, before or after the person.

    def _begin_actions(self) -> None:
        self.stage = "action"
        if self.first == BOT:
            self._events += self.bot.act()

    def _hit(self, text: str) -> str:
        if text not in FAMILIES:
            cause = Message("companion.error.family", text=excerpt(text), choices=FAMILIES)
            raise UnreadableMoveError(cause)
        place = automa.forced_discard(self.bot.area, FAMILIES.index(text))
        if place == automa.NOWHERE:
            raise IllegalMoveError(Message("companion.error.hit", family=text))
        self._tell("hit", **figures(self.bot.area.pop(place)))
        return text

    def _rob(self, text: str) -> str:
        _nothing(text)
        if self.bot.score == 0:
            raise IllegalMoveError(Message("companion.error.rob"))
        self.bot.score -= 1
        self.score += 1
        self._tell("rob", total=self.bot.score)
        return ""

    def _score(self, text: str) -> str:
        self.score = _number(text, 0, MAX_SCORE)
        self._tell("score", total=self.score)
        return str(self.score)

    def _end(self, text: str) -> str:
        _nothing(text)
        self._events += self.bot.act() if self.first == PERSON else [self.bot.score_area()]
        self.stage = "resolution"
        return ""

    def _resolve(self, text: str) -> str:
        detail = self._score(text)
        if self.first == PERSON:
            self._events.append(self.bot.score_area())
        self.hunt = Hunt()
        if not rounds.game_ends(self.round, max(self.score, self.bot.score)):
            self.round += 1
            self.stage = "start"
            return detail
        if self.bonus:
            self._tell("bonus", points=self.bonus, total=self.bot.score + self.bonus)
        if self.score == self.bot.score + self.bonus:
            self.stage = "tie"
        else:
            self._finish(0)  # the scores decide, so the cards need no counting
        return detail

    def _area(self, text: str) -> str:
        cards = _number(text, 0, self.round)
        self._tell("area", cards=cards, against=len(self.bot.area))
        self._finish(cards)
        return str(cards)

    def _finish(self, summoned: int) -> None:
        """End the game, with `summoned` cards in the person's area."""
        scores = [self.score, self.bot.score + self.bonus]
        ranks = [
            rounds.rank(scores[PERSON], summoned),
            rounds.rank(scores[BOT], len(self.bot.area)),
        ]
        winners = [seat for seat in (PERSON, BOT) if ranks[seat] == max(ranks)]
        ending = rounds.ending(max(self.score, self.bot.score))
        self.result = Result(ending, winners, scores, self.round)
        self.stage = "over"

    # By verb: the method that makes the step, and the stages at which it is allowed.
    _STEPS: ClassVar[
        dict[str, tuple[Callable[["CompanionState", str], str], tuple[Stage, ...]]]
    ] = {
        "turn": (_turn, ("start", "turn")),
        "mark": (_mark, ("mark",)),
        "decision": (_decision, ("decision",)),
        "take": (_take, ("start", "take")),
        "hit": (_hit, ("action",)),
        "rob": (_rob, ("action", "resolution")),
        "score": (_score, _PLAYING),
        "end": (_end, ("action",)),
        "resolve": (_resolve, ("resolution",)),
        "area": (_area, ("tie",)),
    }


def _number(text: str, lowest: int, highest: int) -> int:
    if not re.fullmatch("[0-9]{1,4}", text) or not lowest <= int(text) <= highest:
        cause = Message("companion.error.number", text=excerpt(text), low=lowest, high=highest)
        raise UnreadableMoveError(cause)
    return int(text)


def _nothing(text: str) -> None:
    if text:
        raise UnreadableMoveError(Message("companion.error.extra", text=excerpt(text)))
