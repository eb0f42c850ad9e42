import pytest

import emptychair
from emptychair.vale.cards.deck import CARDS
from tests.bots import decisions, new_bots

VIEW = emptychair.new_game("vale", seed=1).view(0)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("imp", "Instant: Take 2 red. Active: Return this to hand."),
        ("Hae_Tae", "Permanent: Your blue and purple swap values."),
        ("snail_maiden", "Active: Trade 1 blue for 1 purple, or 1 purple for 3 blue."),
        ("lava_giant", "Instant: Score 2 per fire card in your area."),
    ],
)
def test_a_cards_text_spells_out_its_icons(card, text):
    assert VIEW.card_text(card) == text


def test_every_card_has_a_text_for_each_timing():
    for card in CARDS:
        text = VIEW.card_text(card.id)
        assert all(f"{timing.title()}: " in text for timing in VIEW.card(card.id)["timings"])
        assert "[" not in text
        assert "vale.text" not in text


def test_an_unknown_card_has_no_text():
    with pytest.raises(emptychair.EmptyChairError, match="no card called 'yeti'"):
        VIEW.card_text("yeti")


def test_a_card_drawn_unseen_shows_only_to_its_holder():
    game = emptychair.new_game("vale", seed=7)
    for _ in decisions(game, new_bots(game, ["greedy", "greedy"])):
        if secret := set(game.view(0).hand(0)) - set(game.view(1).hand(0)):
            break
    card = secret.pop()
    title = f">{VIEW.card(card)['name']}<"
    for thing, shown in ((game, True), (game.view(0), True), (game.view(1), False)):
        assert (card in str(thing).split()) == (title in thing.to_svg()) == shown
    assert "1 unseen" in str(game.view(1))
