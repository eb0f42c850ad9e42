"""What Mid and Hard would block, rob or monopolise, as anyone can work out from public facts.

The playbooks decide by these, and the page shows them to the player.
"""

from typing import Final

from mypy_extensions import i64

from emptychair.tamna.engine.bits import has, lowest, rest
from emptychair.tamna.engine.cards import NONE, size
from emptychair.tamna.engine.geometry import TILES
from emptychair.tamna.engine.player import Player, claim_on
from emptychair.tamna.engine.state import DISCARDING, MOVING_DOKKAEBI, State

MONOPOLY_THRESHOLD: Final[i64] = 3  # the fewest cards for which Hard plays Monopoly


def block_score(state: State, me: Player, tile: i64) -> i64:
    """Return a tile's pips, times the opponents' claims on it less twice the bot's own."""
    return _score(state, me, _their_claims(state, me), tile)


def _their_claims(state: State, me: Player) -> i64:
    claims = -me.claims
    for seat in range(state.seats):
        claims += state.players[seat].claims
    return claims


def _score(state: State, me: Player, theirs: i64, tile: i64) -> i64:
    return state.board.pips[tile] * (claim_on(theirs, tile) - 2 * me.claim(tile))


def tile_to_block(state: State, me: Player) -> i64:
    best: i64 = NONE
    best_score: i64 = 0
    sites, theirs = state.dokkaebi_sites(me), _their_claims(state, me)
    for tile in range(TILES):
        score = _score(state, me, theirs, tile)
        if has(sites, tile) and (best == NONE or score > best_score):
            best, best_score = tile, score
    return best


def richest_victim(state: State, me: Player, tile: i64) -> i64:
    best: i64 = NONE
    most: i64 = 0
    victims = state.victims(me, tile)
    while victims:
        cards = size(state.players[lowest(victims)].hand)
        if cards > most:
            best, most = lowest(victims), cards
        victims = rest(victims)
    return best


def victim_of_a_seven(state: State, me: Player, tile: i64) -> i64:
    """Return whom a bot would rob at a tile once a 7's discards are made."""
    if state.active is me and state.phase == MOVING_DOKKAEBI:
        return richest_victim(state, me, tile)
    is_rolled = state.active is me and state.phase == DISCARDING
    best: i64 = NONE
    most: i64 = 0
    victims = state.victims(me, tile)
    while victims:
        rival = state.players[lowest(victims)]
        cards = size(rival.hand) - rival.owed
        if not is_rolled and cards > state.options.discard_limit:
            cards -= cards >> 1
        if cards > most:
            best, most = rival.seat, cards
        victims = rest(victims)
    return best
