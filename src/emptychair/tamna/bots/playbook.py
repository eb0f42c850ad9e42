"""Easy, Mid and Hard. Their quirks are meant: players learn to read them."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.core.bot import Decision, wrong_view
from emptychair.core.chance import seeded
from emptychair.core.errors import IllegalMoveError
from emptychair.core.reason import Recipe
from emptychair.core.words import Message
from emptychair.tamna.bots.habits import plentiful_discard
from emptychair.tamna.bots.placing import AtRandom, ByPips, ByVariety, Placing
from emptychair.tamna.bots.reasons import FromHand, stated
from emptychair.tamna.bots.sight import Sight
from emptychair.tamna.bots.steps import (
    BuildAnything,
    BuildSettlement,
    BuyCard,
    ExtendRoad,
    Idle,
    PitchToHumans,
    PlaybookStep,
    PlayCard,
    TradeWithBank,
    UpgradeCity,
    answer_offer,
)
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import bit, has
from emptychair.tamna.engine.cards import NONE
from emptychair.tamna.engine.moves import code_of
from emptychair.tamna.engine.notation import move_of
from emptychair.tamna.engine.state import (
    ANSWERING,
    DISCARDING,
    MAIN,
    MOVING_DOKKAEBI,
    OPENING_SETTLEMENT,
    ROLLING,
)
from emptychair.tamna.view import TamnaView

_ROLL: Final = stated("roll")
_END: Final = stated("end", "end.done")
_END_ANYWAY: Final = stated("end")


@final
class Playbook:
    """After rolling, a bot takes the first step that applies, again and again, until none does."""

    def __init__(self, steps: tuple[PlaybookStep, ...], placing: Placing) -> None:
        self._steps: Final = steps
        self._placing: Final = placing

    def choose(self, sight: Sight) -> Decision:
        """Return the move of a seat that the game waits for."""
        phase = sight.state.phase
        if phase == ROLLING:
            return Decision(move_of(moves.ROLL), _ROLL)
        if phase == MAIN:
            for step in self._steps:
                decision = step.take(sight, self._placing)
                if decision is not None:
                    return decision
            return Decision(move_of(moves.END), _END)
        if phase == DISCARDING:
            move = move_of(code_of(moves.DISCARD, plentiful_discard(sight.me)))
            return Decision(move, FromHand("discard", "discard.full", sight.me.hand, 0))
        if phase == MOVING_DOKKAEBI:
            return self._placing.dokkaebi(sight)
        if phase == ANSWERING:
            return answer_offer(sight)
        if phase == OPENING_SETTLEMENT:
            return self._placing.settlement(sight)
        return self._placing.road(sight)  # in the opening, or a free one

    def preferences(self, sight: Sight) -> list[Decision]:
        """Return `choose`'s move. After rolling, add the later steps' moves, and `end` last."""
        if sight.state.phase != MAIN:
            return [self.choose(sight)]
        found = [
            choice for step in self._steps for choice in step.preferences(sight, self._placing)
        ]
        return [*found, Decision(move_of(moves.END), _END_ANYWAY if found else _END)]


EASY: Final = Playbook(steps=(Idle(percent=15), BuildAnything()), placing=AtRandom())
MID: Final = Playbook(
    steps=(
        UpgradeCity(),
        BuildSettlement(),
        Idle(percent=45),
        ExtendRoad(),
        TradeWithBank(),
        PitchToHumans(),
    ),
    placing=ByPips(),
)
HARD: Final = Playbook(
    steps=(
        PlayCard(),
        UpgradeCity(),
        BuildSettlement(),
        ExtendRoad(),
        TradeWithBank(),
        PitchToHumans(),
        BuyCard(),
    ),
    placing=ByVariety(),
)


def _sight(view: object, key: i64) -> Sight:
    if not isinstance(view, TamnaView):
        raise wrong_view(view, "a view of TAMNA")
    # For speed, a playbook reads the state itself. A test checks that it uses no secret.
    game, seat = view._tamna, view._viewer
    state = game.state
    if seat == NONE or game.result is not None or not has(state.movers(), seat):
        raise IllegalMoveError(Message("error.nothing_to_decide"))
    return Sight(state, state.players[seat], game.playing & ~bit(seat), key)


class PlaybookBot:
    """Remembers nothing between moves, so it can take over a seat at any moment."""

    def __init__(self, playbook: Playbook, seed: int) -> None:
        self._playbook = playbook
        self._seed = seed
        self._key: i64 = seeded(seed, stream=1).below(0x7FFF_FFFF)

    def decide(self, view: object) -> Decision:
        return self._playbook.choose(_sight(view, self._key))

    def preferences(self, view: object) -> list[Decision]:
        """Return `decide`'s move, and then what the bot would do if each were passed over."""
        return self._playbook.preferences(_sight(view, self._key))

    def __reduce__(self) -> Recipe:
        return type(self), (self._seed,)


class Easy(PlaybookBot):
    def __init__(self, seed: int = 0) -> None:
        super().__init__(EASY, seed)


class Mid(PlaybookBot):
    def __init__(self, seed: int = 0) -> None:
        super().__init__(MID, seed)


class Hard(PlaybookBot):
    def __init__(self, seed: int = 0) -> None:
        super().__init__(HARD, seed)
