"""Whole random games, with offers and counters, checked against a plain recount."""

from collections import Counter

import pytest

import emptychair
from emptychair import COMPILED, IllegalMoveError, Record
from emptychair.tamna.engine.cards import RESOURCES
from emptychair.tamna.engine.notation import _FIXED_MOVES
from emptychair.tamna.engine.state import PHASES
from tests.tamna.games import FULL, SETTINGS, finished, random_game, settings_of, with_house_rules
from tests.tamna.positions import everything
from tests.tamna.recount import CITY, ROAD, SETTLEMENT, Recount, holder_of

GAMES = 10_000 if FULL else len(SETTINGS) if COMPILED else 32
RECOUNTED_GAMES = len(SETTINGS) if FULL else 12 if COMPILED else 3
SHARES = 4  # for the tests to be spread over cores


def test_the_games_take_every_combination_of_seats_and_options_in_turn():
    assert len({str(settings_of(number)) for number in range(384)}) == 3 * 4 * 2**5
    for name in SETTINGS[0]:
        assert {settings_of(n)[name] for n in range(12)} == {each[name] for each in SETTINGS}


def check_cards(state):
    """Bank plus hands make 19 of each resource, with no count below zero."""
    total = overdrawn = state.bank
    for player in state.players:
        total += player.hand
        overdrawn |= player.hand
    assert total == 0x13_13_13_13_13
    assert not overdrawn & 0x80_80_80_80_80


def check_ending(game):
    view, result, recount = game.view(None), game.result, Recount(game.view(None))
    played = Counter(entry.move.kind for entry in view.history)
    held = sum(view.unplayed_cards(seat) for seat in range(game.seats))
    spent = sum(played[kind] for kind in ("general", "plenty", "monopoly", "roads"))
    assert held + spent == played["buy"] == 25 - view.deck_size
    assert all(recount.occupied().isdisjoint(recount.around[c]) for c in recount.occupied())
    assert result.scores == [score(game, recount, seat) for seat in range(game.seats)]
    if result.ending == "target":
        assert result.winners == [view.current]
        assert result.scores[view.current] >= game.options["target"]
    else:
        assert result.ending == "stalemate"
        assert result.winners == [s for s, n in enumerate(result.scores) if n == max(result.scores)]
    if not game.options["unlimited_pieces"]:
        for seat in range(game.seats):
            assert len(view.roads(seat)) <= 15
            assert len(view.settlements(seat)) <= 5
            assert len(view.cities(seat)) <= 4
    return played


def score(game, recount, seat):
    view = game.view(seat)
    awards = [view.longest_route, view.greatest_force].count(seat)
    return sum(recount.buildings(seat).values()) + 2 * awards + view.cards["point"]


@pytest.mark.parametrize("share", range(SHARES))
def test_random_games_end_keep_every_card_and_replay_from_their_records(share):
    played = Counter()
    for number in range(GAMES * share // SHARES, GAMES * (share + 1) // SHARES):
        game, moves = random_game(number, with_house_rules)
        for count, _ in enumerate(moves):
            check_cards(game.state)
            assert count < 50_000, f"game {number} does not end"
        played += check_ending(game)
        replayed = Record.from_json(game.record().to_json()).replay()
        assert replayed.result == game.result
        assert replayed.open_position() == game.open_position()
    assert len(played) == 17, "some kind of move was never made"


def listed(game, seat, kind):
    return [move.edge or move.corner for move in game.legal_moves(seat) if move.kind == kind]


@pytest.mark.parametrize("number", range(RECOUNTED_GAMES))
def test_cached_figures_equal_a_plain_recount_after_every_move(number):
    game, moves = random_game(number)
    view, seats = game.view(None), range(game.seats)
    recount, route_holder, force_holder, pieces = Recount(view), None, None, None
    for _ in moves:
        now = [(view.roads(seat), recount.buildings(seat)) for seat in seats]
        if now != pieces:  # the recount reads nothing else
            pieces = now
            figures = [
                (recount.route_length(seat), recount.production(seat), recount.rates(seat))
                for seat in seats
            ]
            sites = [
                [recount.road_sites(seat), recount.settlement_sites(seat), recount.city_sites(seat)]
                for seat in seats
            ]
            assert view.open_corners() == recount.open_corners()
        assert [(view.route_length(s), view.production(s), view.rates(s)) for s in seats] == figures
        route_holder = holder_of([length for length, _, _ in figures], 5, route_holder)
        force_holder = holder_of([view.generals(seat) for seat in seats], 3, force_holder)
        assert (view.longest_route, view.greatest_force) == (route_holder, force_holder)
        assert all(game.view(seat).points() == score(game, recount, seat) for seat in seats)
        if view.phase == "main":
            seat, hand = view.current, Counter(game.view(view.current).hand)
            builds = {"road": ROAD, "settle": SETTLEMENT, "city": CITY}
            for (kind, cost), places in zip(builds.items(), sites[seat], strict=True):
                assert listed(game, seat, kind) == (places if hand >= cost else [])


def test_exactly_the_listed_moves_can_be_played_and_any_other_changes_nothing():
    game, moves = random_game(28)  # it passes through every phase
    discards = [game.parse("discard" + f" {name}" * 4) for name in RESOURCES]
    phases = Counter()
    for _ in moves:
        phase = game.view(None).phase
        phases[phase] += 1
        if phases[phase].bit_count() > 1:  # each phase's 1st, 2nd, 4th, 8th... time
            continue
        before = everything(game)
        for seat in {*game.to_move, phases.total() % game.seats}:
            legal = game.legal_moves(seat)
            assert len(set(legal)) == len(legal)
            for move in legal:
                game.clone().play(seat, move)
            for move in {*_FIXED_MOVES, *discards}.difference(legal):
                with pytest.raises(IllegalMoveError, match=r"\w \w"):  # words, not a bare key
                    game.play(seat, move)
        assert everything(game) == before
    assert set(phases) == set(PHASES)


def test_a_history_is_the_same_whether_moves_come_as_objects_or_text_and_whenever_it_is_read():
    game = finished(*random_game(2))
    twin = emptychair.new_game("tamna", seed=2, **settings_of(2))
    for number, entry in enumerate(game.record().moves):
        twin.play(entry.seat, entry.move if number % 7 == 0 else twin.parse(entry.move))
        if number % 100 == 0:
            twin = twin.clone()
    assert twin.record() == game.record()
    assert everything(twin) == everything(game)


@pytest.mark.parametrize("number", range(12))
def test_a_playout_ends_the_game_from_any_position_and_keeps_every_card(number):
    game, moves = random_game(number)
    for _ in zip(range(number * 17), moves, strict=False):
        pass
    assert game.playout() > 0
    check_cards(game.state)
    recount = Recount(game.view(None))
    assert game.result.scores == [score(game, recount, seat) for seat in range(game.seats)]
    assert game.playout() == 0
    with pytest.raises(emptychair.RecordError):
        game.record()
