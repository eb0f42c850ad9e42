"""The state as one seat knows it, to and from plain data."""

# Not compiled: it runs once for each view that is sent, and reads data of unknown shape.

from collections.abc import Iterator, Mapping
from typing import Any

from emptychair.core.chance import seeded
from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import (
    NO_CARD,
    Cards,
    both,
    but,
    either,
    empty,
    lowest,
    meet,
    members,
    minus,
    no_cards,
    plus,
    set_of,
    size,
)
from emptychair.vale.cards.deck import CARDS, NUMBERS
from emptychair.vale.cards.stones import stone_names, stones_named
from emptychair.vale.cards.vocabulary import Card, Effect
from emptychair.vale.engine import effects
from emptychair.vale.engine.options import Options
from emptychair.vale.engine.rounds import picks_in_hunt
from emptychair.vale.engine.state import LAST_ROUND, PHASES, State, new_state
from emptychair.vale.knowledge.sampling import decks, hidden_from


def _asking(effect: Effect | None) -> Iterator[Effect]:
    if effect is not None:
        if effect.does >= v.KEEP:
            yield effect
        for later in (*effect.branches, effect.then):
            yield from _asking(later)


_QUESTIONS = {
    "keep": effects.KEEP_STONES,
    "order": effects.OWN_ORDER,
    "standard order": effects.STANDARD_ORDER,
} | {
    f"{card.id} {index}": effect
    for card in CARDS
    for index, effect in enumerate([*_asking(card.instant), *_asking(card.active)])
}
_QUESTION_NAMES = {effect: name for name, effect in _QUESTIONS.items()}


def ids(cards: Cards | list[Card]) -> list[str]:
    if isinstance(cards, list):
        return [card.id for card in cards]
    return [CARDS[card].id for card in members(cards)]


def id_or_none(card: int) -> str | None:
    return None if card == NO_CARD else CARDS[card].id


def dump_state(state: State, seat: int) -> dict[str, Any]:
    hidden = hidden_from(state, seat)
    questions: list[dict[str, Any]] = []
    question = state.question
    while question is not None:
        name, card = _QUESTION_NAMES[question.effect], id_or_none(question.source)
        questions.insert(0, {"step": name, "seat": question.seat, "card": card})
        question = question.below
    return {
        "round": state.round,
        "phase": PHASES[state.phase],
        "first": state.first,
        "turn": state.turn,
        "picks": state.picks,
        "stolen": state.stolen,
        "first_pick": id_or_none(state.first_pick),
        "ring": ids(state.oldest_first(state.ring)),
        "discard": ids(state.oldest_first(state.discard)),
        "deck_top": id_or_none(state.top),
        "shuffles": [ids(shuffled) for shuffled in state.shuffles],
        "drawn_unseen": ids(but(state.secret, hidden)),
        "unused": ids(state.unused),
        "questions": questions,
        "players": [
            {
                "score": player.score,
                "stones": stone_names(player.stones),
                "marks": ids(player.marks),
                "area": ids(state.oldest_first(player.area)),
                "hand": ids(
                    state.oldest_first(player.hand) if player.automa else but(player.hand, hidden)
                ),
                "hidden": [size(both(player.hand, both(hidden, deck))) for deck in decks(state)],
            }
            for player in state.players
        ],
    }


def load_state(data: Mapping[str, Any], options: Options) -> State:
    """Rebuild a state, with any unseen cards standing in for the hidden ones."""
    state = new_state(options, seeded(0))

    def place(names: list[str]) -> Cards:
        for name in names:
            if not meet(state.deck, _cards([name])):
                raise ValueError(f"{name} is in two places")
            state.deck = minus(state.deck, NUMBERS[name])
            state.arrive(NUMBERS[name])
        return _cards(names)

    seats = range(options.seats)
    state.round = _within(data["round"], range(1, LAST_ROUND + 1))
    state.phase = PHASES.index(data["phase"])
    state.first = _within(data["first"], seats)
    state.turn = _within(data["turn"], seats)
    state.picks = _within(data["picks"], range(picks_in_hunt(options.seats) + 1))
    state.stolen = bool(data["stolen"])
    state.first_pick = _number(data["first_pick"])
    state.ring = place(data["ring"])
    state.discard = place(data["discard"])
    state.top = _number(data["deck_top"])
    place([] if state.top == NO_CARD else [data["deck_top"]])
    state.shuffles = [_cards(shuffled) for shuffled in data["shuffles"]]
    state.secret = _cards(data["drawn_unseen"])
    state.unused = _cards(data["unused"])
    for question in data["questions"]:
        seat = _within(question["seat"], seats)
        state.ask(_QUESTIONS[question["step"]], seat, _number(question["card"]))
    for player, held in zip(state.players, data["players"], strict=True):
        player.score = _within(held["score"], range(10**6))
        player.stones = stones_named(held["stones"])
        player.marks = both(state.ring, _cards(held["marks"]))
        player.hand = place(held["hand"])
        for card in members(place(held["area"])):
            player.enter(card)
    for player, held in zip(state.players, data["players"], strict=True):
        for deck, count in zip(decks(state), held["hidden"], strict=True):
            drawn = _some_of(both(state.deck, deck), count)
            player.hand = either(player.hand, drawn)
            state.secret = either(state.secret, drawn)
            state.deck = but(state.deck, drawn)
    return state


def _some_of(pool: Cards, count: int) -> Cards:
    found = no_cards()
    for _ in range(count):
        if empty(but(pool, found)):
            raise ValueError("the hands hold more cards than there are")
        found = plus(found, lowest(but(pool, found)))
    return found


def _cards(names: list[str]) -> Cards:
    return set_of([NUMBERS[name] for name in names])


def _number(name: str | None) -> int:
    return NO_CARD if name is None else NUMBERS[name]


def _within(value: object, allowed: range) -> int:
    if not isinstance(value, int) or value not in allowed:
        raise ValueError(f"{value!r} is out of range")
    return value
