"""Drills on where Mid and Hard put the Dokkaebi."""

# Not compiled: see `base`.

from collections.abc import Iterator

from emptychair.core.drill import Attempt, Verdict
from emptychair.core.engine import GameEngine
from emptychair.core.words import Message
from emptychair.tamna.drills.base import (
    PLANNERS,
    PLAYBOOKS,
    TamnaDrill,
    are_played_by,
    ask,
    is_main_phase_of,
    others,
    roll_of,
    say,
    state_of,
)
from emptychair.tamna.engine.bits import has, listed
from emptychair.tamna.engine.cards import CITY_COST, RESOURCES, covers, size
from emptychair.tamna.engine.geometry import CORNER_TILES
from emptychair.tamna.engine.state import DISCARDING, MOVING_DOKKAEBI, State
from emptychair.tamna.game import TamnaGame
from emptychair.tamna.knowledge.threats import block_score, tile_to_block


def _has_one_best_tile(state: State, bot: int) -> bool:
    player = state.players[bot]
    scores = [block_score(state, player, tile) for tile in listed(state.dokkaebi_sites(player))]
    return scores.count(max(scores)) == 1


def _scored(state: State, bot: int, tile: int) -> Message:
    board, score = state.board, block_score(state, state.players[bot], tile)
    if tile == board.barren:
        return say("barren")
    resource = RESOURCES[board.resources[tile]]
    return say("tile_score", resource=resource, number=board.numbers[tile], score=score)


class Block(TamnaDrill):
    """Predict the tile that a bot will block."""

    prompt = Message("tamna.drill.prompt.tile")

    def targets(self, game: GameEngine) -> list[str]:
        state = state_of(game)
        return [f"dokkaebi {tile}" for tile in listed(state.dokkaebi_sites(state.active))]

    def answer(self, attempt: Attempt, move: str) -> Verdict:
        bot, pointed = state_of(attempt.game).active.seat, move.split()
        self.bots_reply(attempt)
        made = attempt.bot_moves(bot).split()
        if made[1] != pointed[1]:
            return Verdict(False, [_scored(state_of(attempt.game), bot, int(pointed[1]))])
        right = made[: len(pointed)] == pointed
        return Verdict(right, [] if right else [say("other_victim")])


def block(game: TamnaGame, seat: int) -> Block | None:
    state, bot = game.state, game.state.active.seat
    if state.phase != MOVING_DOKKAEBI or not are_played_by(game, [bot], PLANNERS):
        return None
    drill = Block(game, seat)
    drill.question = ask("block", seat=bot)
    drill.solution = [f"dokkaebi {tile_to_block(state, state.active)}"]
    drill.instructive = _has_one_best_tile(state, bot)
    return drill


class Rob(Block):
    """Predict the tile and the victim, before a 7's discards are made."""

    prompt = Message("tamna.drill.prompt.victim")

    def targets(self, game: GameEngine) -> list[str]:
        state = state_of(game)
        return [
            f"dokkaebi {tile} {victim}".strip()
            for tile in listed(state.dokkaebi_sites(state.active))
            for victim in [*map(str, listed(state.victims(state.active, tile)))] or [""]
        ]


def rob(game: TamnaGame, seat: int) -> Rob | None:
    state, bot = game.state, game.state.active.seat
    if state.phase != DISCARDING or has(state.waiting, seat) or not state.options.dokkaebi:
        return None
    if not (are_played_by(game, [bot], PLANNERS) and are_played_by(game, game.to_move, PLAYBOOKS)):
        return None
    tile = tile_to_block(state, state.active)
    victims = [state.players[victim] for victim in listed(state.victims(state.active, tile))]
    kept = [size(victim.hand) - victim.owed for victim in victims]
    if len(victims) < 2 or kept.count(max(kept)) > 1:
        return None
    drill = Rob(game, seat)
    drill.question = ask("rob", seat=bot)
    drill.solution = [f"dokkaebi {tile} {victims[kept.index(max(kept))].seat}"]
    drill.instructive = _has_one_best_tile(state, bot) and any(each.owed for each in victims)
    return drill


def _with_city(state: State, corner: int) -> State:
    built = state.copy()
    built.city(corner)
    return built


def _blockers(state: State, corner: int) -> list[int]:
    """Return the bots that would block a city that the active player built at a corner."""
    built = _with_city(state, corner)
    bots = [player for player in built.players if player is not built.active]
    return [bot.seat for bot in bots if has(CORNER_TILES[corner], tile_to_block(built, bot))]


def _threats(state: State) -> dict[str, int]:
    """Return how many bots would block each city that can be built."""
    sites = listed(state.city_sites(state.active))
    return {f"city {corner}": len(_blockers(state, corner)) for corner in sites}


class SafeCity(TamnaDrill):
    verbs = ("city",)
    question = ask("safe_city")
    prompt = Message("tamna.drill.prompt.city")

    def answer(self, attempt: Attempt, move: str) -> Verdict:
        before = state_of(attempt.game).copy()
        attempt.play(self.seat, move)
        blockers = _blockers(before, int(move.split()[1]))
        fewest = min(_threats(before).values())
        notes = [say("blockers", seats=blockers) if blockers else say("no_blockers")]
        if len(blockers) > fewest:
            notes.append(say("fewer_blockers", count=fewest))
        return Verdict(len(blockers) == fewest, notes + self._show_a_seven(attempt))

    def _show_a_seven(self, attempt: Attempt) -> list[Message]:
        """Let the next bot roll a 7, unless that would cost the player a discard."""
        state = state_of(attempt.game)
        seven = roll_of(state, [7])
        if seven is None or size(state.active.hand) > state.options.discard_limit:
            return []
        attempt.play(self.seat, "end")
        if attempt.game.result is not None:
            return []
        bot = state.active.seat
        attempt.play(bot, "roll", seven)
        self.bots_reply(attempt)
        attempt.bot_moves(bot)
        return [say("suppose_seven", seat=bot)]

    def missed(self, later: Iterator[GameEngine]) -> bool:
        threats = _threats(state_of(self.game))
        made = next((str(game.last_entry.move) for game in later if game.last_entry), "")
        return threats.get(made, 0) > min(threats.values())


def safe_city(game: TamnaGame, seat: int) -> SafeCity | None:
    state, me = game.state, game.state.active
    if not is_main_phase_of(game, seat) or not covers(me.hand, CITY_COST):
        return None
    bots = others(game, seat)
    would_win = me.points() + 1 >= state.options.target
    if would_win or not state.options.dokkaebi or not are_played_by(game, bots, PLANNERS):
        return None
    threats = _threats(state)
    if len(set(threats.values())) < 2:
        return None
    drill = SafeCity(game, seat)
    drill.solution = [min(threats, key=threats.__getitem__)]
    drill.instructive = size(me.hand - CITY_COST) <= state.options.discard_limit and all(
        _has_one_best_tile(_with_city(state, corner), bot)
        for corner in listed(me.settlements)
        for bot in bots
    )
    return drill
