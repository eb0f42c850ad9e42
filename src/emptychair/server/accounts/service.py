"""Signing up, in and out, and what that does to a visitor's seats."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from emptychair.live import lobby
from emptychair.live.refusal import RefusalError
from emptychair.live.state import RoomState, Visitor
from emptychair.server.protocol.bodies import Me
from emptychair.server.rooms.service import Rooms
from emptychair.server.storage import listings, people
from emptychair.server.storage.database import Database
from emptychair.server.tables.cache import Tables
from emptychair.server.tables.table import Table

SHORTEST_PASSWORD = 8

Session = tuple[Visitor, str]  # with its token

_hasher = PasswordHasher()


def hash_password(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise RefusalError(400, "short_password", length=SHORTEST_PASSWORD)
    return _hasher.hash(password)


def _verify(password_hash: str | None, password: str) -> bool:
    if password_hash is None:
        _hasher.hash(password)  # so that an unknown name takes as long as a wrong password
        return False
    with contextlib.suppress(VerificationError):
        return _hasher.verify(password_hash, password)
    return False


class Accounts:
    def __init__(self, database: Database, tables: Tables, rooms: Rooms) -> None:
        self._database = database
        self._tables = tables
        self._rooms = rooms
        self._hashing = ThreadPoolExecutor(1, "passwords")  # each hash takes 64 MB

    async def me(self, visitor: Visitor) -> Me:
        wins = await self._database.read(lambda c: people.counted_wins(c, visitor.id)) or 0
        return Me(**lobby.me(visitor, wins))

    async def _hash(self, password: str) -> str:
        return await asyncio.wrap_future(self._hashing.submit(hash_password, password))

    async def _authenticate(self, name: str | None, password: str) -> str:
        """Return the id of the account that `password` opens."""
        if name is None:
            raise RefusalError(403, "no_account")
        found = await self._database.read(lambda connection: people.find_account(connection, name))
        check = self._hashing.submit(_verify, found[1] if found else None, password)
        if not await asyncio.wrap_future(check) or found is None:
            raise RefusalError(401, "wrong_password")
        return found[0]

    async def _tables_of(self, visitor: str, *statuses: str) -> AsyncIterator[Table]:
        found = await self._database.read(lambda c: listings.rooms_of(c, visitor, statuses))
        for room_id in found:
            try:
                yield await self._tables.get(room_id)
            except RefusalError as error:
                if error.code not in ("no_room", "damaged_game"):
                    raise

    async def _reseat(self, table: Table, old: str, new: str | None, name: str | None) -> None:
        def edit(state: RoomState) -> None:
            seat = state.seat_of(old)
            if seat is not None:
                state.places[seat].visitor, state.places[seat].name = new, name
                state.host = new if state.host == old else state.host

        await self._rooms.edit(table, edit)

    async def rename(self, caller: Visitor, name: str) -> None:
        await self._database.write(lambda connection: people.rename(connection, caller.id, name))
        async for table in self._tables_of(caller.id, "open", "playing"):
            await self._reseat(table, caller.id, caller.id, name)

    async def sign_up(self, caller: Visitor, name: str, password: str) -> Session:
        if caller.account is not None:
            raise RefusalError(409, "signed_in")
        password_hash = await self._hash(password)

        def work(connection: sa.Connection) -> Session:
            people.sign_up(connection, caller.id, name, password_hash)
            return people.open_session(connection, caller.id)

        session = await self._database.write(work)
        # The old session has ended, so the new one must reach the browser whatever fails here.
        with contextlib.suppress(RefusalError):
            await self.rename(caller, name)
        return session

    async def sign_in(self, caller: Visitor, name: str, password: str) -> Session:
        """Open an account's session. A guest's games become the account's."""
        owner = await self._authenticate(name, password)
        session = await self._database.write(lambda c: people.open_session(c, owner))
        if caller.account is not None:
            await self._database.write(lambda connection: people.close_session(connection, caller))
            return session
        async for table in self._tables_of(caller.id):
            if table.state.seat_of(owner) is None:
                await self._reseat(table, caller.id, owner, session[0].name)
            else:
                await self._rooms.leave(table, caller.id)  # nobody holds two seats
        await self._database.write(lambda c: people.delete(c, caller.id, heir=owner))
        return session

    async def sign_out(self, caller: Visitor) -> Session:
        if caller.account is None:
            raise RefusalError(403, "no_account")  # a guest could never get their games back

        def work(connection: sa.Connection) -> Session:
            people.close_session(connection, caller)
            return people.new_guest(connection)

        return await self._database.write(work)

    async def change_password(self, caller: Visitor, password: str, new: str) -> Session:
        await self._authenticate(caller.account, password)
        password_hash = await self._hash(new)

        def work(connection: sa.Connection) -> Session:
            people.set_password(connection, caller.id, password_hash)
            return people.open_session(connection, caller.id)

        return await self._database.write(work)

    async def delete(self, caller: Visitor, password: str) -> Session:
        """Delete an account and its own games. Those shared with others lose its name."""
        await self._authenticate(caller.account, password)
        async for table in self._tables_of(caller.id, "open", "playing"):
            await self._rooms.leave(table, caller.id)
        shared = await self._database.write(lambda c: listings.delete_solitary(c, caller.id))
        for room_id in shared:
            await self._reseat(await self._tables.get(room_id), caller.id, None, None)

        def work(connection: sa.Connection) -> Session:
            people.delete(connection, caller.id)
            return people.new_guest(connection)

        return await self._database.write(work)

    def close(self) -> None:
        self._hashing.shutdown(cancel_futures=True)
