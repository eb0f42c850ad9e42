"""The companion's stored form. `companion-1.json` must open, unchanged, in every later release."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emptychair.cli import run
from emptychair.core.errors import RecordError
from emptychair.vale.companion.game import CompanionState
from emptychair.vale.companion.position import position_of
from emptychair.vale.companion.record import record_of, replay, undone

FILE = Path(__file__).parents[1] / "companion-1.json"
STORED = json.loads(FILE.read_text(encoding="utf-8"))


def with_step(number, step):
    return STORED | {"steps": [*STORED["steps"][: number - 1], step, *STORED["steps"][number:]]}


def test_a_record_of_the_first_release_opens():
    game = replay(STORED)
    assert (game.result.winners, game.result.scores, game.round) == ([0], [69, 69], 8)
    area = [card["card"] for card in position_of(game)["bot"]["area"]]
    assert area == ["kappa", None, "nessie", "mimic", "odin", "gi_rin"]
    assert record_of(game) == STORED


def test_steps_are_stored_in_one_spelling():
    game = CompanionState({})
    for step in ("  TURN  Hae-Tae ", "turn Dragon12", "Turn WATER  4", "score 007"):
        game.play(step)
    assert record_of(game)["steps"] == ["turn hae_tae", "turn eternity", "turn water 4", "score 7"]


def test_every_step_can_be_undone_back_to_the_start():
    game, positions = CompanionState(STORED["options"]), []
    for step in STORED["steps"]:
        positions.append(position_of(game))
        game.play(step)
    for before in reversed(positions):
        game = undone(game)
        assert (position_of(game), game.result) == (before, None)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([], "record"),
        (STORED | {"format": "emptychair-companion/2"}, "emptychair-companion/2"),
        (STORED | {"game": "tamna"}, "tamna"),
        (STORED | {"options": {"bonus": "lots"}}, "lots"),
        (STORED | {"steps": "end"}, "steps"),
        (with_step(9, "mark 4"), "9.*mark 4.*already a marker"),
        (with_step(3, 17), "3"),
        (with_step(45, "area 2"), r"winners=\[1\]"),
    ],
)
def test_a_damaged_record_is_refused_with_the_place_and_cause(record, cause):
    with pytest.raises(RecordError, match=cause):
        replay(record)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.integers(1, len(STORED["steps"])),
    st.sampled_from(STORED["steps"]),
    st.integers(0, 16),
    st.text(max_size=6),
)
def test_a_mutated_step_is_refused_or_gives_a_sound_record(number, step, cut, noise):
    steps = [*STORED["steps"][: number - 1], step[:cut] + noise]
    try:
        game = replay(STORED | {"steps": steps, "result": None})
    except RecordError:
        return
    assert position_of(replay(record_of(game))) == position_of(game)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_replay_command_tells_a_companion_game(tmp_path, capfd, encoding):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(STORED, indent=4, sort_keys=True), encoding, newline="\r\n")
    assert run(["replay", str(file)]) == 0
    output = capfd.readouterr().out
    assert "The bot steals Triton (water, 4) from you" in output
    assert output.endswith("You won in round 8: you 69, the bot 69.\n")
