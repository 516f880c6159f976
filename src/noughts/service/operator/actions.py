"""Carrying the operator's commands through to the games, and into the log."""

import logging

from noughts.service.accounts.held_games import HeldGames
from noughts.service.cluster.node import Node
from noughts.store import players
from noughts.store.operator import actions

log = logging.getLogger(__name__)


async def carry_out_actions(node: Node, games: HeldGames) -> None:
    """Do what is queued. Each step may be repeated, so two nodes or a crash do no harm."""
    database = node.database
    for action in await database.read(actions.oldest):
        player = action.player
        if action.effect:
            await games.rename(player, (await database.read(players.person, player)).name)
        if action.effect == "ban":
            await games.leave(player)
        elif action.effect == "delete":
            await games.erase(player)
            # Leaving those games may have stored a round, and a rating, under the player's id.
            await database.write(players.erase, player, node.now().wall)
        if await database.write(actions.finish, action.id) and action.log_line:
            log.info("%s", action.log_line)
