"""Where each level puts its settlements, its roads and the Dokkaebi."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.core.bot import Decision
from emptychair.tamna.bots.reasons import Figured, stated
from emptychair.tamna.bots.sight import Sight
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import has, how_many, lowest, nth, rest
from emptychair.tamna.engine.board import ANY_RESOURCE
from emptychair.tamna.engine.cards import NONE, absent_kinds, count, size
from emptychair.tamna.engine.geometry import (
    EDGE_ENDS,
    any_edge,
    edges_at,
    first_edge,
    in_both,
    later_edges,
    listed_edges,
    other_end,
    without,
)
from emptychair.tamna.engine.moves import code_of, pair_code
from emptychair.tamna.engine.notation import move_of
from emptychair.tamna.knowledge.threats import block_score, richest_victim, tile_to_block

_PLACE: Final[i64] = 1  # the purposes of Easy's draws
_TILE: Final[i64] = 2
_VICTIM: Final[i64] = 3

_ANY_PLACE: Final = stated("any_place")
_ANY_TILE: Final = stated("any_tile")
_FIRST_EDGE: Final = stated("first_edge")


class Placing:
    """How a level picks corners, edges and tiles. Call a method only if a legal place exists."""

    def settlement(self, sight: Sight) -> Decision:
        raise NotImplementedError

    def city(self, sight: Sight) -> Decision:
        raise NotImplementedError

    def road(self, sight: Sight) -> Decision:
        raise NotImplementedError

    def dokkaebi(self, sight: Sight) -> Decision:
        raise NotImplementedError


@final
class AtRandom(Placing):
    """Easy's placing: any legal place, uniformly at random."""

    def settlement(self, sight: Sight) -> Decision:
        corner = _any_of(sight, sight.state.settlement_sites(sight.me), _PLACE)
        return Decision(move_of(code_of(moves.SETTLE, corner)), _ANY_PLACE)

    def city(self, sight: Sight) -> Decision:
        corner = _any_of(sight, sight.me.settlements, _PLACE)
        return Decision(move_of(code_of(moves.CITY, corner)), _ANY_PLACE)

    def road(self, sight: Sight) -> Decision:
        edges = listed_edges(sight.state.road_sites(sight.me))
        edge = edges[sight.draw(len(edges), _PLACE)]
        return Decision(move_of(code_of(moves.ROAD, edge)), _ANY_PLACE)

    def dokkaebi(self, sight: Sight) -> Decision:
        tile = _any_of(sight, sight.state.dokkaebi_sites(sight.me), _TILE)
        victims = sight.state.victims(sight.me, tile)
        victim = _any_of(sight, victims, _VICTIM) if victims else NONE
        return Decision(move_of(pair_code(moves.DOKKAEBI, tile, victim)), _ANY_TILE)


def _any_of(sight: Sight, members: i64, purpose: i64) -> i64:
    return nth(members, sight.draw(how_many(members), purpose))


class ByPips(Placing):
    """Mid's placing: the corner with the most pips, and the first legal edge."""

    def value(self, sight: Sight, corner: i64) -> i64:
        return _pips(sight, corner)

    def value_rule(self) -> str:
        return "most_pips"

    def settlement(self, sight: Sight) -> Decision:
        best: i64 = NONE
        best_value: i64 = -1
        sites = sight.state.settlement_sites(sight.me)
        while sites:
            value = self.value(sight, lowest(sites))
            if value > best_value:
                best, best_value = lowest(sites), value
            sites = rest(sites)
        why = Figured(self.value_rule(), best_value)
        return Decision(move_of(code_of(moves.SETTLE, best)), why)

    def city(self, sight: Sight) -> Decision:
        sites = sight.me.settlements
        best = lowest(sites)
        while sites:
            if _pips(sight, lowest(sites)) > _pips(sight, best):
                best = lowest(sites)
            sites = rest(sites)
        return Decision(move_of(code_of(moves.CITY, best)), Figured("city", _pips(sight, best)))

    def road(self, sight: Sight) -> Decision:
        edge = first_edge(sight.state.road_sites(sight.me))
        return Decision(move_of(code_of(moves.ROAD, edge)), _FIRST_EDGE)

    def dokkaebi(self, sight: Sight) -> Decision:
        state, me = sight.state, sight.me
        tile = tile_to_block(state, me)
        move = move_of(pair_code(moves.DOKKAEBI, tile, richest_victim(state, me, tile)))
        return Decision(move, Figured("block", block_score(state, me, tile)))


def _pips(sight: Sight, corner: i64) -> i64:
    return size(sight.state.board.corner_pips[corner])


@final
class ByVariety(ByPips):
    """Hard's placing: it prizes new resources and a fitting Naru, and its roads look ahead."""

    def value(self, sight: Sight, corner: i64) -> i64:
        board, production = sight.state.board, sight.me.production
        new_pips = board.corner_best[corner] & absent_kinds(production)
        value = 2 * _pips(sight, corner) + size(new_pips)
        naru = board.naru_at[corner]
        production += board.corner_pips[corner]
        if naru not in (NONE, ANY_RESOURCE) and count(production, naru) >= 5:
            value += 4
        return value

    def value_rule(self) -> str:
        return "best_corner"

    def road(self, sight: Sight) -> Decision:
        best: i64 = NONE
        best_worth: i64 = -1
        sites = sight.state.road_sites(sight.me)
        while any_edge(sites):
            worth = self._worth(sight, first_edge(sites))
            if worth > best_worth:
                best, best_worth = first_edge(sites), worth
            sites = later_edges(sites)
        why = Figured("best_edge" if best_worth else "no_prospect", best_worth)
        return Decision(move_of(code_of(moves.ROAD, best)), why)

    def _worth(self, sight: Sight, edge: i64) -> i64:
        state = sight.state
        new_ends = EDGE_ENDS[edge] & ~state.occupied & ~sight.me.road_ends
        if not new_ends:
            return 0
        end = lowest(new_ends)
        worth = 2 * self.value(sight, end) if has(state.open_corners, end) else i64(0)
        onward = without(in_both(edges_at(end), state.free_edges), edge)
        while any_edge(onward):
            beyond = other_end(first_edge(onward), end)
            if has(state.open_corners, beyond):
                worth = max(worth, self.value(sight, beyond))
            onward = later_edges(onward)
        return worth
