"""The nodes that share a database."""

from alembic import op
from sqlalchemy import Column, Double, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "nodes", Column("id", Text, primary_key=True), Column("seen_at", Double, nullable=False)
    )
