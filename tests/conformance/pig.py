"""Pig, a third game, and the smallest example of what a game must supply.

Roll a die as often as you dare, then hold to bank the rolls. A 1 loses them. The game ends when
someone has banked the target, and each seat then adds a secret die that it was dealt at the start.
"""

import copy
from dataclasses import asdict, dataclass

from emptychair.core.base import BaseGame, BaseView, people_in
from emptychair.core.bot import Decision
from emptychair.core.chance import seeded
from emptychair.core.errors import IllegalMoveError, UnreadableMoveError
from emptychair.core.history import Entry, Move
from emptychair.core.options import Option, excerpt, read_options
from emptychair.core.seating import anonymous
from emptychair.core.spec import BotSpec, GameSpec, Levels, Practice
from emptychair.core.words import Event, Message

ROLL, HOLD, DEAL = Move("roll"), Move("hold"), Move("deal")
FACES = ("1", "2", "3", "4", "5", "6")
OPTIONS = (Option("target", 60, (20, 60)),)


@dataclass
class State:
    banked: list[int]
    dice: list[int | None]  # each seat's secret die
    pot: int = 0
    turn: int = 0


class Deal(Entry):
    """The secret dice. Each seat sees its own."""

    def seen_by(self, seat):
        dice = [die if n == seat else "?" for n, die in enumerate(self.outcome.split())]
        return Deal(None, DEAL, " ".join(dice))


class PigGame(BaseGame):
    def __init__(self, seating, chance, playing, state):
        super().__init__(seating, len(seating.seats), chance, playing)
        self.state = state

    @property
    def to_move(self):
        return [] if self.result else [self.state.turn % self.seats]

    def legal_moves(self, seat):
        self.check_seat(seat)
        if seat not in self.to_move:
            return []
        return [ROLL, HOLD] if self.state.pot else [ROLL]

    def view(self, seat):
        return PigView(self, seat)

    def clone(self):
        twin = PigGame(self.seating, self.chance.copy(), self.playing, copy.deepcopy(self.state))
        twin._inherit(self)
        return twin

    def playout(self):
        made = 0
        while self.result is None:
            moves = self.legal_moves(self.to_move[0])
            self._apply(self.to_move[0], moves[self.chance.below(len(moves))], None)
            self._recorded = False
            made += 1
        return made

    def open(self, outcome):
        forced = outcome.split() if outcome else [None] * self.seats
        self.state.dice = [self._die(face) for face in forced]
        self._append(Deal(None, DEAL, " ".join(map(str, self.state.dice))))

    def setup(self):
        return {}

    def scores(self):
        dice = zip(self.state.banked, self.state.dice, strict=True)
        return [banked + (die or 0) for banked, die in dice]

    def turns(self):
        return self.state.turn

    def open_position(self):
        return asdict(self.state) | {"legal": []}

    def _die(self, forced):
        if forced is not None and forced not in FACES:
            raise IllegalMoveError(f"A die cannot show {excerpt(forced)}.")
        return int(forced or FACES[self.chance.below(len(FACES))])

    def _parse(self, text):
        if text not in (ROLL, HOLD, DEAL):
            raise UnreadableMoveError(Message("error.unreadable", text=excerpt(text)))
        return Move(text)

    def _apply(self, seat, move, outcome):
        if move not in self.legal_moves(seat) or (move == HOLD and outcome is not None):
            raise IllegalMoveError(f"Seat {seat} cannot {move} now.")
        state, die = self.state, self._die(outcome) if move == ROLL else None
        if die is None:
            state.banked[seat] += state.pot
        if die in (None, 1):
            state.pot, state.turn = 0, state.turn + 1
        else:
            state.pot += die
        if state.banked[seat] >= self.options["target"]:
            self._finish("target", self.scores())
        return Entry(seat, move, None if die is None else str(die))

    def _apply_and_tell(self, seat, move, outcome):
        self.play(seat, move, outcome)
        return [Event(Message("text", text=f"{move} {self.last_entry.outcome or ''}"))]

    def _determinize(self, seat, chance):
        state = copy.deepcopy(self.state)
        state.dice = [die if n == seat else chance.below(6) + 1 for n, die in enumerate(state.dice)]
        return PigGame(self.seating, chance, self.playing, state)


class PigView(BaseView):
    @property
    def pot(self):
        return self._game.state.pot

    def position(self):
        return self._snapshot()["state"] | {"legal": [str(move) for move in self.legal_moves()]}

    def _snapshot(self):
        state = asdict(self._game.state)
        state["dice"] = [die if n == self.seat else None for n, die in enumerate(state["dice"])]
        return {"state": state}


class Careful:
    """Holds at 20."""

    def __init__(self, seed):
        pass

    def decide(self, view):
        return Decision(HOLD if view.pot >= 20 else ROLL, f"The pot is {view.pot}.")


def create(seating, chance, layout, setup):
    seats = len(seating.seats)
    return PigGame(seating, chance, people_in(seating), State([0] * seats, [None] * seats))


def load_view(data):
    state, people = State(**data["state"]), [*data["humans"], *data["resigned"]]
    seating = anonymous("pig", read_options(OPTIONS, data["options"]), len(state.dice), people)
    game = PigGame(seating, seeded(0), 0, state)
    game.restore(
        data,
        [
            (Entry if number else Deal)(entry["seat"], game.parse(entry["move"]), entry["outcome"])
            for number, entry in enumerate(data["history"])
        ],
    )
    return game.view(data["seat"])


SPEC = GameSpec(
    name="pig",
    seat_counts=(2, 3),
    default_seats=2,
    options=OPTIONS,
    create=create,
    load_view=load_view,
    bots={
        "random": BotSpec("emptychair.core.bot:RandomBot"),
        "careful": BotSpec("tests.conformance.pig:Careful"),
    },
    stand_in="careful",
    fallback="careful",
    levels=Levels(first="random", raised="careful", wins_needed=1, turns_needed=1),
    presets={"short": {"target": 20}},
    practice=Practice(bots=("random",), options={"target": 20}),
)
