"""The reason for a searched move: its purpose, its engine, and how it beat the next best."""

# Not compiled: it runs once for a decision, and only picks words.

import math
from collections.abc import Callable
from statistics import fmean, mode

from emptychair.core.words import Message
from emptychair.vale.bots.combos import GOBLIN_SOLDIER, Combo, combo_in, is_lasting
from emptychair.vale.bots.network import POINT, WIN
from emptychair.vale.bots.purposes import Figures, in_sight, purpose, usually
from emptychair.vale.bots.search import Candidate
from emptychair.vale.cards.cardset import (
    Cards,
    both,
    but,
    either,
    empty,
    has,
    members,
    minus,
    plus,
    size,
)
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.stones import stone_names, worth
from emptychair.vale.display.position import rewards_of
from emptychair.vale.engine import moves
from emptychair.vale.engine.legal import legal_moves
from emptychair.vale.engine.moves import stones_of, subject_of, verb_of
from emptychair.vale.engine.notation import VERBS
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.rounds import best_score
from emptychair.vale.engine.state import LAST_ROUND, OVER, RESOLUTION, State
from emptychair.vale.knowledge.snapshot import ids

# Roughly what one of each is worth in points. This only picks the differences to mention.
_WEIGHTS = {
    "points": 1,
    "rival_points": -1,
    "stones": 0.5,
    "hand": 1,
    "play": 4,
    "keep": 2,
    "colours": 0.1,
}
_TAKING = (moves.MARK, moves.TAME)
_ABOUT_STONES = (moves.SELL, moves.SUMMON, moves.REMOVE, moves.KEEP, moves.TAKE)
_FEW_TRIALS = 6
_TELLING_MARGIN = 0.5  # points
_SLOTS_AHEAD = 2  # rounds within which a card in hand must find a slot, to count in an engine


def explain(
    state: State, candidate: Candidate, ranked: list[Candidate], has_time: bool = True
) -> Message:
    """Return why a bot made the best move.

    It names an engine only if the move's card is in it, and there is time to play that out.
    """
    if not candidate.lines:
        return Message("vale.why.greedy")
    figures = purpose(state, candidate)
    card, player = subject_of(candidate.move), state.mover()
    building = verb_of(candidate.move) in (moves.MARK, moves.TAME, moves.SUMMON, moves.CHOOSE)
    building = building and has_time and state.phase != RESOLUTION
    if building and is_lasting(card, either(player.area, player.hand)):
        combo = engine_of(state, candidate)
        if combo is not None and has(combo.cards, card):
            figures |= _engine(state, candidate, combo)
    return _judged(state, candidate, ranked, figures)


def hints(state: State, ranked: list[Candidate], played: list[int]) -> list[Message]:
    """Return each move's reason. The best names its engine, and the others do if theirs differs.

    The best is set against the move that was `played`, if there is one, and the others against it.
    """
    best = ranked[0]
    others = sorted(ranked[1:], key=lambda other: other.move not in played)
    first, found = engine_of(state, best), []
    for candidate in ranked:
        figures = purpose(state, candidate)
        combo = engine_of(state, candidate)
        if candidate is best or combo != first:
            figures |= _engine(state, candidate, combo)
        rivals = [best, *others] if candidate is best else [best, candidate]
        found.append(_judged(state, candidate, rivals, figures))
    return found


def engine_of(state: State, candidate: Candidate) -> Combo | None:
    """Return the engine in the cards that most of a move's rollouts end the round with."""
    if _ends_game(candidate):
        return None
    seat, sight = state.mover().seat, in_sight(state)
    ends = [line.state.players[seat] for line in candidate.lines]
    cards = both(usually(end.area for end in ends), sight)
    owned = both(usually(either(end.area, end.hand) for end in ends), sight)
    summoned = either(state.mover().area, usually(line.summoned for line in candidate.lines))
    held = size(cards) + _mean(candidate, seat, lambda player: size(player.hand))
    for card in sorted(members(but(owned, cards)), key=lambda card: not has(summoned, card)):
        if size(cards) < min(LAST_ROUND, state.round + _SLOTS_AHEAD) and is_lasting(card, owned):
            cards = plus(cards, card)
    hand = max(0, held - size(cards))
    behind = sum(
        best_score(line.state) > line.state.players[seat].score for line in candidate.lines
    )
    return combo_in(cards if 2 * behind > len(ends) else minus(cards, GOBLIN_SOLDIER), hand)


