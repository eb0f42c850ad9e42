import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import emptychair
from emptychair import RecordError
from emptychair.core.record import read_record
from emptychair.core.seating import Seat
from tests.core.games import GAMES, finished, reread

both_games = pytest.mark.parametrize("name", GAMES)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

SAVED_AS = {
    "a byte-order mark": lambda data: json.dumps(data).encode("utf-8-sig"),
    "CRLF": lambda data: json.dumps(data, indent=4).replace("\n", "\r\n").encode(),
    "UTF-16": lambda data: json.dumps(data, ensure_ascii=False).encode("utf-16"),
    "UTF-16 with no mark": lambda data: json.dumps(data).encode("utf-16-be"),
    "tabs and sorted keys": lambda data: json.dumps(data, indent="\t", sort_keys=True).encode(),
    "decimal points": lambda data: re.sub(
        r'(?<="seat": )\d(?=, "move")', r"\g<0>.0", json.dumps(data)
    ).encode(),
    "unknown fields": lambda data: json.dumps({"event": "Friday night", **data}).encode(),
}


def first_drawing(data):
    """Return the index of the first move with a seat and an outcome."""
    moves = enumerate(data["moves"])
    return next(n for n, move in moves if move["seat"] is not None and "outcome" in move)


@both_games
@pytest.mark.parametrize("form", SAVED_AS)
def test_a_record_loads_the_same_however_it_was_saved(name, form, tmp_path):
    data = finished(name).to_json()
    data["seats"][0]["name"] = "\ud574\ub140 <b>"
    (tmp_path / "game.json").write_bytes(SAVED_AS[form](data))
    assert emptychair.load_record(tmp_path / "game.json").to_json() == data


@both_games
def test_notation_is_read_in_any_case_and_spacing(name):
    data = finished(name).to_json()
    for move in data["moves"]:
        for field in {"move", "outcome"} & set(move):
            move[field] = f" {move[field].upper().replace(' ', '  ')} "
    assert reread(data).replay().record().to_json() == finished(name).to_json()


def test_any_name_survives_saving(tmp_path):
    seats = (Seat('"\n\U0001f34a\ud800', None), Seat("Mid", "mid"))
    replace(finished("tamna"), seats=seats).save(tmp_path / "game.json")
    assert emptychair.load_record(tmp_path / "game.json").seats == seats


@both_games
def test_replay_stops_after_a_number_of_entries(name):
    record = finished(name)
    game = record.replay(upto=20)
    assert game.result is None
    assert game.record().to_json()["moves"] == record.to_json()["moves"][:20]


@pytest.mark.parametrize("upto", [-1, 10**6])
def test_replay_refuses_a_number_outside_the_record(upto):
    with pytest.raises(RecordError, match=f"Cannot replay {upto} moves"):
        finished("tamna").replay(upto)


@both_games
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"move": "juggle"}, "juggle"),
        ({"move": 7}, "'move' must be text"),
        ({"seat": 9}, "no seat 9"),
        ({"seat": None}, "'seat' is missing"),
        ({"seat": True}, "'seat' must be a whole number"),
        ({"outcome": None}, "'outcome' is missing"),
        ({"outcome": "9 9"}, "9"),
    ],
)
def test_a_damaged_entry_is_refused_with_its_number_and_the_cause(name, change, cause):
    data = finished(name).to_json()
    index = first_drawing(data)
    data["moves"][index] |= change
    with pytest.raises(RecordError, match=rf"damaged at move {index + 1} .*{cause}"):
        reread(data).replay()


def test_a_damaged_seat_is_refused_with_its_number():
    data = finished("tamna").to_json()
    data["seats"][1]["name"] = None
    with pytest.raises(RecordError, match=r"at seat 1\. The field 'name' must be text, not null"):
        reread(data)


@both_games
def test_a_wrong_result_is_refused(name):
    data = finished(name).to_json()
    data["result"]["scores"][0] += 1
    with pytest.raises(RecordError, match="its moves lead to"):
        reread(data).replay()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (b'{"format": "emptychair/1", "game": "tamna"', "not JSON"),
        (b'{"format": NaN}', "not a finite number"),
        (b'{"format": "caf\xe9"}', "not UTF-8"),
        (b"[]", "must be an object"),
        (b"{}", "'format' is missing"),
        (b'{"format": "emptychair/2"}', "A newer Empty Chair"),
        (b'{"format": "emptychair/1", "game": "go"}', "no game called 'go'"),
        (b"[" * 17 + b"1" + b"]" * 17, "nested more than 16"),
        (b"[" * 100_000, "nested more than 16"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(content, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(content)


def test_a_reason_that_the_catalogue_lacks_is_read_from_its_english():
    data = finished("tamna").to_json()
    data["moves"][0]["reason"] = {"full": {"key": "tamna.why.of_another_version", "args": {}}}
    assert reread(data).moves[0].why == data["moves"][0]["why"]


def test_a_playout_leaves_no_record():
    game = emptychair.new_game("tamna", seed=1)
    game.playout()
    with pytest.raises(RecordError, match="no record"):
        game.record()


def places(value):
    """Yield each container and key inside plain data."""
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def load_or_refuse(content):
    """Whatever loads must replay to a record that can be saved and read again."""
    try:
        again = read_record(content).replay().record()
    except RecordError as error:
        assert str(error).endswith((".", ")"))  # noqa: PT017 - refusing is one of two right ends
    else:
        assert read_record(again.to_text().encode()).to_json() == again.to_json()


def opening(name):
    return json.dumps(finished(name).replay(40).record().to_json())


ODD_VALUES = st.sampled_from(
    [None, True, -1, 0, 3, 2**31, 2**64, -(2**70), 1.5, "", "x", "\x00", "\ud800", "9" * 5000]
).flatmap(lambda value: st.sampled_from([value, [value], {"key": value}, [], {}]))


@both_games
@seeded
@given(place=st.integers(0, 2**32), value=ODD_VALUES, remove=st.booleans())
def test_a_record_with_a_changed_field_loads_or_is_refused(name, place, value, remove):
    data = json.loads(opening(name))
    spots = list(places(data))
    container, key = spots[place % len(spots)]
    if remove:
        del container[key]
    else:
        container[key] = value
    load_or_refuse(json.dumps(data).encode())


@both_games
@seeded
@given(place=st.integers(0, 2**32), cut=st.integers(0, 8), inserted=st.binary(max_size=4))
def test_a_record_with_changed_bytes_loads_or_is_refused(name, place, cut, inserted):
    content = opening(name).encode()
    at = place % len(content)
    load_or_refuse(content[:at] + inserted + content[at + cut :])


@pytest.mark.parametrize(("name", "option"), [("tamna", "target"), ("vale", "bonus")])
def test_an_option_written_as_8_point_0_is_8(name, option):
    solo = {"solo": True} if name == "vale" else {}
    data = emptychair.new_game(name, 2, 1, **{option: 8}, **solo).record().to_json()
    data["options"][option] = 8.0
    record = emptychair.Record.from_json(data)
    assert repr(record.options[option]) == repr(record.replay().options[option]) == "8"
    data["options"][option] = 8.5
    with pytest.raises(emptychair.EmptyChairError, match=r"8\.5"):
        emptychair.Record.from_json(data).replay()
