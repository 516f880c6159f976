"""Queries about the queue of notices, which has at most one row for each subscription and game.

A row is not sent before its `due_at`. A sender leases it by putting that time off, and knows its
lease by that value. A newer notice overwrites the row but never brings the time forward, so it
cannot overtake an older one that is in flight.

A move writes these rows, so a sender never waits for a lock while it holds one of them.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, case, delete, func, select, tuple_, update

from noughts.game.notices import Notice
from noughts.game.state import Game
from noughts.store.database import upsert
from noughts.store.nodes import database_time
from noughts.store.schema import push_notices as queue
from noughts.store.schema import push_subscriptions as subscriptions
from noughts.store.schema import sign_ins

RELOAD_SECONDS = 3.0
"""How long a notice waits if its player has no socket, in case their page is only reloading."""

_KEY = tuple_(queue.c.subscription, queue.c.token)


class Lease(NamedTuple):
    """A notice that one node has taken to send."""

    row: Row[Any]
    """The notice's columns and its subscription's, as they were before the lease."""
    until: float
    age: float
    """The seconds since the notice could first be sent."""

    @property
    def key(self) -> tuple[str, str]:
        return self.row.subscription, self.row.token


class Ended(NamedTuple):
    """A lease that is over, and what is to become of its notice and subscription."""

    lease: Lease
    retry_in: float | None = None
    """None if the notice is finished with."""
    pause: bool = False
    """The subscription's other notices must wait as long."""
    gone: bool = False
    """The push service no longer knows the subscription."""


def add(connection: Connection, due: Sequence[tuple[Game, int, Notice]]) -> None:
    """Queue notices, each with its game and that game's version, for every subscribed browser."""
    players = [_recipient(game, notice) for game, _, notice in due]
    columns = subscriptions.c.id, subscriptions.c.player, subscriptions.c.service
    found = connection.execute(select(*columns).where(subscriptions.c.player.in_(players))).all()
    if not found:
        return
    now = database_time(connection)
    rows = [
        {"subscription": subscription.id, "service": subscription.service}
        | _columns(game, version, notice, now)
        for (game, version, notice), player in zip(due, players, strict=True)
        for subscription in found
        if subscription.player == player
    ]
    insert = upsert(connection, queue)
    new = insert.excluded
    later = case((queue.c.due_at > new.due_at, queue.c.due_at), else_=new.due_at)
    replaced = {name: new[name] for name in rows[0] if not queue.c[name].primary_key}
    connection.execute(
        insert.on_conflict_do_update(
            index_elements=queue.primary_key, set_=replaced | {"due_at": later}
        ),
        rows,
    )


def first_due(connection: Connection) -> dict[str, float]:
    """When the next notice is due, for each push service that has any."""
    first = select(queue.c.service, func.min(queue.c.due_at)).group_by(queue.c.service)
    return dict(connection.execute(first).all())


def lease(connection: Connection, room: Mapping[str, int], seconds: float) -> list[Lease]:
    """Lease up to so many due notices for each service, the earliest first.

    Those whose subscription has ended are deleted on the way.
    """
    now, leases = database_time(connection), list[Lease]()
    for service, count in room.items():
        dead = []
        for row in _lock_due(connection, service, count, now):
            signed_out = row.sign_in is not None and (row.expires_at or 0) <= now
            if row.player is None or signed_out:
                dead.append((row.subscription, row.token))
            elif row.paused_until > now:
                _put_off(connection, (row.subscription, row.token), row.paused_until)
            else:
                leases.append(Lease(row, now + seconds, now - row.ready_at))
        if dead:
            connection.execute(delete(queue).where(_among(dead)))
    if leases:
        leased = update(queue).where(_among([one.key for one in leases]))
        connection.execute(leased.values(due_at=now + seconds, tries=queue.c.tries + 1))
    return leases


def release(connection: Connection, ended: Sequence[Ended]) -> list[Ended]:
    """Store how leases ended. Returns those whose rows were locked, to be passed in again."""
    now = database_time(connection)
    for one in sorted(ended, key=lambda one: one.lease.key):
        this = subscriptions.c.id == one.lease.row.subscription
        if one.gone:
            connection.execute(delete(subscriptions).where(this))
        elif one.pause:
            until = now + (one.retry_in or 0)
            connection.execute(update(subscriptions).where(this).values(paused_until=until))

    wanted = select(queue).where(_among([one.lease.key for one in ended]))
    stored = {(row.subscription, row.token) for row in connection.execute(wanted)}
    locked = connection.execute(wanted.with_for_update(skip_locked=True))
    rows = {(row.subscription, row.token): row for row in locked}
    finished = []
    for one in ended:
        row = rows.get(one.lease.key)
        if row is None or row.due_at != one.lease.until:
            continue
        if one.retry_in is None and row.version == one.lease.row.version:
            finished.append(one.lease.key)
        else:
            _put_off(connection, one.lease.key, max(row.ready_at, now + (one.retry_in or 0)))
    if finished:
        connection.execute(delete(queue).where(_among(finished)))
    return [one for one in ended if one.lease.key in stored and one.lease.key not in rows]


def _recipient(game: Game, notice: Notice) -> str | None:
    return (game.challenged or game.seats[notice.seat].holder).id


def _columns(game: Game, version: int, notice: Notice, now: float) -> dict[str, Any]:
    may_be_reloading = notice.kind != "challenge" and not game.seats[notice.seat].online
    ready_at = now + RELOAD_SECONDS * may_be_reloading
    times = {"ready_at": ready_at, "due_at": ready_at}
    return {"token": game.token, "version": version, "tries": 0} | notice._asdict() | times


def _lock_due(connection: Connection, service: str, count: int, now: float) -> Sequence[Row[Any]]:
    theirs = ("player", "sign_in", "endpoint", "p256dh", "auth", "contact", "paused_until")
    return connection.execute(
        select(queue, *subscriptions.c[theirs], sign_ins.c.expires_at)
        .outerjoin_from(queue, subscriptions, subscriptions.c.id == queue.c.subscription)
        .outerjoin(sign_ins)
        .where(queue.c.service == service, queue.c.due_at <= now)
        .order_by(queue.c.due_at)
        .limit(count)
        .with_for_update(of=queue, skip_locked=True)
    ).all()


def _put_off(connection: Connection, key: tuple[str, str], until: float) -> None:
    connection.execute(update(queue).where(_among([key])).values(due_at=until))


def _among(keys: Sequence[tuple[str, str]]) -> ColumnElement[bool]:
    return queue.c.token.in_([token for _, token in keys]) & _KEY.in_(keys)
