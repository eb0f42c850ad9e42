"""The steps of a playbook's turn, and its answer to an offer.

To add a step:

1. Subclass `PlaybookStep`. Its reasons are the `tamna.why.*` keys in `messages/tamna.json`.
2. List it in `EASY`, `MID` or `HARD`, in `playbook.py`.
3. State it in `docs/tamna-bots.md` and in `tests/tamna/bots/by_the_book.py`.

Seeded games, drills' links and the measured claims all follow from the playbooks, and change too.
"""

from typing import Final, final

from mypy_extensions import i64

from emptychair.core.bot import Decision
from emptychair.core.reason import StatedReason
from emptychair.core.words import Message
from emptychair.tamna.bots.habits import cheapest_goal
from emptychair.tamna.bots.placing import Placing
from emptychair.tamna.bots.reasons import FromHand, stated
from emptychair.tamna.bots.sight import Sight
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import EMPTY, bit, how_many, nth
from emptychair.tamna.engine.cards import (
    BASALT,
    CARD_COST,
    CITY_COST,
    CLAY,
    FULL_BANK,
    GENERAL_CARD,
    HORSEHAIR,
    KINDS,
    LUMBER,
    MONOPOLY_CARD,
    PLENTY_CARD,
    ROAD_COST,
    ROADS_CARD,
    SETTLEMENT_COST,
    TANGERINE,
    Pile,
    count,
    covers,
    covers_any,
    missing,
    most_plentiful,
    nth_card,
    one,
    only,
    pile,
    share_a_kind,
    size,
)
from emptychair.tamna.engine.geometry import any_edge
from emptychair.tamna.engine.moves import code_of, pair_code, plenty_code
from emptychair.tamna.engine.notation import move_of, offer_move
from emptychair.tamna.knowledge.threats import MONOPOLY_THRESHOLD

# A playbook has no use for more of a resource than this.
_ENOUGH: Final[i64] = pile(clay=1, lumber=1, horsehair=1, tangerine=2, basalt=3)
_PLENTY_ORDER: Final = (TANGERINE, BASALT, CLAY, LUMBER, HORSEHAIR)
_KIND_OF_BUILD: Final[i64] = 0  # the purpose of a draw

_GENERAL: Final = stated("general")
_ROADS: Final = stated("roads")
_BUY: Final = stated("buy", "buy.full")
_ACCEPT: Final = stated("accept", "accept.full")
_SHRINKS: Final = stated("decline", "decline.shrinks")
_USELESS: Final = stated("decline", "decline.useless")


class PlaybookStep:
    """One thing that a bot may do after rolling. `playbook.py` lists each level's, in order."""

    def take(self, sight: Sight, placing: Placing) -> Decision | None:
        """Return this step's move, or `None` if it does not apply."""
        raise NotImplementedError

    def preferences(self, sight: Sight, placing: Placing) -> list[Decision]:
        """Return `take`'s move, and then those that this step would fall back on."""
        decision = self.take(sight, placing)
        return [] if decision is None else [decision]


def _can_upgrade(sight: Sight) -> bool:
    return covers(sight.me.hand, CITY_COST) and sight.state.city_sites(sight.me) != 0


def _can_settle(sight: Sight) -> bool:
    return covers(sight.me.hand, SETTLEMENT_COST) and sight.state.settlement_sites(sight.me) != 0


def _can_extend(sight: Sight) -> bool:
    return covers(sight.me.hand, ROAD_COST) and any_edge(sight.state.road_sites(sight.me))


@final
class UpgradeCity(PlaybookStep):
    def take(self, sight: Sight, placing: Placing) -> Decision | None:
        return placing.city(sight) if _can_upgrade(sight) else None


@final
class BuildSettlement(PlaybookStep):
    def take(self, sight: Sight, placing: Placing) -> Decision | None:
        return placing.settlement(sight) if _can_settle(sight) else None


@final
class ExtendRoad(PlaybookStep):
    def take(self, sight: Sight, placing: Placing) -> Decision | None:
        return placing.road(sight) if _can_extend(sight) else None


@final
class BuildAnything(PlaybookStep):
    def take(self, sight: Sight, placing: Placing) -> Decision | None:
        kinds = bit(moves.CITY) if _can_upgrade(sight) else EMPTY
        kinds |= bit(moves.SETTLE) if _can_settle(sight) else EMPTY
        kinds |= bit(moves.ROAD) if _can_extend(sight) else EMPTY
        if not kinds:
            return None
        kind = nth(kinds, sight.draw(how_many(kinds), _KIND_OF_BUILD))
        if kind == moves.ROAD:
            return placing.road(sight)
        return placing.city(sight) if kind == moves.CITY else placing.settlement(sight)

    def preferences(self, sight: Sight, placing: Placing) -> list[Decision]:
        drawn = self.take(sight, placing)
        if drawn is None:
            return []
        steps = [UpgradeCity(), BuildSettlement(), ExtendRoad()]
        builds = [build for step in steps for build in step.preferences(sight, placing)]
        return [drawn] + [build for build in builds if build.move != drawn.move]


