"""The option that the commands which open the database share."""

from pathlib import Path
from typing import Annotated

import typer

from emptychair.core.errors import EmptyChairError
from emptychair.server.storage.location import locate

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="EMPTYCHAIR_DATABASE",
        metavar="URL",
        help="A SQLite file, or PostgreSQL's URL or settings.  [default: in your data folder]",
    ),
]


def existing_file(database: str | None) -> Path | None:
    """Return a SQLite database's file, which must exist, or `None` for PostgreSQL."""
    path = locate(database)
    if not isinstance(path, Path):
        return None
    if not path.is_file():
        raise EmptyChairError(f"There is no database at {path}.")
    return path
