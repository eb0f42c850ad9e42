import sys
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import emptychair
from emptychair.arena.match import read_match
from emptychair.cli import run
from tests.arena.runs import UNRULY, arena, files, refusal, untimed


def records_in(folder):
    return [emptychair.load_record(path) for path in sorted(folder.iterdir())]


def test_the_json_agrees_with_the_records(capfd, tmp_path):
    bots = ["mid", "hard", "easy"]
    results, _ = arena(
        capfd, "tamna", *bots, "--games", 9, "--option", "target=10", "--records", tmp_path
    )
    records = records_in(tmp_path)
    assert list(results) == ["games", "unfinished", "seconds", "entrants"]
    assert (results["games"], results["unfinished"], len(records)) == (9, 0, 9)
    assert all(record.options["target"] == 10 for record in records)
    for bot, entrant in zip(bots, results["entrants"], strict=True):
        seats = [[seat.bot for seat in record.seats].index(bot) for record in records]
        played = [(seat, r.replay().result) for seat, r in zip(seats, records, strict=True)]
        wins = sum((seat in result.winners) / len(result.winners) for seat, result in played)
        low, high = entrant.pop("interval")
        assert Counter(seats) == {0: 3, 1: 3, 2: 3}
        assert 0 <= low <= wins / 9 <= high <= 1
        assert entrant.pop("ms_per_decision") > 0
        assert entrant == {
            "bot": bot,
            "wins": wins,
            "win_rate": wins / 9,
            "mean_score": sum(result.scores[seat] for seat, result in played) / 9,
        }


@pytest.mark.parametrize(
    "match",
    [
        ("tamna", "hard", "mid", "easy"),
        ("vale", f"{UNRULY}:Shuffler", "random"),
    ],
    ids=["built-in bots", "a bot that uses the global generator"],
)
def test_a_seed_gives_the_same_games_however_they_are_spread(capfd, tmp_path, match):
    def play(seed, jobs):
        folder = tmp_path / f"{seed}-{jobs}"
        flags = "--games", 10, "--seed", seed, "--jobs", jobs, "--records", folder
        return untimed(arena(capfd, *match, *flags)[0]), files(folder)

    results, records = play(seed=5, jobs=1)
    assert play(seed=5, jobs=3) == (results, records)
    assert not set(records.values()) & set(play(seed=6, jobs=1)[1].values())


def test_keeping_records_changes_no_result(capfd, tmp_path):
    command = "tamna", "hard", "mid", "easy", "--games", 6, "--jobs", 1
    kept, _ = arena(capfd, *command, "--records", tmp_path)
    assert untimed(arena(capfd, *command)[0]) == untimed(kept)


def test_each_entrant_has_each_seat_in_turn_and_every_order_comes_up():
    match = read_match("vale", ["random"] * 4, {})
    seatings = [tuple(match.seating(number)) for number in range(24)]
    assert seatings[:2] == [(0, 1, 2, 3), (3, 0, 1, 2)]
    assert len(set(seatings)) == 24
    for start in range(0, 24, 4):
        by_seat = zip(*seatings[start : start + 4], strict=True)
        assert all(sorted(sitters) == [0, 1, 2, 3] for sitters in by_seat)


def test_a_games_own_seed_plays_it_again_as_a_first_game():
    match = read_match("tamna", ["hard", "mid", "easy"], {})
    for number in range(6):
        alone = replace(match, seed=match.game_seed(number))
        assert alone.seating(0) == match.seating(number)
        assert alone.bot_seeds(0) == match.bot_seeds(number)


def test_seating_the_automa_sets_solo_and_keeps_it_in_seat_one(capfd, tmp_path):
    options = "--option", "bonus=10", "--option", "change=false"
    results, _ = arena(
        capfd, "vale", "automa", "random", "--games", 3, *options, "--records", tmp_path
    )
    assert [entrant["bot"] for entrant in results["entrants"]] == ["automa", "random"]
    records = records_in(tmp_path)
    assert results["entrants"][0]["mean_score"] == sum(r.result.scores[1] for r in records) / 3
    for record in records:
        assert [seat.bot for seat in record.seats] == ["random", "automa"]
        assert record.options.items() >= {"solo": True, "bonus": 10, "change": False}.items()


