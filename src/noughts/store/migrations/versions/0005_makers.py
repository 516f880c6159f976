"""Where each game was asked for from, so that no address takes more than its share."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "makers",
        Column("token", Text, ForeignKey("games.token", ondelete="CASCADE"), primary_key=True),
        Column("maker", Text, primary_key=True),
    )
    op.create_index("makers_by_maker", "makers", ["maker", "token"])
    op.add_column("seekers", Column("maker", Text))
    op.add_column("tournaments", Column("maker", Text))
