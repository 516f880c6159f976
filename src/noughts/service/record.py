"""One game's row, cached. Every change to a game is decided, committed and told from here."""

from noughts.game import deadlines
from noughts.game.clock import Moment
from noughts.game.commands import Command, Tick
from noughts.game.events import Decision
from noughts.game.referee import decide
from noughts.game.state import Game
from noughts.refusals import Refusal, Refused
from noughts.service.audience import Audience
from noughts.service.node import Node
from noughts.store import games

MAX_ATTEMPTS = 8
"""How often to decide again when other writers keep getting there first."""


class Record:
    """The caller runs one method at a time."""

    def __init__(self, token: str, node: Node, audience: Audience) -> None:
        self._token = token
        self._node = node
        self._audience = audience
        self._stored: games.Stored | None = None
        self._doubted = True
        """The row may differ from `_stored`: it was never read, or a write's fate is unknown."""
        self.attendance_changed = False
        """The row may be wrong about who is online."""

    @property
    def game(self) -> Game:
        """The game as last seen. Only for use after a method has succeeded."""
        assert self._stored
        return self._stored.game

    async def commit(self, command: Command) -> Decision:
        """Store what the referee decides, or raise its refusal. The caller tells the audience."""
        for _ in range(MAX_ATTEMPTS):
            fresh = self._doubted
            now = await self.catch_up()
            decision = decide(self.game, command, now, self._node.policy)
            if isinstance(decision, Decision) and decision.game is not self.game:
                if await self._save(decision.game):
                    return decision
            elif not fresh:
                # No write will test this verdict against the row, so read the row.
                self._doubted = True
            elif isinstance(decision, Refusal):
                raise Refused(decision)
            else:
                return decision
        raise Refused(Refusal.UNAVAILABLE)

    async def catch_up(self) -> Moment:
        """Record who came and went and what fell due. Returns the moment at which all was done."""
        for _ in range(MAX_ATTEMPTS):
            if self._doubted:
                await self._reload()
            now = self._node.now()
            if (decision := self._next_chore(now)) is None:
                return now
            if await self._save(decision.game):
                self._audience.tell(decision, now)
        raise Refused(Refusal.UNAVAILABLE)

    def _next_chore(self, now: Moment) -> Decision | None:
        game, node = self.game, self._node
        # Attendance comes first: nobody may forfeit to an opponent who is away too.
        if self.attendance_changed:
            report = self._audience.report(node.id, node.lost_nodes(game))
            decision = decide(game, report, now, node.policy)
            if isinstance(decision, Decision) and decision.game is not game:
                return decision
            self.attendance_changed = False
        if deadlines.is_overdue(game, now, node.policy):
            decision = decide(game, Tick(), now, node.policy)
            assert isinstance(decision, Decision)
            return decision
        return None

    async def _save(self, game: Game) -> bool:
        assert self._stored
        self._doubted = True
        if await self._node.batcher.save(games.Change(self._stored, game)):
            self._stored = games.Stored(game, self._stored.version + 1)
            self._doubted = False
        return not self._doubted

    async def _reload(self) -> None:
        stored = await self._node.database.read(games.load, self._token)
        if stored is None:
            raise Refused(Refusal.NOT_FOUND)
        if self._stored and self._stored.version != stored.version:
            self._audience.resync(stored.game, self._node.now())
        self._stored, self._doubted, self.attendance_changed = stored, False, True
