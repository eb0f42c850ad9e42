"""What holds for every kind of drill, over a few seeds, or 200 with EMPTYCHAIR_FULL=1."""

import hashlib
import json
import os
import random
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from emptychair.coach import drills, jobs
from emptychair.core.record import Record
from emptychair.core.words import Message, catalogue
from emptychair.server.protocol import coach as models
from tests.coach.drills.oracles import plays_out_right
from tests.core.games import GAMES

SEEDS = range(200 if os.environ.get("EMPTYCHAIR_FULL") else 3)
RESOURCES = ["clay", "lumber", "horsehair", "tangerine", "basalt"]
SAMPLES = 4

every_kind = pytest.mark.parametrize(
    ("game", "kind"), [(game, kind.name) for game in GAMES for kind in drills.course(game)]
)


def on_offer(drill, game):
    """Return every move that the table offers now, and its offers of up to two cards a side."""
    position = drill.position(game, answered=False)
    moves = [*drill.targets(game), *drill.choices(game), *position["legal"]]
    if position.get("you", {}).get("can_offer"):
        hand = position["players"][drill.seat]["hand"]
        addresses = ["", *(f" to {seat}" for seat in range(game.seats) if seat != drill.seat)]
        moves += [
            f"offer {f'{give} ' * given}for{f' {take}' * taken}{address}"
            for give in RESOURCES
            for take in RESOURCES
            for given, taken in [(1, 1), (1, 2), (2, 2)]
            for address in addresses
            if give != take and hand[give] >= given
        ]
    return moves


@cache
def answers(game, kind, seed):
    """Return a drill, and complete answers with their verdicts.

    They are its solution, and each first move or step off the solution, finished at random.
    """
    drill, chance, found = drills.find(game, kind, seed).drill, random.Random(seed), {}
    starts = [drill.solution]
    for kept in range(len(drill.solution)):
        offered = on_offer(drill, drill.attempt(drill.solution[:kept])[0].game)
        most = 60 if len(drill.solution) == 1 else 6
        starts += [
            [*drill.solution[:kept], m] for m in chance.sample(offered, min(most, len(offered)))
        ]
    for start in starts:
        moves = list(start)
        attempt, verdict = drill.attempt(moves)
        while verdict is None:
            offered = on_offer(drill, attempt.game)
            moves.append(
                "end" if "end" in offered and chance.random() < 0.3 else chance.choice(offered)
            )
            verdict = drill.answer(attempt, moves[-1])
        found[tuple(moves)] = verdict.right
    return drill, found


@every_kind
def test_it_is_solvable_and_a_wrong_answer_exists(game, kind):
    for seed in SEEDS:
        drill, found = answers(game, kind, seed)
        assert found[tuple(drill.solution)], seed
        assert not all(found.values()), seed
        for done, move in enumerate(drill.solution):
            offered = on_offer(drill, drill.attempt(drill.solution[:done])[0].game)
            assert move in offered or (move.startswith("offer") and offered), seed


@every_kind
def test_the_verdict_agrees_with_playing_the_answer_out(game, kind):
    for seed in SEEDS:
        drill, found = answers(game, kind, seed)
        for moves, right in found.items():
            assert plays_out_right(kind, drill, list(moves)) == right, (seed, moves)


def lookalikes(drill):
    """Return games with other hidden cards, of which the drill's table shows just the same."""
    view, shown = drill.game.view(drill.seat), drill.position(drill.game, answered=False)
    found = []
    for seed in range(2000):
        if drill.position(sample := view.sample(seed), answered=False) == shown:
            found.append(sample)
        else:
            # Only a development card that the question turns face up can differ.
            assert drill.face_up is not None
        if len(found) == SAMPLES:
            return found
    raise AssertionError("too few samples fit")


@every_kind
def test_no_hidden_card_changes_a_verdict(game, kind):
    for seed in SEEDS:
        drill, found = answers(game, kind, seed)
        for sample in lookalikes(drill):
            for moves, right in found.items():
                assert drill.attempt(list(moves), sample)[1].right == right, (seed, moves)


def messages_in(value):
    if isinstance(value, dict) and set(value) == {"key", "args"}:
        yield Message.from_json(value)
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from messages_in(part)


@every_kind
def test_what_is_sent_fits_the_protocol_and_has_words_and_can_be_played_on(game, kind):
    _, found = answers(game, kind, 0)
    for moves in [(), *{right: moves for moves, right in found.items()}.values()]:
        sent = json.loads(json.dumps(jobs.seeded_drill(game, kind, 0, ",".join(moves))))
        assert models.Drill(**sent).model_dump() == sent
        for message in messages_in(sent):
            assert set(re.findall(r"{(\w+)", catalogue()[message.key]["en"])) <= set(message.args)
        assert (sent["verdict"] is None) == (not moves)
        if moves and sent["result"] is None:
            replayed = Record.from_json(sent["verdict"]["record"]).replay()
            assert replayed.length == sent["log"][-1]["number"]


@every_kind
def test_a_link_keeps_its_position_and_question(game, kind):
    stored = json.loads(Path(__file__).with_name("links.json").read_text("utf-8"))
    assert [fingerprint(game, kind, seed) for seed in range(3)] == stored[f"{game}/{kind}"]


def test_no_link_depends_on_a_bot_that_searches_or_is_trained():
    program = """
import sys
from emptychair.coach import drills
from emptychair.core.registry import GAMES, game_spec
for game in GAMES:
    for kind in drills.course(game):
        posed = drills.find(game, kind.name, 0)
        drills.drill_json(posed, posed.drill.solution)
    print(*(n for n, bot in game_spec(game).bots.items() if bot.path.split(":")[0] in sys.modules))
"""
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert set(run.stdout.split()) - {"random"} == {"easy", "mid", "hard", "automa"}


@pytest.mark.parametrize("kind", ["discard", "request", "next_move", "plenty"])
def test_every_button_is_sometimes_right_and_none_most_of_the_time(kind):
    found = [drills.find("tamna", kind, seed).drill for seed in range(200)]
    right = Counter(drill.solution[0] for drill in found)
    assert set(right) == set(found[0].choices(found[0].game))
    assert max(right.values()) < 0.6 * len(found)
    for drill in found:
        players = drill.position(drill.game, answered=False)["players"]
        if drill.face_up is not None and drill.game.view(drill.face_up).cards["monopoly"]:
            assert all(player["hand"] is not None for player in players)


def fingerprint(game, kind, seed):
    drill = drills.find(game, kind, seed).drill
    moves = [(move.seat, move.move, move.outcome) for move in drill.game.record().moves]
    text = json.dumps([drill.seat, drill.question.args, moves])
    return hashlib.sha256(text.encode()).hexdigest()[:12]
