"""The periodic task that enforces deadlines in games with no client, and deletes old rows."""

from noughts.service.cluster.node import Node
from noughts.service.play.registry import GameRegistry, for_each_in_batches
from noughts.store import games, players, tournaments

ROWS_A_STEP = 500
REMEMBER_CLOSED = 30 * 86400
"""For this long an old link says that it expired. After that it is unknown."""
REMEMBER_ENDED_SIGN_INS = 600
REMEMBER_IDLE_GUESTS = 30 * 86400


async def clean_up(node: Node, registry: GameRegistry) -> None:
    """Enforce overdue deadlines, and delete a limited number of old rows."""
    now, database = node.now(), node.database
    overdue = await database.read(games.overdue, now, node.policy, ROWS_A_STEP)
    await for_each_in_batches(overdue, registry.reconcile)
    await database.write(games.forget_closed, now.wall - REMEMBER_CLOSED, ROWS_A_STEP)
    untouched_since = now.wall - node.policy.idle_ttl
    await database.write(tournaments.forget_untouched, untouched_since, ROWS_A_STEP)
    await database.write(players.forget_sign_ins, now.wall - REMEMBER_ENDED_SIGN_INS)
    # Ids are random, so this looks at a small, even slice, and at everybody in about an hour.
    prefix = f"{int(now.wall) % 16**3:03x}"
    await database.write(players.forget_idle_guests, prefix, now.wall - REMEMBER_IDLE_GUESTS)
