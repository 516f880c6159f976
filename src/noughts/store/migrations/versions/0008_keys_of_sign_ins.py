"""A key to an account's seat lasts as long as the sign-in that it was given to.

Until now all of an account's sign-ins were given the same key, so note which those are.
"""

from alembic import op
from sqlalchemy import Column, Text, column, func, select, table, update

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("seekers", Column("sign_in", Text))
    op.add_column("players", Column("early_sign_ins", Text))
    players = table("players", column("id"), column("early_sign_ins"))
    sign_ins = table("sign_ins", column("fingerprint", Text), column("player"))
    theirs = select(func.aggregate_strings(sign_ins.c.fingerprint, " "))
    op.execute(
        update(players)
        .where(players.c.id.in_(select(sign_ins.c.player)))
        .values(early_sign_ins=theirs.where(sign_ins.c.player == players.c.id).scalar_subquery())
    )
