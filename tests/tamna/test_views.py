import json
from itertools import islice

import pytest

import emptychair
from emptychair import COMPILED
from tests.tamna.games import finished, random_game
from tests.tamna.positions import Seat, opening, position

NOTHING = {"clay": 0, "lumber": 0, "horsehair": 0, "tangerine": 0, "basalt": 0}
PRICE = "horsehair, tangerine, basalt"


def shown(view):
    """Return all that a view tells, whether to a bot or to a browser."""
    seats = range(view.seats)
    return {
        "json": view.to_json(),
        "position": view.position(),
        "history": [repr(entry) for entry in view.history],
        "legal": view.legal_moves(),
        "seats": [(view.points(seat), view.card_count(seat), view.sites(seat)) for seat in seats],
        "sample": view.sample(1).open_position(),
    }


def with_secrets(stolen, bought):
    """Seat 1 robs seat 2 and buys a card, and neither is seen by seat 0."""
    seats = Seat([40], hand="lumber"), Seat(hand=PRICE), Seat([0], hand="clay, basalt")
    table = position(*seats).play("end", "roll = 3 4")
    return table.play(f"dokkaebi 0 2 = {stolen}", f"buy = {bought}", "end", "roll = 1 1").game


@pytest.mark.parametrize("seat", [0, None])
def test_a_view_stays_the_same_when_secrets_that_it_does_not_know_change(seat):
    one, other = with_secrets("clay", "point"), with_secrets("basalt", "general")
    assert shown(one.view(seat)) == shown(other.view(seat))
    assert shown(one.view(1)) != shown(other.view(1))


def test_a_stolen_card_is_known_to_thief_and_victim_and_a_bought_one_to_its_buyer():
    game = with_secrets("clay", "general")
    seen = [[entry.outcome for entry in game.view(seat).history[2:4]] for seat in (0, 1, 2, None)]
    assert seen == [["?", "?"], ["clay", "general"], ["clay", "?"], ["?", "?"]]


@pytest.mark.parametrize(("hidden", "points", "outcome"), [(True, 0, "?"), (False, 1, "point")])
def test_point_cards_are_secret_or_shown_when_bought(hidden, points, outcome):
    table = position(Seat(hand="2 horsehair, 2 tangerine, 2 basalt"), hidden_points=hidden)
    rival = table.play("buy = point", "buy = general").game.view(1)
    assert (rival.points(0), rival.unplayed_cards(0), table.points(0)) == (points, 2, 1)
    assert [entry.outcome for entry in rival.history] == [outcome, "?"]


def test_hands_and_point_cards_are_shown_once_the_game_is_over():
    table = position(Seat(hand="clay", cards="point", human=True))
    assert table.view.position()["players"][0]["hand"] is None
    table.play("resign")
    assert table.view.position()["players"][0]["hand"] == NOTHING | {"clay": 1}
    assert table.view.points(0) == 1


def test_a_view_never_tells_a_bots_level_or_its_reasons():
    game = emptychair.new_game("tamna", 2, seed=1, bots=["hard", "easy"])
    game.play(0, "settle 0", why="my little secret")
    assert not any(word in str(shown(game.view(1))) for word in ("hard", "easy", "little secret"))


@pytest.mark.parametrize("number", range(6 if COMPILED else 1))
def test_a_view_is_rebuilt_from_its_json_and_agrees_with_its_samples(number):
    game, moves = random_game(number)
    viewers, seen = [None, *range(game.seats)], set()
    for count, _ in enumerate(moves):
        moment = game.view(None).phase, min(count // 200, 2)
        if moment not in seen:
            seen.add(moment)
            seat = game.to_move[0] if game.to_move and count % 3 else viewers[count % len(viewers)]
            view, expected = game.view(seat), shown(game.view(seat))
            assert shown(emptychair.load_view(json.loads(json.dumps(view.to_json())))) == expected
            assert shown(view.sample(count).view(seat)) == expected


@pytest.mark.parametrize(
    "damage",
    [
        {"players": []},
        {"bank": {"clay": 20}},
        {"phase": "lunch"},
        {"seat": 7},
        {"current": -1},
        {"history": [{"seat": 0, "move": "fly"}]},
        {"setup": None},
    ],
)
def test_damaged_json_is_no_view(damage):
    with pytest.raises(emptychair.RecordError):
        emptychair.load_view(opening().view.to_json() | damage)


def test_a_view_follows_its_game_and_what_it_returns_can_be_changed_freely():
    table = opening()
    view = table.game.view(0)
    table.play("settle 12")
    before = shown(view)
    for value in (view.bank, view.hand, view.setup["tiles"][0]["corners"], view.legal_moves()):
        value.clear()
    view.history[0].seat = 3
    assert view.settlements() == [12]
    assert shown(view) == before


def test_a_view_describes_each_seat():
    me = Seat([0], [13], roads="0-4-8", hand="2 clay", cards="roads", generals=3)
    table = position(me, Seat([42], roads="42-46-50", hand="3 basalt"), dokkaebi_at=0)
    view = table.game.view(0)
    assert (view.hand, view.cards["roads"]) == (NOTHING | {"clay": 2}, 1)
    assert view.production() == NOTHING | {"clay": 5 + 2 * 3, "lumber": 2 * 2, "basalt": 2 * 4}
    assert view.rates(1) == dict.fromkeys(NOTHING, 4) | {"tangerine": 2}
    assert (view.sites(), view.sites(1), view.hand_size(1)) == ([], [50], 3)
    assert (view.roads(), view.route_length(), view.points()) == ([(0, 4), (4, 8)], 2, 5)
    assert (view.generals(), view.greatest_force, view.deck_size) == (3, 0, 21)


def test_a_view_describes_each_corner():
    view = opening().play("settle 12").view
    assert view.corner_production(12) == NOTHING | {"clay": 5, "tangerine": 3, "basalt": 4}
    assert view.neighbours(12) == [7, 8, 17]
    assert set(range(54)).difference(view.open_corners()) == {7, 8, 12, 17}


def test_a_view_describes_the_standing_offer():
    table = position(Seat(hand="clay"), Seat(), Seat()).play("offer clay for basalt", "decline")
    assert table.view.offer == {
        "proposer": 0,
        "give": NOTHING | {"clay": 1},
        "take": NOTHING | {"basalt": 1},
        "to": [1, 2],
        "waiting": [2],
        "counter": False,
    }


def test_a_helper_refuses_a_corner_or_seat_that_is_not_there():
    view = opening(2).view
    with pytest.raises(ValueError, match="no corner 54"):
        view.neighbours(54)
    with pytest.raises(ValueError, match="no corner -1"):
        view.corner_production(-1)
    with pytest.raises(ValueError, match="2"):
        view.points(2)
    with pytest.raises(ValueError, match="spectator has no seat"):
        view.points()


def test_playing_on_in_a_sample_leaves_the_game_alone_and_its_chance_unknown():
    game, moves = random_game(1)
    assert len(list(islice(moves, 200))) == 200
    before = shown(game.view(0))
    lengths = [game.view(0).sample(seed).playout() for seed in (1, 1, 2)]
    assert lengths[0] == lengths[1] != lengths[2]
    assert shown(game.view(0)) == before
    assert finished(game, moves).record() == finished(*random_game(1)).record()
