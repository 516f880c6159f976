"""Which games are in memory: those that somebody attends or is asking about."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from noughts import metrics
from noughts.game.commands import Command
from noughts.game.state import Game
from noughts.service.cluster.node import Node
from noughts.service.cpu.opponent import Opponent
from noughts.service.play.live_game import LiveGame

T = TypeVar("T")

GAMES_AT_ONCE = 50


async def for_each(games: Sequence[T], do: Callable[[T], Awaitable[None]]) -> None:
    """Enough at once to share a commit, and few enough that moves still reach the database."""
    for first in range(0, len(games), GAMES_AT_ONCE):
        await asyncio.gather(*map(do, games[first : first + GAMES_AT_ONCE]))


class GameRegistry:
    def __init__(self, node: Node, opponent: Opponent) -> None:
        self._node = node
        self._opponent = opponent
        self._tables: dict[str, LiveGame] = {}
        self._visits: Counter[str] = Counter()
        self._settling: set[asyncio.Task[None]] = set()
        metrics.GAMES.set_function(self.__len__)

    def __len__(self) -> int:
        return len(self._tables)

    @contextmanager
    def visit(self, token: str) -> Iterator[LiveGame]:
        """The one table for this token. It stays in memory for at least the visit."""
        table = self._tables.get(token)
        if table is None:
            wake = partial(self._wake, token)
            table = self._tables[token] = LiveGame(token, self._node, wake, self._prompt_cpu)
        self._visits[token] += 1
        try:
            yield table
        finally:
            self._visits[token] -= 1
            if not self._visits[token]:
                del self._visits[token]
                if not table.audience and not table.behind:
                    self._tables.pop(token).alarm.cancel()

    def find(self, token: str) -> LiveGame | None:
        return self._tables.get(token)

    def attended(self) -> list[LiveGame]:
        return [table for table in self._tables.values() if table.audience]

    async def play(self, token: str, command: Command) -> None:
        with self.visit(token) as table:
            await table.play(command)

    async def settle(self, token: str, *, reload: bool = False) -> None:
        with self.visit(token) as table:
            await table.settle(reload=reload)

    async def close(self) -> None:
        for table in self._tables.values():
            table.alarm.cancel()
        await asyncio.gather(*self._settling)

    def _prompt_cpu(self, game: Game) -> None:
        if not self._node.draining:
            self._opponent.take_turn(game, partial(self.play, game.token))

    def _wake(self, token: str) -> None:
        task = asyncio.create_task(self.settle(token))
        self._settling.add(task)
        task.add_done_callback(self._settling.discard)
