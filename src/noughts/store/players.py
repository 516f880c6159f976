"""Queries about accounts, named guests and sign-ins."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    case,
    delete,
    exists,
    insert,
    or_,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError

from noughts.game.clock import Moment
from noughts.game.keys import AccountSignIns
from noughts.game.state import Person
from noughts.refusals import Refusal, Refused
from noughts.store import blocks, handovers
from noughts.store.database import upsert
from noughts.store.progress import cpu_results, puzzle_results
from noughts.store.push import subscriptions
from noughts.store.schema import players, ratings, rounds, seats, seekers, sign_ins, solved_puzzles

SIGN_IN_SECONDS = 365 * 86400
MAX_SIGN_INS = 50
"""For one account. Past it, the oldest ends."""

_accounts = players.alias()
_NAME_IS_TAKEN = exists().where(_accounts.c.folded_name == players.c.guest_key)
USABLE_NAME = case((~_NAME_IS_TAKEN & ~players.c.banned, players.c.name)).label("name")
"""A player's name for new games. It is null if they are banned, or an account has taken it."""


def identify(
    connection: Connection, cookies: Sequence[str], guest: str | None, now: float
) -> Person:
    """The account of a valid sign-in, or else the guest, named unless an account has the name."""
    if cookies:
        account = connection.execute(
            select(players, sign_ins.c.fingerprint)
            .join(sign_ins, sign_ins.c.player == players.c.id)
            .where(sign_ins.c.fingerprint.in_(cookies), sign_ins.c.expires_at > now)
            .order_by(sign_ins.c.expires_at.desc())
        ).first()
        if account:
            inherits_keys = account.early_sign_ins == account.fingerprint
            return Person(
                account.id, account.name, True, account.fingerprint, inherits_keys, account.bot
            )
    return Person(guest, connection.scalar(select(USABLE_NAME).where(players.c.id == guest)))


def person(connection: Connection, player: str) -> Person:
    """An account or a guest, named as they would be in a new game."""
    found = select(USABLE_NAME, players.c.account_key, players.c.bot).where(players.c.id == player)
    row = connection.execute(found).first()
    return Person(player, row.name, bool(row.account_key), bot=row.bot) if row else Person(player)


def taken_name(connection: Connection, guest: str) -> str | None:
    """The name that a guest chose, if an account has taken it since."""
    name = select(players.c.name).where(players.c.id == guest, _NAME_IS_TAKEN)
    return connection.execute(name).scalar()


def account_named(connection: Connection, key: str, spelling: str) -> Row[Any] | None:
    """The account with this folded name. Of twins, the one so spelled, or else the oldest."""
    so_spelled = players.c.account_key == spelling
    named = select(players).where(or_(so_spelled, players.c.folded_name == key))
    return connection.execute(named.order_by(so_spelled.desc(), players.c.twin)).first()


def name_guest(connection: Connection, guest: str, name: str, key: str, now: float) -> None:
    """Set a guest's name, unless an account has it."""
    if connection.scalar(select(exists().where(players.c.folded_name == key))):
        raise Refused(Refusal.NAME_TAKEN, field="name")
    naming = {"name": name, "guest_key": key}
    row = upsert(connection, players).values(id=guest, created_at=now, **naming)
    connection.execute(row.on_conflict_do_update(index_elements=["id"], set_=naming))


def create_account(
    connection: Connection, account: Person, key: str, spelling: str, password_hash: str, now: float
) -> None:
    """Insert an account, unless its name is taken."""
    row = {"id": account.id, "name": account.name, "folded_name": key, "account_key": spelling}
    try:
        connection.execute(
            insert(players).values(
                password_hash=password_hash, bot=account.bot, created_at=now, **row
            )
        )
    except IntegrityError:
        raise Refused(Refusal.NAME_TAKEN, field="name") from None


def merge_guest(connection: Connection, guest: str, account: str) -> None:
    """Delete a guest, and begin to move their rounds into an account."""
    handovers.begin(connection, guest, account)
    _hand_over_rows(connection, guest, account)
    # As a guest in the queue, they could be paired with their own account.
    connection.execute(delete(seekers).filter_by(player=guest, token=None))
    connection.execute(delete(players).where(players.c.id == guest))


def set_password(
    connection: Connection, player: str, password_hash: str, keep: str | None, now: float
) -> None:
    """Replace the password, and end every sign-in of the player's but `keep`."""
    connection.execute(update(players).filter_by(id=player).values(password_hash=password_hash))
    _end(connection, now, sign_ins.c.player == player, sign_ins.c.fingerprint != keep)


def erase(connection: Connection, player: str, now: float) -> None:
    """Delete a player with their ratings, end their sign-ins, and begin to erase their history."""
    end_all_sign_ins(connection, player, now)
    handovers.begin_erasing(connection, player)
    _hand_over_rows(connection, player, None)
    subscriptions.remove_of_player(connection, player)
    connection.execute(delete(ratings).filter_by(player=player))
    connection.execute(delete(seekers).filter_by(player=player))
    connection.execute(delete(players).filter_by(id=player))


