"""Hints, and the chances of winning."""

import statistics

import pytest

import emptychair
from emptychair.core.errors import MoveError
from tests.tamna.bots.expert.tables import (
    ADVISOR,
    QUICK,
    moments,
    opened,
    some_of_each_phase,
    table,
)

CITY = "tangerine tangerine basalt basalt basalt"


def weigh(game, move, seat=0, seed=0, effort=1.0):
    """Return the best advice, and that for a move."""
    move = game.parse(move)
    weighed = ADVISOR.advise(game.view(seat), seed, effort, [move])
    return weighed[0], next(advice for advice in weighed if advice.move == move)


def test_every_phase_gets_a_few_different_legal_moves_best_first():
    for game, seat, _ in some_of_each_phase(8):
        hints = ADVISOR.advise(game.view(seat), 0, QUICK)
        chances = [hint.chance for hint in hints]
        assert 1 <= len({hint.move for hint in hints}) == len(hints) <= 3
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1
        assert hints[0].noise == 0
        for hint in hints:
            game.clone().play(seat, hint.move)


def test_any_legal_move_can_be_weighed():
    for game, seat, _ in some_of_each_phase(3):
        moves = game.legal_moves(seat)
        weighed = ADVISOR.advise(game.view(seat), 0, 0.01, moves)
        assert {advice.move for advice in weighed} >= set(moves)


def test_any_offer_counter_or_withdrawal_can_be_weighed():
    game = table("clay clay", "basalt lumber", cards="monopoly", offers=True)
    assert weigh(game, "offer clay for " + "tangerine " * 19, effort=QUICK)[1].chance > 0
    game.play(0, "offer clay for basalt")
    assert weigh(game, "offer lumber for clay clay", seat=1, effort=QUICK)[1].chance > 0
    assert [str(advice.move) for advice in ADVISOR.advise(game.view(0), 0)] == ["withdraw"]


def test_an_illegal_move_cannot_be_weighed():
    with pytest.raises(MoveError):
        weigh(table("clay"), "buy")


def test_passing_up_a_win_costs_more_than_the_noise():
    best, end = weigh(table(CITY, points=[9, 9, 9, 9]), "end")
    assert (best.move.kind, best.chance, str(best.why)) == ("city", 1, "This wins the game.")
    assert best.chance - end.chance > 3 * end.noise > 0


def test_the_same_moves_in_another_order_cost_nothing():
    game = table(CITY + " horsehair tangerine basalt")
    best, buy = weigh(game, "buy")
    city = next(a for a in ADVISOR.advise(game.view(0), 0, 1, [buy.move]) if a.move.kind == "city")
    assert city.chance == buy.chance == best.chance


def test_a_hinted_road_is_not_charged_for_a_city_that_can_still_follow():
    game = table(CITY + " clay lumber")
    hints = ADVISOR.advise(game.view(0), 0, QUICK)
    assert {hint.move.kind for hint in hints[:2]} == {"city", "road"}
    assert hints[0].chance == hints[1].chance


def test_buying_before_a_city_is_not_set_against_that_city():
    hints = ADVISOR.advise(table(CITY + " horsehair tangerine basalt").view(0), 0)
    assert hints[0].move.kind == "city"
    assert "buy" not in [hint.move.kind for hint in hints]


def test_the_noise_covers_how_much_a_loss_varies_from_seed_to_seed():
    for game, move in [(table(CITY), "end"), (emptychair.new_game("tamna", 4, 1), "settle 0")]:
        pairs = [weigh(game, move, seed=seed, effort=0.3) for seed in range(16)]
        spread = statistics.stdev(best.chance - other.chance for best, other in pairs)
        noise = statistics.mean(other.noise for _, other in pairs)
        assert noise / 4 < spread < 1.5 * noise


def test_the_same_arguments_get_the_same_advice():
    view = table(CITY).view(0)
    assert ADVISOR.advise(view, 1) == ADVISOR.advise(view, 1) != ADVISOR.advise(view, 2)


def test_chances_add_up_to_one_in_every_phase_and_leave_the_game_alone():
    for game, seat, _ in some_of_each_phase(4):
        before = game.view(seat).to_json()
        chances = ADVISOR.win_chances(game, 0)
        assert len(chances) == game.seats
        assert min(chances) > 0
        assert sum(chances) == pytest.approx(1)
        assert game.view(seat).to_json() == before


def test_chances_see_a_winning_hand():
    assert ADVISOR.win_chances(table(CITY, points=[9, 9, 9, 9]), 0)[0] > 0.95
    # Seat 0 rolls first here, and a seven may rob the hand.
    assert ADVISOR.win_chances(table("", CITY, points=[9, 9, 9, 9]), 0)[1] > 0.85


def test_chances_allow_for_each_bots_level():
    game = emptychair.new_game("tamna", seed=1, bots=["easy", "mid", "hard", "expert"])
    chances = ADVISOR.win_chances(game, 0)
    assert chances == sorted(chances)


@pytest.mark.parametrize(("rival", "level"), [("easy", "hard"), ("expert", "expert")])
def test_a_person_counts_as_hard_unless_they_take_on_an_expert(rival, level):
    person, bot = (emptychair.new_game("tamna", seed=1, bots=[b, rival]) for b in (None, level))
    assert ADVISOR.win_chances(person, 0) == ADVISOR.win_chances(bot, 0)


def test_a_seat_that_resigned_has_no_chance():
    game = opened(humans=[0, 1])
    game.play(1, "resign")
    assert ADVISOR.win_chances(game, 0)[1] == 0


def test_a_finished_game_is_its_winners():
    game, seat, decision = moments()[-1]
    game = game.clone()
    game.play(seat, decision.move)
    assert ADVISOR.win_chances(game, 0) == [n in game.result.winners for n in range(game.seats)]
