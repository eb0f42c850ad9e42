"""What a player can pay for with the bank's help, and how."""

from mypy_extensions import i64

from emptychair.tamna.engine import moves
from emptychair.tamna.engine.cards import (
    KINDS,
    NONE,
    Pile,
    count,
    covers,
    covers_any,
    missing,
    size,
)
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import State


def spare(hand: Pile, cost: Pile) -> Pile:
    """Return the cards that `cost` has no use for."""
    return missing(cost, hand)


def shortfall(hand: Pile, rates: Pile, cost: Pile) -> i64:
    """Return how many cards would still be missing after trading the spare ones."""
    short = size(missing(hand, cost))
    unused = spare(hand, cost)
    if short and covers_any(unused, rates):
        for kind in range(KINDS):
            if count(unused, kind) >= count(rates, kind):
                short -= count(unused, kind) // count(rates, kind)
    return max(short, 0)


def can_pay(state: State, player: Player, cost: Pile) -> bool:
    if shortfall(player.hand, player.rates, cost):
        return False
    return covers(state.bank, missing(player.hand, cost))


def trade_toward(state: State, player: Player, cost: Pile) -> i64:
    """Return the cheapest bank trade that brings `cost` nearer, or `NONE`."""
    unused = spare(player.hand, cost)
    lacking = missing(player.hand, cost)
    give = take = NONE
    for kind in range(KINDS):
        if count(unused, kind) >= count(player.rates, kind):
            if give == NONE or _scarcity(player, kind) < _scarcity(player, give):
                give = kind
        elif count(lacking, kind) and count(state.bank, kind):  # noqa: SIM102 - mirrors the above
            if take == NONE or _scarcity(player, kind) > _scarcity(player, take):
                take = kind
    return NONE if give == NONE or take == NONE else moves.pair_code(moves.BANK, give, take)


def _scarcity(player: Player, kind: i64) -> i64:
    return 16 * count(player.rates, kind) - count(player.production, kind)


def trade_income(player: Player) -> i64:
    """Return the pips of any one resource that trading all production would make, in twelfths."""
    income: i64 = 0
    for kind in range(KINDS):
        rate = count(player.rates, kind)
        income += count(player.production, kind) * (3 if rate == 4 else 4 if rate == 3 else 6)
    return income
