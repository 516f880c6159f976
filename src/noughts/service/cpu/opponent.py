"""The CPU in its seat. Its moves go to the referee like anybody's."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from noughts.cpu import player
from noughts.cpu.search import Level
from noughts.game.commands import Move
from noughts.game.state import Game
from noughts.refusals import Refusal, Refused
from noughts.service.cpu.pool import WorkerPool

log = logging.getLogger(__name__)


class Opponent:
    """Nothing of its thinking is stored: a game whose turn it is sets it going when attended."""

    def __init__(self, workers: WorkerPool) -> None:
        self._workers = workers
        self._thinking = set[str]()
        self._turns = set[asyncio.Task[None]]()

    def take_turn(self, game: Game, play: Callable[[Move], Awaitable[None]]) -> None:
        """One search at a time for a game, or a player could fill the queue by `undo` alone."""
        if game.token not in self._thinking:
            self._thinking.add(game.token)
            turn = asyncio.create_task(self._take_turn(game, play))
            self._turns.add(turn)
            turn.add_done_callback(self._turns.discard)

    async def hint(self, game: Game, seat: int) -> int:
        if game.settings.cpu is None:
            raise Refused(Refusal.CPU_ONLY)
        if game.status != "playing":
            raise Refused(Refusal.GAME_OVER)
        if game.mover != seat:
            raise Refused(Refusal.NOT_YOUR_TURN)
        return await self._choose(game, "master")

    async def close(self) -> None:
        await asyncio.gather(*self._turns)

    async def _take_turn(self, game: Game, play: Callable[[Move], Awaitable[None]]) -> None:
        assert game.settings.cpu
        try:
            cell = await self._choose(game, game.settings.cpu)
            await play(Move(game.mover, cell, game.revision))
        except Refused:
            pass  # The game moved on, or the database is away. Its table will ask again if need be.
        except Exception:
            log.exception("The CPU could not move")
        finally:
            self._thinking.discard(game.token)

    async def _choose(self, game: Game, level: Level) -> int:
        board, moves = game.settings.board, game.position.moves
        seed, seconds = game.random_bytes(f"move {game.revision}"), self._workers.fair_share()
        return await self._workers.run(player.choose, board, moves, level, seed, seconds)
