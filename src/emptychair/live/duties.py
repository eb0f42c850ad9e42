"""The move that is made when a duty falls due, or when a bot fails to give one."""

import logging
from typing import Final

from emptychair.core.bot import as_decision
from emptychair.core.history import AWAY, RETURN
from emptychair.core.reason import Reason, StatedReason
from emptychair.core.registry import new_bot
from emptychair.core.spec import Offers
from emptychair.core.words import Message
from emptychair.live.agenda import Duty
from emptychair.live.changes import Change, moved
from emptychair.live.game import LiveGame
from emptychair.live.state import RoomState

log = logging.getLogger("emptychair")

_TIMED_OUT: Final = StatedReason(Message("server.why.timer"))
_BOT_FAILED: Final = StatedReason(Message("server.why.failed"))
_LAPSED: Final = StatedReason(Message("server.why.lapsed"))


def carry_out(state: RoomState, live: LiveGame, duty: Duty) -> Change:
    """Return the change that a duty makes. For a `bot` duty, ask `SeatedBots` instead."""
    proposer = live.game.proposer()
    if duty.kind in ("return", "away"):
        return moved(state, live, duty.seat, RETURN if duty.kind == "return" else AWAY)
    if duty.kind == "offer" and proposer is not None:
        return moved(state, live, proposer, _offers(live).withdrawal, _LAPSED)
    if duty.kind == "refuse":
        return moved(state, live, duty.seat, _offers(live).refusal)
    return _fallback(state, live, duty.seat, _TIMED_OUT)


def cover_for_bot(state: RoomState, live: LiveGame, seat: int) -> Change:
    """Return a move for a bot that raised, overran or chose an illegal move."""
    return _fallback(state, live, seat, _BOT_FAILED)


def _fallback(state: RoomState, live: LiveGame, seat: int, why: Reason) -> Change:
    if live.game.proposer() is not None:
        return moved(state, live, seat, _offers(live).refusal, why)
    try:
        bot = new_bot(state.game, live.spec.fallback, live.seed(seat, live.length))
        return moved(state, live, seat, as_decision(bot.decide(live.game.view(seat))).move, why)
    except Exception:
        log.exception("The fallback bot failed in a game of %s", state.game)
        return moved(state, live, seat, live.game.legal_moves(seat)[0], why)


def _offers(live: LiveGame) -> Offers:
    offers = live.spec.offers
    assert offers is not None, "a game whose seats make offers declares `offers` in its spec"
    return offers
