"""How many unfinished games there may be: for a player, for an address, and in all."""

import math
import time

from noughts.refusals import Refusal, Refused
from noughts.service import identifiers
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.service.limits.rates import Limits
from noughts.store import quotas

MAX_GAMES_PER_PLAYER = 100
MIN_SHARE, MAX_SHARE = 10, 10_000
"""Bounds on one address's share of the games, which is otherwise half of `--max-games`."""
SURPLUS_SECONDS = 5.0
"""How long a count of the surplus is reused."""


class Quotas:
    """The limits on unfinished games. Each check raises `Refused` unless one more fits."""

    def __init__(self, node: Node, limits: Limits, max_games: int) -> None:
        self._node = node
        self._database = node.database
        self._limited = limits.enabled
        self._max_games = max_games
        self._share = min(MAX_SHARE, max(MIN_SHARE, max_games // 2))
        self._total = 0
        """The last count, and those admitted since."""
        self._admit_uncounted = 0
        self._surplus, self._surplus_at = 0, -math.inf

    def maker(self, caller: Caller) -> str | None:
        """A short hash of the caller's address, stored with a game to count it against them.

        A whole hash of an address could be reversed by trying every address. This one is so short
        that thousands of addresses give it, though two on one server hardly ever will.
        """
        if not (self._limited and caller.address):
            return None
        return identifiers.fingerprint(caller.address)[:5]

    async def check_player(self, player: str | None, *, against_cpu: bool = False) -> None:
        """Check the player's own limit.

        Games against the CPU are counted apart, since they are so often just abandoned.
        """
        if not (self._limited and player):
            return
        held = await self._database.read(quotas.held_by, player, against_cpu=against_cpu)
        if held >= MAX_GAMES_PER_PLAYER:
            full = Refusal.PLAYER_CPU_GAME_LIMIT if against_cpu else Refusal.PLAYER_GAME_LIMIT
            raise Refused(full, limit=MAX_GAMES_PER_PLAYER)

    async def check_server(self, caller: Caller) -> None:
        """Check the limits of the whole server and of the caller's address.

        Counting is slow on a full server, so count seldom until a limit is near.
        """
        self._node.require_fresh_heartbeat()
        if self._admit_uncounted:
            self._admit_uncounted -= 1
        else:
            self._admit_uncounted = await self._count_free_places() // 64
        maker = self.maker(caller) if self._total >= self._share else None
        if maker and await self._database.read(quotas.made_by, maker) >= self._share:
            raise Refused(Refusal.ADDRESS_GAME_LIMIT, limit=self._share)
        self._total += 1

    async def _count_free_places(self) -> int:
        """How many more games fit on the server. Raises `Refused` if none does.

        A game may always play on, and a tournament too, so an address can outgrow its share. Its
        games beyond that share, the surplus, are not counted against `--max-games`.
        """
        self._total = await self._database.read(quotas.total)
        free = self._max_games - self._total
        if free <= 0 and self._limited:
            if time.monotonic() > self._surplus_at + SURPLUS_SECONDS:
                self._surplus_at = time.monotonic()
                self._surplus = await self._database.read(quotas.surplus, self._share)
            free += self._surplus
        if free <= 0:
            raise Refused(Refusal.SERVER_GAME_LIMIT)
        return free
