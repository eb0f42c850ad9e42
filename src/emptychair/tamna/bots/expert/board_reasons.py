"""What a building, a road, a General or the Dokkaebi does, as anyone at the table could tell."""

# Not compiled: it runs once for each move that is shown.

from emptychair.core.words import Figure, Message
from emptychair.tamna.bots.expert import prospects
from emptychair.tamna.bots.expert.reach import FAR, Survey
from emptychair.tamna.bots.expert.rivals import shown_points
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import has, listed
from emptychair.tamna.engine.board import ANY_RESOURCE
from emptychair.tamna.engine.cards import NONE, RESOURCES, names, size
from emptychair.tamna.engine.geometry import (
    CORNER_TILES,
    edges_at,
    has_edge,
    in_both,
    listed_edges,
    other_end,
)
from emptychair.tamna.engine.moves import detail_of, first_of, kind_of, second_of
from emptychair.tamna.engine.options import SHORTEST_ROUTE
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.route import route_with
from emptychair.tamna.engine.state import State

_FAIR_PIPS = 6  # below this, a road in the race for Longest Route is explained by that race


def say(key: str, **figures: Figure) -> Message:
    return Message(f"expert.why.{key}", **figures)


def from_the_board(state: State, player: Player, code: int) -> Message | None:
    match kind_of(code):
        case moves.SETTLE:
            return _settlement(state, player, detail_of(code))
        case moves.CITY:
            figures = yield_of(state, detail_of(code))
            return say("city", **figures) if figures["pips"] else say("point")
        case moves.ROAD:
            return _road(state, player, detail_of(code))
        case moves.DOKKAEBI:
            return _dokkaebi(state, player, first_of(code), second_of(code))
        case moves.GENERAL:
            return _general(state, player)
    return None


def yield_of(state: State, corner: int) -> dict[str, Figure]:
    board = state.board
    tiles = [tile for tile in listed(CORNER_TILES[corner]) if board.pips[tile]]
    tiles.sort(key=lambda tile: (board.resources[tile], board.numbers[tile]))
    return {
        "resources": [RESOURCES[board.resources[tile]] for tile in tiles],
        "numbers": [board.numbers[tile] for tile in tiles],
        "pips": size(board.corner_pips[corner]),
    }


def nearest_rival(state: State, player: Player, corner: int) -> tuple[int, int]:
    """Return the rival who needs the fewest roads to reach a corner, and how many, up to `FAR`."""
    survey = Survey()
    survey.update(state)
    rivals = [rival.seat for rival in state.players if rival is not player]
    roads, seat = min((survey.reaches[seat].distance(corner), seat) for seat in rivals)
    return seat, roads


def _settlement(state: State, player: Player, corner: int) -> Message:
    figures = yield_of(state, corner)
    after = state.copy()
    after.put_settlement(after.players[player.seat], corner)
    for rival, cut in zip(state.players, after.players, strict=True):
        if cut.route < rival.route >= SHORTEST_ROUTE:
            return say("settle.cuts", seat=rival.seat, was=rival.route, length=cut.route)
    naru = state.board.naru_at[corner]
    if after.players[player.seat].rates != player.rates:
        if naru == ANY_RESOURCE:
            return say("settle.any_naru", **figures)
        return say("settle.naru", naru=RESOURCES[naru], **figures)
    if not figures["pips"]:
        return say("point")
    seat, roads = nearest_rival(state, player, corner)
    if roads <= 1 and state.turn > 0:
        return say("settle.first" if roads else "settle.takes", seat=seat, **figures)
    made = set(names(player.production))
    new = [
        name for name in dict.fromkeys(names(state.board.corner_pips[corner])) if name not in made
    ]
    return say("settle.new", new=new, **figures) if new and made else say("settle", **figures)


def _road(state: State, player: Player, edge: int) -> Message:
    length = route_with(player, edge, state.occupied & ~player.buildings())
    gap = prospects.route_gap(state, player)
    if 0 < gap <= length - player.route:
        return say("road.takes", length=length)
    key, corner = corner_ahead(state, player, edge)
    lengthens = length > player.route and state.turn > 0
    pips = 0 if corner == NONE else size(state.board.corner_pips[corner])
    if pips and not (lengthens and gap <= 2 and (key == "toward" or pips < _FAIR_PIPS)):
        seat, roads = nearest_rival(state, player, corner)
        if key == "opens" and 0 < roads < FAR - 1:
            return say("road.race", seat=seat, roads=roads, **yield_of(state, corner))
        return say(f"road.{key}", **yield_of(state, corner))
    if lengthens and gap == 0:
        return say("road.defends", length=length, rival=prospects.rival_route(state, player))
    if not lengthens or gap > FAR:
        for rival in state.players:
            if rival is not player and has_edge(state.road_sites(rival), edge):
                return say("road.blocks", seat=rival.seat)
    if length > player.route:
        return say("road.lengthens", length=length, needed=player.route + gap)
    return say("road.branches", length=length)


def corner_ahead(state: State, player: Player, edge: int) -> tuple[str, int]:
    """Return the open corner that a road `opens` or leads `toward`, or `NONE`."""
    end = prospects.far_end(player, edge)
    if end == NONE or has(state.occupied, end) or not has_edge(player.reach, edge):
        return "toward", NONE
    if has(state.open_corners, end):
        return "opens", end
    onward = listed_edges(in_both(edges_at(end), state.free_edges))
    unreached = state.open_corners & ~player.road_ends
    beyond = [other_end(way, end) for way in onward if has(unreached, other_end(way, end))]
    best = max(beyond, key=lambda corner: prospects.site_worth(state, player, corner), default=NONE)
    return "toward", best


def _dokkaebi(state: State, thief: Player, tile: int, victim: int) -> Message:
    rivals = [player for player in state.players if player is not thief and player.claim(tile)]
    pips = state.board.pips[tile] * sum(player.claim(tile) for player in rivals)
    theft: dict[str, Figure] = {}
    if victim != NONE:
        robbed = state.players[victim]
        points = shown_points(state, robbed)
        theft = {"victim": victim, "points": points, "cards": size(robbed.hand)}
    if not pips:
        return say("dokkaebi.robs" if theft else "dokkaebi.idle", **theft)
    own: dict[str, Figure] = {}
    if thief.claim(tile):
        own["own"] = state.board.pips[tile] * thief.claim(tile)
    return say(
        ("dokkaebi" if theft else "dokkaebi.blocks") + (".own" if own else ""),
        pips=pips,
        number=state.board.numbers[tile],
        resource=RESOURCES[state.board.resources[tile]],
        seats=[player.seat for player in rivals],
        **theft,
        **own,
    )


def _general(state: State, player: Player) -> Message:
    gap = prospects.force_gap(state, player)
    if gap == 1:
        return say("general.takes")
    if pips := prospects.blocked_pips(state, player):
        return say("general.frees", pips=pips)
    return say("general.counts", more=gap - 1) if gap else say("general.defends")
