"""Periodic clean-up of idle tables, expired sessions and abandoned rooms."""

import asyncio
import contextlib
import logging
import time

from emptychair.live.refusal import RefusalError
from emptychair.server.http.context import Context
from emptychair.server.http.garbage import Collector
from emptychair.server.storage import listings, people

log = logging.getLogger("emptychair")


async def keep_house(context: Context) -> None:
    settings, swept = context.settings, time.monotonic()
    collector = Collector()
    while True:
        await asyncio.sleep(min(settings.heartbeat_seconds, settings.sweep_seconds))
        context.tables.forget_dead_processes()
        if time.monotonic() - swept >= settings.sweep_seconds:
            swept = time.monotonic()
            collector.collect_if_due(len(list(context.tables)))
            try:
                await _sweep(context)
            except RefusalError:
                pass  # the store is unavailable, and has said so
            except Exception:
                log.exception("Housekeeping failed")


async def _sweep(context: Context) -> None:
    settings, database = context.settings, context.database
    recently = time.monotonic() - settings.sweep_seconds - settings.heartbeat_seconds
    attended = sorted(
        table.id
        for table in context.tables
        if table.attendance.local or table.attendance.last_seated > recently
    )
    context.tables.evict_idle()
    await context.tables.check_sessions()
    await database.write(lambda connection: listings.touch(connection, attended))
    await database.write(
        lambda c: people.expire(c, settings.session_seconds, settings.empty_guest_seconds)
    )
    await _expire(context, "open", True, settings.open_room_seconds)
    await _expire(context, "playing", True, settings.running_room_seconds)
    await _expire(context, "playing", False, settings.running_room_seconds)
    await _expire(context, "finished", False, settings.unrecorded_seconds)


async def _expire(context: Context, status: str, recorded: bool, seconds: float) -> None:
    for room_id in await context.database.read(
        lambda connection: listings.untouched(connection, status, recorded, seconds)
    ):
        with contextlib.suppress(RefusalError):
            await context.rooms.expire(room_id, status)
