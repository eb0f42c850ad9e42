"""A position as a browser draws it, for one viewer."""

from typing import Final, Literal, cast

from mypy_extensions import i64

from emptychair.core.words import Message, MessageJson
from emptychair.tamna.display.types import (
    TamnaBuild,
    TamnaBuilding,
    TamnaCounts,
    TamnaHeldCard,
    TamnaNaru,
    TamnaOffer,
    TamnaOptions,
    TamnaPieces,
    TamnaPlayer,
    TamnaPoints,
    TamnaPosition,
    TamnaReading,
    TamnaRequest,
    TamnaRoad,
    TamnaTile,
    TamnaYou,
)
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import has, how_many, listed
from emptychair.tamna.engine.board import ANY_RESOURCE, Board
from emptychair.tamna.engine.cards import (
    CARD_COST,
    CARDS,
    CITY_COST,
    KINDS,
    NONE,
    POINT_CARD,
    RESOURCES,
    ROAD_COST,
    SETTLEMENT_COST,
    Pile,
    count,
    counts,
    missing,
    nth_card,
    or_null,
    share_a_kind,
    size,
)
from emptychair.tamna.engine.geometry import (
    EDGE_NAMES,
    TILE_RINGS,
    TILES,
    listed_edges,
)
from emptychair.tamna.engine.legal import may_offer
from emptychair.tamna.engine.names import TamnaResource
from emptychair.tamna.engine.notation import TamnaMove
from emptychair.tamna.engine.options import AWARD_POINTS, OFFER_LIMIT, STALEMATE_TURNS
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.refusals import why_not_build, why_not_card, why_not_now
from emptychair.tamna.engine.state import ANSWERING, DISCARDING, MAIN, PHASES, State, dice_of
from emptychair.tamna.knowledge.threats import MONOPOLY_THRESHOLD, tile_to_block, victim_of_a_seven
from emptychair.tamna.knowledge.tracked import TrackedGame

_GOALS: Final[dict[Literal["city", "settlement", "road"], int]] = {
    "city": CITY_COST,
    "settlement": SETTLEMENT_COST,
    "road": ROAD_COST,
}


def _every_building(kind: Literal["settlement", "city"]) -> list[list[TamnaBuilding]]:
    return [[{"corner": at, "seat": seat, "kind": kind} for at in range(54)] for seat in range(4)]


# A server draws a position for every move, so positions share these, their board's tiles and Naru,
# and their counts of cards. Never edit one.
_COUNTS: Final[dict[int, TamnaCounts]] = {}
_COUNTS_KEPT: Final = 4096
_SETTLEMENTS: Final = _every_building("settlement")
_CITIES: Final = _every_building("city")
_ROADS: Final[list[list[TamnaRoad]]] = [
    [{"edge": edge, "seat": seat} for edge in EDGE_NAMES] for seat in range(4)
]


def position(game: TrackedGame, viewer: i64, all_open: bool) -> TamnaPosition:
    state, over = game.state, game.result is not None
    me = None if viewer == NONE else state.players[viewer]
    # Discards are left out, as too many to list.
    legal = [] if me is None or state.phase == DISCARDING else game.legal_moves(viewer)
    tiles, naru = _island(state.board)
    roll = state.last_roll
    return {
        "options": cast(TamnaOptions, game.options),
        "tiles": tiles,
        "naru": naru,
        "dokkaebi": or_null(state.dokkaebi),
        "buildings": _buildings(state),
        "roads": _roads(state),
        "phase": "over" if over else PHASES[state.phase],
        "to_move": game.to_move,
        "current": state.active.seat,
        "turn": state.turn,
        "free_roads": state.free_roads,
        "turns_to_stalemate": STALEMATE_TURNS - max(state.turn - 1 - state.progress_turn, 0),
        "dice": None if roll == NONE else dice_of(roll),
        "rolled": state.rolled,
        "dice_counts": game.summary().rolls.copy(),
        "players": [_player(game, p, all_open or p is me) for p in state.players],
        "bank": _counts(state.bank),
        "deck": size(state.deck),
        "offer": cast(TamnaOffer | None, game.standing_offer()),
        "you": None if me is None else _you(game, me, {move.kind for move in legal}),
        "legal": [str(move) for move in legal],
        "readings": [_reading(game, p) for p in state.players if not has(game.playing, p.seat)],
        "monopoly_risk": [] if me is None else _monopoly_risk(me),
    }


