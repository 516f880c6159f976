"""Games, rounds, players and ratings."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        Column("token", Text, primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("state", Text, nullable=False),
        Column("phase", Text, nullable=False),
        Column("since", Double, nullable=False),
        Column("deadline", Double),
        Column("live_since", Double),
    )
    op.create_table(
        "seats",
        Column("token", Text, ForeignKey("games.token", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("key", Text, nullable=False),
        Column("player", Text),
    )
    op.create_table(
        "rooms", Column("name_key", Text, primary_key=True), Column("token", Text, nullable=False)
    )
    op.create_table(
        "rounds",
        Column("id", Text, primary_key=True),
        Column("settings", Text, nullable=False),
        Column("x_player", Text),
        Column("o_player", Text),
        Column("moves", Text, nullable=False),
        Column("winner", Text, nullable=False),
        Column("reason", Text, nullable=False),
        Column("ended_at", Double, nullable=False),
    )
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("account_key", Text),
        Column("guest_key", Text),
        Column("password_hash", Text),
        Column("created_at", Double, nullable=False),
        Column("wins", Integer, nullable=False),
        Column("draws", Integer, nullable=False),
        Column("losses", Integer, nullable=False),
    )
    op.create_table(
        "sign_ins",
        Column("fingerprint", Text, primary_key=True),
        Column("player", Text),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "ratings",
        Column("player", Text, primary_key=True),
        Column("variant", Text, primary_key=True),
        Column("rating", Double, nullable=False),
        Column("deviation", Double, nullable=False),
        Column("volatility", Double, nullable=False),
        Column("settled", Boolean, nullable=False),
        Column("rounds", Integer, nullable=False),
        Column("rated_at", Double, nullable=False),
    )
    op.create_table(
        "rating_changes",
        Column("round", Text, primary_key=True),
        Column("player", Text, primary_key=True),
        Column("variant", Text, nullable=False),
        Column("before", Double, nullable=False),
        Column("after", Double, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "seekers",
        Column("ticket", Text, primary_key=True),
        Column("node", Text, nullable=False),
        Column("player", Text),
        Column("browser", Text),
        Column("variant", Text, nullable=False),
        Column("rating", Double, nullable=False),
        Column("since", Double, nullable=False),
        Column("token", Text),
        Column("key", Text),
    )
    op.create_table(
        "uptime",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("seen_at", Double, nullable=False),
        Column("downtime", Double, nullable=False),
    )

    op.create_index("games_by_phase", "games", ["phase", "since"])
    op.create_index("seats_by_key", "seats", ["key"])
    op.create_index("rooms_by_token", "rooms", ["token"])
    op.create_index("sign_ins_by_expiry", "sign_ins", ["expires_at"])
    op.create_index("ratings_by_rank", "ratings", ["variant", "settled", "rating"])
    op.create_index("rating_changes_by_player", "rating_changes", ["player", "variant", "round"])
    _sparse_index("games", "deadline")
    _sparse_index("games", "live_since")
    _sparse_index("seats", "player")
    _sparse_index("rounds", "x_player", "id")
    _sparse_index("rounds", "o_player", "id")
    _sparse_index("players", "account_key", unique=True)
    _sparse_index("players", "guest_key")
    _sparse_index("sign_ins", "player")


def _sparse_index(table: str, *columns: str, unique: bool = False) -> None:
    name, where = f"{table}_by_{columns[0]}", text(f"{columns[0]} IS NOT NULL")
    op.create_index(name, table, columns, unique=unique, sqlite_where=where, postgresql_where=where)
