"""The query for the server's VAPID key."""

from sqlalchemy import Connection, select

from noughts.store.database import upsert
from noughts.store.schema import push_key


def get_or_store(connection: Connection, new: str) -> str:
    """The stored private key, which is `new` unless some node has stored one first."""
    first = upsert(connection, push_key).values(id=1, private_key=new)
    connection.execute(first.on_conflict_do_nothing())
    stored: str = connection.execute(select(push_key.c.private_key)).scalar_one()
    return stored
