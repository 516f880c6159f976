"""Queries about which entrants are present, which is shared so that any node can pair them."""

from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, delete, select, tuple_

from noughts.game.clock import Moment
from noughts.store.database import upsert
from noughts.store.schema import entrant_presence as presence
from noughts.tournament.state import PRESENT_SECONDS

_KEY = presence.c.tournament, presence.c.entrant


def save(connection: Connection, seen: Mapping[tuple[str, int], float]) -> None:
    """Store when each tournament's code and entrant's id were seen."""
    new = upsert(connection, presence)
    newer = new.excluded.seen_at
    statement = new.on_conflict_do_update(
        index_elements=_KEY, set_={"seen_at": newer}, where=presence.c.seen_at < newer
    )
    # In order, so that two nodes cannot each wait for a row that the other has locked.
    rows = [{"tournament": c, "entrant": n, "seen_at": at} for (c, n), at in sorted(seen.items())]
    connection.execute(statement, rows)


def is_recent(now: Moment) -> ColumnElement[bool]:
    """The condition for a row whose entrant is present."""
    return presence.c.seen_at > now.play - PRESENT_SECONDS


def present(connection: Connection, code: str, now: Moment) -> set[int]:
    """The ids of a tournament's entrants who have lately asked how they stand."""
    theirs = select(presence.c.entrant).filter_by(tournament=code)
    return set(connection.scalars(theirs.where(is_recent(now))))


def forget_absent(connection: Connection, now: Moment) -> None:
    """Delete the rows that no longer show anybody to be present."""
    old = select(*_KEY).where(~is_recent(now)).with_for_update(skip_locked=True)
    connection.execute(delete(presence).where(tuple_(*_KEY).in_(old)))
