"""Periodic tasks for what no client is looking at: deadlines, expiry, and deleting old rows."""

from noughts.service.cluster.node import Node
from noughts.service.play.registry import GameRegistry, for_each_in_batches
from noughts.store import entrant_presence, games, players, tournaments

ROWS_A_STEP = 500
TOURNAMENTS_A_STEP = 20
REMEMBER_CLOSED = 30 * 86400
"""For this long an old link says that it expired. After that it is unknown."""
REMEMBER_ENDED_SIGN_INS = 600
REMEMBER_IDLE_GUESTS = 30 * 86400


async def enforce_deadlines(node: Node, registry: GameRegistry) -> None:
    """End overdue rounds. This is a task of its own, so that it never waits behind `clean_up`."""
    due = await node.database.read(games.past_deadline, node.now(), ROWS_A_STEP)
    await for_each_in_batches(due, registry.reconcile)


async def clean_up(node: Node, registry: GameRegistry) -> None:
    """Close a limited number of expired games, and delete a limited number of old rows."""
    now, database = node.now(), node.database
    expired = await database.read(games.expired, now, node.policy, ROWS_A_STEP)
    await for_each_in_batches(expired, registry.reconcile)
    await database.write(games.forget_closed, now.trusted - REMEMBER_CLOSED, ROWS_A_STEP)
    untouched_since = now.trusted - node.policy.idle_ttl
    await database.write(tournaments.forget_untouched, untouched_since, TOURNAMENTS_A_STEP)
    await database.write(entrant_presence.forget_absent, now)
    await database.write(players.forget_sign_ins, now.trusted - REMEMBER_ENDED_SIGN_INS)
    # Ids are random, so this looks at a small, even slice, and at everybody in about an hour.
    prefix = f"{int(now.wall) % 16**3:03x}"
    await database.write(players.forget_idle_guests, prefix, now.trusted - REMEMBER_IDLE_GUESTS)
