"""Queries about the quick-match queue."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, or_, select, update

from noughts.game.state import Game, Person
from noughts.rating.matchmaking import Seeker
from noughts.refusals import Refusal, Refused
from noughts.rules import Board
from noughts.store import games, ratings
from noughts.store.players import USABLE_NAME
from noughts.store.schema import players, seekers

MAX_SEEKERS = 5000


def enter(
    connection: Connection,
    ticket: str,
    node: str,
    person: Person,
    browser: str | None,
    maker: str | None,
    board: Board,
    now: float,
) -> int:
    """Join the queue, in place of any other tab or device of theirs. Returns its new length."""
    player = person.id
    if player:
        same = or_(seekers.c.player == player, seekers.c.browser == (browser or ""))
        connection.execute(delete(seekers).where(same, seekers.c.token.is_(None)))
    ahead = connection.scalar(select(func.count()).select_from(seekers)) or 0
    if ahead >= MAX_SEEKERS:
        raise Refused(Refusal.QUEUE_FULL)
    row = {"ticket": ticket, "node": node, "player": player, "browser": browser, "maker": maker}
    row["sign_in"] = person.sign_in
    rating = ratings.current(connection, player, board.variant, now).value
    size = {"board_rows": board.rows, "board_columns": board.columns, "board_line": board.line}
    connection.execute(
        insert(seekers).values(
            variant=board.variant, rating=rating, since=now, bot=person.bot, **row, **size
        )
    )
    return ahead + 1


def lock_waiting(connection: Connection) -> list[Seeker]:
    """Everybody who is not yet paired, locked until the transaction ends."""
    waiting = connection.execute(
        select(seekers, USABLE_NAME, players.c.account_key)
        .outerjoin_from(seekers, players, players.c.id == seekers.c.player)
        .where(seekers.c.token.is_(None))
        .order_by(seekers.c.ticket)
        .with_for_update(of=seekers)
    )
    return [_seeker(row) for row in waiting]


def assign(connection: Connection, two: tuple[Seeker, Seeker], game: Game) -> None:
    """Store a pair's game, and write their seats on their tickets."""
    makers = []
    for seeker, seat in zip(two, game.seats, strict=True):
        seated = update(seekers).filter_by(ticket=seeker.ticket).returning(seekers.c.maker)
        makers.append(connection.scalar(seated.values(token=game.token, key=seat.key)))
    games.create(connection, game, by=makers)
    # Seeking on two nodes in the same instant can leave a player with a second ticket.
    paired = seekers.c.player.in_([seeker.person.id for seeker in two])
    connection.execute(delete(seekers).where(paired, seekers.c.token.is_(None)))


def on_node(connection: Connection, node: str) -> Sequence[Row[Any, Any, Any]]:
    """The tickets of the seekers who are connected to this node."""
    tickets = select(seekers.c.ticket, seekers.c.token, seekers.c.key)
    return connection.execute(tickets.filter_by(node=node)).all()


def withdraw(connection: Connection, tickets: Collection[str]) -> Sequence[Row[Any]]:
    """Delete these tickets, and return their rows as they last stood."""
    gone = delete(seekers).where(seekers.c.ticket.in_(tickets))
    return connection.execute(gone.returning(seekers)).all()


def _seeker(row: Row[Any]) -> Seeker:
    person = Person(row.player, row.name, bool(row.account_key), row.sign_in, bot=row.bot)
    board = Board(row.variant, row.board_rows, row.board_columns, row.board_line)
    return Seeker(row.ticket, person, board, row.rating, row.since)
