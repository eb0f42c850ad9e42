import csv
from pathlib import Path

import pytest

import emptychair
from emptychair.arena.spreadsheet import as_text
from tests.arena.runs import UNRULY, arena, refusal


def read(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    "match",
    ["tamna hard mid hard", "vale greedy greedy random", "vale automa greedy --option bonus=10"],
)
def test_the_rows_agree_with_the_records_and_the_parts_add_up(capfd, tmp_path, match):
    flags = "--games", 6, "--records", tmp_path / "games", "--csv", tmp_path / "games.csv"
    arena(capfd, *match.split(), *flags)
    rows = iter(read(tmp_path / "games.csv"))
    for number, path in enumerate(sorted((tmp_path / "games").iterdir())):
        record = emptychair.load_record(path)
        result = record.result
        for seat, score in enumerate(result.scores):
            row = next(rows)
            assert (row["game"], row["seat"]) == (str(number + 1), str(seat))
            assert row["bot"] == record.seats[seat].bot == match.split()[1 + int(row["entrant"])]
            assert (row["place"] == "1") == (float(row["win"]) > 0) == (seat in result.winners)
            assert sum(map(int, list(row.values())[8:-3])) == int(row["score"]) == score
            assert (row["turns"], row["ending"]) == (str(result.turns), result.ending)
    assert next(rows, None) is None


def test_a_name_stays_text_and_an_unfinished_game_has_its_rows(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = "=1+1,\ubd07.py"
    Path(name).write_text(UNRULY.read_text())
    arena(capfd, "tamna", f"{name}:Raiser", "hard", "--games", 1, "--csv", "games.csv")
    assert Path("games.csv").read_bytes().startswith(b"\xef\xbb\xbfgame,")
    assert [
        (r["bot"], r["win"], r["score"], r["ending"], r["fault"]) for r in read("games.csv")
    ] == [
        (f"'{name}:Raiser", "0", "", "unfinished", "1"),
        ("hard", "0", "", "unfinished", "0"),
    ]


@pytest.mark.parametrize("name", ["=A1", "+A1", "-A1", "@A1", "\t=A1", "\uff1dA1"])
def test_every_start_of_a_formula_is_guarded(name):
    assert as_text(name) == f"'{name}"


def test_a_run_that_cannot_start_leaves_the_old_file(capfd, tmp_path):
    (sheet := tmp_path / "games.csv").write_text("kept")
    refusal(capfd, "arena", "tamna", f"{UNRULY}:Nobody", "hard", "--jobs", 1, "--csv", sheet)
    assert sheet.read_text() == "kept"
    assert ".csv" in refusal(capfd, "arena", "tamna", "hard", "hard", "--csv", tmp_path / "bot.py")
