"""The companion, told what a person at the table would see of an on-screen solo game."""

import random
from collections import Counter
from functools import cache

import pytest

import emptychair
from emptychair.vale.cards.vocabulary import FAMILIES
from emptychair.vale.companion.faces import read_face
from emptychair.vale.companion.game import CompanionState
from emptychair.vale.companion.position import position_of

GAMES = 60
_EAGERNESS = {"summon": 30, "tame": 2, "remove": 0.02}


@cache
def solo_game(seed):
    """Return a game's options, and for each move its log and the position and result after it."""
    luck = random.Random(seed)
    zones = " ".join(luck.sample(FAMILIES, 5))
    options = {"change": seed % 2 == 0, "bonus": seed % 3 * 10, "zones": zones}
    game = emptychair.new_game("vale", seed=seed, humans=[0], solo=True, **options)
    story = [([], game.view(0).position(), None)]
    while game.result is None:
        seat = game.to_move[0]
        moves = game.legal_moves(seat)
        [move] = luck.choices(moves, [_EAGERNESS.get(str(each).split()[0], 1) for each in moves])
        events = [event.public.to_json() for event in game.narrate(seat, move)]
        story.append((events, game.view(0).position(), game.result))
    return options, story


def entered(card, way):
    face = read_face(card)
    return card if way == "names" else f"{FAMILIES[face.family]} {face.cost}"


def steps_for(event, ring, way):
    """Return what the person enters on seeing one line of the on-screen log."""
    match event["key"].removeprefix("vale.log."), event["args"]:
        case "mark", {"seat": 0, "card": card} if way != "fast":
            return [f"mark {ring.index(card) + 1}"]
        case "decision", {"card": card} if way != "fast":
            return [f"decision {entered(card, way)}"]
        case "discard_area", {"seat": 1, "target": card}:
            return [f"hit {FAMILIES[read_face(card).family]}"]
        case "walk", {"card": card} if way == "fast":
            return [f"take {entered(card, way)}"]
        case "lose", {"seat": 1}:
            return ["rob"]
        case "end", {"seat": 0}:
            return ["end"]
    return []


def assert_same_bot(companion, shown, way):
    bot = position_of(companion)["bot"]
    assert (bot["score"], bot["stones"]) == (shown["score"], shown["stones"])
    for row in ("hand", "area"):
        ours = [
            face["card"] if way == "names" else "{family} {cost}".format(**face)
            for face in bot[row]
        ]
        assert ours == [entered(card, way) for card in shown[row]]


@pytest.mark.parametrize("way", ["names", "two taps", "fast"])
def test_the_companion_runs_the_bot_just_as_the_solo_game_does(way):
    seen = Counter()
    for seed in range(GAMES):
        options, story = solo_game(seed)
        companion, ring, round = CompanionState(options), [], 0
        for events, position, result in story:
            seen.update(event["key"] for event in events)
            for step in [step for event in events for step in steps_for(event, ring, way)]:
                companion.play(step)
                seen[step.split()[0]] += 1
            if position["round"] == round and result is None:
                continue
            person, bot = position["players"]
            if round:
                companion.play(f"resolve {person['score']}")
            if companion.stage == "tie":
                companion.play(f"area {len(person['area'])}")
            assert_same_bot(companion, bot, way)
            assert companion.result == result
            round = position["round"]
            ring = [card["card"] for zone in position["zones"] for card in zone["cards"]]
            for card in ring if way != "fast" else []:
                companion.play(f"turn {entered(card, way)}")
    assert all(seen[each] for each in ("hit", "rob", "vale.log.steal"))
