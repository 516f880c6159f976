"""Queries about tournaments."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, delete, func, select, union, update

from noughts.game.clock import Moment
from noughts.refusals import Refusal, Refused
from noughts.store.database import upsert
from noughts.store.schema import games, tournaments, verdicts
from noughts.tournament.state import Tournament

MAX_TOURNAMENTS = 100_000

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
            deadline=tournament.next_stage_at,
        )
    )


def due(connection: Connection, now: Moment, limit: int) -> list[str]:
    """The codes of the tournaments that have a finished match to record, or whose break is over."""
    code = tournaments.c.code
    with_verdicts = select(code).where(code.in_(select(verdicts.c.tournament)))
    break_over = select(code).where(tournaments.c.deadline <= now.play)
    return list(connection.scalars(union(with_verdicts, break_over).limit(limit)))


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
        else:
            connection.execute(delete(tournaments).filter_by(code=code))
    kept = select(tournaments.c.code).where(tournaments.c.code == verdicts.c.tournament)
    connection.execute(delete(verdicts).where(~kept.exists()))


def _encode(tournament: Tournament) -> str:
    return msgspec.json.encode(tournament).decode()
