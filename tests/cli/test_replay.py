import json

import pytest

import emptychair
from emptychair.cli import run
from emptychair.core.chance import SecretChance, secret_hash
from emptychair.core.registry import start
from tests.arena.runs import refusal
from tests.bots import play_on

SECRET = bytes(range(32))


def play_out(game, bot):
    play_on(game, [bot] * game.seats)
    return game.record().to_json()


@pytest.fixture
def record():
    seating = emptychair.new_game("tamna", bots=["hard", "hard"]).seating
    return play_out(start(seating, SecretChance(SECRET)), "hard")


@pytest.fixture
def replay(tmp_path, capfd):
    def replay(record, *flags, encoding="utf-8"):
        (tmp_path / "game.json").write_text(json.dumps(record), encoding)
        return run(["replay", str(tmp_path / "game.json"), *flags]), *capfd.readouterr()

    return replay


@pytest.mark.parametrize(("name", "bot"), [("tamna", "hard"), ("vale", "random")])
def test_every_entry_is_printed_with_its_number(replay, name, bot):
    record = play_out(emptychair.new_game(name, seats=2, seed=1), bot)
    status, output, errors = replay(record)
    assert (status, errors) == (0, "")
    for number, entry in enumerate(record["moves"], 1):
        assert f"\n{number:>4}  {entry['move']}" in output
    assert f"Custom ({record['result']['winners'][0]}) won." in output
    assert f"Every move is legal ({len(record['moves'])} checked)." in output
    assert "verified" not in output


def test_reasons_are_printed_when_asked_for(replay, record):
    record["moves"][0] = {"seat": 0, "move": record["moves"][0]["move"], "why": "A hunch."}
    assert "Why:" not in replay(record)[1]
    output = replay(record, "--why")[1]
    assert "Why: A hunch." in output
    assert output.count("Why:") == len(record["moves"])


def test_outcomes_are_verified_against_the_secret(replay, record):
    output = replay(record, encoding="utf-16")[1]
    assert "Every outcome is verified against the game's secret" in output
    assert secret_hash(SECRET) in output


def test_a_changed_roll_is_caught_by_the_secret(replay, record):
    number, roll = next((n, m) for n, m in enumerate(record["moves"], 1) if m["move"] == "roll")
    roll["outcome"] = "1 2" if roll["outcome"] == "1 1" else "1 1"
    status, output, errors = replay(record)
    assert status == 2
    assert f"move {number} (roll)" in errors
    assert "does not follow from the secret" in errors
    assert f"\n{number - 1:>4}  " in output
    assert "legal" not in output


def test_a_record_that_lacks_its_secret_is_not_called_verified(replay, record):
    del record["secret"]
    assert "NOT verified" in replay(record)[1]


def test_an_unfinished_game_is_printed_so_far(replay, record):
    status, output, _ = replay(record | {"moves": record["moves"][:3], "result": None})
    assert status == 0
    assert "The game is unfinished." in output


@pytest.mark.parametrize("at", [0, 30, "last"])
def test_the_position_after_any_move_is_printed_and_saved(replay, record, tmp_path, at):
    at = len(record["moves"]) if at == "last" else at
    status, output, _ = replay(record, "--at", str(at), "--svg", str(tmp_path / "at.svg"))
    game = emptychair.Record.from_json(record).replay(at)
    assert status == 0
    assert output.endswith(f"\n\n{game}\n")
    assert f"\n{at + 1:>4}  " not in output.removesuffix(f"{game}\n")
    assert (tmp_path / "at.svg").read_text("utf-8") == game.to_svg()


def test_a_seats_replay_keeps_the_secrets_of_the_others(replay, record):
    moves = record["moves"]
    at, buy = next((n, move) for n, move in enumerate(moves, 1) if move["move"] == "buy")
    flags = "--why", "--at", str(at), "--seat"
    own, other = (replay(record, *flags, str(n))[1] for n in (buy["seat"], 1 - buy["seat"]))
    assert f"buy [{buy['outcome']}]" in own
    assert buy["why"] in own
    assert f"buy [{buy['outcome']}]" not in other
    assert "buy [?]" in other
    assert buy["why"] not in other
    assert other.endswith(
        f"{emptychair.Record.from_json(record).replay(at).view(1 - buy['seat'])}\n"
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--at -1", "from 0 to"), ("--at 9999", "not 9999"), ("--seat 2", "from 0 to 1, not 2")],
)
def test_a_move_or_seat_that_the_record_lacks_is_refused(replay, record, flags, cause):
    status, output, errors = replay(record, *flags.split())
    assert (status, output, cause in errors) == (2, "", True)


@pytest.mark.parametrize(
    ("name", "cause"), [("game.svg", "the record itself"), ("other.json", "must end in .svg")]
)
def test_a_picture_never_replaces_a_record(capfd, record, tmp_path, name, cause):
    for file in ("game.svg", name):
        (tmp_path / file).write_text(json.dumps(record))
    assert cause in refusal(capfd, "replay", tmp_path / "game.svg", "--svg", tmp_path / name)
    assert json.loads((tmp_path / name).read_text()) == record


def test_a_companions_record_is_checked_and_printed_too(replay):
    record = {"format": "emptychair-companion/1", "game": "vale", "options": {}}
    status, output, _ = replay(record | {"steps": ["turn kappa"]})
    assert (status, "1. turn kappa" in output) == (0, True)
    status, _, errors = replay(record | {"steps": ["turn kappa", "turn kappa"]})
    assert (status, "move 2" in errors) == (2, True)
    assert "no whole position" in replay(record | {"steps": []}, "--at", "0")[2]


def test_names_and_reasons_cannot_drive_the_terminal(replay, record):
    record["seats"][0]["name"] = "[red]해녀\x1b[2J\nEvery move"
    record["moves"][0] = {"seat": 0, "move": record["moves"][0]["move"], "why": "\x1b]0;x\x07"}
    output = replay(record, "--why")[1]
    assert r"[red]해녀\x1b[2J\nEvery move built a settlement." in output
    assert not {"\x1b", "\x07"} & set(output)


@pytest.mark.parametrize(
    ("content", "cause"), [("", "not JSON"), ("[]", "must be an object"), ("{}", "'format'")]
)
def test_what_is_no_record_is_refused_in_one_line(capfd, tmp_path, content, cause):
    (tmp_path / "game.json").write_text(content)
    assert cause in refusal(capfd, "replay", tmp_path / "game.json")


def test_a_missing_file_is_refused_in_one_line(capfd, tmp_path):
    assert "game.json: No such file" in refusal(capfd, "replay", tmp_path / "game.json")
