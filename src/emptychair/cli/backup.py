"""`emptychair backup`."""

import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from emptychair.cli.database import DatabaseOption, existing_file
from emptychair.cli.terminal import safe
from emptychair.core.errors import EmptyChairError
from emptychair.core.paths import user_path


def backup(
    target: Annotated[
        str, typer.Argument(metavar="[FILE]", help="A new file, or a folder for a dated one.")
    ] = ".",
    database: DatabaseOption = None,
) -> None:
    """Copy a SQLite database safely, even while it is in use."""
    source = existing_file(database)
    if source is None:
        raise EmptyChairError("This command copies SQLite databases. For PostgreSQL, use pg_dump.")
    file = user_path(target)
    if file.is_dir() or target.endswith(("/", os.sep)):
        file /= time.strftime("emptychair-%Y%m%d-%H%M%S.db")
    if file.exists():
        raise EmptyChairError(f"{file} already exists, and a backup never replaces a file.")
    if not file.parent.is_dir():
        raise EmptyChairError(f"There is no folder {file.parent}.")
    # The copy takes its name only when whole, so that a failed one cannot pass for a backup.
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".backup-") as folder:
        partial = Path(folder, "copy.db")
        partial.touch(0o600)
        try:
            with (
                closing(sqlite3.connect(source)) as live,
                closing(sqlite3.connect(partial)) as copy,
            ):
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
        except sqlite3.Error as error:
            raise EmptyChairError(f"{source} could not be copied: {error}.") from None
        if verdict != "ok":
            raise EmptyChairError(f"{source} is damaged, so it was not copied: {verdict}")
        os.replace(partial, file)
    print(f"Copied {safe(source)} to {safe(file)}")
