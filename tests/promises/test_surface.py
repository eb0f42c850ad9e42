"""Every release's commands, flags, routes and fields remain. Never rewrite a stored list."""

import json
from pathlib import Path

from tests.promises.surface import surface

RELEASES = sorted(Path(__file__).parent.glob("release-*.json"))


def breaks(then, now):
    """List what a program written for `then` would miss in `now`."""
    found = [f"{name} is gone" for name in then["has"] if name not in now["has"]]
    for name, parts in now["has"].items():
        lost = set(then["has"].get(name, "").split()) - set(parts.split())
        found += [f"{name} lost {part}" for part in sorted(lost)]
    for route, parts in then["needs"].items():
        new = set(now["needs"].get(route, "").split()) - set(parts.split())
        found += [f"{route} now needs {part}" for part in sorted(new)]
    return found


def test_a_loss_or_a_new_demand_is_a_break_and_an_addition_is_not():
    then = {"has": {"GET /a": "x y", "Room": "id"}, "needs": {"GET /a": "x"}}
    now = {"has": {"GET /a": "x z", "GET /b": "w"}, "needs": {"GET /a": "x z", "GET /b": "w"}}
    assert breaks(then, now) == ["Room is gone", "GET /a lost y", "GET /a now needs z"]


def test_nothing_that_a_release_offered_is_gone():
    now = surface()
    assert RELEASES
    for release in RELEASES:
        assert breaks(json.loads(release.read_text("utf-8")), now) == [], release.name
