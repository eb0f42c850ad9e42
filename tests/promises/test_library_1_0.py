"""Programs that use every name and argument in the guides of release 1.0. Never rewrite them.

Arguments are passed by name, so renaming one fails here too.
"""

import json

import pytest

import emptychair
from emptychair.cli import run
from emptychair.envs import env

BOTS = {"tamna": "random easy mid hard expert", "vale": "random greedy tamer automa"}
OPTIONS = {
    "tamna": {
        "target": 10,
        "dokkaebi": False,
        "unlimited_pieces": True,
        "hidden_points": False,
        "dice": "deck",
        "offers": False,
    },
    "vale": {"solo": True, "change": False, "bonus": 10, "zones": "fire water earth wind dragon"},
}
games = pytest.mark.parametrize("name", ["tamna", "vale"])


def lacks(thing, names):
    return [name for name in names.split() if not hasattr(thing, name)]


def test_the_package():
    assert not lacks(emptychair, "Bot Game View Move Result Record COMPILED __version__")
    assert issubclass(emptychair.EmptyChairError, ValueError)
    for error in emptychair.MoveError, emptychair.OptionError, emptychair.RecordError:
        assert issubclass(error, emptychair.EmptyChairError)
    for error in emptychair.UnreadableMoveError, emptychair.IllegalMoveError:
        assert issubclass(error, emptychair.MoveError)
    decision = emptychair.Decision(move="end", why="Nothing is left.")
    assert (decision.move, decision.why) == ("end", "Nothing is left.")


@games
def test_the_options_and_the_bots(name):
    game = emptychair.new_game(name, 2, 1, **OPTIONS[name])
    assert game.options.items() >= OPTIONS[name].items()
    for bot in BOTS[name].split():
        assert callable(emptychair.new_bot(game=name, bot=bot, seed=1).decide)


@games
def test_a_game_and_its_record(name, tmp_path):
    setup = emptychair.new_game(name, 2, 3).record().setup
    game = emptychair.new_game(game=name, seats=2, seed=1, humans=[0], bots=["Mine"], setup=setup)
    assert (game.seats, game.to_move, game.result) == (2, [0], None)
    move = game.legal_moves(seat=0)[0]
    assert game.parse(notation=str(move).upper()) == move == str(move)
    assert move.kind == str(move).split()[0]
    game.play(seat=0, move=move, outcome=None, why="It came first.")

    game.record().save(path=tmp_path / "game.json")
    record = emptychair.load_record(path=tmp_path / "game.json")
    assert not lacks(record, "game options seats setup moves result secret_hash secret")
    assert emptychair.Record.from_json(value=record.to_json()).to_json() == record.to_json()
    assert record.replay(upto=len(record.moves)).to_move == game.to_move

    copy = game.clone()
    assert copy.playout() > 0
    assert not lacks(copy.result, "ending winners scores turns")


@games
def test_a_view(name):
    game = emptychair.new_game(name, 2, 1, humans=[0])
    game.play(0, move := game.legal_moves(0)[0])
    view = emptychair.load_view(data=game.view(seat=0).to_json())
    assert (view.seat, view.seats, view.result, list(view.humans)) == (0, 2, None, [0])
    assert (view.options, view.to_move) == (game.options, game.to_move)
    assert view.legal_moves() == game.legal_moves(0)
    last = view.history[-1]
    assert (last.seat, last.move, last.outcome) == (0, move, None)
    assert view.sample(seed=1).to_move == game.to_move


def test_tamnas_view_moves_and_reasons():
    game = emptychair.new_game("tamna", seed=7)
    view = game.view(0)
    decision = emptychair.new_bot("tamna", "hard", 1).decide(view=view)
    assert not lacks(decision.move, "corner edge tile victim")
    assert not lacks(decision.why, "public full")
    corner = decision.move.corner
    assert corner in view.open_corners()
    game.play(0, decision.move)

    assert not lacks(view, "phase turn current bank deck_size dokkaebi offer setup hand cards")
    assert not lacks(view, "longest_route greatest_force")
    assert view.production() == view.corner_production(corner=corner)
    assert not set(view.neighbours(corner=corner)) & set(view.open_corners())
    pieces = "settlements cities roads route_length generals points"
    for method in f"{pieces} production rates sites hand_size unplayed_cards".split():
        assert getattr(view, method)(seat=0) == getattr(view, method)()
    clay = view.card_count(seat=1)["clay"]
    assert (clay.least, clay.most, clay.expected) == (0, 0, 0)


def test_vales_view_and_moves():
    view = emptychair.new_game("vale", seed=7).view(0)
    assert not lacks(view, "round phase first choice ring discard deck_size unseen")
    for method in "score", "stones", "worth", "area", "hand", "hand_size":
        assert getattr(view, method)(seat=0) == getattr(view, method)()
    card = view.legal_moves()[0].card
    facts = view.card(card=card)
    assert facts.keys() >= {"id", "name", "family", "cost", "timings"}
    assert view.price(card=card, seat=0) == facts["cost"]


@pytest.mark.parametrize(("name", "actions"), [("tamna", 296), ("vale", 508)])
def test_an_environment(name, actions):
    table = env(game=name, seats=2, render_mode="ansi")
    table.reset(seed=1)
    assert table.metadata["name"] == f"{name}_v0"
    assert table.action_space("player_0").n == len(table.actions) == actions
    observation, *_ = table.last()
    assert max(part.stop for part in table.layout.values()) == len(observation["observation"])
    table.step(table.action_space("player_0").sample(observation["action_mask"]))
    assert table.game.view(0).history[-1].seat == 0
    assert table.render()


def test_the_arenas_json(capfd):
    assert run(["arena", "vale", "random", "random", "--games", "1", "--json"]) == 0
    results = json.loads(capfd.readouterr().out)
    assert results.keys() >= {"games", "unfinished", "seconds", "entrants"}
    fields = {"bot", "wins", "win_rate", "interval", "mean_score", "ms_per_decision"}
    assert results["entrants"][0].keys() >= fields
