"""Queries about games."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, and_, bindparam, delete, func, insert, or_, select, update
from sqlalchemy.exc import IntegrityError

from noughts.game.clock import Moment
from noughts.game.deadlines import next_deadline
from noughts.game.settings import Policy
from noughts.game.state import Game
from noughts.store import rounds
from noughts.store.schema import games, rooms, seats

UNFINISHED = ("invited", "waiting", "playing")

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Game).decode

_LOAD = select(games.c.state, games.c.version).where(games.c.token == bindparam("token"))
_UPDATE = update(games).where(games.c.token == bindparam("old_token"))


class Stored(Struct, frozen=True):
    game: Game
    version: int


class Change(Struct, frozen=True):
    """Replace `before` with `after`, provided that nobody else has replaced it."""

    before: Stored
    after: Game


def load(connection: Connection, token: str) -> Stored | None:
    row = connection.execute(_LOAD, {"token": token}).first()
    return Stored(_decode(row.state), row.version) if row else None


def create(connection: Connection, game: Game) -> None:
    connection.execute(insert(games), {"token": game.token, "version": 0, **_columns(game)})
    connection.execute(insert(seats), _seat_rows(game))


def create_room(connection: Connection, game: Game, name_key: str) -> None:
    """Does nothing if somebody else has just made a room of this name."""
    try:
        with connection.begin_nested():
            connection.execute(insert(rooms).values(name_key=name_key, token=game.token))
    except IntegrityError:
        return
    create(connection, game)


def save(connection: Connection, changes: Sequence[Change]) -> list[bool]:
    """Apply each change whose version still stands, and say which did. One change a game."""
    tokens = [change.after.token for change in changes]
    locked = select(games.c.token, games.c.version).where(games.c.token.in_(tokens))
    versions = {row.token: row.version for row in connection.execute(locked.with_for_update())}
    saved = [versions.get(change.after.token) == change.before.version for change in changes]

    updates, reseated, finished, vacated = [], [], [], []
    for change, stands in zip(changes, saved, strict=True):
        if not stands:
            continue
        before, after = change.before.game, change.after
        version = change.before.version + 1
        updates.append({"old_token": after.token, "version": version, **_columns(after)})
        if after.seats is not before.seats and _holders(after) != _holders(before):
            reseated.append(after)
        if after.result and not before.result:
            finished.append(after)
        if after.closed and after.room:
            vacated.append(after.token)

    if updates:
        connection.execute(_UPDATE, updates)
    if reseated:
        connection.execute(delete(seats).where(seats.c.token.in_([g.token for g in reseated])))
        connection.execute(insert(seats), [row for game in reseated for row in _seat_rows(game)])
    if finished:
        rounds.record(connection, finished)
    if vacated:
        connection.execute(delete(rooms).where(rooms.c.token.in_(vacated)))
    return saved


def token_hosted_by(connection: Connection, key: str) -> str | None:
    token: str | None = connection.scalar(
        select(seats.c.token).where(seats.c.key == key, seats.c.seat == 0)
    )
    return token


def token_of_room(connection: Connection, name_key: str) -> str | None:
    token: str | None = connection.scalar(select(rooms.c.token).filter_by(name_key=name_key))
    return token


def held_by(connection: Connection, player: str) -> list[Game]:
    tokens = select(seats.c.token).where(seats.c.player == player)
    states = connection.scalars(select(games.c.state).where(games.c.token.in_(tokens)))
    return [_decode(state) for state in states]


def live(connection: Connection, limit: int) -> list[Game]:
    listed = select(games.c.state).where(games.c.live_since.is_not(None))
    states = connection.scalars(listed.order_by(games.c.live_since.desc()).limit(limit))
    return [_decode(state) for state in states]


def unfinished_seats(connection: Connection, player: str, limit: int) -> list[tuple[Game, int]]:
    rows = connection.execute(
        select(games.c.state, seats.c.seat)
        .join(seats)
        .where(seats.c.player == player, games.c.phase.in_(UNFINISHED))
        .order_by(games.c.since.desc(), seats.c.seat)
        .limit(limit)
    )
    return [(_decode(row.state), row.seat) for row in rows]


def count_unfinished(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(games.c.phase.in_(UNFINISHED))) or 0


def overdue(connection: Connection, now: Moment, policy: Policy, limit: int) -> list[str]:
    """The games that the referee would end or close, if it were asked."""
    phase, since = games.c.phase, games.c.since
    unanswered = and_(phase == "invited", since <= now.wall - policy.invite_ttl)
    idle = and_(phase.in_(("waiting", "playing", "ended")), since <= now.wall - policy.idle_ttl)
    due = or_(games.c.deadline <= now.play, unanswered, idle)
    return list(connection.scalars(select(games.c.token).where(due).limit(limit)))


def forget_closed(connection: Connection, before: float, limit: int) -> None:
    old = select(games.c.token).where(games.c.phase == "closed", games.c.since <= before)
    connection.execute(delete(games).where(games.c.token.in_(old.limit(limit))))


def _columns(game: Game) -> dict[str, Any]:
    phase = "closed" if game.closed else "invited" if game.is_open_invite else game.status
    return {
        "state": _encode(game).decode(),
        "phase": phase,
        "since": game.created_at if phase == "invited" else game.touched_at,
        "deadline": next_deadline(game),
        "live_since": game.created_at if game.quick and phase == "playing" else None,
    }


def _holders(game: Game) -> list[str | None]:
    return [seat.holder.id for seat in game.seats]


def _seat_rows(game: Game) -> list[dict[str, Any]]:
    return [
        {"token": game.token, "seat": index, "key": seat.key, "player": seat.holder.id}
        for index, seat in enumerate(game.seats)
    ]
