"""Create the tables."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _required(**kinds: type) -> list[sa.Column[object]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _belongs_to(column: str, table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{table}.id"], ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "visitors",
        *_required(id=sa.Text, name=sa.Text, seen=sa.Double),
        sa.Column("account", sa.Text),
        sa.Column("account_key", sa.Text, unique=True),
        sa.Column("password_hash", sa.Text),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "sessions",
        *_required(token_hash=sa.Text, visitor=sa.Text, seen=sa.Double),
        sa.PrimaryKeyConstraint("token_hash"),
        _belongs_to("visitor", "visitors"),
    )
    op.create_table(
        "rooms",
        *_required(id=sa.Text, serial=sa.Integer, game=sa.Text, status=sa.Text, public=sa.Boolean),
        *_required(recorded=sa.Boolean, free_seats=sa.Integer, touched=sa.Double, state=sa.Text),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "changes",
        *_required(room=sa.Text, serial=sa.Integer, data=sa.Text),
        sa.PrimaryKeyConstraint("room", "serial"),
        _belongs_to("room", "rooms"),
    )
    op.create_table(
        "players",
        *_required(room=sa.Text, visitor=sa.Text, active=sa.Boolean),
        *_required(level=sa.Text, counted=sa.Boolean),
        sa.Column("outcome", sa.Text),
        sa.PrimaryKeyConstraint("room", "visitor"),
        _belongs_to("room", "rooms"),
    )
    op.create_table(
        "companions",
        *_required(id=sa.Text, visitor=sa.Text, version=sa.Integer, game=sa.Text, level=sa.Text),
        sa.Column("outcome", sa.Text),
        *_required(scores=sa.Text, touched=sa.Double, data=sa.Text),
        sa.PrimaryKeyConstraint("id"),
        _belongs_to("visitor", "visitors"),
    )
    op.create_index("rooms_by_age", "rooms", ["status", "recorded", "touched"])
    for table in ("sessions", "players", "companions"):
        op.create_index(f"{table}_by_visitor", table, ["visitor"])
