"""This server process, as its games see it."""

import secrets

from noughts.game.settings import Policy
from noughts.game.state import Game
from noughts.store.batcher import Batcher
from noughts.store.database import Database


class Node:
    def __init__(self, database: Database, policy: Policy) -> None:
        self.id = secrets.token_hex(4)
        self.database = database
        self.batcher = Batcher(database)
        self.policy = policy
        self.draining = False
        """Set for a shutdown. Sockets that close from then on are not held against anyone."""

    def lost_nodes(self, game: Game) -> frozenset[str]:
        """The nodes named in a game that no longer run: every one but this."""
        return frozenset(node for seat in game.seats for node in seat.nodes if node != self.id)
