"""Who a caller is, and the sockets that end with their sign-in."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from noughts.game.state import Person
from noughts.service import identifiers
from noughts.service.caller import Caller
from noughts.service.node import Node
from noughts.store import players


class SignIns:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._hang_ups = defaultdict[str, set[Callable[[], None]]](set)

    async def identify(self, caller: Caller) -> Person:
        if caller.guest is None and caller.sign_in is None:
            return Person()
        now = self._node.now().wall
        return await self._node.database.read(players.identify, caller.sign_in, caller.guest, now)

    async def begin(self, player: str, password_hash: str) -> str:
        """Returns the cookie's secret. Only its fingerprint is stored."""
        secret, now = identifiers.new_token(), self._node.now().wall
        await self._node.database.write(
            players.begin_sign_in, identifiers.fingerprint(secret), player, password_hash, now
        )
        return secret

    async def end(self, caller: Caller) -> None:
        if caller.sign_in:
            now = self._node.now().wall
            await self._node.database.write(players.end_sign_in, caller.sign_in, now)
            await self.hang_up_ended()

    @contextmanager
    def tie(self, caller: Caller, hang_up: Callable[[], None]) -> Iterator[None]:
        """Within this block, `hang_up` is called if the caller's sign-in ends."""
        sign_in = caller.sign_in or ""
        self._hang_ups[sign_in].add(hang_up)
        try:
            yield
        finally:
            self._hang_ups[sign_in].discard(hang_up)
            if not self._hang_ups[sign_in]:
                del self._hang_ups[sign_in]

    async def hang_up_ended(self) -> None:
        """Asks the database, since an operator's command may have ended some."""
        now = self._node.now().wall
        for sign_in in await self._node.database.read(players.ended_sign_ins, now):
            for hang_up in self._hang_ups.get(sign_in, ()):
                hang_up()
