"""The 70 cards, declared in the words of `vocabulary`, which says how to add an effect.

A card's number is its place in `CARDS`. Stored games depend on those numbers and on the sequence
of the `order`s, so a new card goes at the end and takes an unused `order`.
"""

from typing import Final

from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import set_of
from emptychair.vale.cards.stones import BLUE, PURPLE, RED, raised_by_one, swapped
from emptychair.vale.cards.vocabulary import (
    ANY_CARD,
    DRAGON,
    EARTH,
    FIRE,
    WATER,
    WIND,
    Card,
    Count,
    Effect,
    Kind,
    Permanent,
    clear_up_to,
    discard_from_hand,
    draw,
    force_discard,
    held,
    lose,
    none_summoned,
    pay,
    pay_points,
    pick,
    recover,
    recover_self,
    score,
    summon_free,
    summoned,
    take,
    value_of,
    when,
)

_IN_HAND: Final = Count(v.HAND)
_FAMILY: Final = Count(v.FAMILIES_SUMMONED)

CARDS: Final = [
    Card("Hestia", FIRE, 0, permanent=Permanent(extra_stones=2)),
    Card("Imp", FIRE, 0, instant=take(2 * RED), active=recover_self(), order=190),
    Card("Succubus", FIRE, 0, instant=when(Count(v.COSTS_ONE_TO_FOUR), score(10))),
    Card("Firefox", FIRE, 1, instant=score(1, per=_IN_HAND)),
    Card("Salamander", FIRE, 1, active=take(RED) >> score(1), order=140),
    Card("Horned Salamander", FIRE, 2, active=take(4 * RED), order=150),
    Card("Ifrit", FIRE, 2, instant=score(1, per=summoned())),
    Card("Incubus", FIRE, 2, instant=score(2, per=summoned(up_to_cost=2))),
    Card("Burning Skull", FIRE, 3, active=pay(RED) >> score(3), order=50),
    Card("Lava Giant", FIRE, 3, instant=score(2, per=summoned(FIRE))),
    Card("Phoenix", FIRE, 3, permanent=Permanent(per_summon=1, paid_with=RED, per_stone=True)),
    Card("Agni", FIRE, 4, permanent=Permanent(values=raised_by_one(RED))),
    Card("Asmodeus", FIRE, 4, active=recover(Kind(up_to_cost=2, instant=True)), order=170),
    Card("Balog", FIRE, 4, active=recover(Kind(FIRE, instant=True)), order=180),
    Card("Surtr", FIRE, 4, instant=score(2, per=_FAMILY)),
    Card(
        "Yuki Onna",
        WATER,
        0,
        instant=score(1, per=value_of(RED + BLUE + PURPLE)) >> Effect(v.GIVE_UP_STONES),
    ),
    Card("Kappa", WATER, 1, permanent=Permanent(per_summon=2, paid_with=BLUE)),
    Card("Sea Spirit", WATER, 1, active=score(1, per=held(BLUE)), order=80),
    Card("Undine", WATER, 1, instant=take(BLUE), active=recover_self(), order=200),
    Card("Nessie", WATER, 2, active=when(none_summoned(DRAGON), score(2)), order=260),
    Card("Hae-tae", WATER, 3, permanent=Permanent(values=swapped(BLUE, PURPLE))),
    Card(
        "Snail Maiden",
        WATER,
        3,
        active=pick(1, purple=pay(BLUE) >> take(PURPLE), blue=pay(PURPLE) >> take(3 * BLUE)),
        order=70,
    ),
    Card("Undine Queen", WATER, 3, active=take(BLUE), order=60),
    Card("Yuki Onna Exalted", WATER, 3, instant=score(1, per=value_of(BLUE))),
    Card(
        "Hydra",
        WATER,
        4,
        instant=pick(2, purple=take(PURPLE), card=draw(), blue=take(2 * BLUE), points=score(4)),
    ),
    Card("Leviathan", WATER, 4, instant=score(7) >> force_discard(DRAGON)),
    Card("Triton", WATER, 4, permanent=Permanent(on_tame=2 * BLUE, family=WATER)),
    Card(
        "Water Giant",
        WATER,
        4,
        instant=take(2 * BLUE),
        permanent=Permanent(values=raised_by_one(BLUE + PURPLE)),
    ),
    Card("Charybdis", WATER, 5, active=pay(BLUE) >> score(5), order=90),
    Card("Poseidon", WATER, 7, instant=score(3, per=summoned(WATER))),
    Card("Young Forest Spirit", EARTH, 0, instant=discard_from_hand() >> summon_free()),
    Card("Goblin", EARTH, 1, active=Effect(v.ROB, 1) >> score(1), order=160),
    Card("Forest Spirit", EARTH, 2, instant=discard_from_hand(scoring_cost=True)),
    Card("Gargoyle", EARTH, 2, permanent=Permanent(per_summon=3, paid_with=PURPLE)),
    Card(
        "Basilisk",
        EARTH,
        3,
        active=pick(
            1, red=take(RED), blue=pay_points(1) >> take(BLUE), purple=pay_points(2) >> take(PURPLE)
        ),
        order=130,
    ),
    Card("Troll", EARTH, 3, active=when(held(PURPLE), score(3)), order=240),
    Card(
        "Goblin Soldier",
        EARTH,
        4,
        active=when(Count(v.BEHIND), score(4), otherwise=lose(4)),
        order=250,
    ),
    Card("Medusa", EARTH, 4, active=discard_from_hand() >> take(PURPLE), order=120),
    Card("Cerberus", EARTH, 5, instant=clear_up_to(3)),
    Card("Mimic", EARTH, 6, active=Effect(v.RETRIEVE, kind=Kind(EARTH)), order=110),
    Card("Mud Slime", EARTH, 6, instant=score(6), active=recover_self(), order=210),
    Card("Rock Golem", EARTH, 6, instant=score(1, per=value_of(PURPLE))),
    Card("Stone Golem", EARTH, 6, instant=Effect(v.TURN_PURPLE)),
    Card("Behemoth", EARTH, 9, instant=score(3, per=_FAMILY)),
    Card("Sand Giant", EARTH, 10, instant=score(4, per=summoned(EARTH))),
    Card("Dandelion Spirit", WIND, 3, instant=draw(), active=recover_self(), order=220),
    Card("Harpy", WIND, 3, active=when(Count(v.HAND_MATCHES_AREA), score(3)), order=230),
    Card("Pegasus", WIND, 3, instant=draw(), permanent=Permanent(discount=1)),
    Card("Tengu", WIND, 3, instant=score(6) >> Effect(v.SELF_TO_DECK)),
    Card("Boreas", WIND, 4, instant=score(1, per=summoned(WIND)) >> recover_self()),
    Card("Genie", WIND, 4, instant=Effect(v.START_ACTIVES)),
    Card("Hippogriff", WIND, 4, instant=draw(), permanent=Permanent(discount=2, family=WIND)),
    Card("Sylph", WIND, 4, instant=draw(), permanent=Permanent(per_summon=1)),
    Card("Genie Exalted", WIND, 5, active=Effect(v.COPY, kind=Kind(active=True)), order=30),
    Card("Valkyrie", WIND, 5, active=score(1, per=_FAMILY), order=20),
    Card(
        "Odin",
        WIND,
        6,
        active=when(Count(v.HAND_UNDER_SIX), score(2), otherwise=take(PURPLE)),
        order=40,
    ),
    Card("Freyja", WIND, 7, active=score(1, per=summoned(active=True)), order=10),
    Card("Griffon", WIND, 7, active=draw(), order=100),
    Card("Rudra", WIND, 8, instant=score(2, per=_IN_HAND)),
    Card("Gi-rin", WIND, 10, instant=score(2, per=summoned())),
    Card("Dragon Egg", DRAGON, 3, instant=Effect(v.DISCARD_SELF) >> summon_free(DRAGON)),
    Card("Tidal", DRAGON, 5, instant=score(5, per=summoned(DRAGON))),
    Card("Ember", DRAGON, 7, instant=score(7) >> force_discard(WATER)),
    Card("Marina", DRAGON, 7, instant=score(7) >> force_discard(FIRE)),
    Card("Boulder", DRAGON, 8, instant=score(8) >> force_discard(WIND)),
    Card("Gust", DRAGON, 8, instant=score(8) >> force_discard(EARTH)),
    Card("Aeris", DRAGON, 9, instant=recover(ANY_CARD, scoring_cost=True)),
    Card("Scorch", DRAGON, 9, instant=Effect(v.COPY, kind=Kind(instant=True))),
    Card("Willow", DRAGON, 10, instant=take(RED + BLUE + PURPLE) >> score(3) >> draw()),
    Card("Eternity", DRAGON, 12, instant=score(4, per=_FAMILY)),
]

NUMBERS: Final = {card.id: number for number, card in enumerate(CARDS)}


def _complete() -> None:
    for number, card in enumerate(CARDS):
        card.number = number
    for kind in v.KINDS:
        kind.cards = set_of([card.number for card in CARDS if kind.fits(card)])


# Sets are kept in a `Kind`, as mypyc cannot hold a bare `Cards` in a constant.
ACTIVES: Final = Kind(active=True)
OF_FAMILY: Final = [Kind(family) for family in range(len(v.FAMILIES))]
PERMANENTS: Final = Kind(permanent=True)
_complete()
