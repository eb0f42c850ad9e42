"""The standard order of active effects, which stored games depend on."""

import re
from pathlib import Path

import pytest

from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.vocabulary import FIRE, Card, score
from emptychair.vale.engine.effects import _BY_ORDER, _CONDITIONAL

MANUAL = (Path(__file__).parents[3] / "docs/vale.md").read_text("utf-8")


def test_the_order_that_the_cards_declare_is_the_one_in_the_manual():
    listed = re.search(
        r"\n1\. (Harpy.*?), if its condition holds.\n2\. (.*?)\.\n3\. (.*?)\.", MANUAL, re.S
    )
    first, then, last = (re.split(r",\s+| or ", names) for names in listed.groups())
    assert [card.name for card in _CONDITIONAL] == first
    assert [card.name for card in _BY_ORDER] == then + last


def test_every_active_effect_has_an_order_of_its_own():
    orders = [card.order for card in CARDS if card.active is not None]
    assert len(set(orders)) == len(orders) == len(_BY_ORDER)


@pytest.mark.parametrize("half", [{"active": score(1)}, {"order": 5}])
def test_a_card_cannot_have_only_one_of_an_active_effect_and_an_order(half):
    with pytest.raises(ValueError, match="Unicorn must have both"):
        Card("Unicorn", FIRE, 1, **half)
