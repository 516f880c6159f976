"""Queries about games."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from msgspec import Struct
from sqlalchemy import Connection, and_, bindparam, delete, insert, or_, select, text

from noughts.game import keys, notices
from noughts.game.clock import Moment
from noughts.game.settings import Policy
from noughts.game.state import Game
from noughts.store import game_rows, rounds
from noughts.store.database import upsert
from noughts.store.game_rows import decode
from noughts.store.push import queue as push_queue
from noughts.store.schema import challenges, games, makers, rooms, seats, verdicts

UNFINISHED = ("invited", "waiting", "playing")

_LOAD = select(games.c.state, games.c.version).where(games.c.token == bindparam("token"))


class Stored(Struct, frozen=True, gc=False):
    """A game as it is in the database, with its row's version."""

    game: Game
    version: int


class Change:
    """A write that replaces `before` with `after`, provided that nobody else has replaced it.

    What every commit needs is worked out here, while the game is still in the processor's cache.
    """

    __slots__ = ("after", "before", "notices", "places_mark", "reaches_other_tables", "row")

    def __init__(self, before: Stored, after: Game) -> None:
        self.before, self.after, old = before, after, before.game
        self.row = game_rows.row_of(after, before.version + 1)
        self.places_mark = len(after.position.moves) > len(old.position.moves)
        self.notices = notices.due(old, after)
        same_parts = (
            after.seats is old.seats and after.result is old.result and after.match is old.match
        )
        self.reaches_other_tables = bool(self.notices) or (
            (after.closed or not same_parts)
            and (
                self.finishes_round
                or self.changes_holders
                or self.finishes_match
                or self.frees_room_name
            )
        )
        """Whether it writes beyond `games`. A batch with none such is one statement."""

    @property
    def changes_holders(self) -> bool:
        """Whether a seat was taken, or has a new holder or key, so `seats` must be rewritten.

        The player who is challenged counts as a holder too.
        """
        before, after = self.before.game, self.after
        return after.seats is not before.seats and _holders(after) != _holders(before)

    @property
    def finishes_round(self) -> bool:
        """Whether the round has just got its result."""
        return self.after.result is not None and self.before.game.result is None

    @property
    def finishes_match(self) -> bool:
        """Whether the match has just got its verdict."""
        before, after = self.before.game.match, self.after.match
        return bool(after and after.verdict and before and not before.verdict)

    @property
    def frees_room_name(self) -> bool:
        """Whether this closes a room."""
        return self.after.closed and self.after.room is not None


def load(connection: Connection, token: str) -> Stored | None:
    """The game with this token, if there is one."""
    row = connection.execute(_LOAD, {"token": token}).first()
    return Stored(decode(row.state), row.version) if row else None


def load_many(connection: Connection, tokens: Sequence[str], *, lock: bool = False) -> list[Stored]:
    """The games with these tokens. With `lock`, their rows are locked until the commit."""
    if not tokens:
        return []
    query = select(games.c.state, games.c.version).where(games.c.token.in_(tokens))
    if lock:  # In the order in which a batch locks them.
        query = query.order_by(games.c.token).with_for_update(key_share=True)
    return [Stored(decode(row.state), row.version) for row in connection.execute(query)]


def versions(connection: Connection, tokens: Sequence[str]) -> dict[str, int]:
    """The stored version of each game. For PostgreSQL only, where another node may have written."""
    query = text("SELECT token, version FROM games WHERE token = ANY(:tokens)")
    return {row.token: row.version for row in connection.execute(query, {"tokens": tokens})}


def create(connection: Connection, *new: Game, by: Iterable[str | None] = ()) -> None:
    """Insert new games. `by` holds the makers that each counts against: see `Quotas.maker`."""
    if new:
        rows = [dict(zip(games.c.keys(), game_rows.row_of(game, 0), strict=True)) for game in new]
        connection.execute(insert(games), rows)
        _insert_holders(connection, new)
        if made := [{"token": g.token, "maker": maker} for maker in set(by) if maker for g in new]:
            connection.execute(insert(makers), made)
        if challenged := [(game, 0, notices.CHALLENGE) for game in new if game.challenged]:
            push_queue.add(connection, challenged)


def create_room(
    connection: Connection, game: Game, key: str, spelling: str, maker: str | None
) -> None:
    """Insert a room's game, unless somebody else has just made a room of this name."""
    claim = upsert(connection, rooms).values(folded_name=key, name_key=spelling, token=game.token)
    if connection.execute(claim.on_conflict_do_nothing()).rowcount:
        create(connection, game, by=[maker])