def _ends_game(candidate: Candidate) -> bool:
    return 2 * sum(line.state.phase == OVER for line in candidate.lines) > len(candidate.lines)


def _engine(state: State, candidate: Candidate, combo: Combo | None) -> Figures:
    if combo is None:
        return {"engine": "vale.tamer.engine_" + ("late" if _ends_game(candidate) else "none")}
    gives = "points" if combo.stones <= 0 else "both" if combo.points else "stones"
    figures: Figures = {
        "engine": "vale.tamer.engine_" + gives,
        "parts": ids(combo.cards),
        "income": combo.points,
        "surplus": combo.stones,
    }
    if has(combo.cards, subject_of(candidate.move)) and verb_of(candidate.move) in _TAKING:
        figures["role"] = None  # the engine says what the card is for
    if combo.purse:
        figures["needs"] = "vale.tamer.needs_" + ("feeding" if combo.stones < 0 else "stock")
        figures["purse"] = stone_names(combo.purse)
    if combo.hand:
        figures |= {"holding": "vale.tamer.needs_hand", "held": combo.hand}
    if has(combo.cards, GOBLIN_SOLDIER):
        figures["trailing"] = "vale.tamer.needs_leader"
    missing = but(combo.cards, state.mover().area)
    if verb_of(candidate.move) == moves.SUMMON:
        missing = minus(missing, subject_of(candidate.move))
    if not empty(missing):
        figures |= {"waiting": "vale.tamer.needs_summons", "missing": ids(missing)}
    return figures


def _judged(
    state: State, candidate: Candidate, ranked: list[Candidate], figures: Figures
) -> Message:
    """Add the figures that set a move apart: from the best, or if it is that, from the next."""
    best, seat = ranked[0], state.mover().seat
    figures["chance"] = chance = _percent(candidate)
    if len(candidate.lines) < _FEW_TRIALS and max(candidate.chances) - min(candidate.chances) > 0.1:
        figures |= {"doubt": "vale.tamer.few_trials", "trials": len(candidate.lines)}
    figures["points"] = _mean(candidate, seat, lambda player: player.score)
    differing = (other for other in ranked if other.merits != best.merits)
    other = next(differing, None) if candidate is best else best
    if other is None:
        if len(legal_moves(state)) == 1:
            return Message("vale.tamer.only", **figures)
        hurried = len(candidate.lines) == 1  # a search that has time makes two rollouts at least
        return Message("vale.tamer.hurried" if hurried else "vale.tamer.all_same", **figures)
    figures |= _instead(state, candidate.move, other.move)
    if other.merits == candidate.merits:
        return Message("vale.tamer.same", **figures)
    figures["second"] = second = _percent(other)
    figures |= _differences(state, candidate, other, candidate is best)
    if (chance > second) if candidate is best else (chance < second):
        return Message("vale.tamer.by_chance", **figures)
    # Only the gap is told: the network's margins are fitted to quicker play than Tamer's.
    lead = (_margin(candidate) - _margin(other)) * (1 if candidate is best else -1)
    if lead >= _TELLING_MARGIN:
        side = "vale.tamer.margin_" + ("better" if candidate is best else "worse")
        return Message("vale.tamer.by_margin", **figures, side=side, lead=f"{lead:.1f}")
    return Message("vale.tamer.close", **figures)


def _rounded(number: float) -> int:
    return math.floor(number + 0.5)  # as the page rounds a hint's chance


def _percent(candidate: Candidate) -> int:
    return _rounded(100 * candidate.chance())


def _margin(candidate: Candidate) -> float:
    """Return the final margin that a move expects, without the network's reward for a win."""
    value = fmean(int(line.value) for line in candidate.lines) / POINT
    return value - WIN * (2 * candidate.chance() - 1)


