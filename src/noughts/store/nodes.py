"""The heartbeat: which nodes are running, the database's time, and the total downtime."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, literal, select, text, true, update

from noughts.store.database import is_postgres, upsert
from noughts.store.schema import nodes, seekers, uptime

OUTAGE_SECONDS = 2.5
"""Nodes beat once a second. If all are silent for longer than this, the service was down."""
NODE_TIMEOUT_SECONDS = 5.0
"""A node that is silent for this much play time is dead. Outages do not count."""

_LOCK_LIKE_A_MOVE = text(
    "LOCK TABLE games, rounds, players, ratings, rating_changes IN ROW EXCLUSIVE MODE"
)
"""A lock that blocks no writer, and makes the heartbeat wait whenever moves would."""


class Heartbeat(NamedTuple):
    """What a node learns from one heartbeat."""

    clock_offset: tuple[float, float]
    """The database's clock is ahead of this machine's by something between these two."""
    downtime: float
    gap: float
    """The part of the downtime that this heartbeat added."""
    alive: frozenset[str]


def beat(connection: Connection, node: str, *, alone: bool = False) -> Heartbeat:
    """Record that this node is running, add any outage to the downtime, and delete dead nodes.

    With `alone`, the caller knows that no other node is running.
    """
    if is_postgres(connection):
        # While moves cannot be stored there must be no beat, or the clocks would run on.
        connection.execute(_LOCK_LIKE_A_MOVE)
    first = upsert(connection, uptime).values(id=1, seen_at=database_time(connection), downtime=0.0)
    connection.execute(first.on_conflict_do_nothing())
    # Locking this row makes the nodes beat one at a time.
    last = connection.execute(select(uptime).with_for_update()).one()
    asked, now, answered = time.time(), database_time(connection), time.time()
    known = {} if alone else {r.id: r.seen_at for r in connection.execute(select(nodes))}

    # A clock that was set back gives a negative silence, which keeps play time steady too.
    silence = now - last.seen_at
    gap = silence if abs(silence) > OUTAGE_SECONDS or not known else 0.0
    downtime = last.downtime + gap
    connection.execute(update(uptime).values(seen_at=now, downtime=downtime))

    play = now - downtime
    alive = {node} | {
        other for other, seen_at in known.items() if play - seen_at < NODE_TIMEOUT_SECONDS
    }
    mine = upsert(connection, nodes).values(id=node, seen_at=play)
    connection.execute(mine.on_conflict_do_update(index_elements=["id"], set_={"seen_at": play}))
    if alive != known.keys():
        connection.execute(delete(nodes).where(nodes.c.id.not_in(alive)))
        connection.execute(delete(seekers).where(seekers.c.node.not_in(alive)))
    return Heartbeat((now - answered, now - asked), downtime, gap, frozenset(alive))


def alive(connection: Connection) -> frozenset[str]:
    """The ids of the nodes that have neither stopped nor been found dead."""
    return frozenset(connection.scalars(select(nodes.c.id)))


def count_running(connection: Connection) -> int:
    """How many nodes have a recent heartbeat. A killed node's row stays until another node beats.

    This is also asked before a migration, so it must work on every earlier format.
    """
    beats = select(nodes.c.seen_at + uptime.c.downtime).join_from(nodes, uptime, true())
    beat_times = connection.scalars(beats).all()
    now = database_time(connection)
    return sum(abs(now - beat_at) < NODE_TIMEOUT_SECONDS for beat_at in beat_times)


def deregister(connection: Connection, node: str) -> None:
    """Delete a node that is stopping, and its seekers."""
    connection.execute(delete(nodes).filter_by(id=node))
    connection.execute(delete(seekers).filter_by(node=node))


def ping(connection: Connection) -> None:
    """Run a trivial query, to learn whether the database answers."""
    connection.execute(select(literal(1)))


def database_time(connection: Connection) -> float:
    """The time by the database's clock, which is the one that every node goes by."""
    if is_postgres(connection):
        return float(connection.scalar(text("SELECT extract(epoch FROM clock_timestamp())")))
    return time.time()