def forget_idle_guests(connection: Connection, prefix: str, before: float) -> None:
    """Delete guests whose id has this prefix, named before then, who have played nothing."""
    references = (seats.c.player, rounds.c.x_player, rounds.c.o_player, solved_puzzles.c.player)
    connection.execute(
        delete(players).where(
            players.c.id.between(prefix.ljust(32, "0"), prefix.ljust(32, "f")),
            players.c.account_key.is_(None),
            players.c.created_at <= before,
            *(~exists().where(column == players.c.id) for column in references),
        )
    )


def begin_sign_in(
    connection: Connection,
    fingerprint: str,
    player: str,
    browser: str | None,
    password_hash: str,
    now: float,
) -> None:
    """Store a sign-in, and end the account's oldest if it has too many.

    `password_hash` is the one that was checked, in case it has been changed since.
    """
    unchanged = select(players.c.banned).filter_by(id=player, password_hash=password_hash)
    banned = connection.scalar(unchanged.with_for_update())
    if banned is None:
        raise Refused(Refusal.WRONG_PASSWORD, field="password")
    if banned:
        raise Refused(Refusal.ACCOUNT_BANNED, field="name")
    row = {"fingerprint": fingerprint, "player": player, "browser": browser}
    connection.execute(insert(sign_ins).values(expires_at=now + SIGN_IN_SECONDS, **row))
    if browser:
        subscriptions.move_to_sign_in(connection, browser, player, fingerprint)
    theirs = select(sign_ins.c.fingerprint).filter_by(player=player)
    surplus = theirs.order_by(sign_ins.c.expires_at.desc()).offset(MAX_SIGN_INS)
    _end(connection, now, sign_ins.c.fingerprint.in_(surplus))


def sign_ins_of(connection: Connection, player: str, now: float) -> AccountSignIns:
    """The sign-ins on which the keys to an account's seats depend."""
    live = (
        select(sign_ins.c.fingerprint).filter_by(player=player).where(sign_ins.c.expires_at > now)
    )
    early = connection.scalar(select(players.c.early_sign_ins).filter_by(id=player)) or ""
    return AccountSignIns(frozenset(connection.scalars(live)), frozenset(early.split()))


def latest_sign_in(connection: Connection, fingerprints: Sequence[str]) -> str | None:
    """Of these sign-ins, the one that lasts longest or that ended last, if any is stored."""
    stored = select(sign_ins.c.fingerprint).where(sign_ins.c.fingerprint.in_(fingerprints))
    latest: str | None = connection.scalar(stored.order_by(sign_ins.c.expires_at.desc()))
    return latest


def end_sign_ins(connection: Connection, fingerprints: Sequence[str], now: float) -> None:
    """End these sign-ins. Their rows stay a while, so that every node sees that they ended."""
    _end(connection, now, sign_ins.c.fingerprint.in_(fingerprints))


def end_all_sign_ins(connection: Connection, player: str, now: float) -> None:
    """Sign an account out everywhere."""
    _end(connection, now, sign_ins.c.player == player)


def end_browsers_sign_ins(connection: Connection, browser: str, player: str, now: float) -> None:
    """End every sign-in to an account that this guest's browser was given."""
    _end(connection, now, sign_ins.c.player == player, sign_ins.c.browser == browser)


def has_signed_in(connection: Connection, browser: str, player: str) -> bool:
    """Whether this guest's browser was given a sign-in to the account, and has not signed out."""
    given = select(sign_ins.c.fingerprint).filter_by(player=player, browser=browser)
    return connection.scalar(given) is not None


def ended_sign_ins(connection: Connection, now: Moment) -> Sequence[Row[Any]]:
    """The sign-ins that have been ended or have expired, and are not yet deleted."""
    past = select(sign_ins).where(sign_ins.c.expires_at <= now.wall)
    was_ended, has_expired = sign_ins.c.player.is_(None), sign_ins.c.expires_at <= now.trusted
    return connection.execute(past.where(or_(was_ended, has_expired))).all()


def forget_sign_ins(connection: Connection, before: float) -> None:
    """Delete the sign-ins that ended before this time."""
    connection.execute(delete(sign_ins).where(sign_ins.c.expires_at <= before))


def _hand_over_rows(connection: Connection, player: str, account: str | None) -> None:
    """Give a player's blocks and progress to an account, or with no account, delete them."""
    blocks.hand_over(connection, player, account)
    cpu_results.hand_over(connection, player, account)
    puzzle_results.hand_over(connection, player, account)


def _end(connection: Connection, now: float, *which: ColumnElement[bool]) -> None:
    subscriptions.remove_of_sign_ins(connection, *which)
    # One that has already ended keeps its time, or it would close the sockets opened since.
    ended_at = case((sign_ins.c.expires_at < now, sign_ins.c.expires_at), else_=now)
    connection.execute(update(sign_ins).where(*which).values(player=None, expires_at=ended_at))
