"""The heartbeat: which nodes live, what the time is, and how long the service has been down."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, literal, select, text, update

from noughts.store.database import is_postgres, upsert
from noughts.store.schema import nodes, seekers, uptime

LAPSE_SECONDS = 2.5
"""Nodes beat once a second. If all are silent for longer than this, the service was down."""
LIFE_SECONDS = 5.0
"""A node that is silent for this much play time is dead. An outage therefore kills none."""

_AS_A_MOVE_DOES = text(
    "LOCK TABLE games, rounds, players, ratings, rating_changes IN ROW EXCLUSIVE MODE"
)
"""This hinders no writer. It waits, as a move would, for the likes of `CREATE INDEX`."""


class Heartbeat(NamedTuple):
    ahead: tuple[float, float]
    """The database's clock is ahead of this machine's by something between these two."""
    downtime: float
    living: frozenset[str]


def beat(connection: Connection, node: str, *, alone: bool = False) -> Heartbeat:
    """With `alone`, the caller knows that no other node lives."""
    if is_postgres(connection):
        # While moves cannot be stored there must be no beat, or the clocks would run on.
        connection.execute(_AS_A_MOVE_DOES)
    first = upsert(connection, uptime).values(id=1, seen_at=_now(connection), downtime=0.0)
    connection.execute(first.on_conflict_do_nothing())
    # Locking this row makes the nodes beat one at a time.
    last = connection.execute(select(uptime).with_for_update()).one()
    asked, now, answered = time.time(), _now(connection), time.time()
    known = {} if alone else {r.id: r.seen_at for r in connection.execute(select(nodes))}

    # A clock that was set back gives a negative silence, which keeps play time steady too.
    silence = now - last.seen_at
    downtime = last.downtime + (silence if abs(silence) > LAPSE_SECONDS or not known else 0.0)
    connection.execute(update(uptime).values(seen_at=now, downtime=downtime))

    play = now - downtime
    living = {node} | {other for other, seen_at in known.items() if play - seen_at < LIFE_SECONDS}
    mine = upsert(connection, nodes).values(id=node, seen_at=play)
    connection.execute(mine.on_conflict_do_update(index_elements=["id"], set_={"seen_at": play}))
    if living != known.keys():
        connection.execute(delete(nodes).where(nodes.c.id.not_in(living)))
        connection.execute(delete(seekers).where(seekers.c.node.not_in(living)))
    return Heartbeat((now - answered, now - asked), downtime, frozenset(living))


def living(connection: Connection) -> frozenset[str]:
    return frozenset(connection.scalars(select(nodes.c.id)))


def retire(connection: Connection, node: str) -> None:
    connection.execute(delete(nodes).filter_by(id=node))
    connection.execute(delete(seekers).filter_by(node=node))


def ping(connection: Connection) -> None:
    connection.execute(select(literal(1)))


def _now(connection: Connection) -> float:
    if is_postgres(connection):
        return float(connection.scalar(text("SELECT extract(epoch FROM clock_timestamp())")))
    return time.time()
