"""The solo mode's bot. The engine allows it one move at a time; this says why."""

from emptychair.core.bot import Decision, wrong_view
from emptychair.core.chance import seeded
from emptychair.core.errors import IllegalMoveError, OptionError
from emptychair.core.reason import StatedReason
from emptychair.core.words import Message
from emptychair.vale.cards.cardset import empty, size
from emptychair.vale.cards.stones import worth
from emptychair.vale.engine import automa, solo
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import HUNT, RESOLUTION, State
from emptychair.vale.view import ValeView


class Automa:
    """Follows the solo rules. Its hand is face up, so all of each reason is public."""

    def __init__(self, seed: int = 0) -> None:
        pass

    def decide(self, view: object) -> Decision:
        if not isinstance(view, ValeView):
            raise wrong_view(view, "a view of Vale")
        legal = view.legal_moves()
        if not legal:
            raise IllegalMoveError(Message("error.nothing_to_decide"))
        state = view.determinize(seeded(0))  # its rules read nothing hidden, so any sample will do
        if not state.mover().automa:
            raise OptionError(Message("vale.error.automa_seat"))
        return Decision(legal[0], StatedReason(explain(state, state.mover())))


def explain(state: State, bot: Player) -> Message:
    """Return the rule behind the automa's next move."""
    if state.phase == HUNT:
        no_card = state.deck_size() == 0 and empty(state.discard)
        return Message("vale.why.no_decision" if no_card else "vale.why.walk")
    if state.phase == RESOLUTION:
        return Message("vale.why.upkeep", cards=size(bot.area))
    hand = solo.hand_of(state, bot)
    if not hand:
        return Message("vale.why.empty_hand")
    action = automa.next_action(hand, bot.stones, bot.score)
    target = hand[action.target]
    aim = "dearest" if bot.score >= automa.AMBITIOUS_FROM else "cheapest"
    if action.does == automa.STOP:
        return Message(
            "vale.why.short", aim=aim, target=target.id, cost=target.cost, means=action.means
        )
    return Message(
        "vale.why.sell" if action.does == automa.SELL else "vale.why.summon",
        aim=aim,
        target=target.id,
        cost=target.cost,
        worth=worth(bot.stones),
        card=hand[action.place].id,
    )
