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
from emptychair.tamna.bots.expert.plans import Plan, Trade, spread_of
from emptychair.tamna.bots.expert.search import BEAM, Search
from emptychair.tamna.bots.expert.trading import best_offer, counters, plan_after
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.notation import TamnaMove, move_of
from emptychair.tamna.engine.state import ANSWERING, FREE_ROAD, MAIN
from emptychair.tamna.game import TamnaGame

_BEST_FEW: Final = 3
_LEAST_ROLLOUTS: Final = 12  # for the best move's chance, at an effort of 1
# The evaluator's standard error in the gap between two positions, in log-odds.
_EVALUATOR_ERROR: Final = 0.03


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

        # The same moves in another order share their rollouts.
        raced: dict[object, Plan] = {}
        by_moves: dict[object, Plan] = {}
        stands_for: dict[Plan, Plan] = {}
        for plan in plans:
            every_move = plan if plan.trade is not None else tuple(sorted(plan.steps))
            if every_move not in by_moves:
                by_moves[every_move] = raced.setdefault(plan.key(), plan)
            stands_for[plan] = by_moves[every_move]
        least = max(math.ceil(effort * _LEAST_ROLLOUTS), 2)
        best = search.race(list(raced.values()), least_rollouts=least)

        chances = {plan: _chance(stands_for[plan], best) for plan in plans}
        plans.sort(key=lambda plan: (-chances[plan], stands_for[plan] is not best))
        found: dict[Move, Advice] = {}
        for plan in plans:
            move = plan.move()
            if move not in found and (len(found) < _BEST_FEW or move in asked):
                other = _rival(plans, plan)
                why = (
                    purpose(search.state, search.seat, plan)
                    if other is None
                    else compared(
                        search.state, search.seat, plan, chances[plan], other, chances[other]
                    )
                )
                found[move] = Advice(move, chances[plan], _noise(stands_for[plan], best), why)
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
    every = search.plans()
    if state.phase == ANSWERING:
        return every + (counters(search) if state.proposer != search.seat else [])
    plans = search.shortlist(every)
    firsts = {plan.steps[0] for plan in plans}
    for plan in every:
        if len(firsts) < _BEST_FEW and plan.steps[0] not in firsts:
            firsts.add(plan.steps[0])
            plans.append(plan)
    for first in sorted(firsts - {moves.END}):
        # The planner lists a turn in one order only, which may have this move further on.
        if next(plan for plan in every if first in plan.steps).steps[0] != first:
            plans += _plans_from(search, move_of(first), plans)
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
    every = search.policy.planner.plans(state, BEAM, move.code)
    orders = [sorted(plan.steps) for plan in known]
    return every[:2] + [plan for plan in every[2:] if sorted(plan.steps) in orders]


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
    if any(code not in plan.steps for code in ranked[0].certain_steps()):
        return ranked[0]
    return next_best(ranked, plan)


def _chance(plan: Plan, best: Plan) -> float:
    top = min(max(best.mean(), 0.0), 1.0)
    return min(max(top - plan.behind(best)[0], 0.0), top)


def _noise(plan: Plan, best: Plan) -> float:
    if plan is best:
        return 0.0
    error, bias = plan.behind(best)[1], _EVALUATOR_ERROR * spread_of(best.mean())
    return math.sqrt(error * error + bias * bias)
