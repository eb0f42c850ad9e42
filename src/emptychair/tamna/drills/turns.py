"""Drills that take a whole turn to answer, and the search that solves them."""

# Not compiled: see `base`.

from collections import deque
from collections.abc import Callable, Iterator

from emptychair.core.drill import Attempt, Verdict
from emptychair.core.engine import GameEngine
from emptychair.core.words import Message
from emptychair.tamna.drills.base import (
    PLAYBOOKS,
    TamnaDrill,
    are_counted,
    are_played_by,
    ask,
    is_main_phase_of,
    others,
    roll_of,
    say,
    state_of,
    until_turn_ends,
    verb_of,
)
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.cards import (
    CARDS,
    FULL_BANK,
    GENERAL_CARD,
    MONOPOLY_CARD,
    NONE,
    PLENTY_CARD,
    ROADS_CARD,
    count,
    most_plentiful,
    names,
    one,
    size,
)
from emptychair.tamna.engine.geometry import listed_edges
from emptychair.tamna.engine.legal import MoveList
from emptychair.tamna.engine.notation import move_of
from emptychair.tamna.engine.options import AWARD_POINTS, SHORTEST_ROUTE
from emptychair.tamna.engine.state import MAIN, OVER, State
from emptychair.tamna.game import TamnaGame
from emptychair.tamna.knowledge.threats import MONOPOLY_THRESHOLD

MOST_STATES = 600  # for one search. A turn that needs more is no drill

_BUILDING = ("road", "settle", "city", "bank")
_WITHOUT_LUCK = (*_BUILDING, "general", "dokkaebi", "plenty", "monopoly", "roads")


def shortest_line(
    start: State, verbs: tuple[str, ...], reached: Callable[[State], bool]
) -> list[str] | None:
    """Return the fewest moves with these verbs, and no steal, that reach a goal in this turn."""
    kinds, seat = {moves.WORDS.index(verb) for verb in verbs}, start.active.seat
    legal, seen = MoveList(), set[object]()
    queue: deque[tuple[State, list[int]]] = deque([(start, [])])
    while queue and len(seen) < MOST_STATES:
        state, line = queue.popleft()
        legal.fill(state, seat)
        for code in legal.codes[: legal.length]:
            kind = moves.kind_of(code)
            if kind not in kinds or (kind == moves.DOKKAEBI and moves.second_of(code) != NONE):
                continue
            after = state.copy()
            moves.apply(after, seat, code, GENERAL_CARD)  # the outcome matters only to `buy`
            if reached(after):
                return [str(move_of(step)) for step in (*line, code)]
            me = after.active
            key = me.hand, me.cards, me.settlements, me.cities, me.roads, after.phase
            if key not in seen:
                seen.add(key)
                queue.append((after, [*line, code]))
    return None


def _held_by_rivals(state: State, seat: int) -> int:
    """Return the other hands together, which a seat can tell from the bank's stock."""
    return FULL_BANK - state.bank - state.players[seat].hand


def _largest_monopoly(state: State, seat: int) -> int:
    theirs = _held_by_rivals(state, seat)
    return count(theirs, most_plentiful(theirs))


class Win(TamnaDrill):
    verbs = (*_WITHOUT_LUCK, "end")
    prompt = Message("tamna.drill.prompt.win")

    def facts(self, game: GameEngine) -> list[Message]:
        state = state_of(game)
        theirs = names(_held_by_rivals(state, self.seat))
        return [say("rivals_hold", cards=theirs)] if state.can_play(MONOPOLY_CARD) else []

    def allows(self, game: GameEngine, move: str) -> bool:
        steals = verb_of(move) == "dokkaebi" and len(move.split()) > 2
        return not steals and super().allows(game, move)

    def answer(self, attempt: Attempt, move: str) -> Verdict | None:
        state = state_of(attempt.game)
        if move == "end" and state.phase == MAIN:
            points, target = state.active.points(), state.options.target
            return Verdict(False, [say("short", points=points, target=target)])
        attempt.play(self.seat, move)
        return Verdict(True, [say("won")]) if state.phase == OVER else None

    def missed(self, later: Iterator[GameEngine]) -> bool:
        return until_turn_ends(later, self.game.turns()) is not None


