"""TAMNA as actions and features."""

from itertools import permutations
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.core.encoding import NOBODY, Choices, Encoding, Features, seat_after, steps_from
from emptychair.core.engine import GameEngine
from emptychair.core.history import Move
from emptychair.tamna.display.position import seen_points
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import bit, lowest
from emptychair.tamna.engine.board import ANY_RESOURCE, Board
from emptychair.tamna.engine.cards import KINDS, NONE, RESOURCES, Pile, nth_card, one, size
from emptychair.tamna.engine.geometry import CORNERS, EDGE_NAMES, EDGES, TILES
from emptychair.tamna.engine.legal import MoveList
from emptychair.tamna.engine.moves import detail_of, draw_outcome, first_of, kind_of, second_of
from emptychair.tamna.engine.notation import move_of, parse
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import ANSWERING, OVER, PHASES
from emptychair.tamna.game import TamnaGame

_VICTIMS: Final = ["", " +1", " +2", " +3"]
_ACTIONS: Final = [
    *[f"{verb} {corner}" for verb in ["settle", "city"] for corner in range(CORNERS)],
    *[f"road {edge}" for edge in EDGE_NAMES],
    *[f"dokkaebi {tile}{victim}" for tile in range(TILES) for victim in _VICTIMS],
    *[f"bank {give} {take}" for give, take in permutations(RESOURCES, 2)],
    *[f"{verb} {kind}" for verb in ["discard", "plenty", "monopoly"] for kind in RESOURCES],
    *["roll", "buy", "general", "roads", "end"],
]
_FIRST_DISCARD: Final[i64] = _ACTIONS.index("discard clay")
_FIRST_PLENTY: Final[i64] = _ACTIONS.index("plenty clay")
_FIRST_DOKKAEBI: Final[i64] = _ACTIONS.index("dokkaebi 0")


def _index_by_code() -> vec[i64]:
    """Return the action of each move that is one action with the move's own name, or `NONE`."""
    varying = ("dokkaebi", "discard", "plenty")
    codes = {parse(name).code: n for n, name in enumerate(_ACTIONS) if not name.startswith(varying)}
    return vec[i64]([codes.get(code, NONE) for code in range(max(codes) + 1)])


_BY_CODE: Final = _index_by_code()

_PHASES: Final[i64] = len(PHASES)
_BOARD_PARTS: Final[dict[str, int]] = {
    "tile_resources": TILES * KINDS,
    "tile_numbers": TILES,
    "tile_pips": TILES,
    "naru": CORNERS * (ANY_RESOURCE + 1),
}
_BOARD_SIZE: Final[i64] = sum(_BOARD_PARTS.values())
_STANDING: Final = [
    *["points", "hand_size", "card_count", "discard"],
    *["generals", "route_length", "longest_route", "greatest_force"],
]


