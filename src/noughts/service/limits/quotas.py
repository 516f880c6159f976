"""How many unfinished games there may be: for a player, for an address, and in all."""

import math
import time

from noughts.refusals import Refusal, Refused
from noughts.service import identifiers
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.service.limits.rates import Limits
from noughts.store import quotas

GAMES_A_PLAYER = 100
LEAST_SHARE, GREATEST_SHARE = 10, 10_000
SURPLUS_SECONDS = 5.0


class Quotas:
    """Each check raises `Refused` unless there is room for one more game."""

    def __init__(self, node: Node, limits: Limits, max_games: int) -> None:
        self._node = node
        self._database = node.database
        self._limited = limits.enabled
        self._max_games = max_games
        self._share = min(GREATEST_SHARE, max(LEAST_SHARE, max_games // 2))
        self._total = 0
        """The last count, and those admitted since."""
        self._admit_uncounted = 0
        self._surplus, self._surplus_at = 0, -math.inf

    def maker(self, caller: Caller) -> str | None:
        """What is stored with a game in place of an address.

        Any whole hash of an address could be undone by trying them all. This one is so short that
        thousands of addresses give it, though two on one server will hardly ever.
        """
        if not (self._limited and caller.address):
            return None
        return identifiers.fingerprint(caller.address)[:5]

    async def check_player(self, player: str | None, *, against_cpu: bool = False) -> None:
        """Games against the CPU are counted apart, since they are so often just abandoned."""
        if not (self._limited and player):
            return
        held = await self._database.read(quotas.held_by, player, against_cpu=against_cpu)
        if held >= GAMES_A_PLAYER:
            full = Refusal.PLAYER_CPU_GAME_LIMIT if against_cpu else Refusal.PLAYER_GAME_LIMIT
            raise Refused(full, limit=GAMES_A_PLAYER)

    async def check_server(self, caller: Caller) -> None:
        """Counting is slow on a full server, so count seldom until a limit is near."""
        self._node.require_fresh_heartbeat()
        if self._admit_uncounted:
            self._admit_uncounted -= 1
        else:
            self._admit_uncounted = await self._count_room() // 64
        maker = self.maker(caller) if self._total >= self._share else None
        if maker and await self._database.read(quotas.made_by, maker) >= self._share:
            raise Refused(Refusal.ADDRESS_GAME_LIMIT, limit=self._share)
        self._total += 1

    async def _count_room(self) -> int:
        """A game may always play on, and a tournament too, so an address can outgrow its share.

        What it has beyond that takes up nobody else's room.
        """
        self._total = await self._database.read(quotas.total)
        room = self._max_games - self._total
        if room <= 0 and self._limited:
            if time.monotonic() > self._surplus_at + SURPLUS_SECONDS:
                self._surplus_at = time.monotonic()
                self._surplus = await self._database.read(quotas.surplus, self._share)
            room += self._surplus
        if room <= 0:
            raise Refused(Refusal.SERVER_GAME_LIMIT)
        return room
