"""The companion's routes."""

import json
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from emptychair.server.storage.schema import companions
from emptychair.vale.companion.record import replay

STORED = json.loads((Path(__file__).parents[2] / "vale/companion-1.json").read_text("utf-8"))
WIN = ["take kappa", "take behemoth", "end", "resolve 60"]


class Phone:
    """One visitor's companion game, as last answered."""

    def __init__(self, client, **options):
        self.client = client
        self.game = client.ok("POST", "/api/companions", {"options": options})
        self.path = f"/api/companions/{self.game['id']}"

    def change(self, **fields):
        return {"id": uuid.uuid4().hex, "version": self.game["version"], **fields}

    def play(self, *steps):
        for step in steps:
            self.game = self.client.ok("POST", f"{self.path}/steps", self.change(step=step))
        return self

    def undo(self):
        self.game = self.client.ok("POST", f"{self.path}/undo", self.change())
        return self

    def stored(self):
        return self.client.ok("GET", self.path)


def test_a_new_game_takes_the_standard_options(shared_server):
    game = Phone(shared_server.visitor()).game
    assert game["options"] == {"change": True, "bonus": 0, "zones": "fire earth water wind dragon"}
    assert (game["position"]["stage"], game["result"]) == ("start", None)


def test_a_whole_game_survives_a_restart_and_downloads_as_its_record(start, database):
    server = start(database=database)
    phone = Phone(server.visitor(), **STORED["options"]).play(*STORED["steps"][:20])
    server.restart()
    phone.client = server.visitor(token=phone.client.token)
    assert phone.stored() == phone.game
    assert phone.play(*STORED["steps"][20:]).game["result"] == STORED["result"]
    download = phone.client.get(f"{phone.path}/record")
    assert download.json() == STORED
    assert download.headers["content-disposition"].startswith("attachment")


def test_a_game_stored_by_the_first_release_opens(shared_server):
    phone = Phone(shared_server.visitor())
    row = companions.update().where(companions.c.id == phone.game["id"])
    with shared_server.context.database.engine.begin() as connection:
        connection.execute(row, {"data": json.dumps({"record": STORED, "ids": ["first"]})})
    phone.game = phone.stored()
    assert phone.game["result"] == STORED["result"]
    assert phone.undo().game["position"]["stage"] == "tie"


def test_a_resent_step_or_undo_is_applied_once(shared_server):
    phone = Phone(shared_server.visitor()).play("take kappa", "take behemoth")
    for route, fields, steps in (("steps", {"step": "rob"}, 3), ("undo", {}, 2)):
        change = phone.change(**fields)
        first, phone.game = (phone.client.ok("POST", f"{phone.path}/{route}", change) for _ in "12")
        assert first == phone.game
        assert phone.game["position"]["steps"] == steps


def test_a_step_made_on_an_old_version_is_refused(shared_server):
    phone = Phone(shared_server.visitor())
    late = phone.change(step="turn imp")
    phone.play("turn kappa").undo()
    assert phone.client.refusal("POST", f"{phone.path}/steps", late) == "stale"
    assert phone.stored() == phone.game


def test_of_two_steps_at_one_moment_one_stands(shared_server):
    phone = Phone(shared_server.visitor())
    tabs = [shared_server.visitor(token=phone.client.token) for _ in range(2)]
    changes = [phone.change(step=step) for step in ("turn imp", "turn kappa")]
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda t, c: t.post(f"{phone.path}/steps", json=c), tabs, changes)
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert phone.stored()["position"]["steps"] == 1


@pytest.mark.parametrize(
    ("route", "fields", "code"),
    [
        ("steps", {"step": "turn <b>gorgon</b>"}, "unreadable_move"),
        ("steps", {"step": "end"}, "illegal_move"),
        ("steps", {"step": "turn " + "a" * 100}, "malformed"),
        ("steps", {"step": 3}, "malformed"),
        ("steps", {"step": "turn imp", "version": "0"}, "malformed"),
        ("steps", {"step": "turn imp", "version": 10**30}, "stale"),
        ("steps", {}, "malformed"),
        ("undo", {}, "nothing_to_undo"),
    ],
)
def test_a_bad_request_is_refused_and_changes_nothing(shared_server, route, fields, code):
    phone = Phone(shared_server.visitor())
    assert phone.client.refusal("POST", f"{phone.path}/{route}", phone.change(**fields)) == code
    assert phone.stored() == phone.game


@pytest.mark.parametrize("options", [{"zones": "fire"}, {"bonus": 101}, {"target": 8}])
def test_a_bad_option_is_refused(shared_server, options):
    assert (
        shared_server.visitor().refusal("POST", "/api/companions", {"options": options})
        == "bad_option"
    )


def test_to_anyone_else_a_game_does_not_exist(shared_server):
    phone, stranger = Phone(shared_server.visitor()).play("turn imp"), shared_server.visitor()
    for method, route, body in [
        ("GET", "", None),
        ("GET", "/record", None),
        ("POST", "/steps", phone.change(step="turn kappa")),
        ("POST", "/undo", phone.change()),
        ("DELETE", "", None),
    ]:
        assert stranger.refusal(method, phone.path + route, body) == "not_found"
    assert phone.stored() == phone.game


def test_a_game_in_progress_is_on_the_home_page_until_it_is_deleted(shared_server):
    phone = Phone(shared_server.visitor())
    [listed] = phone.client.ok("GET", "/api/lobby")["mine"]
    assert (listed["id"], listed["kind"]) == (phone.game["id"], "companion")
    phone.client.ok("DELETE", phone.path)
    assert phone.client.ok("GET", "/api/lobby")["mine"] == []
    assert phone.client.refusal("GET", phone.path) == "not_found"


def test_finished_games_are_in_the_profile_by_preset_and_count_for_no_level(shared_server):
    client = shared_server.visitor().sign_up("Boxed")
    Phone(client, bonus=10).play(*WIN)
    Phone(client, bonus=10).play(*WIN)
    Phone(client, bonus=100).play(*WIN)
    profile = client.ok("GET", "/api/profile")
    tallies = {(t["companion"], t["level"], t["played"], t["won"]) for t in profile["results"]}
    assert tallies == {(True, "harder", 2, 2), (True, "custom", 1, 0)}
    assert not any(game["counted"] for game in profile["history"])
    for game in profile["history"]:
        assert replay(client.ok("GET", game["record"])).result.scores == game["scores"]


def test_undoing_the_end_takes_a_game_out_of_the_results(shared_server):
    phone = Phone(shared_server.visitor()).play(*WIN).undo()
    assert phone.client.ok("GET", "/api/profile")["results"] == []
    assert phone.play("resolve 9").game["position"]["round"] == 2


def test_a_guest_keeps_their_game_on_signing_up(shared_server):
    phone = Phone(shared_server.visitor()).play("turn imp")
    phone.client.sign_up("Latecomer")
    assert phone.stored() == phone.game


def test_unfinished_games_are_limited(start):
    client = start(rooms_per_visitor=1).visitor()
    phone = Phone(client)
    assert client.refusal("POST", "/api/companions", {}) == "too_many_rooms"
    phone.play(*WIN)
    assert Phone(client).game["id"] != phone.game["id"]
