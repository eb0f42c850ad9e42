"""Checking that a database is ours to use, and bringing it to this version's schema."""

import logging
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from emptychair.core.errors import EmptyChairError

_MIGRATION_LOCK = 0x45_43_48_41_49_52  # any number that other programs are unlikely to take
_OUR_TABLES = {"visitors", "rooms", "changes"}  # every version has these


def upgrade(connection: sa.Connection, name: str, *, existing: bool = False) -> None:
    """Run the migrations that are due, or raise `EmptyChairError` and change nothing."""
    postgresql = connection.dialect.name == "postgresql"
    if postgresql:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    tables = set(sa.inspect(connection).get_table_names())
    in_use = tables >= _OUR_TABLES
    if existing and not in_use:
        raise EmptyChairError(f"The database {name} is empty, or is not Empty Chair's.")
    if "alembic_version" in tables and not in_use:
        raise EmptyChairError(
            f"The database {name} has another program's alembic_version table, and has been "
            "left as it is. Name an empty one with --database."
        )
    if postgresql:
        _check_encoding(connection, name, in_use=in_use)
    config = Config()
    scripts = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise EmptyChairError(
            f"The database {name} is from a newer version of Empty Chair, and has "
            "been left as it is. Upgrade Empty Chair, or name another with --database."
        )
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def _check_encoding(connection: sa.Connection, name: str, *, in_use: bool) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
    if encoding == "UTF8":
        return
    cause = f"The database {name} is in {encoding}, and names and chat need UTF-8."
    if not in_use:
        raise EmptyChairError(f"{cause} Make one with: createdb -E UTF8 -T template0 NAME")
    # Games that an earlier version stored there must still open.
    logging.getLogger("emptychair").warning("%s Move it to one that is, with pg_dump.", cause)
