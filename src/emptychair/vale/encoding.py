"""The Vale of Eternity as actions and features."""

from typing import Final, cast, final, get_args

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.core.encoding import NOBODY, Choices, Encoding, Features, seat_after, steps_from
from emptychair.core.engine import GameEngine
from emptychair.core.history import Move
from emptychair.vale.cards.cardset import LOW_CARDS, NO_CARD, Cards, but, just, no_cards, nth, size
from emptychair.vale.cards.deck import NUMBERS
from emptychair.vale.cards.stones import COLOURS, blues, reds
from emptychair.vale.cards.vocabulary import QUESTION_KINDS, REWARDS
from emptychair.vale.display.types import ValeChoiceKind
from emptychair.vale.engine import moves, rounds, solo
from emptychair.vale.engine.legal import legal_moves
from emptychair.vale.engine.moves import stones_of, subject_of, verb_of
from emptychair.vale.engine.notation import VERBS, move_for
from emptychair.vale.engine.state import OVER, PHASES, State
from emptychair.vale.game import ValeGame
from emptychair.vale.knowledge.sampling import hidden_from

_CARD_VERBS: Final = ["mark", "sell", "tame", "summon", "remove", "use", "choose"]
_ACTIONS: Final = [
    *[f"{verb} {card}" for verb in _CARD_VERBS for card in NUMBERS],
    *[f"{verb} {colour}" for verb in ["pay", "keep"] for colour in COLOURS],
    *[f"take {reward}" for reward in REWARDS],
    *[f"name +{step}" for step in range(4)],
    *["end", "done", "resolve"],
]
_WORDS: Final = [action.split()[0] for action in _ACTIONS]
# The first action of each verb. The automa's own verbs have none.
_FIRST: Final = vec[i64]([_WORDS.index(verb) if verb in _WORDS else -1 for verb in VERBS])
_FIRST_PAY: Final[i64] = _WORDS.index("pay")
# The place in `REWARDS`, which begins with the colours, of the thing that each action picks.
_PICKS: Final = vec[i64](
    [REWARDS.index(a.split()[-1]) if a.split()[-1] in REWARDS else -1 for a in _ACTIONS]
)

_CARDS: Final[i64] = len(NUMBERS)
_CHOICES: Final = get_args(ValeChoiceKind)


@final
class ValeEncoding(Encoding):
    """Stones and rewards are picked one at a time."""

    def __init__(self) -> None:
        super().__init__(tuple(_ACTIONS))

    def layout(self, seats: int) -> dict[str, int]:
        cards = len(NUMBERS)
        parts = {"round": 1, "phase": len(PHASES), "first": seats, "turn": seats, "stolen": 1}
        parts |= {"ring": cards, "discard": cards, "deck_size": 1, "deck_top": cards}
        parts |= {"unused": cards, "choice": len(_CHOICES), "choice_card": cards}
        parts |= {"paying_for": cards, "picked": len(REWARDS)}
        own = {"score": 1, "stones": len(COLOURS), "hand_size": 1}
        own |= {"hand": cards, "area": cards, "marks": cards}
        return parts | {f"+{step} {name}": own[name] for step in range(seats) for name in own}

    def write(self, game: GameEngine, seat: i64, begun: vec[i64], features: Features) -> None:
        state, over = cast(ValeGame, game).state, game.result is not None
        seats = len(state.players)
        question = None if over else state.question
        features.number(state.round)
        features.one_of(OVER if over else state.phase, len(PHASES))
        features.one_of(steps_from(seat, state.first, seats), seats)
        features.one_of(NOBODY if over else steps_from(seat, state.turn, seats), seats)
        features.number(i64(state.stolen))
        _write_ring(state, features)
        _write_cards(state.discard, features)
        features.number(state.deck_size())
        _write_card(state.top, features)
        _write_cards(state.unused, features)
        choice = -1 if question is None else _CHOICES.index(QUESTION_KINDS[question.effect.does])
        features.one_of(choice, len(_CHOICES))
        _write_card(NO_CARD if question is None else question.source, features)
        _write_begun(begun, features)
        hidden = hidden_from(state, seat)
        for step in range(seats):
            player = state.players[seat_after(seat, step, seats)]
            features.number(rounds.final_score(state, player))
            features.counts(player.stones, len(COLOURS))
            features.number(size(player.hand))
            _write_cards(but(player.hand, hidden), features)
            _write_cards(player.area, features)
            _write_cards(player.marks, features)

    def mover(self, game: GameEngine) -> i64:
        return cast(ValeGame, game).state.mover().seat if game.result is None else NOBODY

    def list_moves(self, game: GameEngine, seat: i64, choices: Choices) -> None:
        state = cast(ValeGame, game).state
        for code in legal_moves(state):
            if _FIRST[verb_of(code)] >= 0:
                choices.add(code, self.action(code, 0, seat, len(state.players)))

    def action(self, code: i64, step: i64, seat: i64, seats: i64) -> i64:
        verb, subject = verb_of(code), subject_of(code)
        if verb == moves.KEEP:
            return _FIRST[verb] + _nth_colour(stones_of(code), step)
        if verb == moves.TAKE:
            return _FIRST[verb] + nth((subject, 0), step)
        if verb == moves.NAME:
            return _FIRST[verb] + steps_from(seat, subject, seats)
        if step > 0:
            return _FIRST_PAY + _nth_colour(stones_of(code), step - 1)
        return _FIRST[verb] + subject

    def move(self, code: i64) -> Move:
        return move_for(code)


def _nth_colour(stones: i64, index: i64) -> i64:
    """Return the colour of the stone at `index`, with the red ones first and the purple last."""
    return i64(index >= reds(stones)) + i64(index >= reds(stones) + blues(stones))


def _write_cards(cards: Cards, features: Features) -> None:
    features.flags(cards[0], LOW_CARDS)
    features.flags(cards[1], _CARDS - LOW_CARDS)


def _write_card(card: i64, features: Features) -> None:
    _write_cards(no_cards() if card == NO_CARD else just(card), features)


def _write_ring(state: State, features: Features) -> None:
    """Write each card's place in the ring, from 1, or 0."""
    places = vec[i64]([0] * _CARDS)
    for place, card in enumerate(solo.ring_of(state)):
        places[card.number] = place + 1
    for number in places:
        features.number(number)


def _write_begun(begun: vec[i64], features: Features) -> None:
    """Write the card that is being paid for, and the stones or rewards picked so far."""
    card: i64 = NO_CARD
    picked: i64 = 0
    for action in begun:
        if action < _FIRST_PAY:
            card = action % _CARDS
        else:
            picked += 1 << 8 * _PICKS[action]
    _write_card(card, features)
    features.counts(picked, len(REWARDS))
