"""The coach's work as jobs that any process can run: JSON in and out, and records as bytes."""

import gzip
import io
import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import lru_cache
from itertools import chain
from typing import Any

from emptychair.coach import drills, review
from emptychair.coach.hints import hints
from emptychair.coach.replay import frames
from emptychair.core.errors import RecordError
from emptychair.core.record import Record, read_record
from emptychair.core.registry import game_spec, load, load_view
from emptychair.core.words import Message

MOST_ENTRIES = 20_000

Json = dict[str, Any]


def hints_for(view: Json) -> Json:
    """Return the `Hints` for a view's JSON."""
    return {
        "hints": [
            {"move": str(advice.move), "chance": advice.chance, "why": advice.why.to_json()}
            for advice in hints(load_view(view))
        ]
    }


def checked(content: bytes) -> bytes:
    """Check an uploaded record, and strip its reasons and secret so that it is quick to read."""
    record: Record = _read(content).replay().record()
    bare = tuple(replace(move, why=None) for move in record.moves)
    return replace(record, moves=bare, secret=None, secret_hash=None).to_text().encode()


def replay_json(content: bytes, lean: bool = False) -> bytes:
    """Return a record's `Replay`. It is large, so the job encodes it too."""
    return b"".join(_replay_pieces(content, lean))


def replay_gzip(content: bytes, lean: bool) -> bytes:
    """Return `replay_json` compressed, without ever holding the whole of it."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=4) as file:
        file.writelines(_replay_pieces(content, lean))
    return packed.getvalue()


def _replay_pieces(content: bytes, lean: bool) -> Iterator[bytes]:
    record = _read(content)
    bots = game_spec(record.game).bots.values()
    reserved = {bot.seat for bot in bots if bot.needs.items() <= record.options.items()}
    replay = {
        "game": record.game,
        "seats": [
            {"name": seat.name, "bot": seat.bot, "playable": number not in reserved}
            for number, seat in enumerate(record.seats)
        ],
        "result": None if record.result is None else record.result.to_json(),
        "verified": record.secret is not None,
    }
    encode = json.JSONEncoder(separators=(",", ":"), default=Message.to_json).encode
    lead = encode(replay).removesuffix("}") + ',"frames":['
    for frame in frames(record, lean=lean):
        yield (lead + encode(vars(frame))).encode()
        lead = ","
    yield b"]}"


def _read(content: bytes) -> Record:
    record = read_record(content)
    if len(record.moves) > MOST_ENTRIES:
        raise RecordError(Message("coach.error.too_long", limit=MOST_ENTRIES))
    return record


@lru_cache(maxsize=2)
def _under_review(content: bytes) -> Record:
    return read_record(content)


def course(game: str) -> Json:
    """Return a game's `Course`."""
    return {"kinds": [drills.kind_json(kind) for kind in drills.course(game)]}


def seeded_drill(game: str, kind: str, seed: int, moves: str) -> Json:
    """Return a seed's `Drill`, after the `moves` of an answer so far, with commas between."""
    return drills.drill_json(drills.find(game, kind, seed), _listed(moves))


def recorded_drill(content: bytes, kind: str, upto: int, seat: int, moves: str) -> Json:
    """Return the `Drill` that a record holds for `seat` after `upto` entries."""
    return drills.drill_json(drills.pose_in(_read(content), kind, upto, seat), _listed(moves))


def _listed(moves: str) -> list[str]:
    return moves.split(",") if moves else []


def plan_review(content: bytes, seat: int) -> Json:
    """Return the plan for a `ReviewRun` of a `checked` record."""
    return {"seat": seat, **asdict(review.plan(_under_review(content), seat))}


def review_job(content: bytes, job: Json) -> list[Json] | None:
    """Run one of a `ReviewRun`'s jobs on its record."""
    record = _under_review(content)
    if job["kind"] == "luck":
        path = game_spec(record.game).luck
        return None if path is None else [asdict(seat) for seat in load(path)(record)]
    if job["kind"] == "missed":
        return drills.missed_chances(record, job["seat"])
    if job["kind"] == "chart":
        return [asdict(point) for point in review.chart(record, job["numbers"])]
    if job["kind"] == "screen":
        mistakes = review.screen(record, job["numbers"], job["effort"])
    else:
        mistakes = review.confirm(record, job["number"])
    return [_mistake_json(mistake) for mistake in mistakes]


class ReviewRun:
    """One review's progress. Run its `next_jobs` and `add_answers` until none is left."""

    def __init__(self, plan: Json) -> None:
        self._plan = plan
        self._jobs: list[Json] = [
            {"kind": "luck"},
            {"kind": "missed", "seat": plan["seat"]},
            *({"kind": "chart", "numbers": part} for part in plan["charts"]),
            *(
                {"kind": "screen", "numbers": part, "effort": plan["effort"]}
                for part in plan["screenings"]
            ),
        ]
        self._planned = len(self._jobs)  # the rest confirm what these find
        self._answers: list[Any] = []

    def next_jobs(self, most: int) -> list[Json]:
        """Return up to `most` jobs for `review_job`, which may run at the same time."""
        return self._jobs[len(self._answers) :][:most]

    def add_answers(self, answers: list[Any]) -> None:
        """Take the answers to the last `next_jobs`, in their order."""
        self._answers += answers
        if len(self._answers) == self._planned:
            suspects = review.suspects(map(_read_mistake, self._found("screen")))
            self._jobs += [{"kind": "confirm", "number": number} for number in suspects]

    def progress(self) -> Json:
        total = self._planned + review.SUSPECTS
        return {"type": "progress", "done": len(self._answers), "total": total}

    def result(self) -> Json:
        """Return the finished `Review`."""
        mistakes = review.costliest(map(_read_mistake, self._found("confirm")))
        return {
            "type": "review",
            "seat": self._plan["seat"],
            "decisions": self._plan["decisions"],
            "chart": self._found("chart"),
            "mistakes": [_mistake_json(mistake) for mistake in mistakes],
            "missed": self._found("missed"),
            "luck": self._answers[0],
        }

    def _found(self, kind: str) -> list[Json]:
        answered = zip(self._jobs, self._answers, strict=True)
        return list(chain(*(answer for job, answer in answered if job["kind"] == kind)))


def _mistake_json(mistake: review.Mistake) -> Json:
    return vars(mistake) | {"why": mistake.why.to_json()}


def _read_mistake(data: Json) -> review.Mistake:
    why = Message(data["why"]["key"], **data["why"]["args"])
    return replace(review.Mistake(**data), why=why)
