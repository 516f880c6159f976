"""The games that are in memory: those that have a subscriber, or that a caller is using."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from noughts import metrics
from noughts.game.commands import Command
from noughts.game.events import Decision
from noughts.game.state import Game
from noughts.protocol import outbound
from noughts.service.cluster.node import Node
from noughts.service.cpu.opponent import Opponent
from noughts.service.play.live_game import LiveGame

T = TypeVar("T")

GAMES_AT_ONCE = 50


async def for_each_in_batches(games: Sequence[T], do: Callable[[T], Awaitable[None]]) -> None:
    """Act on many games: enough at once to share a commit, and too few to crowd out moves."""
    for first in range(0, len(games), GAMES_AT_ONCE):
        await asyncio.gather(*map(do, games[first : first + GAMES_AT_ONCE]))


class GameRegistry:
    """The one `LiveGame` for each token on this node, made on first use."""

    def __init__(self, node: Node, opponent: Opponent) -> None:
        self._node = node
        self._opponent = opponent
        self._games: dict[str, LiveGame] = {}
        self._use_counts: Counter[str] = Counter()
        self._reconciling: set[asyncio.Task[None]] = set()
        metrics.GAMES.set_function(self.__len__)

    def __len__(self) -> int:
        return len(self._games)

    @contextmanager
    def use(self, token: str) -> Iterator[LiveGame]:
        """The game with this token, which stays in memory at least until the block ends."""
        live = self._games.get(token)
        if live is None:
            reconcile_soon = partial(self._reconcile_soon, token)
            live = LiveGame(token, self._node, reconcile_soon, self._start_cpu_turn)
            self._games[token] = live
        self._use_counts[token] += 1
        try:
            yield live
        finally:
            self._use_counts[token] -= 1
            if not self._use_counts[token]:
                del self._use_counts[token]
                if not live.subscribers and not live.needs_retry:
                    self._games.pop(token).timer.cancel()

    def with_subscribers(self) -> list[LiveGame]:
        return [live for live in self._games.values() if live.subscribers]

    async def play(self, token: str, command: Command) -> None:
        with self.use(token) as live:
            await live.execute(command)

    async def reconcile(self, token: str, *, reload: bool = False) -> None:
        with self.use(token) as live:
            await live.reconcile(reload=reload)

    def apply_remote(self, version: int, decision: Decision) -> None:
        """Broadcast a decision that another node, or a tournament, has committed."""
        if live := self._games.get(decision.game.token):
            live.cache.queue_remote(version, decision)
            self._reconcile_soon(live.token)

    def show_reaction(self, token: str, seat: int, emoji: str) -> None:
        """Send a player's reaction to the game's subscribers on this node. It is not stored."""
        if (live := self._games.get(token)) and live.subscribers:
            live.subscribers.send_to_all(outbound.Reaction(live.cache.game.mark_of(seat), emoji))

    async def close(self) -> None:
        for live in self._games.values():
            live.timer.cancel()
        await asyncio.gather(*self._reconciling)

    def _start_cpu_turn(self, game: Game) -> None:
        if not self._node.draining:
            self._opponent.take_turn(game, partial(self.play, game.token))

    def _reconcile_soon(self, token: str) -> None:
        task = asyncio.create_task(self.reconcile(token))
        self._reconciling.add(task)
        task.add_done_callback(self._reconciling.discard)
