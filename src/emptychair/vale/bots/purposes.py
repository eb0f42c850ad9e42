"""The first half of a reason: what a searched move does, and what it is for.

Tamer searches afresh at every move, so nothing here promises what it will do next. A sentence says
what the rules give, what they then allow, or what happened in the rollouts.
"""

# Not compiled: it runs once for a decision, and only picks words.

from collections import Counter
from collections.abc import Iterable

from emptychair.core.words import Figure
from emptychair.vale.bots.planner import Line
from emptychair.vale.bots.search import Candidate
from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import (
    Cards,
    both,
    either,
    empty,
    has,
    members,
    minus,
    plus,
    set_of,
    size,
)
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.stones import how_many, stone_names, worth
from emptychair.vale.cards.vocabulary import FAMILIES, QUESTION_KINDS, Card, sale
from emptychair.vale.display.position import rewards_of
from emptychair.vale.engine import moves, rounds
from emptychair.vale.engine.legal import legal_moves
from emptychair.vale.engine.moves import encode, stones_of, subject_of, verb_of
from emptychair.vale.engine.notation import VERBS
from emptychair.vale.engine.questions import count
from emptychair.vale.engine.state import ACTION, State
from emptychair.vale.knowledge.snapshot import ids

Figures = dict[str, Figure]

_ACTIVE_ROLES = {
    v.TAKE: "stones",
    v.REWARD: "stones",
    v.DISCARD: "stones",
    v.DRAW: "cards",
    v.RETRIEVE: "cards",
    v.RECOVER: "replays",
    v.RECOVER_SELF: "returns",
    v.COPY: "copies",
}
_INSTANT_ROLES = {
    v.START_ACTIVES: "actives",
    v.CLEAR: "clears",
    v.REWARD: "rewards",
    v.COPY: "repeats",
    v.RECOVER: "recovers",
    v.DISCARD_SELF: "hatches",
    v.DISCARD: "discards",
    v.TAKE: "supplies",
    v.WHEN: "set",
    v.TURN_PURPLE: "purples",
}
_SCORING_ROLES = {
    v.ONCE: "fixed",
    v.SUMMONED: "by_area",
    v.FAMILIES_SUMMONED: "by_families",
    v.HAND: "by_hand",
    v.STONE_VALUE: "by_stones",
}


def purpose(state: State, candidate: Candidate) -> Figures:
    """Return the sentences `what`, `role` and `then`, where they apply, and their figures."""
    move = candidate.move
    verb, card = verb_of(move), subject_of(move)
    figures: Figures = {"card": CARDS[card].id} if verb <= moves.REMOVE else {}
    if verb == moves.MARK:
        return figures | _mark(state, candidate)
    reach = _within_reach(state, candidate.lines)
    if verb == moves.SUMMON:
        figures |= _summon(state, move)
    elif verb == moves.TAME:
        figures |= _tame(state, candidate, has(reach, card))
    elif verb == moves.END:
        figures |= _end(state)
    else:
        figures |= _other(state, move)
    if "card" in figures:
        reach = minus(reach, card)
    if not empty(reach):
        too = figures.get("what") == "vale.tamer.what_tame_summon"
        figures |= {"then": "vale.tamer.then_" + ("too" if too else "can"), "cards": ids(reach)}
    return figures


def in_sight(state: State) -> Cards:
    """Return the cards that a reason may name. Any other that a rollout holds was only sampled."""
    player = state.mover()
    cards = either(either(player.hand, state.ring), state.discard)
    for anyone in state.players:
        cards = either(cards, anyone.area)
    return cards


def usually(sets: Iterable[Cards], share: float = 0.5) -> Cards:
    """Return the cards that are in more than `share` of the sets."""
    listed = list(sets)
    counts = Counter(card for cards in listed for card in members(cards))
    return set_of([card for card, times in counts.items() if times > share * len(listed)])


def _what(name: str, **figures: Figure) -> Figures:
    return {"what": "vale.tamer.what_" + name, **figures}


def _steps(line: Line | None) -> list[Line]:
    """Return a line as it stood after each of its player's moves."""
    return [] if line is None else [*_steps(line.earlier), line]


def _within_reach(state: State, lines: list[Line]) -> Cards:
    """Return what every rollout summoned in this turn, before any draw could have helped."""
    if state.phase != ACTION or state.turn != state.mover().seat:
        return (0, 0)
    reach = in_sight(state)
    for line in lines:
        summoned: Cards = (0, 0)
        for step in _steps(line):
            summoned = step.summoned
            if step.state.deck != state.deck:
                break
        reach = both(reach, summoned)
    return reach


def _fate(state: State, line: Line, card: int) -> str:
    if has(line.summoned, card):
        return "summon"
    if has(line.sold, card):
        return "sell"
    if has(line.state.players[state.mover().seat].hand, card):
        return "hold"
    tamed = any(step.move == encode(moves.TAME, card) for step in _steps(line))
    return "discard" if tamed else "stolen"


