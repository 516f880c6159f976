"""Sign-ins: identifying a caller, and taking their sockets and seats away when one ends."""

import math
from collections import defaultdict
from collections.abc import Callable

from noughts.game.state import Person
from noughts.service import identifiers
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.service.play.registry import GameRegistry
from noughts.store import players


class SignIns:
    """The stored sign-ins, and this node's callbacks for when one ends."""

    def __init__(self, node: Node, registry: GameRegistry) -> None:
        self._node = node
        self._registry = registry
        self._callbacks = defaultdict[str, dict[Callable[[], object], float]](dict)
        """By sign-in or guest: each callback, and the time after which a sign-out concerns it."""

    async def identify(self, caller: Caller) -> Person:
        """The account or guest that the caller's cookies stand for."""
        if caller.guest is None and not caller.sign_ins:
            return Person()
        now = self._node.now().trusted
        return await self._node.database.read(players.identify, caller.sign_ins, caller.guest, now)

    async def latest(self, caller: Caller) -> str | None:
        """Which of the caller's sign-in cookies we gave them last, if we remember any."""
        if not caller.sign_ins:
            return None
        return await self._node.database.read(players.latest_sign_in, caller.sign_ins)

    async def begin(self, caller: Caller, player: str, password_hash: str) -> str:
        """Store a new sign-in, and return its cookie's secret. Only the fingerprint is stored."""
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
        """End the caller's sign-in, if they have one."""
        if caller.sign_ins:
            now = self._node.now().wall
            await self._node.database.write(players.end_sign_ins, caller.sign_ins, now)
            await self.notify_ended()

    async def sign_out(self, caller: Caller) -> None:
        """End the caller's sign-in, and any before it whose cookie was lost on the way to them.

        Such a one took over their seats as a guest, and they still have those keys.
        """
        person, now = await self.identify(caller), self._node.now().wall
        if caller.guest and person.account and person.id:
            database = self._node.database
            await database.write(players.end_browsers_sign_ins, caller.guest, person.id, now)
        await self.end(caller)

    async def with_live_sign_in(self, caller: Caller) -> Caller:
        """The caller with only the sign-in that is live. With none, they are a guest again."""
        live = (await self.identify(caller)).sign_in if caller.sign_ins else None
        return caller._replace(sign_ins=(live,) if live else ())

    def add_callback(self, caller: Caller, callback: Callable[[], object]) -> None:
        """Have `callback` called if the caller's one sign-in ends, until it is removed.

        For a guest that is any sign-in made meanwhile, which will have taken over their seats.
        """
        since = -math.inf if caller.sign_ins else self._node.now().wall
        self._callbacks[_sign_in_or_guest(caller)][callback] = since

    def remove_callback(self, caller: Caller, callback: Callable[[], object]) -> None:
        """Undo `add_callback`."""
        who = _sign_in_or_guest(caller)
        del self._callbacks[who][callback]
        if not self._callbacks[who]:
            del self._callbacks[who]

    async def notify_ended(self) -> None:
        """For each sign-in that has ended, call its callbacks and unseat whoever used its keys.

        This asks the database, since another node or an operator's command may have ended some.
        """
        node = self._node
        rows = await node.database.read(players.ended_sign_ins, node.now())
        for ended in rows:
            for who in (ended.fingerprint, ended.browser):
                for callback, since in self._callbacks.get(who, {}).items():
                    if since < ended.expires_at:
                        callback()
        known = node.ended_sign_ins
        node.ended_sign_ins = frozenset(row.fingerprint for row in rows)
        if node.ended_sign_ins - known:
            for live in self._registry.with_subscribers():
                live.unseat_revoked()


def _sign_in_or_guest(caller: Caller) -> str:
    return caller.sign_ins[0] if caller.sign_ins else caller.guest or ""
