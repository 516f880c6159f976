"""The operator's changes to players. Each also queues what the running servers must do.

A banned name that no account has is kept as a *reservation*: a banned row with no password.
"""

import secrets
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, exists, insert, select, update
from sqlalchemy.exc import IntegrityError

from noughts.refusals import Refusal, Refused
from noughts.store import nodes
from noughts.store import players as player_queries
from noughts.store.operator import actions
from noughts.store.schema import players

PAGE_SIZE = 1000


def accounts_after(connection: Connection, spelling: str) -> Sequence[Row[Any]]:
    """A page of the accounts and reservations, in the order of their spellings."""
    later = select(players).where(players.c.account_key > spelling)
    return connection.execute(later.order_by(players.c.account_key).limit(PAGE_SIZE)).all()


def has_guest(connection: Connection, key: str) -> bool:
    """Whether any guest has this folded name."""
    return bool(connection.scalar(select(exists().where(players.c.guest_key == key))))


def banned_among(connection: Connection, keys: Sequence[str]) -> set[str]:
    """Those of these folded names that are banned."""
    among = players.c.folded_name.in_(keys)
    return set(connection.scalars(select(players.c.folded_name).where(among, players.c.banned)))


def ban_account(connection: Connection, account: Row[Any]) -> None:
    """Hide an account and end its sign-ins. Any guest with its name loses that."""
    connection.execute(update(players).filter_by(id=account.id).values(banned=True))
    player_queries.end_all_sign_ins(connection, account.id, nodes.database_time(connection))
    actions.add(connection, account.id, "ban", f"The operator banned {account.name!r}")
    _unname_guests(connection, account.folded_name)


def ban_guests_name(connection: Connection, name: str, key: str, spelling: str) -> None:
    """Reserve a name that only guests have, and take it from them."""
    reservation = _reserve(connection, name, key, spelling, twin=0)
    actions.add(connection, reservation, None, f"The operator banned the name {name!r}")
    _unname_guests(connection, key)


def unban(connection: Connection, account: Row[Any]) -> None:
    """Let an account back in, or free a reserved name."""
    if account.password_hash is None:
        connection.execute(delete(players).filter_by(id=account.id))
    else:
        connection.execute(update(players).filter_by(id=account.id).values(banned=False))
    actions.add(connection, account.id, "rename", f"The operator unbanned {account.name!r}")


def rename(connection: Connection, account: Row[Any], name: str, key: str, spelling: str) -> None:
    """Give an account another name, unless that is taken. A banned one's old name stays banned."""
    account = _lock(connection, account)
    is_same_name = key == account.folded_name
    naming = {"name": name, "folded_name": key, "account_key": spelling}
    renaming = update(players).filter_by(id=account.id).values(**naming)
    try:
        connection.execute(renaming.values(twin=account.twin if is_same_name else 0))
    except IntegrityError:
        raise Refused(Refusal.NAME_TAKEN) from None
    if not is_same_name:
        _keep_banned(connection, account)
    line = f"The operator renamed {account.name!r} to {name!r}"
    actions.add(connection, account.id, "rename", line)


def delete_account(connection: Connection, account: Row[Any]) -> bool:
    """Erase an account, as its owner could. Returns whether its name is banned, and so stays."""
    account = _lock(connection, account)
    player_queries.erase(connection, account.id, nodes.database_time(connection))
    _keep_banned(connection, account)
    actions.add(connection, account.id, "delete", f"The operator deleted {account.name!r}")
    return bool(account.banned)


def reset_password(connection: Connection, account: Row[Any], password_hash: str) -> None:
    """Replace an account's password, and end its sign-ins."""
    now = nodes.database_time(connection)
    player_queries.set_password(connection, account.id, password_hash, None, now)
    line = f"The operator reset the password of {account.name!r}"
    actions.add(connection, account.id, None, line)


def _lock(connection: Connection, account: Row[Any]) -> Row[Any]:
    """An account's row as it is now: another command may have changed it since it was read."""
    current = connection.execute(select(players).filter_by(id=account.id).with_for_update()).first()
    if current is None:
        raise Refused(Refusal.NO_SUCH_ACCOUNT)
    return current


def _keep_banned(connection: Connection, former: Row[Any]) -> None:
    if former.banned:
        _reserve(connection, former.name, former.folded_name, former.account_key, former.twin)


def _reserve(connection: Connection, name: str, key: str, spelling: str, twin: int) -> str:
    reservation, now = secrets.token_hex(16), nodes.database_time(connection)
    naming = {"name": name, "folded_name": key, "account_key": spelling, "twin": twin}
    row = insert(players).values(id=reservation, banned=True, created_at=now, **naming)
    connection.execute(row)
    return reservation


def _unname_guests(connection: Connection, key: str) -> None:
    named = delete(players).filter_by(guest_key=key).returning(players.c.id)
    for guest in connection.scalars(named).all():
        actions.add(connection, guest, "rename", None)