def _mean(candidate: Candidate, seat: int, figure: Callable[[Player], int]) -> int:
    return _rounded(fmean(figure(line.state.players[seat]) for line in candidate.lines))


def _instead(state: State, move: int, other: int) -> Figures:
    verb, subject = verb_of(other), subject_of(other)
    alike = (verb, subject) == (verb_of(move), subject_of(move))
    repaid = alike and verb in (moves.SUMMON, moves.REMOVE)
    figures: Figures = {"instead": "vale.tamer.instead_" + ("pay" if repaid else VERBS[verb])}
    if verb <= moves.REMOVE:
        figures["other_card"] = CARDS[subject].id
    elif verb == moves.NAME:
        figures["other_seat"] = subject
    elif verb == moves.TAKE and state.question is not None:
        figures["other_rewards"] = rewards_of(state.question, other)
    if stones_of(other):
        figures["other_stones"] = stone_names(stones_of(other))
    return figures


def _differences(state: State, ours: Candidate, theirs: Candidate, better: bool) -> Figures:
    """Return the two largest ways in which the better move's round ends better."""
    seat = state.mover().seat
    pair = (ours, theirs)
    high, low = pair if better else (theirs, ours)
    found: list[tuple[float, str, Figures]] = []

    def amounts(name: str, owner: int, figure: Callable[[Player], int], **more: int) -> None:
        gap = _mean(high, owner, figure) - _mean(low, owner, figure)
        mine, others = (_mean(candidate, owner, figure) for candidate in pair)
        shown: Figures = {f"our_{name}": mine, f"their_{name}": others, **more}
        found.append((_WEIGHTS[name] * gap, name, shown))

    def only(has_them: Candidate, lacks: Candidate, owner: int, hand: bool) -> Cards:
        def held(candidate: Candidate, share: float) -> Cards:
            ends = (line.state.players[owner] for line in candidate.lines)
            return usually((either(e.area, e.hand) if hand else e.area for e in ends), share)

        return both(but(held(has_them, 0.5), held(lacks, 0.25)), in_sight(state))

    rivals = [player.seat for player in state.players if player.seat != seat]
    rival = max(rivals, key=lambda other: _mean(low, other, lambda player: player.score))
    amounts("points", seat, lambda player: player.score)
    amounts("rival_points", rival, lambda player: player.score, rival=rival)
    if not _ends_game(high):
        side = "" if better else "_other"
        amounts("stones", seat, lambda player: worth(player.stones, player.values))
        played = only(high, low, seat, hand=False)
        kept = but(only(high, low, seat, hand=True), played)
        if empty(kept):
            amounts("hand", seat, lambda player: size(player.hand))
        # What becomes of the card that a move takes, summons or removes goes without saying.
        for move, verbs in (high.move, (*_TAKING, moves.SUMMON)), (low.move, (moves.REMOVE,)):
            if verb_of(move) in verbs:
                played, kept = minus(played, subject_of(move)), minus(kept, subject_of(move))
        found.append(
            (_WEIGHTS["play"] * int(size(played)), "play" + side, {"in_play": ids(played)})
        )
        found.append((_WEIGHTS["keep"] * int(size(kept)), "keep" + side, {"in_hand": ids(kept)}))
        denials = {other: only(low, high, other, hand=False) for other in rivals}
        victim = max(rivals, key=lambda other: size(denials[other]))
        denied: Figures = {"victim": victim, "denied": ids(denials[victim])}
        found.append((int(size(denials[victim])), "deny" + side, denied))
        mine, others = (mode(line.state.players[seat].stones for line in c.lines) for c in pair)
        colours: Figures = {"our_colours": stone_names(mine), "their_colours": stone_names(others)}
        if verb_of(ours.move) == verb_of(theirs.move) and verb_of(ours.move) in _ABOUT_STONES:
            found.append((_WEIGHTS["colours"] * (mine != others), "colours", colours))
    figures: Figures = {}
    found.sort(key=lambda difference: -difference[0])
    for slot, (weight, name, shown) in zip(("edge", "also"), found, strict=False):
        if weight > 0 and 2 * weight >= found[0][0]:
            figures |= {slot: "vale.tamer.edge_" + name, **shown}
    return figures
