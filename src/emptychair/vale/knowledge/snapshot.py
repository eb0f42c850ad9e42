"""A table as one seat knows it, to and from plain data."""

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
from emptychair.vale.cards.vocabulary import Card, Step
from emptychair.vale.engine import effects
from emptychair.vale.engine.state import LAST_ROUND, PHASES, Settings, Table, new_table
from emptychair.vale.knowledge.sampling import decks, hidden_from


def _asking(step: Step | None) -> Iterator[Step]:
    if step is not None:
        if step.does >= v.KEEP:
            yield step
        for later in (*step.branches, step.then):
            yield from _asking(later)


_STEPS = {
    "keep": effects.KEEP_STONES,
    "order": effects.OWN_ORDER,
    "standard order": effects.STANDARD_ORDER,
} | {
    f"{card.id} {index}": step
    for card in CARDS
    for index, step in enumerate([*_asking(card.instant), *_asking(card.active)])
}
_STEP_NAMES = {step: name for name, step in _STEPS.items()}


def ids(cards: Cards | list[Card]) -> list[str]:
    if isinstance(cards, list):
        return [card.id for card in cards]
    return [CARDS[card].id for card in members(cards)]


def id_or_none(card: int) -> str | None:
    return None if card == NO_CARD else CARDS[card].id


def dump_table(table: Table, seat: int) -> dict[str, Any]:
    hidden = hidden_from(table, seat)
    questions: list[dict[str, Any]] = []
    question = table.question
    while question is not None:
        step, card = _STEP_NAMES[question.step], id_or_none(question.source)
        questions.insert(0, {"step": step, "seat": question.seat, "card": card})
        question = question.below
    return {
        "round": table.round,
        "phase": PHASES[table.phase],
        "first": table.first,
        "turn": table.turn,
        "picks": table.picks,
        "stolen": table.stolen,
        "first_pick": id_or_none(table.first_pick),
        "ring": ids(table.oldest_first(table.ring)),
        "discard": ids(table.oldest_first(table.discard)),
        "deck_top": id_or_none(table.top),
        "shuffles": [ids(shuffled) for shuffled in table.shuffles],
        "drawn_unseen": ids(but(table.secret, hidden)),
        "unused": ids(table.unused),
        "questions": questions,
        "players": [
            {
                "score": player.score,
                "stones": stone_names(player.stones),
                "marks": ids(player.marks),
                "area": ids(table.oldest_first(player.area)),
                "hand": ids(
                    table.oldest_first(player.hand) if player.automa else but(player.hand, hidden)
                ),
                "hidden": [size(both(player.hand, both(hidden, deck))) for deck in decks(table)],
            }
            for player in table.players
        ],
    }


def load_table(data: Mapping[str, Any], settings: Settings) -> Table:
    """Rebuild a table, with any unseen cards standing in for the hidden ones."""
    table = new_table(settings, seeded(0))

    def place(names: list[str]) -> Cards:
        for name in names:
            if not meet(table.deck, _cards([name])):
                raise ValueError(f"{name} is in two places")
            table.deck = minus(table.deck, NUMBERS[name])
            table.arrive(NUMBERS[name])
        return _cards(names)

    seats = range(settings.seats)
    table.round = _within(data["round"], range(1, LAST_ROUND + 1))
    table.phase = PHASES.index(data["phase"])
    table.first = _within(data["first"], seats)
    table.turn = _within(data["turn"], seats)
    table.picks = _within(data["picks"], range(2 * settings.seats + 1))
    table.stolen = bool(data["stolen"])
    table.first_pick = _number(data["first_pick"])
    table.ring = place(data["ring"])
    table.discard = place(data["discard"])
    table.top = _number(data["deck_top"])
    place([] if table.top == NO_CARD else [data["deck_top"]])
    table.shuffles = [_cards(shuffled) for shuffled in data["shuffles"]]
    table.secret = _cards(data["drawn_unseen"])
    table.unused = _cards(data["unused"])
    for question in data["questions"]:
        seat = _within(question["seat"], seats)
        table.ask(_STEPS[question["step"]], seat, _number(question["card"]))
    for player, held in zip(table.players, data["players"], strict=True):
        player.score = _within(held["score"], range(10**6))
        player.stones = stones_named(held["stones"])
        player.marks = both(table.ring, _cards(held["marks"]))
        player.hand = place(held["hand"])
        for card in members(place(held["area"])):
            player.enter(card)
    for player, held in zip(table.players, data["players"], strict=True):
        for deck, count in zip(decks(table), held["hidden"], strict=True):
            drawn = _some_of(both(table.deck, deck), count)
            player.hand = either(player.hand, drawn)
            table.secret = either(table.secret, drawn)
            table.deck = but(table.deck, drawn)
    return table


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
