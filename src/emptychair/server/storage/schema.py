"""The tables as they are today. A change here needs a migration. Times are seconds since 1970."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

visitors = Table(
    "visitors",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # The next three are null for a guest. The key is the name as names are compared.
    Column("account", Text),
    Column("account_key", Text, unique=True),
    Column("password_hash", Text),
    Column("seen", Double, nullable=False),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("visitor", Text, ForeignKey("visitors.id", ondelete="CASCADE"), nullable=False),
    Column("seen", Double, nullable=False),
    Index("sessions_by_visitor", "visitor"),
)

# `state` is a `RoomState` as of the change `serial`. The other columns repeat it, for searching.
rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("serial", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("recorded", Boolean, nullable=False),
    Column("free_seats", Integer, nullable=False),
    Column("touched", Double, nullable=False),
    Index("rooms_by_age", "status", "recorded", "touched"),
)

# Each room's changes. The primary key is the version check: of two writers, one gets the serial.
changes = Table(
    "changes",
    metadata,
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("serial", Integer, primary_key=True, autoincrement=False),
    Column("data", Text, nullable=False),
)

# Rewritten with a room's state, so a win can be counted only once.
players = Table(
    "players",
    metadata,
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("visitor", Text, primary_key=True),
    Column("active", Boolean, nullable=False),
    Column("level", Text, nullable=False),
    Column("outcome", Text),
    Column("counted", Boolean, nullable=False),
    Index("players_by_visitor", "visitor"),
)

companions = Table(
    "companions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("visitor", Text, ForeignKey("visitors.id", ondelete="CASCADE"), nullable=False),
    Column("version", Integer, nullable=False),
    Column("game", Text, nullable=False),
    Column("level", Text, nullable=False),
    Column("outcome", Text),
    Column("scores", Text, nullable=False),
    Column("data", Text, nullable=False),
    Column("touched", Double, nullable=False),
    Index("companions_by_visitor", "visitor"),
)
