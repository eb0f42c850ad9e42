"""The bot's side of a real table: its cards, stones and score, moved by the automa's rules."""

# Not compiled: a person enters a step every few seconds.

from collections.abc import Iterator
from dataclasses import dataclass, field

from emptychair.core.words import Message
from emptychair.vale.cards.stones import stone_names, worth
from emptychair.vale.cards.vocabulary import Face, sale
from emptychair.vale.companion.faces import figures
from emptychair.vale.engine import automa


@dataclass
class AutomaSide:
    gets_change: bool
    score: int
    stones: int = 0  # a pile, as in `stones`
    marks: list[Face] = field(default_factory=list)  # in the order picked
    hand: list[Face] = field(default_factory=list)  # cheapest first
    area: list[Face] = field(default_factory=list)  # oldest first

    def act(self) -> Iterator[Message]:
        """Play a whole action turn, telling each step."""
        for card in self.marks:
            self.hand.insert(automa.place_in_hand(self.hand, card), card)
        self.marks = []
        while self.hand:
            action = automa.next_action(self.hand, self.stones, self.score)
            if action.does == automa.STOP:
                target = figures(self.hand[action.target])
                yield Message("companion.log.keep", means=action.means, **target)
                return
            card = self.hand.pop(action.place)
            yield self._sell(card) if action.does == automa.SELL else self._summon(card)

    def _sell(self, card: Face) -> Message:
        gained = sale(card.family)
        self.stones += gained
        stones = stone_names(gained)
        return Message("companion.log.sell", stones=stones, worth=worth(gained), **figures(card))

    def _summon(self, card: Face) -> Message:
        paid = automa.payment(self.stones, card.cost)
        self.stones -= paid
        if self.gets_change:
            self.stones += automa.change_for(paid, card.cost)
        self.area.append(card)
        self.score += card.cost
        return Message("companion.log.summon", total=self.score, **figures(card))

    def score_area(self) -> Message:
        self.score += len(self.area)
        return Message("companion.log.upkeep", points=len(self.area), total=self.score)
