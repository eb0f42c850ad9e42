"""What TAMNA's drills share: counting hands, forcing rolls, and offering only answers."""

# Not compiled: a drill's time goes into the engine and the playbooks.

from collections.abc import Iterable, Iterator
from typing import Any

from emptychair.core.drill import Attempt, Drill
from emptychair.core.engine import GameEngine
from emptychair.core.words import Figure, Message
from emptychair.tamna.engine.bits import listed
from emptychair.tamna.engine.notation import ROLL_NAMES
from emptychair.tamna.engine.state import MAIN, ROLL_TOTALS, State
from emptychair.tamna.game import TamnaGame

PLAYBOOKS = ("easy", "mid", "hard")
PLANNERS = ("mid", "hard")  # those that leave nothing but idling to chance

_FIRST_MOVES = {"road": "road", "settlement": "settle", "city": "city", "card": "buy"}


def say(key: str, **figures: Figure) -> Message:
    return Message(f"tamna.drill.say.{key}", **figures)


def ask(key: str, **figures: Figure) -> Message:
    return Message(f"tamna.drill.ask.{key}", **figures)


def state_of(game: GameEngine) -> State:
    assert isinstance(game, TamnaGame)
    return game.state


def verb_of(move: str) -> str:
    return move.partition(" ")[0]


def others(game: GameEngine, seat: int) -> list[int]:
    return [other for other in range(game.seats) if other != seat]


def are_played_by(game: GameEngine, seats: Iterable[int], levels: tuple[str, ...]) -> bool:
    return all(game.seating.seats[seat].bot in levels for seat in seats)


def is_main_phase_of(game: TamnaGame, seat: int) -> bool:
    return game.state.phase == MAIN and game.state.active.seat == seat


def counted_hand(game: GameEngine, viewer: int, seat: int) -> dict[str, int] | None:
    """Return a hand if the viewer can work all of it out from the log."""
    assert isinstance(game, TamnaGame)
    count = game.view(viewer).card_count(seat)
    if any(each.least != each.most for each in count.values()):
        return None
    return {resource: each.least for resource, each in count.items()}


def are_counted(game: GameEngine, viewer: int, seats: Iterable[int]) -> bool:
    return all(counted_hand(game, viewer, seat) is not None for seat in seats)


def roll_of(state: State, totals: Iterable[int]) -> str | None:
    """Return a roll that is still possible, of the first of these totals that has one."""
    rolls = listed(state.rolls_left)
    return next(
        (ROLL_NAMES[roll] for total in totals for roll in rolls if ROLL_TOTALS[roll] == total), None
    )


def until_turn_ends(later: Iterator[GameEngine], turn: int) -> GameEngine | None:
    """Return a game as its next turn begins, or `None` if none does."""
    return next((game for game in later if game.turns() > turn), None)


class TamnaDrill(Drill):
    verbs: tuple[str, ...] = ()  # of the player's own moves that can be part of an answer
    counted = False  # it relies on the bots' hands, so shows those that can be worked out
    face_up: int | None = None  # the seat whose development cards the question gives away

    def facts(self, game: GameEngine) -> list[Message]:
        return [say("counted")] if self.counted else []

    def allows(self, game: GameEngine, move: str) -> bool:
        return verb_of(move) in self.verbs or super().allows(game, move)

    def position(self, game: GameEngine, answered: bool) -> dict[str, Any]:
        position = super().position(game, answered)
        players = position["players"]
        if self.counted:
            for seat in others(game, self.seat):
                players[seat]["hand"] = counted_hand(game, self.seat, seat)
        if self.face_up is not None:
            players[self.face_up]["cards"] = game.open_position()["players"][self.face_up]["cards"]
        if not answered:
            position["readings"], position["monopoly_risk"] = [], []  # they give answers away
        self._offer_only_answers(game, position, answered)
        return position

    def _offer_only_answers(
        self, game: GameEngine, position: dict[str, Any], answered: bool
    ) -> None:
        verbs = () if answered else self.verbs
        why_not = Message(f"coach.drill.error.{'answered' if answered else 'no_answer'}").to_json()
        position["legal"] = [m for m in position["legal"] if not answered and self.allows(game, m)]
        you = position["you"]
        you["can_offer"] &= "offer" in verbs
        for piece, verb in _FIRST_MOVES.items():
            if verb not in verbs:
                you["builds"][piece]["why_not"] = why_not
        for held in position["players"][self.seat]["cards"]:
            if held["playable"] and held["card"] not in verbs:
                held["playable"], held["why_not"] = False, why_not

    def bots_reply(self, attempt: Attempt) -> dict[int, str]:
        """Let the bots answer an offer or discard, in seat order, and return their moves."""
        replies = {}
        while waiting := [s for s in listed(state_of(attempt.game).waiting) if s != self.seat]:
            replies[waiting[0]] = attempt.bot_moves(waiting[0])
        return replies
