"""Determinization: dealing whole states that agree with what one viewer knows."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.tamna.engine.bits import EMPTY
from emptychair.tamna.engine.cards import FULL_BANK, NONE, POINT_CARD, Pile, count, one, only, size
from emptychair.tamna.engine.moves import draw_card
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import State
from emptychair.tamna.knowledge.counting import HandCount, Worlds, hand_in


@final
class Sampler:
    """Deals the hidden cards at random. It holds only what its viewer may know."""

    def __init__(self, state: State, viewer: i64, worlds: Worlds, all_open: bool) -> None:
        self._viewer: Final = viewer  # `NONE` for a spectator
        self.all_open: Final = all_open  # the game is over, so nothing is hidden
        self._known: Final = state.copy()
        self._hand_sizes: Final = vec[i64]([size(player.hand) for player in state.players])
        # For each seat, the development cards of unknown kind: all, and those bought this turn.
        self._held: Final = vec[i64]([0] * state.seats)
        self._fresh: Final = vec[i64]([0] * state.seats)
        self._unseen_hands: Pile = FULL_BANK - state.bank
        self._unseen_cards: Pile = state.deck
        self._known.deck = state.deck if all_open else EMPTY
        for player in self._known.players:
            if self._hides(player.seat):
                self._forget(player)
            else:
                self._unseen_hands -= player.hand

        self._hands = vec[i64]()  # for each world, a hand for each seat
        self._weights = vec[i64]()  # running totals
        for world, weight in worlds.items():
            self._consider(world, weight)

    def _hides(self, seat: i64) -> bool:
        return seat != self._viewer and not self.all_open

    def _forget(self, player: Player) -> None:
        shown = not self._known.options.hidden_points
        cards = only(player.cards, POINT_CARD) if shown else EMPTY
        fresh = only(player.fresh, POINT_CARD) if shown else EMPTY
        self._unseen_cards += player.cards - cards
        self._held[player.seat] = size(player.cards - cards)
        self._fresh[player.seat] = size(player.fresh - fresh)
        player.hand, player.cards, player.fresh = 0, cards, fresh

    def _consider(self, world: int, weight: i64) -> None:
        """Keep a world if it fits the viewer's own hand, the bank and the hands' sizes."""
        unseen: Pile = 0
        for player in self._known.players:
            hand = hand_in(world, player.seat)
            if size(hand) != self._hand_sizes[player.seat]:
                return
            if self._hides(player.seat):
                unseen += hand
            elif hand != player.hand:
                return
        if unseen == self._unseen_hands:
            for seat in range(self._known.seats):
                self._hands = append(self._hands, hand_in(world, seat))
            self._weights = append(self._weights, self._total_weight() + weight)

    def _total_weight(self) -> i64:
        return self._weights[-1] if len(self._weights) else i64(0)

    def blank(self) -> State:
        """Return a state for `deal` to fill."""
        return self._known.copy()

    def deal(self, state: State, chance: Chance) -> None:
        """Overwrite `state` with one that agrees with the view, drawn by its probability."""
        state.copy_from(self._known)
        if self.all_open:
            return
        if len(self._weights):
            world = self._world_at(chance.below(self._total_weight()))
            for seat in range(state.seats):
                state.players[seat].hand = self._hands[world * state.seats + seat]
        else:
            self._deal_uncounted(state, chance)
        self._deal_development_cards(state, chance)

    def _world_at(self, weight: i64) -> i64:
        low: i64 = 0
        high = len(self._weights) - 1
        while low < high:
            middle = (low + high) >> 1
            if self._weights[middle] > weight:
                high = middle
            else:
                low = middle + 1
        return low

    def _deal_uncounted(self, state: State, chance: Chance) -> None:
        """Deal from the hands' sizes alone, for when there were too many worlds to count."""
        unseen = self._unseen_hands
        if state.proposer != NONE and self._hides(state.proposer):
            state.players[state.proposer].hand = state.offer_give
            unseen -= state.offer_give
        for player in state.players:
            for _ in range(self._hand_sizes[player.seat] - size(player.hand)):
                card = one(draw_card(unseen, chance))
                player.hand += card
                unseen -= card

    def _deal_development_cards(self, state: State, chance: Chance) -> None:
        # Point cards go first, as only they are limited: nobody holds enough to have won.
        others = self._unseen_cards - only(self._unseen_cards, POINT_CARD)
        deck_room = size(self._unseen_cards)
        for seat in range(state.seats):
            deck_room -= self._held[seat]
        for _ in range(count(self._unseen_cards, POINT_CARD)):
            self._deal_point_card(state, deck_room - size(state.deck), chance)
        for player in state.players:
            for _ in range(self._empty_places(player)):
                card = one(draw_card(others, chance))
                player.cards += card
                others -= card
            for _ in range(self._fresh[player.seat]):
                player.fresh += one(draw_card(self._dealt(player), chance))
        state.deck += others

    def _deal_point_card(self, state: State, deck_room: i64, chance: Chance) -> None:
        places = deck_room
        for player in state.players:
            places += self._point_places(player)
        place = chance.below(places)
        for player in state.players:
            place -= self._point_places(player)
            if place < 0:
                player.cards += one(POINT_CARD)
                return
        state.deck += one(POINT_CARD)

    def _dealt(self, player: Player) -> Pile:
        """Return the cards that were dealt to a player and are not marked as fresh."""
        known = self._known.players[player.seat]
        return player.cards - known.cards - (player.fresh - known.fresh)

    def _empty_places(self, player: Player) -> i64:
        return self._held[player.seat] - size(self._dealt(player))

    def _point_places(self, player: Player) -> i64:
        if (
            self._known.options.hidden_points
            and count(player.cards, POINT_CARD) < player.point_room
        ):
            return self._empty_places(player)
        return 0

    def estimate(self, seat: i64, resource: i64) -> tuple[int, int, float]:
        """Return the least, the most and the expected number of a resource in a hand."""
        if not self._hides(seat):
            held = count(self._known.players[seat].hand, resource)
            return held, held, float(held)
        if not len(self._weights):
            return self._estimate_uncounted(self._hand_sizes[seat], resource)
        least: i64 = 19
        most: i64 = 0
        weighted: i64 = 0
        before: i64 = 0
        for world in range(len(self._weights)):
            held = count(self._hands[world * self._known.seats + seat], resource)
            least, most = min(least, held), max(most, held)
            weighted += held * (self._weights[world] - before)
            before = self._weights[world]
        return least, most, int(weighted) / int(before)

    def _estimate_uncounted(self, cards: i64, resource: i64) -> tuple[int, int, float]:
        unseen, of_kind = size(self._unseen_hands), count(self._unseen_hands, resource)
        expected = int(cards * of_kind) / max(int(unseen), 1)
        return max(cards - (unseen - of_kind), 0), min(cards, of_kind), expected


@final
class Knowledge:
    """One viewer's count and sampler, as of the same entry."""

    def __init__(self, count: HandCount, sampler: Sampler) -> None:
        self.count: Final = count
        self.sampler: Final = sampler

    def in_samples(self) -> "Knowledge":
        """Return the same knowledge for a sample, whose history is the one that was seen."""
        return Knowledge(
            HandCount(self.count.seen, self.count.seen, self.count.worlds), self.sampler
        )


NO_KNOWLEDGE_YET: Final[list[Knowledge | None]] = [None] * 5
