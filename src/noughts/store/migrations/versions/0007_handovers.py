"""Histories that are being moved into an account, or erased, a step at a time."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "handovers",
        Column("player", Text, primary_key=True),
        Column("newest", Text, primary_key=True),
        Column("account", Text),
    )
