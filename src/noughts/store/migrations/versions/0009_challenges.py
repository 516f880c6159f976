"""Challenges, and the players from whom somebody takes none."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "challenges",
        Column("token", Text, ForeignKey("games.token", ondelete="CASCADE"), primary_key=True),
        Column("player", Text, nullable=False),
    )
    op.create_index("challenges_by_player", "challenges", ["player"])
    op.create_table(
        "blocks",
        Column("player", Text, primary_key=True),
        Column("blocked", Text, primary_key=True),
        Column("at", Double, nullable=False),
    )
    op.create_index("blocks_by_blocked", "blocks", ["blocked"])
