"""What every game in the registry promises, at every table size and under its own bots' rules."""

import json
import random
from functools import cache

import pytest

import emptychair
from emptychair.core.registry import GAMES, game_spec
from tests.conformance import pig

MOMENTS = 12  # positions kept from each game
LONGEST = 20_000  # moves


def tables():
    for spec in [*map(game_spec, GAMES), pig.SPEC]:
        name = spec.name
        for seats in spec.seat_counts:
            yield f"{name}-{seats}", (name, seats, {})
        for bot, needed in spec.bots.items():
            if needed.needs:
                yield f"{name}-{bot}", (name, None, needed.needs)
    house_rules = {"target": 5, "discard_limit": 9, "friendly_dokkaebi": True}
    yield "tamna-house-rules", ("tamna", 3, house_rules)
    yield "tamna-duel", ("tamna", 2, game_spec("tamna").presets["duel"])


TABLES = dict(tables())
pytestmark = [pytest.mark.parametrize("table", TABLES), pytest.mark.usefixtures("third_game")]


def new(table, seed=3):
    name, seats, options = TABLES[table]
    return emptychair.new_game(name, seats, seed, **options)


def step(game, generator):
    seat = generator.choice(game.to_move)
    game.play(seat, generator.choice(game.legal_moves(seat)))


@cache
def history(table):
    """Return a clone after every move of one random game."""
    game, generator = new(table), random.Random(1)
    clones = [game.clone()]
    while game.result is None and len(clones) < LONGEST:
        step(game, generator)
        clones.append(game.clone())
    return clones


def finished(table):
    return history(table)[-1].clone()


