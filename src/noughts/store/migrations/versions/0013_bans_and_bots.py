"""Bans, bots, the operator's actions, and the key of a private server's cookie."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text, false

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    for table, name in (("players", "banned"), ("players", "bot"), ("seekers", "bot")):
        op.add_column(table, Column(name, Boolean, nullable=False, server_default=false()))
    op.add_column("rounds", Column("bots", Text))
    op.create_table(
        "operator_actions",
        Column("id", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("effect", Text),
        Column("log_line", Text),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "admission_key",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("secret", Text, nullable=False),
    )
