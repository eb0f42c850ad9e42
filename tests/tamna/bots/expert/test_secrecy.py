"""Changing only what a seat cannot know changes neither Expert's move nor a hint."""

import json

import emptychair
from emptychair.core.chance import seeded
from emptychair.core.registry import load_view
from emptychair.tamna.bots.expert.bot import Expert
from tests.bots import decisions
from tests.tamna.bots.expert.tables import ADVISOR, QUICK, some_of_each_phase, table


def thoughts(view):
    decision = Expert(0, effort=QUICK).decide(view)
    hints = ADVISOR.advise(view, 0, QUICK)
    return decision.move, decision.why.public(), decision.why.full(), hints


def secrets(game):
    state = game.state
    return [player.hand for player in state.players], [player.cards for player in state.players]


def test_other_hands_other_cards_and_other_dice_to_come_change_nothing():
    other_hands = other_cards = 0
    for number, (game, seat, _) in enumerate(some_of_each_phase(12)):
        twin = game.clone()
        game.view(seat).sampler().deal(twin.state, seeded(number))
        twin.chance = seeded(number)
        twin._knowledge = [None] * len(game._knowledge)
        assert twin.view(seat).to_json() == game.view(seat).to_json()
        assert thoughts(twin.view(seat)) == thoughts(game.view(seat))
        other_hands += secrets(twin)[0] != secrets(game)[0]
        other_cards += secrets(twin)[1] != secrets(game)[1]
    assert min(other_hands, other_cards) >= 10


def test_the_card_that_a_rival_drew_changes_nothing():
    def after_drawing(card):
        game = table("horsehair tangerine basalt clay", "clay lumber", points=[7])
        game.play(0, "buy", card)
        game.play(0, "end")
        game.play(1, "roll", "3 4")
        return thoughts(game.view(1))

    assert after_drawing("point") == after_drawing("general") == after_drawing("monopoly")


def test_a_view_rebuilt_from_json_gets_the_same_move_and_hints():
    for game, seat, _ in some_of_each_phase(6):
        view = game.view(seat)
        assert thoughts(load_view(json.loads(json.dumps(view.to_json())))) == thoughts(view)


def test_it_is_never_told_its_opponents_levels():
    def moves_against(name):
        game = emptychair.new_game("tamna", seed=4, bots=["expert", name, name])
        hard = emptychair.new_bot("tamna", "hard", seed=0)
        return [str(d.move) for _, d in decisions(game, [Expert(0, effort=QUICK), hard, hard])]

    assert moves_against("easy") == moves_against("expert")