@final
class Idle(PlaybookStep):
    """Ends some turns early. Its public reason is that of any other end of a turn."""

    def __init__(self, percent: i64) -> None:
        self._percent = percent
        self._why = StatedReason(
            Message("tamna.why.end"), Message("tamna.why.end.idle", percent=percent)
        )

    def take(self, sight: Sight, placing: Placing) -> Decision | None:
        if sight.turn_draw(100) < self._percent:
            return Decision(move_of(moves.END), self._why)
        return None


@final
class TradeWithBank(PlaybookStep):
    def take(self, sight: Sight, placing: Placing) -> Decision | None:
        state, me = sight.state, sight.me
        if not covers_any(me.hand, me.rates):
            return None
        goal = cheapest_goal(state, me)
        shortfall = missing(me.hand, goal)
        in_stock = shortfall - missing(state.bank, shortfall)
        payable: Pile = 0
        for kind in range(KINDS):
            if count(me.hand, kind) - count(goal, kind) >= count(me.rates, kind):
                payable += only(me.hand, kind)
        if not in_stock or not payable:
            return None
        move = move_of(pair_code(moves.BANK, most_plentiful(payable), nth_card(in_stock, 0)))
        return Decision(move, FromHand("bank", "bank.full", shortfall, goal))


@final
class PitchToHumans(PlaybookStep):
    def take(self, sight: Sight, placing: Placing) -> Decision | None:
        state, me = sight.state, sight.me
        if not sight.humans or not state.options.offers or me.offers:
            return None
        goal = cheapest_goal(state, me)
        shortfall = missing(me.hand, goal)
        wanted = nth_card(shortfall, 0)
        others = me.hand - only(me.hand, wanted)
        spare = most_plentiful(others)
        if not shortfall or count(others, spare) < 2:
            return None
        move = offer_move(one(spare), one(wanted), sight.humans)
        return Decision(move, FromHand("offer", "offer.full", shortfall, goal))


@final
class BuyCard(PlaybookStep):
    def take(self, sight: Sight, placing: Placing) -> Decision | None:
        if sight.state.deck and covers(sight.me.hand, CARD_COST):
            return Decision(move_of(moves.BUY), _BUY)
        return None


@final
class PlayCard(PlaybookStep):
    """Applies only before the bot has built, bought or traded in this turn."""

    def take(self, sight: Sight, placing: Placing) -> Decision | None:
        if sight.state.acted or not sight.me.cards:
            return None
        return _year_of_plenty(sight) or _monopoly(sight) or _general(sight) or _roads(sight)

    def preferences(self, sight: Sight, placing: Placing) -> list[Decision]:
        if sight.state.acted:
            return []
        plays = [_year_of_plenty(sight), _monopoly(sight), _general(sight), _roads(sight)]
        return [play for play in plays if play is not None]


def _monopoly(sight: Sight) -> Decision | None:
    if not sight.state.can_play(MONOPOLY_CARD):
        return None
    theirs = FULL_BANK - sight.state.bank - sight.me.hand
    resource = most_plentiful(theirs)
    if count(theirs, resource) < MONOPOLY_THRESHOLD:
        return None
    why = FromHand("monopoly", "monopoly.full", theirs, 0)
    return Decision(move_of(code_of(moves.MONOPOLY, resource)), why)


def _general(sight: Sight) -> Decision | None:
    playable = sight.state.can_play(GENERAL_CARD)
    return Decision(move_of(moves.GENERAL), _GENERAL) if playable else None


def _roads(sight: Sight) -> Decision | None:
    return Decision(move_of(moves.ROADS), _ROADS) if sight.state.can_play(ROADS_CARD) else None


def _year_of_plenty(sight: Sight) -> Decision | None:
    if not sight.state.can_play(PLENTY_CARD):
        return None
    bank, goal = sight.state.bank, cheapest_goal(sight.state, sight.me)
    shortfall = missing(sight.me.hand, goal)
    wishes = [nth_card(shortfall, index) for index in range(size(shortfall))]
    taken: Pile = 0
    for kind in [*wishes, *_PLENTY_ORDER, *_PLENTY_ORDER]:
        if size(taken) < 2 and covers(bank, taken + one(kind)):
            taken += one(kind)
    why = FromHand("plenty", "plenty.full" if shortfall else "plenty.spare", shortfall, goal)
    return Decision(move_of(plenty_code(taken)), why)


def answer_offer(sight: Sight) -> Decision:
    """Accept if all four trade conditions hold. Every refusal has the same public reason."""
    state, hand = sight.state, sight.me.hand
    offered, asked = state.offer_give, state.offer_take
    goal = cheapest_goal(state, sight.me)
    decline = move_of(moves.DECLINE)
    if not covers(hand, asked):
        return Decision(decline, FromHand("decline", "decline.lacks", missing(hand, asked), 0))
    if size(offered) < size(asked):
        return Decision(decline, _SHRINKS)
    if share_a_kind(asked, missing(hand, goal)):
        return Decision(decline, FromHand("decline", "decline.guards", missing(hand, goal), goal))
    if not share_a_kind(offered, missing(hand, _ENOUGH)):
        return Decision(decline, _USELESS)
    return Decision(move_of(moves.ACCEPT), _ACCEPT)