def moments(table):
    """Return unfinished games from the first move to the last, that are the test's to change."""
    clones = history(table)[:-1]
    return [clones[(len(clones) - 1) * n // (MOMENTS - 1)].clone() for n in range(MOMENTS)]


def viewers(game):
    return [*range(game.seats), None]


def everything(game):
    """Return the whole position and history, secrets included."""
    return game.open_position(), game.to_move, game.result, [repr(e) for e in game.entries()]


def future(game):
    """Return how the game's own chance would go on."""
    twin = game.clone()
    return twin.playout(), twin.result


def through_json(data):
    return json.loads(json.dumps(data, allow_nan=False))


def test_a_game_ends_with_winners_and_then_waits_for_nobody(table):
    game = finished(table)
    assert set(game.result.winners) <= set(range(game.seats))
    assert game.result.winners or game.result.ending == "stalemate"
    assert len(game.result.scores) == game.seats
    assert game.to_move == []
    assert not any(game.legal_moves(seat) for seat in range(game.seats))
    with pytest.raises(emptychair.IllegalMoveError):
        game.play(0, game.entries()[-1].move)


def test_those_to_move_have_moves_and_each_is_listed_once(table):
    for game in history(table)[:-1:5]:
        assert game.to_move == sorted(set(game.to_move)) != []
        for seat in game.to_move:
            moves = game.legal_moves(seat)
            assert 0 < len(moves) == len(set(moves))
            assert list(game.view(seat).legal_moves()) == list(moves)
        assert not game.view(None).legal_moves()


def test_every_legal_move_plays_as_a_move_and_as_its_notation(table):
    for game in moments(table):
        for seat in game.to_move:
            for move in game.legal_moves(seat)[:20]:
                as_move, as_text = game.clone(), game.clone()
                as_move.play(seat, move)
                as_text.play(seat, f"  {move} ".upper())
                assert as_move.open_position() == as_text.open_position()
                assert repr(as_move.last_entry) == repr(as_text.last_entry)
                assert as_move.last_entry.previous is game.last_entry


def test_notation_reads_back_as_the_same_move(table):
    for game in history(table)[::5]:
        for seat in game.to_move:
            assert all(game.parse(str(move)) == move for move in game.legal_moves(seat))


def test_a_refused_move_says_why_and_changes_nothing(table):
    played = sorted({str(entry.move) for entry in finished(table).entries()})
    for game in moments(table):
        before = everything(game), future(game)
        mover = game.to_move[0]
        legal = game.legal_moves(mover)[0]
        attempts = [
            (seat, move, None)
            for seat in range(game.seats)
            for move in played[:: len(played) // 25 + 1]
            if move not in game.legal_moves(seat) and not move.startswith("offer")
        ]
        attempts += [(mover, junk, None) for junk in ("", "fly away", "\0", "9" * 5000, None, 3)]
        attempts += [(-1, legal, None), (game.seats, legal, None), (mover, legal, "nonsense")]
        for seat, move, outcome in attempts:
            with pytest.raises(emptychair.MoveError, match=r"\w \w"):
                game.play(seat, move, outcome)
        assert (everything(game), future(game)) == before


def test_another_games_move_is_refused(table):
    game = new(table)
    for name in set(GAMES) - {TABLES[table][0]}:
        other = emptychair.new_game(name, seed=1)
        with pytest.raises(emptychair.MoveError):
            game.play(game.to_move[0], other.legal_moves(other.to_move[0])[0])


def test_a_clone_is_independent_and_its_chance_goes_on_alike(table):
    for game in moments(table):
        before = everything(game)
        twin = game.clone()
        assert everything(twin) == before
        step(twin, random.Random(0))
        twin.playout()
        assert everything(game) == before
        after = everything(twin)
        step(game, random.Random(0))
        game.playout()
        assert everything(game) == everything(twin) == after


def test_a_seed_fixes_the_game_and_seeds_differ(table):
    assert future(new(table, 5)) == future(new(table, 5))
    assert len({future(new(table, seed))[0] for seed in range(5)}) > 1


def test_a_playout_ends_the_game_and_counts_its_moves(table):
    for game in moments(table):
        assert game.playout() > 0
        assert game.result is not None
        assert game.playout() == 0


def test_a_view_follows_its_game(table):
    game = new(table)
    view = game.view(0)
    before = view.to_json()
    step(game, random.Random(0))
    assert before != view.to_json() == game.view(0).to_json()


def test_a_view_comes_back_whole_from_its_json(table):
    for game in [*moments(table)[::3], finished(table)]:
        for seat in viewers(game):
            view = game.view(seat)
            data = view.to_json()
            assert through_json(data) == data
            loaded = emptychair.load_view(through_json(data))
            assert loaded.to_json() == data
            assert list(loaded.legal_moves()) == list(view.legal_moves())
            if game.result is None:
                assert loaded.position() == view.position()
                assert loaded.sample(3).open_position() == view.sample(3).open_position()


def test_games_that_differ_only_in_secrets_give_the_same_view_and_the_same_samples(table):
    def has_secrets(game):
        return game.view(None).sample(7).open_position() != game.open_position()

    clones = history(table)[:-1]
    secretive = list(filter(has_secrets, clones[:: len(clones) // 40]))
    assert secretive
    for game in secretive[:: len(secretive) // 8 + 1]:
        for seat in viewers(game):
            view = game.view(seat)
            seen = view.sample(7).view(seat)
            assert seen.to_json() == view.to_json()
            assert seen.position() == view.position()
            assert seen.sample(8).open_position() == view.sample(8).open_position()


def test_a_sample_is_a_whole_game_with_chance_of_its_own(table):
    game = moments(table)[MOMENTS // 2]
    before = everything(game), future(game)
    view = game.view(game.to_move[0])
    assert future(view.sample(1)) == future(view.sample(1))
    samples = [view.sample(seed) for seed in range(8)]
    assert all(sample.to_move == game.to_move for sample in samples)
    assert len({sample.playout() for sample in samples}) > 1
    assert (everything(game), future(game)) == before


def test_a_history_hides_nothing_but_words_of_outcomes(table):
    game = finished(table)
    for seat in viewers(game):
        for seen, true in zip(game.view(seat).history, game.entries(), strict=True):
            assert (seen.seat, seen.why, seen.previous) == (true.seat, None, None)
            assert str(seen.move).split()[0] == str(true.move).split()[0]
            words = zip((seen.outcome or "").split(), (true.outcome or "").split(), strict=True)
            assert all(word in ("?", real) for word, real in words)


def test_a_record_saves_loads_and_replays_to_any_point(table, tmp_path):
    game = finished(table)
    game.record().save(tmp_path / "game.json")
    record = emptychair.load_record(tmp_path / "game.json")
    assert record == game.record()
    assert everything(record.replay()) == everything(game)
    for moment in moments(table)[::3]:
        assert everything(record.replay(len(moment.entries()))) == everything(moment)
        assert moment.record().replay().result is None


def test_the_quick_bots_make_legal_moves_with_reasons_from_a_view_or_its_json(table):
    name, _, options = TABLES[table]
    for bot, spec in game_spec(name).bots.items():
        if spec.searches or spec.needs.items() - options.items():
            continue
        for game in moments(table)[::2]:
            seat = game.to_move[0]
            if spec.seat in (None, seat):
                view = game.view(seat)
                here = emptychair.new_bot(name, bot, 1).decide(view)
                sent = emptychair.load_view(through_json(view.to_json()))
                assert repr(emptychair.new_bot(name, bot, 1).decide(sent)) == repr(here)
                assert str(here.why)
                game.play(seat, here.move)
