"""How long the service has been down in all, so that no player is charged for it."""

from sqlalchemy import Connection, insert, select, update

from noughts.store.schema import uptime


def beat(connection: Connection, now: float, lapse: float) -> float:
    """Record a sign of life, and return the total. A silence over `lapse` counts as downtime."""
    row = connection.execute(select(uptime).with_for_update()).first()
    if row is None:
        connection.execute(insert(uptime).values(id=1, seen_at=now, downtime=0.0))
        return 0.0
    silence = now - row.seen_at
    # A clock that was set back gives a negative silence, which keeps play time steady too.
    downtime: float = row.downtime + (silence if abs(silence) > lapse else 0.0)
    connection.execute(update(uptime).values(seen_at=now, downtime=downtime))
    return downtime
