"""The playbooks over whole games: exact, honest, discreet, and as strong as they should be."""

from collections import defaultdict

import pytest

import emptychair
from emptychair import COMPILED
from emptychair.core.words import catalogue
from tests.tamna.bots.by_the_book import ByTheBook
from tests.tamna.games import FULL, bot_moves, finished, with_house_rules
from tests.tamna.positions import Seat, position


def table_of(number, levels=("hard", "mid", "hard", "mid")):
    """Return a game in which seat 1 counts as a person, so that offers are made, and its bots."""
    game = emptychair.new_game("tamna", seed=number, humans=[1], **with_house_rules(number))
    return game, levels[: game.seats]


@pytest.mark.parametrize("number", range(384 if FULL else 24))
def test_mid_and_hard_play_every_move_by_the_book(number):
    game, levels = table_of(number)
    books = [ByTheBook(game.view(seat), level == "hard") for seat, level in enumerate(levels)]
    for seat, decision in bot_moves(game, levels, number):
        expected = books[seat].move()
        if decision.why.full().key == "tamna.why.end.idle":
            assert levels[seat] == "mid"
            assert expected.split()[0] in ("road", "bank", "offer", "end")
        else:
            assert decision.move == expected


@pytest.mark.parametrize("number", range(9 if COMPILED else 2))
def test_a_move_and_its_reason_stay_the_same_when_the_secrets_of_others_change(number):
    game, levels = table_of(number, ("hard", "easy", "mid", "hard"))
    for count, (seat, decision) in enumerate(bot_moves(game, levels, number)):
        views = [game.view(seat).sample(count).view(seat)]
        if count % 40 == 0:
            views.append(emptychair.load_view(game.view(seat).to_json()))
        for view in views:
            again = emptychair.new_bot("tamna", levels[seat], 4 * number + seat).decide(view)
            assert (again.move, again.why.full()) == (decision.move, decision.why.full())


def test_a_public_reason_tells_only_of_the_board_or_is_the_same_for_every_such_move():
    public = defaultdict(set)
    for number in range(12):
        game, levels = table_of(number, ("hard", "mid", "easy", "hard"))
        for _, decision in bot_moves(game, levels, number):
            assert {decision.why.public().key, decision.why.full().key} <= catalogue().keys()
            public[decision.move.kind].add(decision.why.public())
    assert len(public) == 16  # all but `withdraw`
    varied = {kind for kind, reasons in public.items() if len(reasons) > 1}
    assert varied == {"settle", "city", "road", "dokkaebi"}
    assert not any(reason.args for kind in public.keys() - varied for reason in public[kind])


def test_an_idle_turn_is_told_only_in_the_full_reason():
    table = position(Seat([12], hand="clay, lumber"))
    idle = next(d for seed in range(50) if (d := table.decision("mid", seed)).move == "end")
    assert str(idle.why.public()) == "It ends its turn."
    assert "idled, as it does on 45% of its turns" in str(idle.why)


@pytest.mark.parametrize(
    ("level", "rivals", "least"), [("mid", "easy", 0.85), ("hard", "mid", 0.6)]
)
def test_each_level_beats_three_of_the_level_below(level, rivals, least):
    games, wins = 2000 if COMPILED else 200, 0
    for seed in range(games):
        levels = [level if seat == seed % 4 else rivals for seat in range(4)]
        game = emptychair.new_game("tamna", seed=seed)
        winners = finished(game, bot_moves(game, levels, seed)).result.winners
        wins += (seed % 4 in winners) / len(winners)
    assert wins / games >= least
