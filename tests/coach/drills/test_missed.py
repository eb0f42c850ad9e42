"""The chances that a review finds to have been missed, and bad requests for drills."""

import pytest

import emptychair
from emptychair.coach import drills, jobs
from tests.bots import play_on
from tests.core.games import GAMES

REVIEWED = [(game, kind.name) for game in GAMES for kind in drills.course(game) if kind.reviewed]


def played_on(game, kind, seed, solve):
    """Return a drill, and a record in which its player answers it, or just ends the turn."""
    drill = drills.find(game, kind, seed).drill
    if solve:
        answer = drill.solution
    elif kind in ("safe_city", "safe_card"):
        legal = [str(move) for move in drill.game.view(drill.seat).legal_moves()]
        allowed = [move for move in legal if drill.allows(drill.game, move)]
        answer = [next(move for move in allowed if not drill.attempt([move])[1].right)]
    elif kind == "best_turn":
        answer = []
    else:
        answer = ["end"]
    played = drill.attempt(answer if answer != ["end"] or kind == "monopoly" else [])[0].game
    turn = drill.game.turns()
    while played.result is None and played.turns() <= turn + 1:
        seat = played.to_move[0]
        legal = [str(move) for move in played.view(seat).legal_moves()]
        played.play(seat, "end" if "end" in legal else legal[0])
    return drill, played.record()


@pytest.mark.parametrize(("game", "kind"), REVIEWED)
def test_a_chance_is_reported_if_it_was_let_go_and_opens_as_the_same_drill(game, kind):
    drill, record = played_on(game, kind, 1, solve=False)
    chance = [c for c in drills.missed_chances(record, drill.seat) if c["kind"] == kind][-1]
    assert record.replay(chance["upto"]).turns() >= drill.game.turns()
    content, upto = record.to_text().encode(), drill.game.length
    sent = jobs.recorded_drill(content, kind, upto, drill.seat, ",".join(drill.solution))
    assert sent["question"] == drill.question.to_json()
    assert sent["verdict"]["right"]
    assert turns_reported(record, drill, kind) >= {drill.game.turns()}


def turns_reported(record, drill, kind):
    missed = drills.missed_chances(record, drill.seat)
    return {record.replay(each["upto"]).turns() for each in missed if each["kind"] == kind}


@pytest.mark.parametrize(("game", "kind"), REVIEWED)
def test_a_chance_that_was_taken_is_not_reported(game, kind):
    drill, record = played_on(game, kind, 1, solve=True)
    assert drill.game.turns() not in turns_reported(record, drill, kind)


@pytest.mark.parametrize(
    "options",
    [
        {"dice": "deck", "friendly_dokkaebi": True, "discard_limit": 9},
        {"dokkaebi": False, "offers": False, "hidden_points": False, "target": 5},
    ],
)
@pytest.mark.parametrize("bots", [["hard"], ["mid", "hard", "mid"], ["random", "easy"]])
def test_whatever_a_review_reports_can_be_solved_under_any_options(options, bots):
    for seed in range(2):
        game = emptychair.new_game("tamna", len(bots) + 1, seed, humans=[0], bots=bots, **options)
        record = play_on(game, ["mid", *bots]).record()
        for chance in drills.missed_chances(record, 0):
            drill = drills.pose_in(record, chance["kind"], chance["upto"], 0).drill
            assert drill.attempt(drill.solution)[1].right


@pytest.mark.parametrize(
    ("kind", "seed", "moves", "cause"),
    [
        ("none", 0, "", "no drill called none"),
        ("block", -1, "", "whole number from 0"),
        ("block", 0, "resign", "not a way to answer"),
        ("win", 0, "buy", "not a way to answer"),
        ("win", 0, "city 99", "city 99"),
        ("discard", 0, "clay,clay", "has been answered"),
        ("win", 0, "end," * 101, "at most 100 moves"),
    ],
)
def test_a_bad_request_names_its_cause(kind, seed, moves, cause):
    with pytest.raises(emptychair.EmptyChairError, match=cause):
        jobs.seeded_drill("tamna", kind, seed, moves)
