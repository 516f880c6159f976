"""A quick match may be sought on a custom board."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for name in ("rows", "columns", "line"):
        op.add_column("seekers", Column(f"board_{name}", Integer))
