"""Games played by actions: the compiled inside of every environment."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, mypyc_attr, u8

from emptychair.core.bot import as_decision
from emptychair.core.encoding import NOBODY, UNFINISHED, Choices, Encoding, Features
from emptychair.core.engine import GameEngine
from emptychair.core.history import Move
from emptychair.core.words import Event

_NO_ACTION: Final[i64] = -1


@final
@mypyc_attr(acyclic=True)
class Speller:
    """Turns one seat's actions into a move, and keeps the mask of those that it may take next."""

    def __init__(self, encoding: Encoding, seats: i64, masks: vec[u8], start: i64) -> None:
        self.seat: i64 = NOBODY
        self.begun = vec[i64]()  # the actions so far towards a move
        self.choices: Final = Choices(masks, start)
        self._encoding: Final = encoding
        self._actions: Final[int] = len(encoding.actions)
        self._seats: Final = seats

    def clear(self) -> None:
        self.choices.take(_NO_ACTION)
        self.begun = vec[i64]()

    def ask(self, game: GameEngine, seat: i64) -> bool:
        """Begin a move of a seat to move, and tell whether it has any action to take."""
        self.seat = seat
        self._encoding.list_moves(game, seat, self.choices)
        return self.choices.length > 0

    def allows(self, action: int) -> bool:
        return 0 <= action < self._actions and self.choices.allows(action)

    def take(self, action: i64) -> i64:
        """Take an allowed action. Return the move's code, or `UNFINISHED` if several fit."""
        choices = self.choices
        left = choices.take(action)
        if left == 1:
            if len(self.begun) > 0:
                self.begun = vec[i64]()
            return choices.code(0)
        self.begun = append(self.begun, action)
        for place in range(left):
            code = choices.code(place)
            choices.add(code, self._encoding.action(code, len(self.begun), self.seat, self._seats))
        return UNFINISHED


@final
class Episode:
    """One game after another, in which some seats take actions and bots play the rest.

    Agents turn down every offer, with the move `refusal`.
    """

    def __init__(
        self,
        game: GameEngine,
        encoding: Encoding,
        speller: Speller,
        features: Features,
        refusal: Move | None,
    ) -> None:
        self.game = game
        self.bots: list[Any] = []  # for each seat, or `None` for an agent
        self.events: list[Event] | None = None  # the log since it was last taken, if one is kept
        self.speller: Final = speller
        self._agents: i64 = 0  # a bit for each seat
        self._encoding: Final = encoding
        self._features: Final = features
        self._refusal: Final = refusal

    def begin(self, game: GameEngine, bots: list[Any]) -> None:
        """Take up a game, and let the bots play until an agent must act."""
        self.game = game
        self.bots = bots
        self._agents = sum([1 << seat for seat, bot in enumerate(bots) if bot is None])
        self._features.new_game = True
        self.speller.clear()
        self._move_on()

    def act(self, action: i64) -> None:
        """Take an action that the speller allows. Its seat is `NOBODY` once the game is over."""
        code = self.speller.take(action)
        if code != UNFINISHED:
            self._play(self.speller.seat, self._encoding.move(code))
            self._move_on()

    def act_unchecked(self, action: i64) -> None:
        """Do as `act`, in a game that keeps no log and that nothing else can have changed."""
        code = self.speller.take(action)
        if code != UNFINISHED:
            self._encoding.play_listed(self.game, self.speller.seat, code)
            self._move_on()

    def observe(self, seat: i64) -> None:
        """Bring the observation up to date, as `seat` sees the game."""
        speller = self.speller
        begun = speller.begun if seat == speller.seat else vec[i64]()
        self._encoding.write(self.game, seat, begun, self._features)
        self._features.rewind()

    def _move_on(self) -> None:
        game = self.game
        self.speller.seat = NOBODY  # and so it stays if the game ends, or a bot raises
        while True:
            seat = self._encoding.mover(game)
            if seat == NOBODY:
                return
            if self._agents >> seat & 1 == 0:
                self._play(seat, as_decision(self.bots[seat].decide(game.view(seat))).move)
            elif self.speller.ask(game, seat):
                return
            else:
                self._play(seat, self._refusal)

    def _play(self, seat: i64, move: object) -> None:
        if self.events is None:
            self.game.play(seat, move)
        else:
            self.events += self.game.narrate(seat, move)


@final
class Episodes:
    """Many episodes, whose observations and masks lie one after another in two vectors."""

    def __init__(
        self, example: GameEngine, encoding: Encoding, refusal: Move | None, count: i64
    ) -> None:
        size: i64 = sum(encoding.layout(example.seats).values())
        actions: i64 = len(encoding.actions)
        self.observations: Final = vec[i32]([0] * (count * size))
        self.masks: Final = vec[u8]([0] * (count * actions))
        self.seats: Final = vec[i64]([0] * count)  # who acts in each, or last did
        trial = Features(vec[i32]([0] * size), 0, 2 * size)
        encoding.write(example, 0, vec[i64](), trial)
        each = vec[Episode](capacity=count)
        for slot in range(count):
            speller = Speller(encoding, example.seats, self.masks, slot * actions)
            features = Features(self.observations, slot * size, trial.part)
            each = append(each, Episode(example, encoding, speller, features, refusal))
        self.each: Final = each
        self._actions: Final = actions

    def first_forbidden(self, actions: vec[i64]) -> i64:
        """Return the first slot whose mask forbids its action, or -1."""
        for slot in range(len(actions)):
            action = actions[slot]
            if not 0 <= action < self._actions or self.masks[slot * self._actions + action] == 0:
                return slot
        return -1

    def step(self, actions: vec[i64], observed: bool) -> list[int]:
        """Take an allowed action in each episode, and return the slots whose games have ended."""
        ended: list[int] = []
        for slot in range(len(actions)):
            episode = self.each[slot]
            episode.act_unchecked(actions[slot])
            if episode.speller.seat == NOBODY:
                ended.append(slot)
            self.refresh(slot, observed)
        return ended

    def scores(self, seats: i64) -> vec[i64]:
        """Return every seat's score, game after game."""
        scores = vec[i64](capacity=len(self.each) * seats)
        for episode in self.each:
            for score in episode.game.scores():
                scores = append(scores, score)
        return scores

    def refresh(self, slot: i64, observed: bool) -> None:
        """Note who acts in a slot, and if `observed`, write what they see."""
        episode = self.each[slot]
        if episode.speller.seat != NOBODY:
            self.seats[slot] = episode.speller.seat
        if observed:
            episode.observe(self.seats[slot])