@final
class TamnaEncoding(Encoding):
    """A discard and a Year of Plenty are picked a card at a time. Agents make no offers."""

    def __init__(self) -> None:
        super().__init__(tuple(_ACTIONS))
        self._legal: Final = MoveList()  # one for a whole batch, so that it stays in the cache

    def layout(self, seats: int) -> dict[str, int]:
        parts = _BOARD_PARTS | {"dokkaebi": TILES, "phase": _PHASES, "current": seats}
        parts |= {"turn": 1, "rolled": 1, "free_roads": 1, "bank": KINDS, "deck": 1}
        parts |= {"hand": KINDS, "cards": KINDS, "fresh_cards": KINDS, "picked": KINDS}
        own: dict[str, int] = {"settlements": CORNERS, "cities": CORNERS, "roads": EDGES}
        own |= {"rates": KINDS} | dict.fromkeys(_STANDING, 1)
        return parts | {f"+{step} {name}": own[name] for step in range(seats) for name in own}

    def write(self, game: GameEngine, seat: i64, begun: vec[i64], features: Features) -> None:
        tamna = cast(TamnaGame, game)
        state = tamna.state
        me = state.players[seat]
        if features.new_game:
            _write_board(state.board, features)
        else:
            features.skip(_BOARD_SIZE)
        over = tamna.result is not None
        dokkaebi = bit(state.dokkaebi + 1) >> 1  # empty for `NONE`
        phase = bit(OVER if over else state.phase)
        current = bit(steps_from(seat, state.active.seat, state.seats))
        features.flags(
            dokkaebi | (phase | current << _PHASES) << TILES, TILES + _PHASES + state.seats
        )
        features.number(state.turn)
        features.counts(
            i64(state.rolled) | state.free_roads << 8 | state.bank << 16 | size(state.deck) << 56, 8
        )
        features.counts(me.hand, KINDS)
        features.counts(me.cards, KINDS)
        features.counts(me.fresh, KINDS)
        features.counts(_picked(begun), KINDS)
        for step in range(state.seats):
            player = state.players[seat_after(seat, step, state.seats)]
            _write_pieces(player, features)
            features.counts(_standing(tamna, player, seat), 8)

    def mover(self, game: GameEngine) -> i64:
        tamna = cast(TamnaGame, game)
        if tamna.result is not None:
            return NOBODY
        state = tamna.state
        return lowest(state.waiting) if state.waiting else state.active.seat

    def list_moves(self, game: GameEngine, seat: i64, choices: Choices) -> None:
        state, legal = cast(TamnaGame, game).state, self._legal
        if state.phase != ANSWERING:
            legal.fill(state, seat)
            for place in range(legal.length):
                code = legal.codes[place]
                plain = _BY_CODE[code] if code < len(_BY_CODE) else NONE
                choices.add(code, self.action(code, 0, seat, state.seats) if plain < 0 else plain)

    def action(self, code: i64, step: i64, seat: i64, seats: i64) -> i64:
        kind = kind_of(code)
        if kind == moves.DISCARD:
            return _FIRST_DISCARD + nth_card(detail_of(code), step)
        if kind == moves.DOKKAEBI:
            victim = second_of(code)
            steps = steps_from(seat, victim, seats) * i64(victim != NONE)
            return _FIRST_DOKKAEBI + 4 * first_of(code) + steps
        if kind == moves.PLENTY:
            return _FIRST_PLENTY + (second_of(code) if step else first_of(code))
        return _BY_CODE[code]

    def move(self, code: i64) -> Move:
        return move_of(code)

    def play_listed(self, game: GameEngine, seat: i64, code: i64) -> None:
        tamna = cast(TamnaGame, game)
        tamna.make(seat, code, draw_outcome(tamna.state, code, tamna.chance), None)


def _write_board(board: Board, features: Features) -> None:
    for resource in board.resources:
        for kind in range(KINDS):
            features.fixed(i64(resource == kind))
    for number in board.numbers:
        features.fixed(number)
    for pips in board.pips:
        features.fixed(pips)
    for naru in board.naru_at:
        for kind in range(ANY_RESOURCE + 1):
            features.fixed(i64(naru == kind))


def _write_pieces(player: Player, features: Features) -> None:
    """Write a player's pieces and rates. Any new piece changes how many are left."""
    left = player.roads_left | player.settlements_left << 8 | player.cities_left << 16
    if not features.unchanged(left << 2 | player.seat, 5, 2 * CORNERS + EDGES + KINDS):
        features.flags(player.settlements, CORNERS)
        features.flags(player.cities, CORNERS)
        features.flags(player.roads[0], EDGES // 2)
        features.flags(player.roads[1], EDGES // 2)
        features.counts(player.rates, KINDS)


def _picked(begun: vec[i64]) -> Pile:
    cards: Pile = 0
    for action in begun:
        cards += one(action - (_FIRST_DISCARD if action < _FIRST_PLENTY else _FIRST_PLENTY))
    return cards


def _standing(game: TamnaGame, player: Player, viewer: i64) -> i64:
    """Return a byte for each figure in `_STANDING`, the first lowest."""
    return (
        seen_points(game, player, viewer)
        | size(player.hand) << 8
        | size(player.cards) << 16
        | player.owed << 24
        | player.generals << 32
        | player.route << 40
        | i64(game.state.route_holder == player.seat) << 48
        | i64(game.state.force_holder == player.seat) << 56
    )
