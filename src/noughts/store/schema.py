"""The tables as they stand. Change them here and in a new migration; a test compares the two.

Times are Unix seconds.
"""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("token", Text, primary_key=True),
    # Rises with every write, and every write is conditional on it.
    Column("version", BigInteger, nullable=False),
    # A `Game` as JSON. The columns after it are derived from it, to be searched.
    Column("state", Text, nullable=False),
    # "invited", the game's status, or "closed".
    Column("phase", Text, nullable=False),
    # The moment from which that phase's time to live is counted.
    Column("since", Double, nullable=False),
    Index("games_by_phase", "phase", "since"),
)

# Derived from `games.state`, to find a game by a seat's key or holder.
seats = Table(
    "seats",
    metadata,
    Column("token", Text, ForeignKey("games.token", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("key", Text, nullable=False),
    Column("player", Text),
    Index("seats_by_key", "key"),
    Index("seats_by_player", "player"),
)

# Every round that had a result. These outlive their games.
rounds = Table(
    "rounds",
    metadata,
    # SQLite numbers rows by itself only in a column declared exactly INTEGER.
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("token", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("settings", Text, nullable=False),  # JSON
    Column("x_player", Text),
    Column("o_player", Text),
    Column("moves", Text, nullable=False),  # a JSON list of cells
    Column("winner", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("ended_at", Double, nullable=False),
)
