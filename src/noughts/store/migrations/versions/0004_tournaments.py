"""Tournaments, and the verdicts that they have yet to take in."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Text, text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        Column("code", Text, primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("state", Text, nullable=False),
        Column("touched_at", Double, nullable=False),
        Column("deadline", Double),
    )
    op.create_index("tournaments_by_touch", "tournaments", ["touched_at"])
    due = text("deadline IS NOT NULL")
    op.create_index(
        "tournaments_by_deadline",
        "tournaments",
        ["deadline"],
        sqlite_where=due,
        postgresql_where=due,
    )
    op.create_table(
        "verdicts",
        Column("token", Text, primary_key=True),
        Column("tournament", Text, nullable=False),
    )
