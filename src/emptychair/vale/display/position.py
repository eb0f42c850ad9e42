"""Builds the position that a browser draws."""

# Not compiled: it runs once for each frame that is sent, and only fills dictionaries.

from typing import Any, cast

from emptychair.core.words import Message
from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import NO_CARD, Cards, both, but, has, members, no_cards, size
from emptychair.vale.cards.deck import CARDS, OF_FAMILY
from emptychair.vale.cards.stones import blues, how_many, purples, reds, stone_names, worth
from emptychair.vale.cards.vocabulary import FAMILIES, QUESTION_KINDS, Card, sale
from emptychair.vale.display.types import (
    ValeAnswer,
    ValeCardMove,
    ValeChoice,
    ValeChoiceKind,
    ValeFamily,
    ValeMoves,
    ValePayment,
    ValePhase,
    ValePlayer,
    ValePosition,
    ValePurchase,
    ValeRingCard,
    ValeStone,
    ValeZone,
)
from emptychair.vale.engine import moves, rounds, solo
from emptychair.vale.engine.legal import legal_moves
from emptychair.vale.engine.moves import stones_of, subject_of, verb_of
from emptychair.vale.engine.notation import notation, reward_names
from emptychair.vale.engine.player import Player, payment_points
from emptychair.vale.engine.refusals import why_not_remove, why_not_summon
from emptychair.vale.engine.state import (
    ACTION,
    HUNT,
    LAST_ROUND,
    MARKERS,
    PHASES,
    TARGET,
    Question,
    State,
)
from emptychair.vale.knowledge.sampling import hidden_from
from emptychair.vale.knowledge.snapshot import id_or_none, ids


def build_position(state: State, seat: int, all_open: bool, over: bool) -> dict[str, Any]:
    """Return what `seat` sees, with its moves. Cards drawn unseen show only if `all_open`."""
    mover = state.mover()
    legal = list(legal_moves(state)) if seat == mover.seat and not over else []
    question = None if over else state.question
    hidden = no_cards() if all_open else hidden_from(state, seat)
    drawn = ValePosition(
        solo=state.options.solo,
        round=state.round,
        last_round=LAST_ROUND,
        target=TARGET,
        bonus=state.options.bonus if state.options.solo else 0,
        phase="over" if over else cast(ValePhase, PHASES[state.phase]),
        first=state.first,
        turn=None if over else state.turn,
        to_move=None if over else mover.seat,
        stolen=state.stolen,
        zones=[_zone(state, family) for family in state.options.zones],
        players=[_player(state, held, hidden) for held in state.players],
        deck_size=state.deck_size(),
        deck_top=id_or_none(state.top),
        discard=ids(state.oldest_first(state.discard)),
        unused=ids(state.unused),
        choice=None if question is None else _choice(state, question, legal),
        moves=_moves(state, mover, legal),
        legal=[notation(move) for move in legal],
    )
    return dict(drawn)


def _stones(stones: int) -> list[ValeStone]:
    return cast(list[ValeStone], stone_names(stones))


def _cheapest_first(cards: Cards) -> list[Card]:
    return sorted((CARDS[card] for card in members(cards)), key=lambda card: card.cost)


def _zone(state: State, family: int) -> ValeZone:
    marker = {card: player.seat for player in state.players for card in members(player.marks)}
    cards = state.oldest_first(both(state.ring, OF_FAMILY[family].cards))
    return ValeZone(
        family=cast(ValeFamily, FAMILIES[family]),
        sale=_stones(sale(family)),
        cards=[ValeRingCard(card=card.id, marker=marker.get(card.number)) for card in cards],
    )


def _player(state: State, player: Player, hidden: Cards) -> ValePlayer:
    automa, values = player.automa, player.values
    hand = solo.hand_of(state, player) if automa else _cheapest_first(but(player.hand, hidden))
    return ValePlayer(
        automa=automa,
        score=rounds.final_score(state, player),
        stones=_stones(player.stones),
        values={"red": reds(values), "blue": blues(values), "purple": purples(values)},
        worth=worth(player.stones, values),
        limit=None if automa else player.limit,
        slots=None if automa else state.round,
        area=ids(state.oldest_first(player.area)),
        hand_size=size(player.hand),
        hand=ids(hand),
        markers=MARKERS - size(player.marks) if state.phase == HUNT else 0,
    )


