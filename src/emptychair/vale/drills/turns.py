"""Drills on an action turn: foretelling the automa's, and finding the player's best."""

# Not compiled: see `base`.

from collections import deque
from collections.abc import Iterator

from emptychair.core.drill import Attempt, Drill, Verdict
from emptychair.core.engine import GameEngine
from emptychair.core.words import Message
from emptychair.vale.cards.cardset import size
from emptychair.vale.cards.stones import worth
from emptychair.vale.cards.vocabulary import Card, sale
from emptychair.vale.drills.base import ask, is_turn_of, say, state_of
from emptychair.vale.engine import moves, rounds, solo
from emptychair.vale.engine.automa import AMBITIOUS_FROM
from emptychair.vale.engine.legal import legal_moves
from emptychair.vale.engine.notation import notation
from emptychair.vale.engine.state import ACTION, AUTOMA_SEAT, MARKERS, State
from emptychair.vale.game import ValeGame

MOST_STATES = 1200  # for one search. A turn that has more is no drill
LEAST_MISSED = 3  # points, for a review to mention a turn


def _unpaid(move: object) -> str:
    return " ".join(str(move).split()[:2])


def _automa_hand(game: GameEngine) -> list[Card]:
    state = state_of(game)
    return solo.hand_of(state, state.players[AUTOMA_SEAT])


class AutomaTurn(Drill):
    """Foretell each of its moves. The first wrong guess ends the drill."""

    question = ask("turn")
    prompt = Message("vale.drill.prompt.turn")

    def facts(self, game: GameEngine) -> list[Message]:
        return [
            say("in_hand", card=card.id, cost=card.cost, sale=worth(sale(card.family)))
            for card in _automa_hand(game)
        ]

    def targets(self, game: GameEngine) -> list[str]:
        return [f"{verb} {card.id}" for card in _automa_hand(game) for verb in ("sell", "summon")]

    def choices(self, game: GameEngine) -> dict[str, Message]:
        return {"end": say("it_ends")}

    def answer(self, attempt: Attempt, move: str) -> Verdict | None:
        made = _unpaid(attempt.bot_moves(AUTOMA_SEAT))
        if made != move or made == "end" or not self.targets(attempt.game):
            return Verdict(made == move, [])
        return None


def _automa_turn(game: ValeGame, seat: int, ambitious: bool) -> AutomaTurn | None:
    state, last = game.state, game.last_entry
    if not is_turn_of(state, AUTOMA_SEAT, ACTION) or last is None:
        return None
    bot = state.players[AUTOMA_SEAT]
    has_begun = last.seat == AUTOMA_SEAT and str(last.move) != "walk"
    if has_begun or (bot.score >= AMBITIOUS_FROM) != ambitious:
        return None
    costs = [card.cost for card in _automa_hand(game)]
    drill, played = AutomaTurn(game, seat), game.clone()
    drill.solution = []
    while "end" not in drill.solution and drill.targets(played):
        move = played.legal_moves(AUTOMA_SEAT)[0]
        played.play(AUTOMA_SEAT, move)
        drill.solution.append(_unpaid(move))
    drill.instructive = len(set(costs)) == len(costs) > 1 and len(drill.solution) > 1
    return drill if drill.solution else None


def under_30(game: ValeGame, seat: int) -> AutomaTurn | None:
    return _automa_turn(game, seat, ambitious=False)


def from_30(game: ValeGame, seat: int) -> AutomaTurn | None:
    return _automa_turn(game, seat, ambitious=True)


def _key(state: State) -> object:
    """Return all that can change in an action turn."""
    question, asked = state.question, []
    while question is not None:
        asked.append((id(question.effect), question.seat, question.source))
        question = question.below
    held = [(p.score, p.stones, p.hand, p.area, p.marks) for p in state.players]
    return *held, *asked, state.unused, state.top


def best_line(start: State, seat: int) -> tuple[int, list[str]] | None:
    """Return the most that `seat` can score in its action turn, and the fewest moves that do.

    Return `None` if some line draws a card, which is luck, or if there are too many to try.
    """
    best: tuple[int, list[int]] | None = None
    seen = set[object]()
    queue: deque[tuple[State, list[int]]] = deque([(start, [])])
    while queue:
        state, line = queue.popleft()
        for move in legal_moves(state):
            if move == moves.END:
                points = state.players[seat].score - start.players[seat].score
                best = (points, line) if best is None or points > best[0] else best
                continue
            after = state.copy(state.chance.copy())
            rounds.apply(after, move)
            if after.deck != start.deck or len(seen) > MOST_STATES:
                return None
            if (key := _key(after)) not in seen:
                seen.add(key)
                queue.append((after, [*line, move] if state.mover().seat == seat else line))
    return None if best is None else (best[0], [*map(notation, best[1]), "end"])


class BestTurn(Drill):
    prompt = Message("vale.drill.prompt.best_turn")

    def __init__(self, game: GameEngine, seat: int, points: int, line: list[str]) -> None:
        super().__init__(game, seat)
        self.before, self.points = game.scores()[seat], points
        self.question = ask("best_turn", points=points, total=self.before + points)
        self.solution = line
        self.instructive = points >= 5 and sum(move.startswith("summon") for move in line) >= 2

    def allows(self, game: GameEngine, move: str) -> bool:
        return move.partition(" ")[0] not in ("resign", "away", "return")

    def answer(self, attempt: Attempt, move: str) -> Verdict | None:
        game = attempt.game
        if move == "end" and move in game.view(self.seat).legal_moves():
            points = game.scores()[self.seat] - self.before
            return Verdict(points >= self.points, [say("scored", points=points, most=self.points)])
        attempt.play(self.seat, move)
        while game.to_move == [AUTOMA_SEAT]:  # a card has named it
            attempt.bot_moves(AUTOMA_SEAT)
        return None

    def missed(self, later: Iterator[GameEngine]) -> bool:
        score = self.before
        for game in later:
            if game.last_entry is not None and str(game.last_entry.move) == "end":
                return score - self.before <= self.points - LEAST_MISSED
            score = game.scores()[self.seat]
        return False


def best_turn(game: ValeGame, seat: int) -> BestTurn | None:
    state, last = game.state, game.last_entry
    if not is_turn_of(state, seat, ACTION) or seat == AUTOMA_SEAT or last is None:
        return None
    has_begun = last.seat == seat and not str(last.move).startswith("mark")
    found = (
        None if has_begun or size(state.players[seat].marks) < MARKERS else best_line(state, seat)
    )
    return None if found is None or found[0] <= 0 else BestTurn(game, seat, *found)
