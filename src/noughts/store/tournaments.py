"""Queries about tournaments."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, delete, func, insert, select, union, update

from noughts.game.clock import Moment
from noughts.refusals import Refusal, Refused
from noughts.store import entrant_presence
from noughts.store.database import upsert
from noughts.store.schema import archived_matches as archived
from noughts.store.schema import entrant_presence as presence
from noughts.store.schema import games, tournaments, verdicts
from noughts.tournament.state import Pairing, Tournament

MAX_TOURNAMENTS = 100_000
ARCHIVED_A_STEP = 500
"""How many archived matches are read or deleted at a time."""

_decode = msgspec.json.Decoder(Tournament).decode
_HAS_CODE = tournaments.c.code == bindparam("code")
_VERSION = select(tournaments.c.version).where(_HAS_CODE)
_LOAD = select(tournaments.c.state, tournaments.c.version, tournaments.c.maker).where(_HAS_CODE)


class Stored(NamedTuple):
    """A tournament, and the version of its row."""

    tournament: Tournament
    version: int


class Locked(NamedTuple):
    """A tournament whose row this transaction has locked."""

    tournament: Tournament
    version: int
    maker: str | None
    """Whose quota its games count against."""


def create(connection: Connection, tournament: Tournament, maker: str | None, now: float) -> bool:
    """Insert a tournament. False if its code is taken."""
    if (connection.scalar(select(func.count()).select_from(tournaments)) or 0) >= MAX_TOURNAMENTS:
        raise Refused(Refusal.SERVER_TOURNAMENT_LIMIT)
    row = {"code": tournament.code, "version": 0, "state": _encode(tournament), "touched_at": now}
    claim = upsert(connection, tournaments).values(maker=maker, **row).on_conflict_do_nothing()
    return bool(connection.execute(claim).rowcount)


def load(connection: Connection, code: str, cached: Stored | None) -> Stored | None:
    """The tournament with this code: `cached` itself, while that is current."""
    if cached and connection.scalar(_VERSION, {"code": code}) == cached.version:
        return cached
    row = connection.execute(_LOAD, {"code": code}).first()
    return Stored(_decode(row.state), row.version) if row else None


def lock(connection: Connection, code: str) -> Locked | None:
    """Load a tournament, and keep other writers from it until the transaction ends."""
    row = connection.execute(_LOAD.with_for_update(), {"code": code}).first()
    return Locked(_decode(row.state), row.version, row.maker) if row else None


def take_finished_matches(connection: Connection, code: str) -> Sequence[str]:
    """The tokens of the tournament's matches that have ended since this was last called."""
    taken = delete(verdicts).filter_by(tournament=code).returning(verdicts.c.token)
    return connection.scalars(taken).all()


def save(connection: Connection, tournament: Tournament, version: int, now: float) -> None:
    """Replace a tournament that the caller has locked."""
    connection.execute(
        update(tournaments)
        .filter_by(code=tournament.code)
        .values(
            version=version,
            state=_encode(tournament),
            touched_at=now,
            deadline=tournament.deadline,
        )
    )


def archive(connection: Connection, code: str, pairings: Sequence[Pairing]) -> None:
    """Store matches that have been moved out of an arena's state."""
    rows = [{"tournament": code, "id": p.id, "pairing": _encode(p)} for p in pairings]
    connection.execute(insert(archived), rows)


def archived_after(connection: Connection, code: str, match_id: int) -> list[Pairing]:
    """The next few of an arena's archived matches, in order of id."""
    later = select(archived.c.pairing).filter_by(tournament=code).where(archived.c.id > match_id)
    rows = connection.scalars(later.order_by(archived.c.id).limit(ARCHIVED_A_STEP))
    return [msgspec.json.decode(row, type=Pairing) for row in rows]


def due(connection: Connection, now: Moment, limit: int) -> list[str]:
    """The codes of tournaments with a result to record, a deadline passed, or people to pair.

    An arena is due for as long as anybody is present, so which are left out is up to chance.
    """
    code, deadline = tournaments.c.code, tournaments.c.deadline
    attended = select(presence.c.tournament).where(entrant_presence.is_recent(now))
    found = union(
        select(code).where(code.in_(select(verdicts.c.tournament))),
        select(code).where(deadline <= now.play),
        select(code).where(code.in_(attended), deadline.is_not(None)),
    ).subquery()
    return list(connection.scalars(select(found).order_by(func.random()).limit(limit)))


def forget_untouched(connection: Connection, since: float, limit: int) -> None:
    """Delete tournaments in which nothing has happened since then, and their rows in `verdicts`.

    A move does not write its tournament's row, so its games are looked at before it is deleted.
    """
    old = select(tournaments.c.code, tournaments.c.state).where(tournaments.c.touched_at <= since)
    for code, state in connection.execute(old.limit(limit).with_for_update(skip_locked=True)).all():
        tokens = [pairing.token for pairing in _decode(state).pairings if pairing.token]
        theirs = games.c.token.in_(tokens), games.c.phase != "closed", games.c.since > since
        if played_at := connection.scalar(select(func.max(games.c.since)).where(*theirs)):
            connection.execute(
                update(tournaments).filter_by(code=code).values(touched_at=played_at)
            )
        elif not _forget_some_archived(connection, code):
            connection.execute(delete(tournaments).filter_by(code=code))
    kept = select(tournaments.c.code).where(tournaments.c.code == verdicts.c.tournament)
    connection.execute(delete(verdicts).where(~kept.exists()))


def _forget_some_archived(connection: Connection, code: str) -> bool:
    """Delete a few of an arena's archived matches. False if it had none left."""
    some = select(archived.c.id).filter_by(tournament=code).limit(ARCHIVED_A_STEP)
    theirs = delete(archived).filter_by(tournament=code)
    return bool(connection.execute(theirs.where(archived.c.id.in_(some))).rowcount)


def _encode(value: Tournament | Pairing) -> str:
    return msgspec.json.encode(value).decode()
