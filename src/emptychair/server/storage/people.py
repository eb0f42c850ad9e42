"""Guests, accounts and their sessions. Each function runs inside the caller's transaction."""

import hashlib
import secrets
import time
import unicodedata
from collections.abc import Collection

import sqlalchemy as sa

from emptychair.live.refusal import RefusalError
from emptychair.live.state import Visitor
from emptychair.server.storage.database import new_id
from emptychair.server.storage.schema import companions, players, sessions, visitors


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def account_key(name: str) -> str:
    """Return a name as names are compared, so that no two accounts differ only in form."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


_BY_SESSION = (
    sa.select(visitors.c.id, visitors.c.name, visitors.c.account, sessions.c.token_hash)
    .join(sessions)
    .where(sessions.c.token_hash == sa.bindparam("hash"))
)


def identify(connection: sa.Connection, token: str) -> Visitor | None:
    row = connection.execute(_BY_SESSION, {"hash": token_hash(token)}).first()
    return None if row is None else Visitor(*row)


def open_session(connection: sa.Connection, visitor: str) -> tuple[Visitor, str]:
    """Return the visitor with a new session, and its token, which is never stored."""
    token = secrets.token_urlsafe(32)
    row = {"token_hash": token_hash(token), "visitor": visitor, "seen": time.time()}
    connection.execute(sessions.insert(), row)
    found = identify(connection, token)
    assert found is not None
    return found, token


def new_guest(connection: sa.Connection, name: str | None = None) -> tuple[Visitor, str]:
    name = name or f"Guest {1000 + secrets.randbelow(9000)}"
    visitor = new_id()
    connection.execute(visitors.insert(), {"id": visitor, "name": name, "seen": time.time()})
    return open_session(connection, visitor)


def renew(connection: sa.Connection, visitor: Visitor) -> None:
    now = {"seen": time.time()}
    connection.execute(visitors.update().where(visitors.c.id == visitor.id), now)
    connection.execute(sessions.update().where(sessions.c.token_hash == visitor.session), now)


def close_session(connection: sa.Connection, visitor: Visitor) -> None:
    connection.execute(sessions.delete().where(sessions.c.token_hash == visitor.session))


def live_sessions(connection: sa.Connection, hashes: Collection[str]) -> set[str]:
    listed = list(hashes)
    found: set[str] = set()
    for first in range(0, len(listed), 5000):  # a statement's parameters are limited
        some = sessions.c.token_hash.in_(listed[first : first + 5000])
        found.update(connection.scalars(sa.select(sessions.c.token_hash).where(some)).all())
    return found


def rename(connection: sa.Connection, visitor: str, name: str) -> None:
    connection.execute(visitors.update().where(visitors.c.id == visitor), {"name": name})


def sign_up(connection: sa.Connection, guest: str, name: str, password_hash: str) -> None:
    """Turn a guest into an account. The id stays, and with it every seat."""
    update = visitors.update().where(visitors.c.id == guest, visitors.c.account.is_(None))
    try:
        done = connection.execute(
            update, {"name": name, "account": name, "account_key": account_key(name)}
        )
    except sa.exc.IntegrityError:
        raise RefusalError(409, "name_taken") from None
    if not done.rowcount:
        raise RefusalError(409, "signed_in")
    set_password(connection, guest, password_hash)


def set_password(connection: sa.Connection, visitor: str, password_hash: str) -> None:
    """Change a password, and end every session that the old one opened."""
    update = visitors.update().where(visitors.c.id == visitor)
    connection.execute(update, {"password_hash": password_hash})
    connection.execute(sessions.delete().where(sessions.c.visitor == visitor))


def find_account(connection: sa.Connection, name: str) -> tuple[str, str] | None:
    """Return an account's visitor id and password hash."""
    query = sa.select(visitors.c.id, visitors.c.password_hash)
    row = connection.execute(query.where(visitors.c.account_key == account_key(name))).first()
    return None if row is None else (row.id, row.password_hash)


def counted_wins(connection: sa.Connection, visitor: str | None, lock: bool = False) -> int | None:
    """Return an account's counted wins, or `None` for a guest.

    With `lock`, no other process counts one until this transaction ends.
    """
    if lock:
        connection.execute(
            sa.select(visitors.c.id).where(visitors.c.id == visitor).with_for_update()
        )
    wins = sa.select(sa.func.count()).where(players.c.visitor == visitor, players.c.counted)
    signed_up = sa.and_(visitors.c.id == visitor, visitors.c.account.is_not(None))
    count: int | None = connection.scalar(sa.select(wins.scalar_subquery()).where(signed_up))
    return count


def delete(connection: sa.Connection, visitor: str, heir: str | None = None) -> None:
    """Delete a visitor with their sessions. Their companion games pass to `heir`, or go too."""
    if heir is not None:
        theirs = companions.update().where(companions.c.visitor == visitor)
        connection.execute(theirs.values(visitor=heir))
    connection.execute(visitors.delete().where(visitors.c.id == visitor))


def expire(connection: sa.Connection, session_seconds: float, guest_seconds: float) -> None:
    """Delete unused sessions, and the guests who never played."""
    now = time.time()
    connection.execute(sessions.delete().where(sessions.c.seen < now - session_seconds))
    connection.execute(
        visitors.delete().where(
            visitors.c.account.is_(None),
            visitors.c.seen < now - guest_seconds,
            ~sa.exists().where(players.c.visitor == visitors.c.id),
            ~sa.exists().where(companions.c.visitor == visitors.c.id),
        )
    )