def save(connection: Connection, changes: Sequence[Change]) -> list[bool]:
    """Apply each change whose version is still current, and say which were. One change a game."""
    rows = [change.row for change in changes]
    stale = game_rows.update(connection, rows)

    with_other_tables = [
        c for c in changes if c.reaches_other_tables and c.after.token not in stale
    ]
    new_holders = [change.after for change in with_other_tables if change.changes_holders]
    finished = [change.after for change in with_other_tables if change.finishes_round]
    decided = [
        {"token": change.after.token, "tournament": change.after.match.tournament}
        for change in with_other_tables
        if change.after.match and change.finishes_match
    ]
    closed_rooms = [change.after.token for change in with_other_tables if change.frees_room_name]
    due = [(c.after, c.before.version + 1, one) for c in with_other_tables for one in c.notices]
    if new_holders:
        tokens = [game.token for game in new_holders]
        for table in (seats, challenges):
            connection.execute(delete(table).where(table.c.token.in_(tokens)))
        _insert_holders(connection, new_holders)
    if finished:
        rounds.record_finished(connection, finished)
    if decided:
        connection.execute(insert(verdicts), decided)
    if closed_rooms:
        connection.execute(delete(rooms).where(rooms.c.token.in_(closed_rooms)))
    if due:
        push_queue.add(connection, due)
    return [row[0] not in stale for row in rows]


def token_hosted_by(connection: Connection, key: str) -> str | None:
    """The token of the game whose host's seat this looks like a key to, valid or not."""
    first, last = (keys.with_stem_of(key, str(UUID(int=end))) for end in (0, 2**128 - 1))
    # Some languages sort a few keys out of that range, as Danish does those with "aa".
    alike = or_(seats.c.key == key, seats.c.key.between(first, last))
    token: str | None = connection.scalar(select(seats.c.token).where(alike, seats.c.seat == 0))
    return token


def token_of_room(connection: Connection, key: str, spelling: str) -> str | None:
    """The token of the open room with this folded name. Of twins, the one so spelled."""
    so_spelled = rooms.c.name_key == spelling
    named = select(rooms.c.token).where(or_(so_spelled, rooms.c.folded_name == key))
    token: str | None = connection.scalar(named.order_by(so_spelled.desc(), rooms.c.twin))
    return token


def listed(connection: Connection, limit: int) -> list[Game]:
    """The quick matches in play, newest first."""
    listed = select(games.c.state).where(games.c.live_since.is_not(None))
    states = connection.scalars(listed.order_by(games.c.live_since.desc()).limit(limit))
    return [decode(state) for state in states]


def past_deadline(connection: Connection, now: Moment, limit: int) -> list[str]:
    """The games in which a clock, a countdown or a break has run out, the earliest first."""
    due = select(games.c.token).where(games.c.deadline <= now.play).order_by(games.c.deadline)
    return list(connection.scalars(due.limit(limit)))


def expired(connection: Connection, now: Moment, policy: Policy, limit: int) -> list[str]:
    """The games that have gone untouched for so long that the referee would close them.

    One that has a deadline is left to that.
    """
    phase, since = games.c.phase, games.c.since
    unanswered = and_(phase == "invited", since <= now.trusted - policy.invite_ttl)
    idle = and_(phase.in_(("waiting", "playing", "ended")), since <= now.trusted - policy.idle_ttl)
    due = select(games.c.token).where(or_(unanswered, idle), games.c.deadline.is_(None))
    return list(connection.scalars(due.limit(limit)))


def forget_closed(connection: Connection, before: float, limit: int) -> None:
    """Delete up to `limit` games that were closed before this time."""
    old = select(games.c.token).where(games.c.phase == "closed", games.c.since <= before)
    connection.execute(delete(games).where(games.c.token.in_(old.limit(limit))))


def _holders(game: Game) -> tuple[object, ...]:
    return game.challenged, *((seat.holder.id, seat.key) for seat in game.seats)


def _insert_holders(connection: Connection, new: Sequence[Game]) -> None:
    """Insert the rows by which these games are found from a key or a player."""
    seat_rows = [
        {"token": game.token, "seat": index, "key": seat.key, "player": seat.holder.id}
        for game in new
        for index, seat in enumerate(game.seats)
    ]
    connection.execute(insert(seats), seat_rows)
    if challenge_rows := [
        {"token": game.token, "player": game.challenged.id}
        for game in new
        if game.challenged and game.challenged.id
    ]:
        connection.execute(insert(challenges), challenge_rows)
