import json

from emptychair.coach import jobs, review
from emptychair.server.protocol import coach as models
from tests.core.games import finished


def as_json(value):
    return json.loads(json.dumps(value))


def test_a_review_runs_in_one_process_on_plain_data(monkeypatch):
    monkeypatch.setattr(review, "CHART_POINTS", 4)
    monkeypatch.setattr(review, "CONFIRMING_EFFORT", 0.05)
    content = jobs.checked(finished("tamna").to_text().encode())
    plan = as_json(jobs.plan_review(content, 0))
    run, kinds = jobs.ReviewRun(plan | {"screenings": plan["screenings"][:1], "effort": 0.05}), []
    while batch := as_json(run.next_jobs(3)):
        assert run.progress()["done"] == len(kinds) < run.progress()["total"]
        kinds += [job["kind"] for job in batch]
        run.add_answers([as_json(jobs.review_job(content, job)) for job in batch])
    assert kinds[:5] == ["luck", "missed", "chart", "screen", "confirm"]
    result = as_json(run.result())
    assert models.Review(**result).model_dump() == result
    assert (len(result["chart"]), len(result["luck"])) == (5, 2)


def test_a_replay_has_the_shape_that_the_protocol_declares():
    replay = json.loads(jobs.replay_json(finished("vale").to_text().encode()))
    assert models.Replay(**replay).model_dump() == replay
