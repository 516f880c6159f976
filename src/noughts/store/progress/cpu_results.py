"""Queries about which levels of the CPU a player has won or drawn against."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, select

from noughts.store.database import upsert
from noughts.store.schema import cpu_results

Result = tuple[str, str, str]
"""A variant, a level, and "win" or "draw"."""


def add(connection: Connection, results: Collection[tuple[str, Result]]) -> None:
    """Store these players' results. Each is kept once, however often it is reached."""
    if results:
        # Rows are locked in one order everywhere, so that two nodes cannot deadlock on them.
        rows = [(player, *result) for player, result in sorted(set(results))]
        connection.execute(upsert(connection, cpu_results).values(rows).on_conflict_do_nothing())


def of_player(connection: Connection, player: str | None) -> set[Result]:
    """Every result that a player has reached."""
    theirs = connection.execute(select(cpu_results).filter_by(player=player))
    return {(row.variant, row.level, row.result) for row in theirs}


def hand_over(connection: Connection, player: str, account: str | None) -> None:
    """Give a player's results to an account, or with no account, delete them."""
    if account:
        add(connection, [(account, result) for result in of_player(connection, player)])
    connection.execute(delete(cpu_results).filter_by(player=player))