def seen_points(game: TrackedGame, player: Player, viewer: i64) -> i64:
    shown = player.seat == viewer or game.result is not None or not game.state.options.hidden_points
    return player.points() if shown else player.open_points


def _counts(pile: Pile) -> TamnaCounts:
    shown = _COUNTS.get(pile)
    if shown is None:
        if len(_COUNTS) >= _COUNTS_KEPT:
            _COUNTS.clear()
        shown = _COUNTS[pile] = cast(TamnaCounts, counts(pile))
    return shown


def _json(cause: Message | None) -> MessageJson | None:
    return None if cause is None else cause.to_json()


def _island(board: Board) -> tuple[list[TamnaTile], list[TamnaNaru]]:
    if board.drawn is None:
        tiles = [_tile(board, tile) for tile in range(TILES)]
        board.drawn = tiles, [_naru(board, naru) for naru in range(len(board.naru_kinds))]
    drawn: tuple[list[TamnaTile], list[TamnaNaru]] = board.drawn
    return drawn


def _tile(board: Board, tile: i64) -> TamnaTile:
    barren = tile == board.barren
    return {
        "resource": None if barren else RESOURCES[board.resources[tile]],
        "number": None if barren else int(board.numbers[tile]),
        "pips": board.pips[tile],
        "corners": TILE_RINGS[tile].copy(),
    }


def _naru(board: Board, naru: i64) -> TamnaNaru:
    kind = board.naru_kinds[naru]
    return {
        "resource": None if kind == ANY_RESOURCE else RESOURCES[kind],
        "rate": 3 if kind == ANY_RESOURCE else 2,
        "corners": listed(board.naru_places[naru]),
    }


def _buildings(state: State) -> list[TamnaBuilding]:
    return [
        (_CITIES if has(player.cities, at) else _SETTLEMENTS)[player.seat][at]
        for player in state.players
        for at in listed(player.buildings())
    ]


def _roads(state: State) -> list[TamnaRoad]:
    return [
        _ROADS[player.seat][edge] for player in state.players for edge in listed_edges(player.roads)
    ]


def _player(game: TrackedGame, player: Player, is_open: bool) -> TamnaPlayer:
    state = game.state
    pieces: TamnaPieces = {
        "roads": player.roads_left,
        "settlements": player.settlements_left,
        "cities": player.cities_left,
    }
    return {
        "points": _points(state, player, is_open or not state.options.hidden_points),
        "hand_size": size(player.hand),
        "card_count": size(player.cards),
        "route_length": player.route,
        "generals": player.generals,
        "longest_route": state.route_holder == player.seat,
        "greatest_force": state.force_holder == player.seat,
        "pieces_left": None if state.options.unlimited_pieces else pieces,
        "rates": _counts(player.rates),
        "discard": player.owed,
        "human": has(game.playing, player.seat),
        "hand": _counts(player.hand) if is_open else None,
        "cards": _held_cards(game, player) if is_open else None,
    }


def _points(state: State, player: Player, cards_shown: bool) -> TamnaPoints:
    cards = count(player.cards, POINT_CARD) if cards_shown else 0
    return {
        "total": player.open_points + cards,
        "settlements": how_many(player.settlements),
        "cities": 2 * how_many(player.cities),
        "route": AWARD_POINTS if state.route_holder == player.seat else 0,
        "force": AWARD_POINTS if state.force_holder == player.seat else 0,
        "cards": cards,
    }


