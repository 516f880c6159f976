"""Queries that hand a player's rounds over to an account or, when they are deleted, to nobody.

A history has no bound, so this takes many short transactions. Each one moves some rounds, counts
them and records how far it got, so a crash neither loses a round nor counts one twice.
"""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, and_, delete, func, select, update

from noughts.game.state import CPU
from noughts.store import rounds
from noughts.store.database import upsert
from noughts.store.schema import handovers, rating_changes
from noughts.store.schema import rounds as round_rows

ROUNDS_A_STEP = 250
"""As X, and as many again as O."""


def begin(connection: Connection, player: str, account: str | None) -> None:
    """Record that the player's rounds so far are to go. Those that they play later stay theirs."""
    newest = [
        connection.scalar(select(func.max(round_rows.c.id)).where(rounds.held_as(mark, player)))
        for mark in rounds.SIDES
    ]
    if any(newest):
        row = {"player": player, "newest": max(filter(None, newest)), "account": account}
        connection.execute(upsert(connection, handovers).values(row).on_conflict_do_nothing())


def begin_erasing(connection: Connection, player: str) -> None:
    """Begin to take a player off their rounds, including any that are still on their way."""
    connection.execute(update(handovers).filter_by(account=player).values(account=None))
    begin(connection, player, None)


def unfinished(connection: Connection) -> list[str]:
    """The players whose rounds are being handed over."""
    return list(connection.scalars(select(handovers.c.player).distinct()))


def step(connection: Connection, player: str) -> bool:
    """Hand over the newest of the player's rounds that are to go. False if there were none."""
    earliest = select(handovers).filter_by(player=player).order_by(handovers.c.newest).limit(1)
    handover = connection.execute(earliest.with_for_update()).first()
    if handover is None:
        return False
    newest_left = _newest_left(connection, handover)
    in_step = and_(round_rows.c.id > newest_left, round_rows.c.id <= handover.newest)
    for mark, side in rounds.SIDES.items():
        these = and_(side == player, in_step)
        if handover.account:
            _count_results(connection, handover, mark, these)
        else:
            rated = rating_changes.c.round.in_(select(round_rows.c.id).where(these))
            connection.execute(delete(rating_changes).filter_by(player=player).where(rated))
        connection.execute(update(round_rows).where(these).values({side: handover.account}))
    this = {"player": player, "newest": handover.newest}
    if newest_left:
        connection.execute(update(handovers).filter_by(**this).values(newest=newest_left))
    else:
        connection.execute(delete(handovers).filter_by(**this))
    return True


def _newest_left(connection: Connection, handover: Row[Any]) -> str:
    """The id of the newest round that this step leaves for the next, or "" if it is the last."""
    ids = select(round_rows.c.id).where(round_rows.c.id <= handover.newest)
    beyond = ids.order_by(round_rows.c.id.desc()).offset(ROUNDS_A_STEP).limit(1)
    return max(
        connection.scalar(beyond.where(side == handover.player)) or ""
        for side in rounds.SIDES.values()
    )


def _count_results(
    connection: Connection, handover: Row[Any], mark: str, these: ColumnElement[bool]
) -> None:
    """Add rounds that were played as `mark` to the account's wins, draws and losses."""
    opponent = func.coalesce(rounds.SIDES["O" if mark == "X" else "X"], "")
    counted = opponent.not_in((handover.player, handover.account, CPU.id))
    by_winner = select(round_rows.c.winner, func.count()).group_by(round_rows.c.winner)
    counts = connection.execute(by_winner.where(these, counted)).all()
    rounds.tally(connection, ((handover.account, mark, w) for w, n in counts for _ in range(n)))
