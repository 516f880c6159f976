"""Arenas: their archived matches, and which entrants are present."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "archived_matches",
        Column("tournament", Text, primary_key=True),
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("pairing", Text, nullable=False),
    )
    op.create_table(
        "entrant_presence",
        Column("tournament", Text, primary_key=True),
        Column("entrant", Integer, primary_key=True, autoincrement=False),
        Column("seen_at", Double, nullable=False),
    )
