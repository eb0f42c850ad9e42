"""What the lobby and the profile show of a visitor, a game and a stored room, as JSON."""

from collections.abc import Collection, Sequence
from typing import Any

from emptychair.core.options import read_options
from emptychair.core.registry import GAMES, game_spec
from emptychair.live import bots, levels
from emptychair.live.state import DELETED, RoomState, Visitor

PAGE = 50  # games in a list


def me(visitor: Visitor, counted_wins: int) -> dict[str, Any]:
    """Return `Me`, whose level is that of the default game."""
    game = levels.default_game()
    return {
        "name": visitor.name,
        "account": visitor.account,
        "counted_wins": counted_wins,
        "wins_needed": levels.wins_needed(game),
        "default_level": levels.default_bot(game, counted_wins),
    }


def games(counted_wins: int, custom_bots: Collection[str] = ()) -> list[dict[str, Any]]:
    """Return a `GameInfo` for each game."""
    return [
        {
            "name": spec.name,
            "seat_counts": list(spec.seat_counts),
            "default_seats": spec.default_seats,
            "options": read_options(spec.options, {}),
            "bots": bots.names(spec.name, custom_bots),
            "default_bot": levels.default_bot(spec.name, counted_wins),
            "presets": {name: dict(options) for name, options in spec.presets.items()},
        }
        for spec in map(game_spec, GAMES)
    ]


def room_listing(room_id: str, state: RoomState, updated: float) -> dict[str, Any]:
    """Return a room's `Listing`."""
    return {
        "id": room_id,
        "game": state.game,
        "kind": state.kind,
        "status": state.status,
        "people": [place.name or DELETED for place in state.people],
        "bots": state.bots,
        "free_seats": len(state.vacancies(invited=False)),
        "level": state.level,
        "updated": updated,
    }


def past_room(room_id: str, state: RoomState, updated: float, visitor: str) -> dict[str, Any]:
    """Return a finished room's `PastGame`, for one of its players."""
    assert state.result is not None
    seat = state.own_seat(visitor)
    return room_listing(room_id, state, updated) | {
        "outcome": state.outcome(seat),
        "shared": state.outcome(seat) == "won" and len(state.result.winners) > 1,
        "seat": seat,
        "scores": state.result.scores,
        "counted": state.counted_win is not None,
        "record": f"/api/rooms/{room_id}/record",
    }


def companion_listing(
    game_id: str, game: str, level: str, outcome: str | None, updated: float, owner: Visitor
) -> dict[str, Any]:
    """Return a companion game's `Listing`."""
    return {
        "id": game_id,
        "game": game,
        "kind": "companion",
        "status": "playing" if outcome is None else "finished",
        "people": [owner.name],
        "bots": [],
        "free_seats": 0,
        "level": level,
        "updated": updated,
    }


def past_companion(
    listing: dict[str, Any], outcome: str, scores: Sequence[int], shared: bool
) -> dict[str, Any]:
    """Return a finished companion game's `PastGame`, from its `Listing`."""
    return listing | {
        "outcome": outcome,
        "shared": shared,
        "seat": 0,
        "scores": list(scores),
        "counted": False,
        "record": f"/api/companions/{listing['id']}/record",
    }
