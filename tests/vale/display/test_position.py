"""What the page is sent to draw, and the words of the log."""

import pytest

from emptychair.core.words import Message
from tests.vale.positions import (
    KINDS_OF_GAME,
    assert_has_words,
    position,
    random_game,
)


def test_the_page_shows_a_card_seen_being_tamed_and_hides_a_drawn_one_until_the_end():
    table = position(round=10, marks="odin", drawn="imp").play("tame odin")

    def hand(shown):
        return shown["players"][0]["hand"], shown["players"][0]["hand_size"]

    assert hand(table.view.position()) == hand(table.game.open_position()) == (["imp", "odin"], 2)
    for view in (table.rival.view, table.game.view(None)):
        assert hand(view.position()) == (["odin"], 2)
    assert hand(table.resolution().rival.view.position()) == (["imp", "odin"], 2)


def test_the_page_is_offered_the_least_wasteful_payment_first_and_told_why_not():
    table = position(hand="agni ember", stones="red blue blue purple")
    agni, ember = table.view.position()["moves"]["summon"]
    assert agni["payments"][0]["move"] == "summon agni red blue"
    assert (ember["payments"], ember["refusal"]["key"]) == ([], "vale.error.needs_family")


def test_a_payment_that_scores_is_preferred():
    table = position(area="gargoyle", hand="agni", stones="red blue purple")
    assert table.view.position()["moves"]["summon"][0]["payments"][0]["stones"] == ["purple"]


def messages_in(data):
    if isinstance(data, dict) and set(data) == {"key", "args"}:
        yield Message.from_json(data)
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from messages_in(part)


@pytest.mark.parametrize("kind", KINDS_OF_GAME)
def test_every_line_of_the_log_and_every_prompt_has_words_in_both_languages(kind):
    for game, _, events in random_game(5, bonus=10, **KINDS_OF_GAME[kind]).record().narrated():
        shown = [game.view(mover).position() for mover in game.to_move]
        for message in [*messages_in(shown), *(event.secret for event in events)]:
            assert_has_words(message)
