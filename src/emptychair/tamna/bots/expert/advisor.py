"""Expert's hints, and its chances of winning, for the coach."""

import math
from collections.abc import Sequence
from typing import Final

from emptychair.core.advice import Advice
from emptychair.core.engine import GameEngine
from emptychair.core.game import View
from emptychair.core.history import Move
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.choices import next_best
from emptychair.tamna.bots.expert.explain import compared, purpose
from emptychair.tamna.bots.expert.forecast import forecast
from emptychair.tamna.bots.expert.planner import SHORTLIST, shortlist
from emptychair.tamna.bots.expert.plans import Plan, Trade
from emptychair.tamna.bots.expert.search import Search
from emptychair.tamna.bots.expert.trading import best_offer, counters, plan_after
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.notation import TamnaMove
from emptychair.tamna.engine.state import ANSWERING, FREE_ROAD, MAIN
from emptychair.tamna.game import TamnaGame

_BEST_FEW: Final = 3
_LEAST_ROLLOUTS: Final = 48  # for the best move's chance, at an effort of 1
# The evaluator's standard error in the gap between two positions, in log-odds.
_EVALUATOR_ERROR: Final = 0.04


class ExpertAdvisor:
    def advise(
        self, view: View, seed: int, effort: float = 1.0, include: Sequence[Move] = ()
    ) -> list[Advice]:
        """Weigh the best few moves and those in `include`, each with its best continuation."""
        search = Search(view, seed, Budget(effort))
        asked = [_checked(view, search.seat, move) for move in include]
        plans = _candidates(search)
        for move in asked:
            plans += _plans_from(search, move, plans)

        # Transpositions, the same moves in another order, share their rollouts.
        raced: dict[object, Plan] = {}
        for plan in plans:
            raced.setdefault(plan.transposition or plan, plan)
        best = search.race(list(raced.values()), max(math.ceil(effort * _LEAST_ROLLOUTS), 2))

        weighed = {plan: _weigh(raced[plan.transposition or plan], best) for plan in plans}
        plans.sort(key=lambda plan: (-weighed[plan][0], weighed[plan][1]))
        found: dict[Move, Advice] = {}
        for plan in plans:
            move = plan.move()
            if move not in found and (len(found) < _BEST_FEW or move in asked):
                state, seat, other = search.state, search.seat, _rival(plans, plan)
                chance, noise = weighed[plan]
                if other is None:
                    why = purpose(state, seat, plan)
                else:
                    why = compared(state, seat, plan, chance, other, weighed[other][0])
                found[move] = Advice(move, chance, noise, why)
        return list(found.values())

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


def _candidates(search: Search) -> list[Plan]:
    """Return the bot's own candidates, with enough different first moves for a hint."""
    state = search.state
    if state.phase == ANSWERING and state.proposer != search.seat:
        return search.planner.candidates(state) + counters(search)
    if state.phase not in (MAIN, FREE_ROAD):
        return search.candidates()
    every = search.planner.plans(state)
    plans = shortlist(every, SHORTLIST)
    firsts = {plan.steps[0] for plan in plans}
    for plan in every:
        if len(firsts) < _BEST_FEW and plan.steps[0] not in firsts:
            firsts.add(plan.steps[0])
            plans.append(plan)
    offer = best_offer(search, every[0]) if state.phase == MAIN else None
    return plans if offer is None else [*plans, offer]


def _plans_from(search: Search, move: TamnaMove, known: list[Plan]) -> list[Plan]:
    """Return plans that start with a move, among them any reordering of a `known` one."""
    state = search.state
    planned = state.phase in (MAIN, FREE_ROAD) and move.code != moves.OFFER
    if not planned and any(plan.move() == move for plan in known):
        return []
    if move.code == moves.OFFER:
        return [_offer_plan(search, move, known[0])]
    if not planned:
        return [Plan([move.code])]
    every = search.planner.plans(state, move.code)
    transpositions = {plan.transposition for plan in known}
    return shortlist(every, 2) + [plan for plan in every if plan.transposition in transpositions]


def _offer_plan(search: Search, move: TamnaMove, otherwise: Plan) -> Plan:
    trade = Trade(move.offer_give, move.offer_take, move.offer_to)
    if search.state.phase == ANSWERING:
        plan = Plan([])
        plan.trade = trade
    else:
        plan = plan_after(search, trade)
        plan.otherwise = otherwise.steps
    return plan


def _rival(ranked: list[Plan], plan: Plan) -> Plan | None:
    """Return the plan to set one against: the best, unless that does nothing more."""
    if any(code not in plan.steps for code in ranked[0].steps):
        return ranked[0]
    return next_best(ranked, plan)


def _weigh(plan: Plan, best: Plan) -> tuple[float, float]:
    """Return a raced plan's chance, and the noise in its gap to the best."""
    gap, error = plan.behind(best)
    top = best.mean()
    noise = 0.0 if plan is best else math.hypot(error, _EVALUATOR_ERROR * top * (1 - top))
    return min(max(top - gap, 0.0), top), noise
