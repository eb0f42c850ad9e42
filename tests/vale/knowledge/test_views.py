"""What a seat is told, what is kept from it, and stopping in the middle of a choice."""

import json
from collections import Counter

import pytest

import emptychair
from emptychair.core.record import Record
from emptychair.vale.cards.vocabulary import QUESTION_KINDS
from tests.vale.positions import (
    choices,
    position,
    seat,
)


def told(table, viewer):
    view = table.game.view(viewer)
    return view.to_json(), view.position()


def test_a_drawn_card_is_seen_only_by_its_drawer():
    table = position(hand="pegasus", stones="blue")
    [*_, event] = table.game.narrate(0, "summon pegasus blue", "odin")
    assert (table.view.hand(), table.view.history[-1].outcome) == (["odin"], "odin")
    assert "Odin" in str(event.seen_by(0))
    for viewer in (1, None):
        view = table.game.view(viewer)
        assert (view.hand(0), view.hand_size(0), view.history[-1].outcome) == ([], 1, "?")
        assert "odin" in view.unseen
        assert "Odin" not in str(event.seen_by(viewer))


def test_a_card_that_was_taken_in_the_open_stays_known():
    table = position(marks="odin", drawn="imp").play("tame odin")
    assert (table.rival.view.hand(0), table.rival.view.hand_size(0)) == (["odin"], 2)


def test_a_choice_is_asked_even_with_one_answer_if_making_it_would_tell_of_a_hand():
    def after(drawn):
        table = position(hand="dragon_egg tidal", drawn=drawn, stones="blue")
        return table.play("summon dragon_egg blue")

    one, two = after("imp"), after("willow")
    assert (one.legal, two.legal) == (["choose tidal"], ["choose tidal", "choose willow"])
    assert told(one, 1) == told(two, 1)


def test_scorchs_choice_does_not_tell_whether_young_forest_spirit_could_be_copied():
    def after(drawn):
        table = position(
            hand="scorch marina",
            drawn=drawn,
            area="young_forest_spirit tidal",
            stones="blue purple",
        )
        return table.play("summon scorch blue purple")

    cannot, can = after("ember"), after("odin")
    assert (len(cannot.legal), len(can.legal)) == (1, 2)
    assert told(cannot, 1) == told(can, 1)


def test_a_sample_gives_a_hand_the_cards_to_finish_the_effect_that_it_began():
    table = position(hand="dragon_egg", drawn="tidal imp", stones="blue")
    view = table.play("summon dragon_egg blue").rival.view
    assert all(view.sample(seed).legal_moves(0) for seed in range(50))


def test_a_card_drawn_before_a_shuffle_is_not_sampled_from_the_shuffled_pile():
    table = position(
        hand="pegasus", stones="blue", deck="", discard="imp agni troll", rival=seat(drawn="odin")
    )
    view = table.play("summon pegasus blue").game.view(None)
    # The other cards are out of this game, so the old deck had just the one unseen card.
    assert {tuple(view.sample(seed).view(1).hand()) for seed in range(30)} == {("odin",)}
    assert {view.sample(seed).view(0).hand()[0] for seed in range(30)} == {"imp", "agni", "troll"}


def test_samples_deal_the_unseen_cards_evenly():
    view = position(deck="imp agni troll", rival=seat(drawn="odin")).view
    dealt = Counter(view.sample(seed).view(1).hand()[0] for seed in range(400))
    assert set(dealt) == {"imp", "agni", "troll", "odin"}
    assert min(dealt.values()) > 70


def test_a_view_answers_a_bot_authors_questions():
    view = position(area="agni pegasus", stones="red blue", marks="imp", score=7).view
    assert (view.round, view.phase, view.first, view.choice) == (8, "action", 0, None)
    assert (view.score(), view.worth(), view.price("Gi-rin"), view.ring) == (7, 5, 9, {"imp": 0})
    assert (view.deck_size, len(view.unseen)) == (67, 67)
    assert view.card("Hae tae")["timings"] == ["permanent"]
    with pytest.raises(emptychair.EmptyChairError, match="no card called"):
        view.price("unicorn")
    with pytest.raises(emptychair.EmptyChairError, match="seat"):
        view.score(2)


@pytest.mark.parametrize("kind", QUESTION_KINDS.values())
def test_a_game_is_cloned_stored_and_resumed_in_the_middle_of_any_choice(kind):
    games = [game for (found, _), game in choices().items() if found == kind]
    assert games
    for game in games:
        [mover] = game.to_move
        stored = Record.from_json(json.loads(json.dumps(game.record().to_json())))
        sent = emptychair.load_view(json.loads(json.dumps(game.view(mover).to_json())))
        for move in game.legal_moves(mover):
            first = game.clone()
            first.play(mover, move)
            resumed = stored.replay()
            resumed.play(mover, move, first.record().moves[-1].outcome)
            assert resumed.view(mover).to_json() == first.view(mover).to_json()
            here, there = game.view(mover).sample(1), sent.sample(1)
            here.play(mover, move)
            there.play(mover, move)
            assert here.open_position() == there.open_position()


@pytest.mark.parametrize(
    "damage",
    [
        {"round": 11},
        {"turn": 2},
        {"phase": "dusk"},
        {"discard": ["imp", "imp"]},
        {"ring": ["unicorn"]},
        {"questions": [{"step": "dance", "seat": 0, "card": None}]},
        {"players": []},
    ],
)
def test_a_damaged_view_is_refused(damage):
    data = position().view.to_json()
    data["table"] |= damage
    with pytest.raises(emptychair.RecordError):
        emptychair.load_view(data)