def _legal_kinds(game: TrackedGame, player: Player) -> set[str]:
    """Return the kinds of move that a player has. Discards are left out, as too many to list."""
    if game.state.phase == DISCARDING:
        return set()
    return {move.kind for move in game.legal_moves(player.seat)}


def _why_not_now(game: TrackedGame, player: Player, kind: i64) -> Message | None:
    if game.result is not None:
        return Message("error.game_over")
    return why_not_now(game.state, player, kind)


def _why_not_card(game: TrackedGame, player: Player, card: i64) -> Message:
    untimely = None if card == POINT_CARD else _why_not_now(game, player, moves.GENERAL)
    return untimely or why_not_card(game.state, player, card)


def _held_cards(game: TrackedGame, player: Player) -> list[TamnaHeldCard]:
    held: list[TamnaHeldCard] = []
    legal = _legal_kinds(game, player) if player.cards else set()
    for card in range(KINDS):
        if count(player.cards, card):
            cause = None if CARDS[card] in legal else _why_not_card(game, player, card)
            held.append(
                {
                    "card": CARDS[card],
                    "count": count(player.cards, card),
                    "fresh": count(player.fresh, card),
                    "playable": cause is None,
                    "why_not": _json(cause),
                }
            )
    return held


def _you(game: TrackedGame, me: Player, legal: set[str]) -> TamnaYou:
    state = game.state
    can_offer = me.hand != 0 and game.result is None and may_offer(state, me)
    # A player who is not to move has one cause for every build.
    idle = None if has(state.movers(), me.seat) else _json(_why_not_now(game, me, moves.ROAD))
    return {
        "seat": me.seat,
        "builds": {
            "road": _build(game, me, legal, moves.ROAD, ROAD_COST, idle),
            "settlement": _build(game, me, legal, moves.SETTLE, SETTLEMENT_COST, idle),
            "city": _build(game, me, legal, moves.CITY, CITY_COST, idle),
            "card": _build(game, me, legal, moves.BUY, CARD_COST, idle),
        },
        "can_offer": can_offer and state.phase == MAIN,
        "can_counter": can_offer and state.phase == ANSWERING,
        "offers_left": OFFER_LIMIT - me.offers if state.options.offers else 0,
    }


def _build(
    game: TrackedGame, me: Player, legal: set[str], kind: i64, cost: Pile, cause: MessageJson | None
) -> TamnaBuild:
    if moves.WORDS[kind] not in legal:
        cause = cause or _json(_why_not_now(game, me, kind) or why_not_build(game.state, me, kind))
    elif game.state.phase != MAIN:
        cost = 0
    lacking = missing(me.hand, cost)
    return {"cost": _counts(cost), "missing": _counts(lacking), "why_not": cause}


def _reading(game: TrackedGame, bot: Player) -> TamnaReading:
    state = game.state
    tile = tile_to_block(state, bot) if state.options.dokkaebi else NONE
    offer = game.summary().offers.get(bot.seat)
    return {
        "seat": bot.seat,
        "blocks": or_null(tile),
        "robs": None if tile == NONE else or_null(victim_of_a_seven(state, bot, tile)),
        "request": None if offer is None else _request(offer[0], offer[1]),
    }


def _request(offer: TamnaMove, turn: int) -> TamnaRequest | None:
    if size(offer.offer_give) != 1 or size(offer.offer_take) != 1:
        return None
    return {
        "wants": RESOURCES[nth_card(offer.offer_take, 0)],
        "spare": RESOURCES[nth_card(offer.offer_give, 0)],
        "turn": turn,
        "goals": [goal for goal, cost in _GOALS.items() if share_a_kind(cost, offer.offer_take)],
    }


def _monopoly_risk(me: Player) -> list[TamnaResource]:
    return [RESOURCES[kind] for kind in range(KINDS) if count(me.hand, kind) >= MONOPOLY_THRESHOLD]
