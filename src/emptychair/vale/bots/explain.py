"""The reason for a searched move: the plan that most of its rollouts followed."""

# Not compiled: it runs once for a decision, and only picks words.

from collections import Counter

from emptychair.core.words import Figure, Message
from emptychair.vale.bots.planner import Line
from emptychair.vale.bots.search import Candidate
from emptychair.vale.cards.cardset import NO_CARD, Cards, both, either, has, minus
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.stones import worth
from emptychair.vale.cards.vocabulary import QUESTION_KINDS, sale
from emptychair.vale.display.position import rewards_of
from emptychair.vale.engine import moves, rounds
from emptychair.vale.engine.moves import stones_of, subject_of, verb_of
from emptychair.vale.engine.notation import VERBS
from emptychair.vale.engine.state import OVER, State
from emptychair.vale.knowledge.snapshot import ids


def explain(state: State, candidate: Candidate, ranked: list[Candidate]) -> Message:
    """Return why the seat to move might make the candidate's move. It tells of that seat's hand."""
    player, move, lines = state.mover(), candidate.move, candidate.lines
    verb = verb_of(move)
    if not lines:
        return Message("vale.why.greedy")
    score = round(sum(line.state.players[player.seat].score for line in lines) / len(lines))
    if all(line.state.phase == OVER for line in lines) and candidate.chance() == 1:
        return Message("vale.plan.win", score=score)
    figures: dict[str, Figure] = {"score": score}
    card = subject_of(move) if verb <= moves.REMOVE else NO_CARD
    if card != NO_CARD:
        figures["card"] = CARDS[card].id
    # Cards drawn in a rollout are only sampled, so no plan names them.
    in_sight = either(either(player.hand, player.area), state.ring)
    plans = Counter(both(line.summoned, in_sight) for line in lines)
    summons = _others(plans.most_common(1)[0][0], card)
    plan = VERBS[verb]
    if verb in (moves.MARK, moves.TAME):
        fates = Counter(_fate(line, player.seat, card) for line in lines)
        plan += "_to_" + fates.most_common(1)[0][0]
    if plan in ("sell", "mark_to_sell"):
        figures["worth"] = worth(sale(CARDS[card].family), player.values)
    if plan in ("sell", "mark_to_sell", "remove") and summons:
        plan += "_for"
        figures["cards"] = summons
    elif verb == moves.SUMMON:
        figures["points"] = points = _points_at_once(state, move)
        plan += "_scoring" if points > 0 else _timing(card)
    elif verb == moves.TAKE and state.question is not None:
        figures["rewards"] = rewards_of(state.question, move)
    elif verb in (moves.KEEP, moves.END):
        figures["worth"] = worth(stones_of(move) or player.stones, player.values)
    elif verb == moves.NAME:
        figures["seat"] = subject_of(move)
    elif verb == moves.CHOOSE and state.question is not None:
        plan += "_" + QUESTION_KINDS[state.question.effect.does]
    return Message("vale.plan." + plan, **figures)


def _others(cards: Cards, card: int) -> list[str]:
    return ids(cards if card == NO_CARD else minus(cards, card))


def _points_at_once(state: State, move: int) -> int:
    """Return what a summon scores before any choice that it gives."""
    after = state.copy(state.chance.copy())
    rounds.apply(after, move)
    seat = state.mover().seat
    return after.players[seat].score - state.players[seat].score


def _timing(card: int) -> str:
    face = CARDS[card]
    return "_permanent" if face.permanent else "_instant" if face.instant else "_active"


def _fate(line: Line, seat: int, card: int) -> str:
    if has(line.summoned, card):
        return "summon"
    if has(line.sold, card):
        return "sell"
    return "hold" if has(line.state.players[seat].hand, card) else "lose"
