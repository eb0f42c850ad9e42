"""Companion games, in which one person enters the steps of a game played at a real table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Protocol, Self

from emptychair.core.history import Result
from emptychair.core.options import OptionValue
from emptychair.core.registry import GAMES, game_spec, load
from emptychair.core.words import Message
from emptychair.live.levels import level_of
from emptychair.live.refusal import RefusalError

PERSON = 0  # the person's seat

# An older request that comes again is refused as stale, so it is not applied twice either.
_REMEMBERED_IDS = 16


class Companion(Protocol):
    """The class that `GameSpec.companion` names. Bad input raises `EmptyChairError`."""

    @classmethod
    def start(cls, options: Mapping[str, object]) -> Self: ...

    @classmethod
    def replay(cls, record: object) -> Self: ...

    @staticmethod
    def narrate(record: object) -> Iterator[str]:
        """Check a record, then tell its game in English, a line at a time."""

    def play(self, step: str) -> None: ...

    def undo(self) -> bool:
        """Take back the last step, and tell whether there was one."""

    def options(self) -> Mapping[str, OptionValue]:
        """Return the options that the person can choose."""

    def game_options(self) -> Mapping[str, OptionValue]:
        """Return the options of the same game played on screen, which name its preset."""

    def position(self) -> Mapping[str, object]:
        """Return what the page draws."""

    def scores(self) -> list[int]: ...

    def result(self) -> Result | None: ...

    def record(self) -> dict[str, Any]:
        """Return the game as JSON, with its `options` and its list of `steps`."""


@dataclass(frozen=True)
class Document:
    """A companion game as it is stored."""

    id: str
    version: int
    game: str
    level: str
    data: dict[str, Any]  # its `record`, and the `ids` of the latest requests
    outcome: Literal["won", "lost"] | None = None
    scores: Sequence[int] = ()


def companion_game() -> str:
    """Return the first game in the registry that has a companion."""
    return next(game for game in GAMES if game_spec(game).companion is not None)


def companion_class(game: str) -> type[Companion]:
    found: type[Companion] = load(game_spec(game).companion)
    return found


def create(game_id: str, options: Mapping[str, object]) -> tuple[Document, dict[str, Any]]:
    """Return a new game's document, and the `CompanionGame` to show once that is stored."""
    game = companion_game()
    companion = companion_class(game).start(options)
    level = level_of(game, companion.game_options())
    document = Document(game_id, 0, game, level, {"record": companion.record(), "ids": []})
    return document, _body(document, companion)


def show(document: Document) -> dict[str, Any]:
    """Return a stored game's `CompanionGame`."""
    return _body(document, _replay(document))


def change(document: Document, request: Mapping[str, Any]) -> tuple[Document, dict[str, Any]]:
    """Play the request's `step`, or undo if it has none, and return what to store and to show.

    If the request has been applied already, the same `document` comes back.
    """
    companion, ids = _replay(document), document.data["ids"]
    if request["id"] in ids:
        return document, _body(document, companion)
    if request["version"] != document.version:
        raise RefusalError(409, "stale", Message("companion.error.stale"))
    if "step" in request:
        companion.play(request["step"])
    elif not companion.undo():
        raise RefusalError(409, "nothing_to_undo", Message("companion.error.undo"))
    following = replace(document, version=document.version + 1)
    changed = _holding(following, companion, [*ids, request["id"]])
    return changed, _body(changed, companion)


def rebuilt(document: Document) -> Document:
    """Return a document from outside as its record makes it, or raise `EmptyChairError`."""
    companion = _replay(document)
    level = level_of(document.game, companion.game_options())
    return _holding(replace(document, level=level), companion, list(document.data["ids"]))


def leads_to(earlier: Document, later: Document) -> bool:
    """Tell whether `later` is the same game as `earlier`, with any number of further steps."""
    first, second = earlier.data["record"], later.data["record"]
    start = second["steps"][: len(first["steps"])]
    return bool(first["options"] == second["options"] and first["steps"] == start)


def _holding(document: Document, companion: Companion, ids: list[str]) -> Document:
    result = companion.result()
    return replace(
        document,
        data={"record": companion.record(), "ids": ids[-_REMEMBERED_IDS:]},
        outcome=None if result is None else "won" if PERSON in result.winners else "lost",
        scores=companion.scores(),
    )


def _replay(document: Document) -> Companion:
    try:
        return companion_class(document.game).replay(document.data["record"])
    except (ValueError, LookupError, TypeError) as error:
        raise RefusalError(409, "damaged_game") from error


def _body(document: Document, companion: Companion) -> dict[str, Any]:
    result = companion.result()
    return {
        "id": document.id,
        "version": document.version,
        "options": dict(companion.options()),
        "position": companion.position(),
        "result": None if result is None else result.to_json(),
    }
