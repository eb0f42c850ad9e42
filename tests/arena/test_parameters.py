import pytest

import emptychair
from emptychair.arena.entrant import read_entrant
from emptychair.core.bot_parameters import read_parameters, without_parameters
from emptychair.envs.lineup import Lineup
from tests.arena.runs import arena, refusal

TUNABLE = """
from emptychair import Decision

class Tunable:
    def __init__(self, seed, depth, word="none"):
        self.why = repr((depth, word))

    def decide(self, view):
        return Decision(view.legal_moves()[0], self.why)
"""


def test_values_are_typed_and_may_be_paths_or_lists():
    text = "C:\\lr=1\\bot.py:Bot: depth = 3,rate=1e-3,bold=True,net=D:\\a=b.zip,sizes=8,8"
    assert without_parameters(text) == "C:\\lr=1\\bot.py:Bot"
    expected = {"depth": 3, "rate": 0.001, "bold": True, "net": "D:\\a=b.zip", "sizes": "8,8"}
    assert repr(dict(read_parameters(text))) == repr(expected)


def test_each_entrant_is_built_with_its_own_parameters(capfd, tmp_path):
    (tmp_path / "bot.py").write_text(TUNABLE)
    bots = [f"{tmp_path}/bot.py:Tunable:{listed}" for listed in ("depth=1", "depth=2.5,word=Hi")]
    results, _ = arena(capfd, "vale", *bots, "--games", 1, "--records", tmp_path / "games")
    assert [entrant["bot"] for entrant in results["entrants"]] == bots
    record = emptychair.load_record(next((tmp_path / "games").iterdir()))
    assert [seat.bot for seat in record.seats] == ["Tunable:depth=1", "Tunable:depth=2.5,word=Hi"]
    reasons = {move.seat: str(move.why) for move in record.moves if move.seat is not None}
    assert reasons == {0: "(1, 'none')", 1: "(2.5, 'Hi')"}


@pytest.mark.parametrize(
    ("listed", "cause"), [("", "missing a required argument: 'depth'"), (":depth=1,wrod=2", "wrod")]
)
def test_parameters_that_do_not_fit_end_the_run(capfd, tmp_path, listed, cause):
    (tmp_path / "bot.py").write_text(TUNABLE)
    bot = f"{tmp_path}/bot.py:Tunable{listed}"
    assert cause in refusal(capfd, "arena", "vale", bot, "random", "--jobs", 1)


@pytest.mark.parametrize(("game", "bot"), [("tamna", "expert"), ("vale", "tamer")])
def test_effort_reaches_a_searching_bot_in_the_arena_and_in_an_environment(game, bot):
    entrant = read_entrant(game, f" {bot.title()} : Effort=0.01")
    assert entrant.label == f"{bot}:effort=0.01"
    _, bots = Lineup(game, 2, {}, entrant.label, seat=0).deal(1)
    assert entrant.load(game)(seed=1)._effort == bots[1]._effort == 0.01


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("hard:effort=2", "hard takes no parameters"),
        ("expert:depth=2", "takes effort and seconds, not 'depth'"),
        ("expert:effort=0", "above 0"),
        ("expert:effort=lots", "not 'lots'"),
        ("expert:effort=nan", "not 'nan'"),
        ("expert:effort=1e300", "at most"),
        ("expert:effort=1,effort=2", "sets effort twice"),
        ("expert:seed=1", "gives a bot its seed"),
        ("expert:0.5", "name=value"),
        ("bot.py:Bot:depth", "name=value"),
        ("export:effort=1", "no bot called 'export'"),
    ],
)
def test_bad_parameters_are_refused_in_one_line(capfd, bot, cause):
    assert cause in refusal(capfd, "arena", "tamna", bot, "hard")
