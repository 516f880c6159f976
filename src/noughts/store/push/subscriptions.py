"""Queries about browsers' push subscriptions."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, delete, select, update

from noughts.store.database import upsert
from noughts.store.schema import push_subscriptions as subscriptions
from noughts.store.schema import sign_ins

MAX_PER_PLAYER = 10
"""Past it, the one that was saved longest ago ends."""
KEEP_SECONDS = 400 * 86400
"""As long as a cookie lasts. A guest's subscription has no sign-in to end it."""
FORGET_AT_ONCE = 10


class SubscriptionRow(NamedTuple):
    """The columns of `push_subscriptions` that a browser's request decides."""

    id: str
    player: str
    sign_in: str | None
    service: str
    endpoint: str
    p256dh: str
    auth: str
    contact: str


def saved_since(connection: Connection, row: SubscriptionRow, since: float) -> bool:
    """Whether exactly this is stored, and was saved after that time."""
    same = select(subscriptions.c.id).filter_by(**row._asdict())
    return connection.scalar(same.where(subscriptions.c.saved_at > since)) is not None


def save(connection: Connection, row: SubscriptionRow, now: float) -> None:
    """Store a subscription, taking it from any player who had it.

    This also deletes a few that are too old, so the table shrinks with no periodic task.
    """
    values = row._asdict() | {"saved_at": now}
    new = upsert(connection, subscriptions).values(values)
    connection.execute(new.on_conflict_do_update(index_elements=["id"], set_=values))
    _trim(connection, row.player)
    old = select(subscriptions.c.id).where(subscriptions.c.saved_at <= now - KEEP_SECONDS)
    _delete(connection, subscriptions.c.id.in_(old.limit(FORGET_AT_ONCE)))


def of_player(connection: Connection, player: str) -> Sequence[Row[Any]]:
    """A player's subscriptions, the latest first."""
    theirs = select(subscriptions).filter_by(player=player)
    return connection.execute(theirs.order_by(subscriptions.c.saved_at.desc())).all()


def move_to_sign_in(connection: Connection, guest: str, account: str, sign_in: str) -> None:
    """Give a guest's subscriptions to the sign-in that their browser has just made."""
    theirs = update(subscriptions).filter_by(player=guest)
    if connection.execute(theirs.values(player=account, sign_in=sign_in)).rowcount:
        _trim(connection, account)


def remove(connection: Connection, subscription: str, player: str) -> None:
    """Delete a subscription, if it is this player's."""
    _delete(connection, subscriptions.c.id == subscription, subscriptions.c.player == player)


def remove_of_player(connection: Connection, player: str) -> None:
    """Delete all of a player's subscriptions."""
    _delete(connection, subscriptions.c.player == player)


def remove_of_sign_ins(connection: Connection, *which: ColumnElement[bool]) -> None:
    """Delete the subscriptions of the sign-ins that meet these conditions."""
    _delete(connection, subscriptions.c.sign_in.in_(select(sign_ins.c.fingerprint).where(*which)))


def _trim(connection: Connection, player: str) -> None:
    theirs = select(subscriptions.c.id).filter_by(player=player)
    surplus = theirs.order_by(subscriptions.c.saved_at.desc()).offset(MAX_PER_PLAYER)
    _delete(connection, subscriptions.c.id.in_(surplus))


def _delete(connection: Connection, *which: ColumnElement[bool]) -> None:
    connection.execute(delete(subscriptions).where(*which))
