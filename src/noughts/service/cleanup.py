"""Looks after what nobody is attending."""

from noughts.service.cluster.node import Node
from noughts.service.play.registry import GameRegistry, for_each
from noughts.store import games, players, tournaments

GAMES_A_SWEEP = 500
REMEMBER_CLOSED = 30 * 86400
"""For this long an old link says that it expired. After that it is unknown."""
REMEMBER_ENDED_SIGN_INS = 600
REMEMBER_IDLE_GUESTS = 30 * 86400


async def sweep(node: Node, registry: GameRegistry) -> None:
    now, database = node.now(), node.database
    overdue = await database.read(games.overdue, now, node.policy, GAMES_A_SWEEP)
    await for_each(overdue, registry.settle)
    await database.write(games.forget_closed, now.wall - REMEMBER_CLOSED, GAMES_A_SWEEP)
    untouched_since = now.wall - node.policy.idle_ttl
    await database.write(tournaments.forget_untouched, untouched_since, GAMES_A_SWEEP)
    await database.write(players.forget_sign_ins, now.wall - REMEMBER_ENDED_SIGN_INS)
    # Ids are random, so this looks at a small, even slice, and at everybody in about an hour.
    prefix = f"{int(now.wall) % 16**3:03x}"
    await database.write(players.forget_idle_guests, prefix, now.wall - REMEMBER_IDLE_GUESTS)
