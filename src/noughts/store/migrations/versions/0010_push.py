"""Web Push: the server's key, browsers' subscriptions, and the queue of notices."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, ForeignKey, Integer, Text, text

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "push_key",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("private_key", Text, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        Column("id", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("sign_in", Text, ForeignKey("sign_ins.fingerprint", ondelete="CASCADE")),
        Column("service", Text, nullable=False),
        Column("endpoint", Text, nullable=False),
        Column("p256dh", Text, nullable=False),
        Column("auth", Text, nullable=False),
        Column("contact", Text, nullable=False),
        Column("saved_at", Double, nullable=False),
        Column("paused_until", Double, nullable=False, server_default="0"),
    )
    op.create_index("push_subscriptions_by_player", "push_subscriptions", ["player"])
    op.create_index("push_subscriptions_by_age", "push_subscriptions", ["saved_at"])
    signed_in = text("sign_in IS NOT NULL")
    op.create_index(
        "push_subscriptions_by_sign_in",
        "push_subscriptions",
        ["sign_in"],
        sqlite_where=signed_in,
        postgresql_where=signed_in,
    )
    op.create_table(
        "push_notices",
        Column("token", Text, primary_key=True),
        Column("subscription", Text, primary_key=True),
        Column("service", Text, nullable=False),
        Column("version", BigInteger, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("kind", Text, nullable=False),
        Column("outcome", Text),
        Column("ready_at", Double, nullable=False),
        Column("due_at", Double, nullable=False),
        Column("tries", Integer, nullable=False),
    )
    op.create_index("push_notices_by_service", "push_notices", ["service", "due_at"])
