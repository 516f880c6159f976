"""Games, their seats, and finished rounds."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, ForeignKey, Integer, Text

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
    )
    op.create_index("games_by_phase", "games", ["phase", "since"])
    op.create_table(
        "seats",
        Column("token", Text, ForeignKey("games.token", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("key", Text, nullable=False),
        Column("player", Text),
    )
    op.create_index("seats_by_key", "seats", ["key"])
    op.create_index("seats_by_player", "seats", ["player"])
    op.create_table(
        "rounds",
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("token", Text, nullable=False),
        Column("number", Integer, nullable=False),
        Column("settings", Text, nullable=False),
        Column("x_player", Text),
        Column("o_player", Text),
        Column("moves", Text, nullable=False),
        Column("winner", Text, nullable=False),
        Column("reason", Text, nullable=False),
        Column("ended_at", Double, nullable=False),
    )
