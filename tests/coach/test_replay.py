import json

import pytest

from emptychair.coach.replay import frames
from tests.core.games import GAMES, finished


@pytest.mark.parametrize("name", GAMES)
def test_the_changes_up_to_a_frame_add_up_to_its_position(name):
    record, position = finished(name), {}
    for frame in frames(record):
        position |= frame.changes
        if frame.number % 25 == 0 or frame.number == len(record.moves):
            assert position == record.replay(frame.number).open_position()
    assert frame.number == len(record.moves)


@pytest.mark.parametrize("name", GAMES)
def test_lean_changes_give_the_same_positions_in_less_room(name):
    record, position, lean_position, sizes = finished(name), {}, {}, [0, 0]
    for frame, lean in zip(frames(record), frames(record, lean=True), strict=True):
        position |= frame.changes
        for path, value in json.loads(json.dumps(lean.changes)).items():
            part = lean_position
            *steps, last = path.split(".")
            for step in steps:
                part = part[int(step) if isinstance(part, list) else step]
            part[int(last) if isinstance(part, list) else last] = value
        assert lean_position == json.loads(json.dumps(position))
        sizes = sizes[0] + len(json.dumps(frame.changes)), sizes[1] + len(json.dumps(lean.changes))
    assert sizes[1] < sizes[0] / 2


def test_every_hand_is_open():
    record = finished("tamna")
    position = {}
    for frame in list(frames(record))[:41]:
        position |= frame.changes
    game = record.replay(40)
    hands = [dict(game.view(seat).hand) for seat in range(2)]
    assert [player["hand"] for player in position["players"]] == hands
    assert any(any(hand.values()) for hand in hands)


def test_reasons_are_in_full():
    record = finished("tamna")
    private = [
        (frame.why, move.why.full())
        for frame, move in zip(list(frames(record))[1:], record.moves, strict=True)
        if move.why.public() != move.why.full()
    ]
    assert private
    assert all(shown == full for shown, full in private)