def _sale(state: State, card: int) -> int:
    return worth(sale(CARDS[card].family), state.mover().values)


def _mark(state: State, candidate: Candidate) -> Figures:
    card, lines = subject_of(candidate.move), candidate.lines
    [(fate, times)] = Counter(_fate(state, line, card) for line in lines).most_common(1)
    figures = _what("mark_" + fate, times=times, trials=len(lines), worth=_sale(state, card))
    if fate in ("summon", "hold"):
        figures |= _promise(state, card)
    others = minus(both(usually(line.summoned for line in lines), in_sight(state)), card)
    if not empty(others):
        figures |= {"then": "vale.tamer.then_mostly", "cards": ids(others)}
    return figures


def _tame(state: State, candidate: Candidate, reached: bool) -> Figures:
    card = subject_of(candidate.move)
    if reached:
        return _what("tame_summon")
    if all(_fate(state, line, card) == "discard" for line in candidate.lines):
        return _what("tame_discard")
    held = _what("tame_hold", price=state.mover().price(card), worth=_sale(state, card))
    return held | _promise(state, card)


def _promise(state: State, card: int) -> Figures:
    """Say what a card that is not yet in hand will be good for."""
    face, player = CARDS[card], state.mover()
    role, effect = _role(face), face.instant
    if role in (None, "returns") and effect is not None and effect.does == v.SCORE:
        points = effect.amount * count(state, player, effect.count, plus(player.area, card))
        return {"role": "vale.tamer.role_" + _SCORING_ROLES[effect.count.what], "gain": points}
    return {"role": f"vale.tamer.role_{role}"}


def _summon(state: State, move: int) -> Figures:
    """Say what a summon gives before any choice that it asks for, and what its card does later."""
    before, face = state.mover(), CARDS[subject_of(move)]
    twin = state.copy(state.chance.copy())
    rounds.apply(twin, move)
    after = twin.players[before.seat]
    points = after.score - before.score
    stones = worth(after.stones, after.values) - worth(
        before.stones - stones_of(move), after.values
    )
    figures: Figures = {}
    if points > 0:
        figures = _what("summon_points", gain=points)
    elif stones > 0:
        figures = _what("summon_stones", worth=stones)
    role = _role(face)
    if role not in (None, "supplies", "set", "purples"):  # those are told by the figures
        figures["role"] = f"vale.tamer.role_{role}"
    elif not figures:
        figures = {"role": "vale.tamer.role_counts", "family": FAMILIES[face.family]}
    return figures


def _role(face: Card) -> str | None:
    if (active := face.active) is not None:
        scores_too = active.then is not None and active.then.does == v.SCORE
        return "scores" if scores_too else _ACTIVE_ROLES.get(active.does, "scores")
    if (permanent := face.permanent) is not None:
        roles = {
            "limit": permanent.extra_stones,
            "values": permanent.values,
            "discount": permanent.discount,
            "taming": permanent.on_tame,
            "summoning": permanent.per_summon,
        }
        return next(role for role, amount in roles.items() if amount)
    assert face.instant is not None
    then = face.instant.then
    if face.instant.does == v.DISCARD and then is not None and then.does == v.SUMMON_FREE:
        return "frees"
    return _INSTANT_ROLES.get(face.instant.does)


def _end(state: State) -> Figures:
    player = state.mover()
    means = worth(player.stones, player.values)
    if empty(player.hand):
        return _what("end_empty")
    if size(player.area) >= state.round:
        return _what("end_full")
    if (price := min(player.price(card) for card in members(player.hand))) > means:
        return _what("end_short", price=price, worth=means)
    if all(verb_of(move) != moves.SUMMON for move in legal_moves(state)):
        return _what("end_unmet")
    return _what("end", worth=means, kept=ids(player.hand))


def _other(state: State, move: int) -> Figures:
    player, question = state.mover(), state.question
    verb, subject = verb_of(move), subject_of(move)
    if verb == moves.SELL:
        over = how_many(player.stones + sale(CARDS[subject].family)) > player.limit
        return _what("sell_over" if over else "sell", worth=_sale(state, subject))
    if verb in (moves.REMOVE, moves.KEEP):
        stones = stones_of(move)
        return _what(VERBS[verb], stones=stone_names(stones), worth=worth(stones, player.values))
    assert question is not None
    kind = QUESTION_KINDS[question.effect.does]
    if verb == moves.TAKE:
        return _what("take", rewards=rewards_of(question, move))
    if verb == moves.NAME:
        return _what(kind, seat=subject, family=FAMILIES[question.effect.kind.family])
    return _what("choose_" + kind if verb == moves.CHOOSE else VERBS[verb])
