"""Slow games, whose players come one at a time and often wait for a push notice first."""

import time
from itertools import cycle

from tests.chaos.players import Habits, Player
from tests.chaos.world import attending, until

AT_ONCE = 3
FEATURES = {"joined notices", "turn notices", "result notices", "kills in slow games"}
WAITS = 0.4
"""The probability that a player stays away until they are told of their turn."""
LINES = "012", "345", "678", "036", "147", "258", "048", "246"


class Workload:
    def __init__(self, world, _number):
        self._world = world
        self._accounts = [world.subscribers.add() for _ in range(2)]

    async def play(self, rng):
        world, accounts = self._world, rng.sample(self._accounts, 2)
        greetings = await world.create_game(accounts[0].cookies, {"correspondence": True})
        token, players = greetings[0]["token"], []
        for account, greeting in zip(accounts, greetings, strict=True):
            players.append(Player(world, account.cookies, greeting, rng, Habits(resigns=0)))
            # A notice is due only if the server knows that the opponent has gone.
            players[-1].may_move = lambda picture: not picture.opponent_online

        for seat in cycle((1, 0)):
            player, other, since = players[seat], players[1 - seat], time.time()
            await _visit(player, other.picture.revision + 1)
            if other.picture.status == "ended":
                world.count_kills("slow games", players)
                return
            kind = _news(player.picture)
            if rng.random() < (WAITS if kind == "turn" else 1) and not world.stopping:
                await world.subscribers.await_notice(accounts[1 - seat], token, kind, since)


async def _visit(player, revision):
    """Come, and stay until the game has reached this revision or is over."""

    def is_done():
        picture = player.picture
        # After a last move, its `end` is still to come.
        return picture.status == "ended" or (
            picture.revision >= revision and not _is_decided(picture.board)
        )

    async with attending(player):
        await until(is_done)


def _is_decided(board):
    lines = {"".join(board[int(cell)] for cell in line) for line in LINES}
    return "." not in board or bool(lines & {"XXX", "OOO"})


def _news(picture):
    if picture.status == "ended":
        return "result"
    return "turn" if picture.move_count else "joined"
