"""Drills that are answered with one offer."""

# Not compiled: see `base`.

from collections.abc import Iterator
from itertools import combinations, product

from emptychair.core.drill import Attempt, Verdict
from emptychair.core.engine import GameEngine
from emptychair.core.words import Message
from emptychair.tamna.drills.base import (
    PLAYBOOKS,
    TamnaDrill,
    are_counted,
    are_played_by,
    ask,
    is_main_phase_of,
    others,
    say,
    state_of,
    until_turn_ends,
)
from emptychair.tamna.engine.cards import CITY_COST, RESOURCES, count, covers, names
from emptychair.tamna.engine.legal import may_offer
from emptychair.tamna.game import TamnaGame


def _may_offer(game: TamnaGame, seat: int) -> bool:
    state = game.state
    return (
        is_main_phase_of(game, seat)
        and state.active.hand != 0
        and may_offer(state, state.active)
        and are_played_by(game, others(game, seat), PLAYBOOKS)
    )


def _asked_first(game: GameEngine, seat: int, bot: int) -> list[int]:
    """Return the bots that can take an offer before `bot` does, and `bot` itself."""
    return [other for other in others(game, seat) if other <= bot]


class _OneOffer(TamnaDrill):
    verbs = ("offer",)
    counted = True
    prompt = Message("tamna.drill.prompt.offer")

    def __init__(self, game: GameEngine, seat: int, bot: int) -> None:
        super().__init__(game, seat)
        self.bot = bot

    def answer(self, attempt: Attempt, move: str) -> Verdict:
        before = state_of(attempt.game).players[self.bot].hand
        attempt.play(self.seat, move)
        replies = self.bots_reply(attempt)
        taker = next((seat for seat, reply in replies.items() if reply == "accept"), None)
        if taker == self.bot:
            return self.judge(before, state_of(attempt.game).players[self.bot].hand)
        return Verdict(False, [] if self.bot in replies else [say("not_asked", seat=self.bot)])

    def judge(self, before: int, after: int) -> Verdict:
        """Judge a trade by what it did to the bot's hand."""
        raise NotImplementedError

    def works(self, offer: str) -> bool:
        verdict = self.attempt([offer])[1]
        return verdict is not None and verdict.right

    def offers_for(self, resource: str, cards: int) -> list[str]:
        """Return every open offer of so many cards for as many of a resource."""
        spare = [c for c in names(state_of(self.game).players[self.seat].hand) if c != resource]
        gifts = dict.fromkeys(combinations(spare, cards))
        return [" ".join(["offer", *gift, "for", *[resource] * cards]) for gift in gifts]


class GetCard(_OneOffer):
    def __init__(self, game: GameEngine, seat: int, bot: int, resource: str) -> None:
        super().__init__(game, seat, bot)
        self.resource = resource
        self.question = ask("get_card", seat=bot, resource=resource)

    def judge(self, before: int, after: int) -> Verdict:
        kind = RESOURCES.index(self.resource)
        right = count(after, kind) < count(before, kind)
        return Verdict(right, [] if right else [say("other_card", resource=self.resource)])


def _get_card(game: TamnaGame, seat: int, snatched: bool) -> GetCard | None:
    """Find a card that only some swaps win. If `snatched`, a lower seat takes them when open."""
    if not _may_offer(game, seat) or game.state.acted:
        return None
    for bot in reversed(others(game, seat)):
        if not are_counted(game, seat, _asked_first(game, seat, bot)):
            continue
        for resource in dict.fromkeys(reversed(names(game.state.players[bot].hand))):
            drill = GetCard(game, seat, bot, resource)
            offers = drill.offers_for(resource, 1)
            working = [offer for offer in offers if drill.works(f"{offer} to {bot}")]
            if 0 < len(working) < len(offers) and all(drill.works(o) != snatched for o in working):
                drill.solution = [f"{working[0]} to {bot}"]
                return drill
    return None


def get_card(game: TamnaGame, seat: int) -> GetCard | None:
    return _get_card(game, seat, snatched=False)


def right_bot(game: TamnaGame, seat: int) -> GetCard | None:
    return _get_card(game, seat, snatched=True)


def _has_city_ready(game: GameEngine, bot: int) -> bool:
    state = state_of(game)
    return covers(state.players[bot].hand, CITY_COST) and state.city_sites(state.players[bot]) != 0


class BreakCity(_OneOffer):
    def judge(self, before: int, after: int) -> Verdict:
        broken = not covers(after, CITY_COST)
        return Verdict(broken, [say("city_broken" if broken else "city_whole", seat=self.bot)])

    def missed(self, later: Iterator[GameEngine]) -> bool:
        game = until_turn_ends(later, self.game.turns())
        return game is not None and _has_city_ready(game, self.bot)


def break_city(game: TamnaGame, seat: int) -> BreakCity | None:
    if not _may_offer(game, seat):
        return None
    for bot in others(game, seat):
        if _has_city_ready(game, bot) and are_counted(game, seat, _asked_first(game, seat, bot)):
            drill = BreakCity(game, seat, bot)
            drill.question = ask("break_city", seat=bot)
            for cards, resource in product((1, 2), ("tangerine", "basalt")):
                for offer in drill.offers_for(resource, cards):
                    if drill.works(f"{offer} to {bot}"):
                        drill.solution = [f"{offer} to {bot}"]
                        return drill
    return None
