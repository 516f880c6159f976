"""Queries about tournaments."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, delete, func, select, union, update

from noughts.game.clock import Moment
from noughts.game.events import Decision
from noughts.game.referee import decide
from noughts.game.settings import Policy
from noughts.refusals import Refusal, Refused
from noughts.store import games
from noughts.store.database import upsert
from noughts.store.schema import tournaments, verdicts
from noughts.tournament import games as match_games
from noughts.tournament import stages
from noughts.tournament.state import Tournament

MAX_TOURNAMENTS = 100_000

_decode = msgspec.json.Decoder(Tournament).decode
_THE_ONE = tournaments.c.code == bindparam("code")
_VERSION = select(tournaments.c.version).where(_THE_ONE)
_LOAD = select(tournaments.c.state, tournaments.c.version, tournaments.c.maker).where(_THE_ONE)


class Stored(NamedTuple):
    tournament: Tournament
    version: int


def create(connection: Connection, tournament: Tournament, maker: str | None, now: float) -> bool:
    """False if its code is taken."""
    if (connection.scalar(select(func.count()).select_from(tournaments)) or 0) >= MAX_TOURNAMENTS:
        raise Refused(Refusal.SERVER_TOURNAMENT_LIMIT)
    row = {"code": tournament.code, "version": 0, "state": _encode(tournament), "touched_at": now}
    claim = upsert(connection, tournaments).values(maker=maker, **row).on_conflict_do_nothing()
    return bool(connection.execute(claim).rowcount)


def load(connection: Connection, code: str, cached: Stored | None) -> Stored | None:
    """Gives back `cached` itself while that is current."""
    if cached and connection.scalar(_VERSION, {"code": code}) == cached.version:
        return cached
    row = connection.execute(_LOAD, {"code": code}).first()
    return Stored(_decode(row.state), row.version) if row else None


def change(
    connection: Connection,
    code: str,
    act: Callable[[Tournament], Tournament],
    now: Moment,
    policy: Policy,
) -> tuple[Stored, list[tuple[int, Decision]]]:
    """Take in its games' verdicts, act, and move on. All that follows is in this one transaction.

    Returns the tournament, and the new version and the decision of each game changed with it.
    """
    row = connection.execute(_LOAD.with_for_update(), {"code": code}).first()
    taken = delete(verdicts).filter_by(tournament=code).returning(verdicts.c.token)
    decided = games.load_many(connection, connection.scalars(taken).all())
    if row is None:
        raise Refused(Refusal.NO_SUCH_TOURNAMENT)
    stored = _decode(row.state)
    before = stages.record(stored, (one.game for one in decided))
    after = stages.advance(act(before), now.play)
    if after == stored:
        return Stored(stored, row.version), []

    games.create(connection, *match_games.new_games(before, after, now, policy), by=[row.maker])
    orders, changes, news = match_games.orders(before, after), [], []
    for one in games.load_many(connection, list(orders), lock=True):
        decision = decide(one.game, orders[one.game.token], now, policy)
        if isinstance(decision, Decision):  # A game that has expired takes no orders.
            news.append((one.version + 1, decision))
            changes.append(games.Change(one, decision.game))
    if changes:
        games.save(connection, changes)
    connection.execute(
        update(tournaments)
        .filter_by(code=code)
        .values(
            version=row.version + 1,
            state=_encode(after),
            touched_at=now.wall,
            deadline=after.next_stage_at,
        )
    )
    return Stored(after, row.version + 1), news


def due(connection: Connection, now: Moment, limit: int) -> list[str]:
    """Those with a verdict to take in, or a break that is over."""
    code = tournaments.c.code
    with_verdicts = select(code).where(code.in_(select(verdicts.c.tournament)))
    rested = select(code).where(tournaments.c.deadline <= now.play)
    return list(connection.scalars(union(with_verdicts, rested).limit(limit)))


def forget_untouched(connection: Connection, since: float, limit: int) -> None:
    old = select(tournaments.c.code).where(tournaments.c.touched_at <= since).limit(limit)
    connection.execute(delete(tournaments).where(tournaments.c.code.in_(old)))
    kept = select(tournaments.c.code).where(tournaments.c.code == verdicts.c.tournament)
    connection.execute(delete(verdicts).where(~kept.exists()))


def _encode(tournament: Tournament) -> str:
    return msgspec.json.encode(tournament).decode()
