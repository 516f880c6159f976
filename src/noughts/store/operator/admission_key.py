"""The query for the secret from which a private server's cookie is made."""

from sqlalchemy import Connection, select

from noughts.store.database import upsert
from noughts.store.schema import admission_key


def get_or_store(connection: Connection, new: str) -> str:
    """The stored secret, which is `new` unless some node has stored one first."""
    first = upsert(connection, admission_key).values(id=1, secret=new)
    connection.execute(first.on_conflict_do_nothing())
    stored: str = connection.execute(select(admission_key.c.secret)).scalar_one()
    return stored