def test_names_ignore_letter_case_and_extra_spaces(capfd):
    plain, _ = arena(capfd, "tamna", "hard", "mid", "--games", 2, "--option", "target=10")
    loose, _ = arena(capfd, " TAMNA", "Hard ", " MID", "--games", 2, "--option", " Target = 10 ")
    assert untimed(loose) == untimed(plain)


def test_a_second_run_keeps_the_first_runs_records(capfd, tmp_path):
    arena(capfd, "tamna", "hard", "mid", "--games", 1, "--records", tmp_path)
    first = files(tmp_path)
    for _ in range(2):
        arena(capfd, "tamna", "mid", "mid", "--games", 1, "--records", tmp_path)
    assert len(files(tmp_path)) == 2
    assert files(tmp_path).items() > first.items()


def test_the_table_and_the_plot_show_the_results(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("[b]<&.py", "copy.py"):
        (tmp_path / name).write_text(UNRULY.read_text())
    command = ["vale", "[b]<&.py:Shuffler", "copy.py:Shuffler", "greedy", "greedy", "--games", "6"]
    results, _ = arena(capfd, *command)
    assert run(["arena", *command, "--plot", "plots/run.svg"]) == 0
    table = capfd.readouterr().out
    picture = ElementTree.parse("plots/run.svg").getroot()
    drawn = " ".join(picture.itertext())
    labels = ["[b]<&.py:Shuffler", "copy.py:Shuffler", "greedy #1", "greedy #2"]
    bars = [box for box in picture if box.get("class") == "wins"]
    widths = [float(bar.get("width")) for bar in bars]
    for label, entrant, width in zip(labels, results["entrants"], widths, strict=True):
        row = next(line for line in table.splitlines() if label in line)
        for figure in (entrant["win_rate"], *entrant["interval"]):
            assert f"{figure:.1%}" in row
            assert f"{figure:.1%}" in drawn
        assert f"{entrant['mean_score']:.2f}" in row
        assert label in drawn
        assert width / sum(widths) == pytest.approx(entrant["win_rate"], abs=0.001)
    assert "Seat 2" in table
    assert "Rounds: mean" in table
    assert any(box.get("class") == "games" for box in picture)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("chess hard hard", "no game called 'chess'"),
        ("tamna hard harder", "no bot called 'harder'"),
        ("tamna hard", "Name 2 to 4 bots"),
        ("tamna hard hard hard hard hard", "not 5"),
        ("tamna hard missing.py:Bot", "no bot file 'missing.py'"),
        ("tamna hard mybot.py", "as file.py:Class"),
        ("tamna hard hard --games 0", "--games"),
        ("tamna hard hard --games many", "--games"),
        ("tamna hard hard --jobs 0", "--jobs"),
        ("tamna hard hard --time-limit nan", "--time-limit"),
        ("tamna hard hard --option target", "name=value"),
        ("tamna hard hard --option target=99", "target cannot be '99'"),
        ("tamna hard hard --option seed=1", "no option called 'seed'"),
        ("tamna hard hard --plot wins.png", "must end in .svg"),
        ("vale automa automa", "Only one seat"),
        ("vale automa random random", "solo"),
        ("vale automa random --option solo=false", "solo=true"),
        ("vale random random --option solo=true", "automa"),
    ],
)
def test_bad_input_is_refused_in_one_line(capfd, command, cause):
    assert cause in refusal(capfd, "arena", *command.split())


def test_a_plot_that_cannot_be_written_is_refused_before_the_run(capfd, tmp_path):
    (tmp_path / "notes").write_text("")
    command = "arena", "tamna", "hard", "hard", "--plot", tmp_path / "notes" / "wins.svg"
    assert "wins.svg" in refusal(capfd, *command)


def test_a_cluster_without_the_extra_gets_an_install_hint(capfd, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "emptychair.arena.cluster.client", raising=False)
    line = refusal(capfd, "arena", "tamna", "hard", "hard", "--scheduler", "127.0.0.1:8786")
    assert 'pip install ".[dask]"' in line
