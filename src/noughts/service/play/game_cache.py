"""One game's row, cached. Every change to a game is decided, committed and told from here."""

import asyncio
from contextlib import suppress

from noughts.game import deadlines
from noughts.game.clock import Moment
from noughts.game.commands import Command, Tick
from noughts.game.events import Decision
from noughts.game.referee import decide
from noughts.game.state import Game
from noughts.refusals import Refusal, Refused
from noughts.service.cluster import messages
from noughts.service.cluster.node import Node
from noughts.service.play.subscribers import Subscribers
from noughts.store import games

MAX_ATTEMPTS = 16
"""How often to decide again when other writers keep getting there first."""
MAX_HEARD = 64
NOTICE_SECONDS = 0.25
"""How long to wait for the notice of a change, once the row shows that there was one."""


class GameCache:
    """The caller runs one coroutine method at a time."""

    __slots__ = (
        "_audience",
        "_heard",
        "_hearing",
        "_node",
        "_stored",
        "_token",
        "attendance_changed",
        "doubted",
    )

    def __init__(self, token: str, node: Node, audience: Subscribers) -> None:
        self._token = token
        self._node = node
        self._audience = audience
        self._stored: games.Stored | None = None
        self._heard: dict[int, Decision] = {}
        self._hearing: asyncio.Event | None = None
        self.doubted = True
        """The row may differ from `_stored`: it was never read, or a write's fate is unknown."""
        self.attendance_changed = False
        """The row may be wrong about who is online."""

    @property
    def game(self) -> Game:
        """The game as last seen. Only for use after a method has succeeded."""
        assert self._stored
        return self._stored.game

    @property
    def version(self) -> int:
        return self._stored.version if self._stored else -1

    def hear(self, version: int, decision: Decision) -> None:
        """Another node, or a tournament, committed this. It is told in its turn, by `catch_up`."""
        if version > self.version and len(self._heard) < MAX_HEARD:
            self._heard[version] = decision
            if self._hearing:
                self._hearing.set()

    def decide_at_once(self, command: Command) -> Decision | None:
        """What `commit` would store, if it had nothing to catch up with and no refusal to check."""
        node = self._node
        if self.doubted or self.attendance_changed or self._heard or node.heartbeat_is_stale():
            return None
        game, now = self.game, node.now()
        if deadlines.is_overdue(game, now, node.policy):
            return None
        decision = decide(game, command, now, node.policy)
        return decision if isinstance(decision, Decision) and decision.game is not game else None

    def change_for(self, decision: Decision) -> games.Change:
        """The caller must try to store this, and if it stands must `adopt` the decision."""
        assert self._stored
        self.doubted = True
        return games.Change(self._stored, decision.game)

    def adopt(self, decision: Decision) -> None:
        assert self._stored
        before, version = self._stored.game, self._stored.version + 1
        self._stored, self.doubted = games.Stored(decision.game, version), False
        if self._node.has_peers:
            self._node.notify(messages.Changed(version, decision), before, decision.game)

    async def commit(self, command: Command) -> Decision:
        """Store what the referee decides, or raise its refusal. The caller tells the audience."""
        for _ in range(MAX_ATTEMPTS):
            fresh = self.doubted
            now = await self.catch_up()
            decision = decide(self.game, command, now, self._node.policy)
            if isinstance(decision, Decision) and decision.game is not self.game:
                if await self._save(decision):
                    return decision
            elif not fresh:
                # No write will test this verdict against the row, so read the row.
                self.doubted = True
            elif isinstance(decision, Refusal):
                raise Refused(decision)
            else:
                return decision
        raise Refused(Refusal.UNAVAILABLE)

    async def catch_up(self) -> Moment:
        """Record who came and went and what fell due. Returns the moment at which all was done."""
        for _ in range(MAX_ATTEMPTS):
            if self._heard:
                self._tell_what_was_heard()
            if self.doubted:
                await self._reload()
            # Attendance comes first: nobody may forfeit to an opponent who is away too.
            lost = await self._node.lost_among(self.game) if self.attendance_changed else None
            if self._node.heartbeat_is_stale():
                await self._node.beat()
                continue  # That beat may itself have been caught in the outage.
            now = self._node.now()
            decision = self._take_attendance(lost, now) or self._enforce_deadlines(now)
            if decision is None:
                return now
            if await self._save(decision):
                self._audience.tell(decision, now)
        raise Refused(Refusal.UNAVAILABLE)

    def _take_attendance(self, lost: frozenset[str] | None, now: Moment) -> Decision | None:
        if lost is not None and not self._node.draining:
            report = self._audience.report(self._node.id, lost)
            decision = decide(self.game, report, now, self._node.policy)
            if isinstance(decision, Decision) and decision.game is not self.game:
                return decision
            self.attendance_changed = False
        return None

    def _enforce_deadlines(self, now: Moment) -> Decision | None:
        if not deadlines.is_overdue(self.game, now, self._node.policy):
            return None
        decision = decide(self.game, Tick(), now, self._node.policy)
        assert isinstance(decision, Decision)
        return decision

    async def _save(self, decision: Decision) -> bool:
        if stands := await self._node.batcher.save(self.change_for(decision)):
            self.adopt(decision)
        return stands

    async def _reload(self) -> None:
        asked_at = self.version
        stored = await self._node.database.read(games.load, self._token)
        if stored is None:
            raise Refused(Refusal.NO_SUCH_GAME)
        if self._audience and self._node.has_peers:
            await self._hear_up_to(stored.version)
        overtaken = asked_at <= stored.version < self.version
        if stored != self._stored and not overtaken:
            self._stored = stored
            self._audience.resync(stored.game, self._node.now())
            self._heard = {v: heard for v, heard in self._heard.items() if v > stored.version}
            self._tell_what_was_heard()
        self.doubted, self.attendance_changed = False, True

    async def _hear_up_to(self, version: int) -> None:
        """The row says only where things stand. Clients would rather hear what happened."""
        self._hearing = asyncio.Event()
        with suppress(TimeoutError):
            async with asyncio.timeout(NOTICE_SECONDS):
                self._tell_what_was_heard()
                while self.version < version:
                    await self._hearing.wait()
                    self._hearing.clear()
                    self._tell_what_was_heard()
        self._hearing = None

    def _tell_what_was_heard(self) -> None:
        while self._stored and (decision := self._heard.pop(self.version + 1, None)):
            self._stored = games.Stored(decision.game, self.version + 1)
            self._audience.tell(decision, self._node.now())
