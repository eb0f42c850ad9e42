"""Signing up, in and out, and what that does to a visitor's seats."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from emptychair.core.words import Message
from emptychair.live import lobby
from emptychair.live.refusal import RefusalError
from emptychair.live.state import Visitor
from emptychair.server.protocol.bodies import Me
from emptychair.server.rooms.service import Rooms
from emptychair.server.storage import listings, people
from emptychair.server.storage.database import Database

SHORTEST_PASSWORD = 8
_ROOMS_AT_ONCE = 20  # whose changes then share a transaction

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
    def __init__(self, database: Database, rooms: Rooms) -> None:
        self._database = database
        self._rooms = rooms
        self._hashing = ThreadPoolExecutor(1, "passwords")  # each hash takes 64 MB

    async def me(self, visitor: Visitor) -> Me:
        wins = await self._database.read(lambda c: people.counted_wins(c, visitor.id)) or 0
        return Me(**lobby.me(visitor, wins))

    async def _hash(self, password: str) -> str:
        return await asyncio.wrap_future(self._hashing.submit(hash_password, password))

    async def _confirm(self, caller: Visitor, password: str) -> None:
        if caller.account is None:
            raise RefusalError(403, "no_account")
        if await self._authenticate(caller.account, password) is None:
            raise RefusalError(401, "wrong_password", Message("refusal.wrong_own_password"))

    async def _authenticate(self, name: str, password: str) -> str | None:
        """Return the id of the account that `password` opens, if it does."""
        found = await self._database.read(lambda connection: people.find_account(connection, name))
        check = self._hashing.submit(_verify, found[1] if found else None, password)
        return found[0] if await asyncio.wrap_future(check) and found else None

    async def _in_rooms_of(
        self, visitor: str, act: Callable[[str], Awaitable[None]], *statuses: str
    ) -> None:
        async def act_if_there(room_id: str) -> None:
            try:
                await act(room_id)
            except RefusalError as error:
                if error.code not in ("no_room", "not_seated"):
                    raise

        found = await self._database.read(lambda c: listings.rooms_of(c, visitor, statuses))
        for first in range(0, len(found), _ROOMS_AT_ONCE):
            await asyncio.gather(*map(act_if_there, found[first : first + _ROOMS_AT_ONCE]))

    async def _hand_over(self, old: str, new: str | None, name: str | None, *statuses: str) -> None:
        await self._in_rooms_of(
            old, lambda room_id: self._rooms.hand_over(room_id, old, new, name), *statuses
        )

    async def rename(self, caller: Visitor, name: str) -> None:
        await self._database.write(lambda connection: people.rename(connection, caller.id, name))
        await self._hand_over(caller.id, caller.id, name, "open", "playing")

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

    async def sign_in(self, caller: Visitor, name: str, password: str, resign: bool) -> Session:
        """Open an account's session. A guest's games become the account's.

        Nobody holds two seats, so where both are seated the guest must agree to `resign`.
        """
        owner = await self._authenticate(name, password)
        if owner is None:
            raise RefusalError(401, "wrong_password")
        if caller.account is None and not resign:
            count = await self._database.read(lambda c: listings.count_shared(c, caller.id, owner))
            if count:
                raise RefusalError(409, "seated_twice", count=count)
        session = await self._database.write(lambda c: people.open_session(c, owner))
        if caller.account is not None:
            await self._database.write(lambda connection: people.close_session(connection, caller))
            return session

        async def leave_if_shared(room_id: str) -> None:
            state = await self._rooms.stored_state(room_id)
            if state is not None and state.seat_of(owner) is not None:
                await self._rooms.leave(room_id, caller.id)

        await self._in_rooms_of(caller.id, leave_if_shared, "open", "playing")
        await self._hand_over(caller.id, owner, session[0].name)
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
        await self._confirm(caller, password)
        password_hash = await self._hash(new)

        def work(connection: sa.Connection) -> Session:
            people.set_password(connection, caller.id, password_hash)
            return people.open_session(connection, caller.id)

        return await self._database.write(work)

    async def delete(self, caller: Visitor, password: str) -> Session:
        """Delete an account and its own games. Games with other people stay, anonymised."""
        await self._confirm(caller, password)
        await self._in_rooms_of(
            caller.id, lambda room_id: self._rooms.leave(room_id, caller.id), "open", "playing"
        )
        await self._database.write(lambda c: listings.delete_solitary(c, caller.id))
        await self._hand_over(caller.id, None, None)

        def work(connection: sa.Connection) -> Session:
            people.delete(connection, caller.id)
            return people.new_guest(connection)

        return await self._database.write(work)

    def close(self) -> None:
        self._hashing.shutdown(cancel_futures=True)
