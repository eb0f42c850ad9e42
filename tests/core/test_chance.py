import hashlib
import hmac
from collections import Counter

import pytest

from emptychair import RecordError
from emptychair.core.chance import SecretChance, seeded
from tests.core.games import GAMES, SECRET, live, reread


def draws(chance, count=20, bound=1000):
    return [chance.below(bound) for _ in range(count)]


def test_seeds_and_streams_repeat_themselves_and_differ_from_each_other():
    sources = [(seed, stream) for seed in (0, 1, -1, 2**32, 2**200) for stream in (0, 1)]
    runs = [tuple(draws(seeded(*source))) for source in sources]
    assert runs == [tuple(draws(seeded(*source))) for source in sources]
    assert len(set(runs)) == len(sources)


@pytest.mark.parametrize(
    "sample",
    [
        lambda: draws(seeded(1), 36_000, 36),
        lambda: [seeded(seed).below(36) for seed in range(36_000)],
    ],
    ids=["one seed", "the first draw of each seed"],
)
def test_draws_are_uniform(sample):
    counts = Counter(sample())
    chi_squared = sum((counts[face] - 1000) ** 2 / 1000 for face in range(36))
    assert chi_squared < 66.6  # exceeded once in a thousand, with 35 degrees of freedom


@pytest.mark.parametrize("make", [lambda: seeded(3), lambda: SecretChance(SECRET)])
def test_a_copy_goes_on_as_its_original_would(make):
    chance = make()
    draws(chance)
    assert draws(chance.copy()) == draws(chance)


def test_live_draws_follow_the_manuals_formula():
    digests = (hmac.new(SECRET, str(k).encode("ascii"), "sha256").hexdigest() for k in range(20))
    assert draws(SecretChance(SECRET)) == [int(digest, 16) % 1000 for digest in digests]


@pytest.mark.parametrize("name", GAMES)
def test_a_record_holds_the_hash_at_once_and_the_secret_only_at_the_end(name):
    early, late = live(name, entries=30).to_json(), live(name).to_json()
    assert early["secret_hash"] == late["secret_hash"] == hashlib.sha256(SECRET).hexdigest()
    assert "secret" not in early
    assert late["secret"] == SECRET.hex()
    assert reread(late).replay().result == live(name).result


def test_a_possible_roll_that_does_not_follow_from_the_secret_is_refused():
    data = live("tamna").to_json()
    index, roll = next(
        (index, move)
        for index, move in enumerate(data["moves"])
        if move["move"] == "roll" and len(set(move["outcome"].split())) == 2
    )
    roll["outcome"] = roll["outcome"][::-1]
    with pytest.raises(RecordError, match=f"move {index + 1} .*does not follow from the secret"):
        reread(data).replay()
    del data["secret"]
    assert reread(data).replay().result == live("tamna").result


def test_a_secret_must_match_its_hash():
    data = live("tamna").to_json() | {"secret": "00" * 32}
    with pytest.raises(RecordError, match="does not match its secret_hash"):
        reread(data).replay()