def _prompt(state: State, question: Question) -> Message:
    """Return what a question asks of its player."""
    effect = question.effect
    key = "vale.ask." + QUESTION_KINDS[effect.does]
    if effect.does == v.KEEP:
        return Message(key, limit=state.players[question.seat].limit)
    if question.source == NO_CARD or effect.does == v.ORDER:
        return Message(key)
    card = CARDS[question.source].id
    if effect.does == v.NAME or effect.does == v.SACRIFICE:
        return Message(key, card=card, family=FAMILIES[effect.kind.family])
    if effect.does == v.REWARD:
        return Message(key, card=card, count=effect.amount)
    return Message(key, card=card)


def _choice(state: State, question: Question, legal: list[int]) -> ValeChoice:
    answers = [move for move in legal if move != moves.RESOLVE]
    if question.effect.does == v.KEEP:
        answers.sort(key=lambda move: -worth(stones_of(move), state.mover().values))
    return ValeChoice(
        kind=cast(ValeChoiceKind, QUESTION_KINDS[question.effect.does]),
        seat=question.seat,
        card=id_or_none(question.source),
        prompt=_prompt(state, question).to_json(),
        answers=[_answer(question, move) for move in answers],
    )


def rewards_of(question: Question, move: int) -> list[str]:
    """Return the catalogue's names for the rewards that a `take` picks."""
    owner = next(card.id for card in CARDS if question.effect in (card.instant, card.active))
    return [f"{owner}.{reward}" for reward in reward_names(subject_of(move))]


def _answer(question: Question, move: int) -> ValeAnswer:
    verb, subject = verb_of(move), subject_of(move)
    card = CARDS[subject].id if verb in (moves.USE, moves.CHOOSE) else None
    if card is not None:
        label = Message("vale.card." + card)
    elif verb == moves.NAME:
        label = Message("vale.answer.seat", seat=subject)
    elif verb == moves.KEEP:
        label = Message("vale.answer.keep", stones=stone_names(stones_of(move)))
    elif verb == moves.TAKE:
        label = Message("vale.answer.take", rewards=rewards_of(question, move))
    else:
        label = Message("vale.answer.done")
    return ValeAnswer(
        move=notation(move),
        card=card,
        seat=subject if verb == moves.NAME else None,
        stones=_stones(stones_of(move)),
        label=label.to_json(),
    )


def _moves(state: State, player: Player, legal: list[int]) -> ValeMoves:
    def on_cards(verb: int) -> list[ValeCardMove]:
        return [
            ValeCardMove(card=CARDS[subject_of(move)].id, move=notation(move))
            for move in legal
            if verb_of(move) == verb
        ]

    acting = bool(legal) and state.phase == ACTION and state.question is None and not player.automa
    hand = _cheapest_first(player.hand) if acting else []
    area = state.oldest_first(player.area) if acting else []
    return ValeMoves(
        mark=on_cards(moves.MARK),
        sell=on_cards(moves.SELL),
        tame=on_cards(moves.TAME),
        summon=[_purchase(state, player, card, legal) for card in hand],
        remove=[_purchase(state, player, card, legal) for card in area],
        end=notation(moves.END) if moves.END in legal else None,
        resolve=notation(moves.RESOLVE) if moves.RESOLVE in legal else None,
    )


def _purchase(state: State, player: Player, card: Card, legal: list[int]) -> ValePurchase:
    summoning = has(player.hand, card.number)
    verb = moves.SUMMON if summoning else moves.REMOVE
    price = player.price(card.number) if summoning else state.round
    refusal = (why_not_summon if summoning else why_not_remove)(state, player, card.number)
    ways = [move for move in legal if verb_of(move) == verb and subject_of(move) == card.number]
    # Where little else differs, paying more stones leaves more room under the limit.
    ways.sort(key=lambda move: -how_many(stones_of(move)))
    payments = [
        ValePayment(
            move=notation(move),
            stones=_stones(stones_of(move)),
            waste=worth(stones_of(move), player.values) - price,
            points=payment_points(player, stones_of(move)) if summoning else 0,
        )
        for move in ways
    ]
    return ValePurchase(
        card=card.id,
        price=price,
        payments=sorted(payments, key=lambda payment: payment["waste"] - payment["points"]),
        refusal=None if refusal is None else refusal.to_json(),
    )
