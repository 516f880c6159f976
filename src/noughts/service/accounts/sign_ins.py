"""Who a caller is, and the sockets that end with their sign-in."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from noughts.game.state import Person
from noughts.service import identifiers
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.store import players


class SignIns:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._hang_ups = defaultdict[str, dict[Callable[[], object], float]](dict)

    async def identify(self, caller: Caller) -> Person:
        if caller.guest is None and caller.sign_in is None:
            return Person()
        now = self._node.now().wall
        return await self._node.database.read(players.identify, caller.sign_in, caller.guest, now)

    async def begin(self, caller: Caller, player: str, password_hash: str) -> str:
        """Returns the cookie's secret. Only its fingerprint is stored."""
        secret, now = identifiers.new_token(), self._node.now().wall
        await self._node.database.write(
            players.begin_sign_in,
            identifiers.fingerprint(secret),
            player,
            caller.guest,
            password_hash,
            now,
        )
        return secret

    async def end(self, caller: Caller) -> None:
        if caller.sign_in:
            now = self._node.now().wall
            await self._node.database.write(players.end_sign_in, caller.sign_in, now)
            await self.notify_ended()

    @contextmanager
    def on_sign_out(self, caller: Caller, hang_up: Callable[[], object]) -> Iterator[None]:
        """Within this block, `hang_up` is called if the caller's sign-in ends.

        For a guest that is any sign-in made meanwhile, which will have taken over their seats.
        """
        who = caller.sign_in or caller.guest or ""
        self._hang_ups[who][hang_up] = -math.inf if caller.sign_in else self._node.now().wall
        try:
            yield
        finally:
            del self._hang_ups[who][hang_up]
            if not self._hang_ups[who]:
                del self._hang_ups[who]

    async def notify_ended(self) -> None:
        """Asks the database, since another node or an operator's command may have ended some."""
        for ended in await self._node.database.read(players.ended_sign_ins, self._node.now().wall):
            for who in (ended.fingerprint, ended.browser):
                for hang_up, tied_at in self._hang_ups.get(who, {}).items():
                    if tied_at < ended.expires_at:
                        hang_up()
