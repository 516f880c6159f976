"""Queries about the puzzles that a player has solved, and how each day's puzzle went."""

from collections.abc import Sequence
from typing import Any, Literal

from sqlalchemy import Connection, Row, delete, literal, select, update

from noughts.store.database import upsert
from noughts.store.schema import daily_results, solved_puzzles

MOST_COUNTED = 99
"""Mistakes in one day's puzzle, and hints. Any more are not counted."""


def solved(connection: Connection, player: str | None) -> set[str]:
    """The ids of the puzzles that a player has solved."""
    return set(connection.scalars(select(solved_puzzles.c.puzzle).filter_by(player=player)))


def days(connection: Connection, player: str | None) -> Sequence[Row[Any]]:
    """A player's result for each daily puzzle that they have tried, oldest first."""
    theirs = select(daily_results).filter_by(player=player).order_by(daily_results.c.date)
    return connection.execute(theirs).all()


def record_solve(connection: Connection, player: str, puzzle: str, date: str | None) -> None:
    """Record that a puzzle was solved, and with a date, that it was solved as that day's."""
    row = upsert(connection, solved_puzzles).values(player=player, puzzle=puzzle)
    connection.execute(row.on_conflict_do_nothing())
    if date:
        _begin_day(connection, player, date)
        day = update(daily_results).filter_by(player=player, date=date)
        connection.execute(day.values(solved=True))


def count(
    connection: Connection,
    player: str,
    date: str,
    tally: Literal["mistakes", "hints"],
    moves: Sequence[int],
) -> None:
    """Count a mistake or a hint in a day's puzzle, unless it is solved or this is a repeat."""
    _begin_day(connection, player, date)
    column, request = daily_results.c[tally], f"{tally} {list(moves)}"
    connection.execute(
        update(daily_results)
        .filter_by(player=player, date=date, solved=False)
        .where(daily_results.c.last_counted != request, column < MOST_COUNTED)
        .values({tally: column + 1, "last_counted": request})
    )


def hand_over(connection: Connection, player: str, account: str | None) -> None:
    """Give a player's results to an account, or with no account, delete them.

    Where both have tried a day's puzzle, the tries are added up, unless the account had solved it.
    """
    if account:
        theirs = select(literal(account), solved_puzzles.c.puzzle).filter_by(player=player)
        puzzles = upsert(connection, solved_puzzles).from_select(["player", "puzzle"], theirs)
        connection.execute(puzzles.on_conflict_do_nothing())

        names = daily_results.c.keys()
        _, *columns = daily_results.c
        tries = select(literal(account), *columns).where(daily_results.c.player == player)
        rows = upsert(connection, daily_results).from_select(names, tries)
        connection.execute(
            rows.on_conflict_do_update(
                index_elements=["player", "date"],
                set_={
                    "solved": rows.excluded.solved,
                    "mistakes": daily_results.c.mistakes + rows.excluded.mistakes,
                    "hints": daily_results.c.hints + rows.excluded.hints,
                },
                where=~daily_results.c.solved,
            )
        )
    for table in (solved_puzzles, daily_results):
        connection.execute(delete(table).filter_by(player=player))


def _begin_day(connection: Connection, player: str, date: str) -> None:
    blank = {"solved": False, "mistakes": 0, "hints": 0, "last_counted": ""}
    row = upsert(connection, daily_results).values(player=player, date=date, **blank)
    connection.execute(row.on_conflict_do_nothing())
