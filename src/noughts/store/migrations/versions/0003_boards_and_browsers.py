"""A quick match may be sought on a custom board, and a sign-in knows its browser."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for name in ("rows", "columns", "line"):
        op.add_column("seekers", Column(f"board_{name}", Integer))
    op.add_column("sign_ins", Column("browser", Text))
