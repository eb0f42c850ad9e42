"""Reading `--database`: a SQLite file, or PostgreSQL's connection parameters."""

import re
from pathlib import Path
from typing import TypeAlias
from urllib.parse import quote, unquote

import platformdirs
import sqlalchemy as sa

from emptychair.core.errors import EmptyChairError
from emptychair.core.paths import user_path

Parameters: TypeAlias = dict[str, str]

_URL = re.compile(r"\s*(\w+)(?:\+\w+)?://(.*?)\s*", re.DOTALL)
_KEYWORD = re.compile(
    r"""(^|[\s;'"])(host|hostaddr|port|dbname|user|password|passfile|service|ssl\w+)\s*=""",
    re.IGNORECASE,
)
# A URL with a slip in its scheme, or with none. A single letter before the colon is a drive.
_NEARLY_A_URL = re.compile(r"://|^\s*(postgres(ql)?(:|//)|[^:/\\]{2,}:[^/\\]*@)", re.IGNORECASE)
# A URL's password, which may hold a bare `/`, `?` or `%`. Digits after the colon are a port.
_PASSWORD = re.compile(r"^([^:/@]*:)(?!\d+[/,?])([^@]*)@")
_SHOWN = ("service", "host", "hostaddr", "port", "dbname", "user")
# The text itself is never repeated, nor is the driver's message, as either may hold a password.
_UNREADABLE = (
    "The database's URL cannot be read. PostgreSQL takes postgresql://USER@HOST:PORT/NAME, "
    "or 'host=HOST dbname=NAME user=USER'."
)


def locate(database: str | None) -> Path | Parameters:
    """Read a file's path, a SQLite URL, or either of PostgreSQL's forms."""
    if not database:
        return platformdirs.user_data_path("emptychair", False) / "emptychair.db"
    if url := _URL.fullmatch(database):
        kind, rest = url[1].lower(), url[2]
        if kind in ("postgres", "postgresql"):
            rest = _PASSWORD.sub(lambda m: f"{m[1]}{quote(unquote(m[2]), safe='')}@", rest)
            return _parameters(f"postgresql://{rest}")
        if kind != "sqlite":
            raise EmptyChairError(f"The database must be SQLite or PostgreSQL, not '{kind}'.")
        return _sqlite_file(f"sqlite://{rest}")
    if _KEYWORD.search(database):
        return _parameters(database)
    if _NEARLY_A_URL.search(database):
        raise EmptyChairError(_UNREADABLE)
    return user_path(database)


def name_of(location: Path | Parameters) -> str:
    """Return what messages call a database. It holds no password."""
    if isinstance(location, Path):
        return str(location)
    return " ".join(["PostgreSQL", *(f"{k}={location[k]}" for k in _SHOWN if k in location)])


def _sqlite_file(url: str) -> Path:
    try:
        file = sa.make_url(url).database
    except (sa.exc.ArgumentError, ValueError):
        file = None
    if not file or file == ":memory:":
        raise EmptyChairError("A SQLite database needs a file, as in sqlite:///games.db.")
    return user_path(file)


def _parameters(text: str) -> Parameters:
    try:
        import psycopg  # noqa: PLC0415 - an extra
    except ImportError:
        raise EmptyChairError(
            "PostgreSQL needs its driver: install Empty Chair with the extra [postgresql]."
        ) from None
    try:
        found = {key: str(value) for key, value in psycopg.conninfo.conninfo_to_dict(text).items()}
    except (psycopg.Error, UnicodeError):
        raise EmptyChairError(_UNREADABLE) from None
    # A password can end up in another value, as when semicolons stand between the settings.
    swallowed = any(_KEYWORD.search(found.get(key, "").replace(",", " ")) for key in _SHOWN)
    if swallowed or "@" in found.get("host", "") or re.search(r"[^\d,]", found.get("port", "")):
        raise EmptyChairError(_UNREADABLE)
    return found
