"""Expert's hints, and its chances of winning, for the coach."""

import math
from collections.abc import Sequence
from typing import Final

from emptychair.core.advice import Advice
from emptychair.core.engine import GameEngine
from emptychair.core.game import View
from emptychair.core.history import Move
from emptychair.tamna.bots.expert import explain
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.forecast import forecast
from emptychair.tamna.bots.expert.lines import Deal, Line
from emptychair.tamna.bots.expert.planner import SHORTLIST, shortlist
from emptychair.tamna.bots.expert.search import Search
from emptychair.tamna.bots.expert.trading import best_offer, counters, line_after
from emptychair.tamna.engine import moves as codes
from emptychair.tamna.engine.notation import TamnaMove
from emptychair.tamna.engine.state import ANSWERING, FREE_ROAD, MAIN
from emptychair.tamna.game import TamnaGame

_BEST_FEW: Final = 3
_LEAST_WORLDS: Final = 48  # behind the best move's chance, at an effort of 1
# How far the evaluator may misjudge the gap between two positions, in the log of the odds.
_MISJUDGEMENT: Final = 0.04


class ExpertAdvisor:
    def advise(
        self, view: View, seed: int, effort: float = 1.0, include: Sequence[Move] = ()
    ) -> list[Advice]:
        """Weigh the best few moves and those in `include`, each with its best continuation."""
        search = Search(view, seed, Budget(effort))
        asked = [_checked(view, search.seat, move) for move in include]
        lines = _candidates(search)
        for move in asked:
            lines += _lines_from(search, move, lines)

        # Lines that make the same moves in another order are played out once.
        raced: dict[object, Line] = {}
        for line in lines:
            raced.setdefault(line.footprint or line, line)
        best = search.race(list(raced.values()), max(math.ceil(effort * _LEAST_WORLDS), 2))

        found: dict[Move, Advice] = {}
        for line in lines:
            advice = _advice(search, line, raced[line.footprint or line], best)
            if advice.move not in found or _merit(advice) > _merit(found[advice.move]):
                found[advice.move] = advice
        ranked = sorted(found.values(), key=_merit, reverse=True)
        return [
            advice for rank, advice in enumerate(ranked) if rank < _BEST_FEW or advice.move in asked
        ]

    def win_chances(self, game: GameEngine, seed: int) -> list[float]:
        """Return each seat's chance with all hands open."""
        if not isinstance(game, TamnaGame):
            raise TypeError("this advisor knows only TAMNA")
        return forecast(game, seed)


def _checked(view: View, seat: int, move: Move) -> TamnaMove:
    """Return a move as TAMNA's own, or raise the `MoveError` that playing it would."""
    game = view.sample(0)
    known = game.parse(str(move))
    game.play(seat, known)
    assert isinstance(known, TamnaMove)
    return known


def _candidates(search: Search) -> list[Line]:
    """Return the bot's own candidates, with enough different first moves for a hint."""
    world = search.world
    if world.phase == ANSWERING and world.proposer != search.seat:
        return search.planner.candidates(world) + counters(search)
    if world.phase not in (MAIN, FREE_ROAD):
        return search.planner.candidates(world)
    plans = search.planner.plans(world)
    lines = shortlist(plans, SHORTLIST)
    firsts = {line.steps[0] for line in lines}
    for line in plans:
        if len(firsts) < _BEST_FEW and line.steps[0] not in firsts:
            firsts.add(line.steps[0])
            lines.append(line)
    offer = best_offer(search, plans[0]) if world.phase == MAIN else None
    return lines if offer is None else [*lines, offer]


def _lines_from(search: Search, move: TamnaMove, known: list[Line]) -> list[Line]:
    """Return lines that start with a move, among them any reordering of a `known` one."""
    world = search.world
    planned = world.phase in (MAIN, FREE_ROAD) and move.code != codes.OFFER
    if not planned and any(line.move() == move for line in known):
        return []
    if move.code == codes.OFFER:
        return [_offer_line(search, move, known[0])]
    if not planned:
        return [Line([move.code])]
    plans = search.planner.plans(world, move.code)
    footprints = {line.footprint for line in known}
    return shortlist(plans, 2) + [line for line in plans if line.footprint in footprints]


def _offer_line(search: Search, move: TamnaMove, otherwise: Line) -> Line:
    deal = Deal(move.offer_give, move.offer_take, move.offer_to)
    if search.world.phase == ANSWERING:
        line = Line([])
        line.deal = deal
    else:
        line = line_after(search, deal)
        line.otherwise = otherwise.steps
    return line


def _advice(search: Search, line: Line, raced: Line, best: Line) -> Advice:
    gap, error = raced.behind(best)
    top = best.mean()
    noise = 0.0 if raced is best else math.hypot(error, _MISJUDGEMENT * top * (1 - top))
    chance = min(max(top - gap, 0.0), top)
    return Advice(line.move(), chance, noise, explain.advice(search.world, search.seat, line))


def _merit(advice: Advice) -> tuple[float, float]:
    return advice.chance, -advice.noise