def _points_in_reach(state: State) -> int:
    """Return a high estimate of the active player's gain this turn, to skip hopeless searches."""
    me = state.active
    cards = size(me.hand) + (2 if state.can_play(PLENTY_CARD) else 0)
    if state.can_play(MONOPOLY_CARD):
        cards += _largest_monopoly(state, me.seat)
    roads = cards // 2 + (2 if state.can_play(ROADS_CARD) else 0)
    holder = state.route_holder
    to_beat = SHORTEST_ROUTE - 1 if holder == NONE else state.players[holder].route
    route = holder != me.seat and len(listed_edges(me.roads)) + roads > to_beat
    force = state.force_holder != me.seat and me.generals >= 2 and state.can_play(GENERAL_CARD)
    return cards // 4 + AWARD_POINTS * (route + force)


def win(game: TamnaGame, seat: int) -> Win | None:
    state, me = game.state, game.state.active
    if not is_main_phase_of(game, seat) or state.acted or state.card_played:
        return None
    if me.points() + _points_in_reach(state) < state.options.target:
        return None
    line = shortest_line(state, _WITHOUT_LUCK, lambda after: after.phase == OVER)
    if line is None:
        return None
    drill = Win(game, seat)
    drill.question, drill.solution = ask("win", target=state.options.target), line
    drill.instructive = len(line) >= 3
    return drill


def force(game: TamnaGame, seat: int) -> Win | None:
    """Find a win that needs Greatest Force, and something more."""
    state = game.state
    if state.force_holder != NONE or state.players[seat].generals != 2:
        return None
    drill = win(game, seat) if state.can_play(GENERAL_CARD) else None
    if drill is not None:
        drill.instructive = "general" in drill.solution and len(drill.solution) >= 2
    return drill


def _tempts(state: State, bot: int) -> bool:
    """Tell whether a bot's opponents hold enough of a resource to set off its Monopoly."""
    return _largest_monopoly(state, bot) >= MONOPOLY_THRESHOLD


def _idle_roll(state: State, bot: int) -> str | None:
    """Return a roll, other than a 7, that pays none of a bot's opponents."""
    rivals = [player for player in state.players if player.seat != bot]
    totals = [total for total in range(2, 13) if total != 7]
    idle = [t for t in totals if not any(state.due(p, state.paying_tiles(t)) for p in rivals)]
    return roll_of(state, idle)


class Monopoly(TamnaDrill):
    verbs = (*_BUILDING, "buy", "offer", "end")
    counted = True
    prompt = Message("tamna.drill.prompt.spend")

    def answer(self, attempt: Attempt, move: str) -> Verdict | None:
        state = state_of(attempt.game)
        # A point card could win the game, and then the verdict would turn on the deck.
        plain = [card for card in names(state.deck, CARDS) if card != "point"]
        attempt.play(self.seat, move, plain[0] if move == "buy" and plain else None)
        self.bots_reply(attempt)
        if attempt.game.result is not None:
            won = self.seat in attempt.game.result.winners
            return Verdict(won, [say("won")] if won else [])
        if move != "end":
            return None
        bot, roll = state.active.seat, _idle_roll(state, state.active.seat)
        if roll is None:  # a new settlement has taken the last such number
            return Verdict(not _tempts(state, bot), [])
        attempt.play(bot, "roll", roll)
        fired = verb_of(attempt.bot_moves(bot)) == "monopoly"
        return Verdict(not fired, [] if fired else [say("held_back", seat=bot)])

    def missed(self, later: Iterator[GameEngine]) -> bool:
        turn, game = self.game.turns(), until_turn_ends(later, self.game.turns())
        if game is None or not _tempts(state_of(game), state_of(game).active.seat):
            return False
        for game in later:
            if game.turns() > turn + 1 or game.last_entry is None:
                break
            if verb_of(str(game.last_entry.move)) == "monopoly":
                return True
        return False


def monopoly(game: TamnaGame, seat: int) -> Monopoly | None:
    state, bot = game.state, (seat + 1) % game.seats
    if not is_main_phase_of(game, seat) or state.players[bot].cards != one(MONOPOLY_CARD):
        return None
    bots = others(game, seat)
    if not (are_played_by(game, [bot], ("hard",)) and are_played_by(game, bots, PLAYBOOKS)):
        return None
    if (
        not _tempts(state, bot)
        or _idle_roll(state, bot) is None
        or not are_counted(game, seat, bots)
    ):
        return None
    line = shortest_line(
        state, (*_BUILDING, "buy"), lambda after: after.phase == MAIN and not _tempts(after, bot)
    )
    if line is None or line.count("buy") > count(state.deck, GENERAL_CARD):
        return None
    drill = Monopoly(game, seat)
    drill.question, drill.face_up = ask("monopoly", seat=bot), bot
    drill.solution, drill.instructive = [*line, "end"], len(line) >= 2
    return drill
