"""The CPU as a player. Its moves go to the referee like anybody's."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable

from noughts.cpu import engines
from noughts.cpu.search import Level
from noughts.game.commands import Move
from noughts.game.state import Game
from noughts.refusals import Refusal, Refused
from noughts.service.cpu.pool import WorkerPool

log = logging.getLogger(__name__)


class Opponent:
    """Makes the CPU's moves and hints.

    It stores nothing: a live game asks it to move whenever somebody is waiting for the CPU.
    """

    def __init__(self, workers: WorkerPool) -> None:
        self._workers = workers
        self._thinking = set[str]()
        self._turns = set[asyncio.Task[None]]()

    def take_turn(self, game: Game, play: Callable[[Move], Awaitable[None]]) -> None:
        """Start choosing a move in the background, and pass it to `play`.

        A game has one search at a time, or a player could fill the queue with `undo` alone.
        """
        if game.token not in self._thinking:
            self._thinking.add(game.token)
            turn = asyncio.create_task(self._take_turn(game, play))
            self._turns.add(turn)
            turn.add_done_callback(self._turns.discard)

    async def hint(self, game: Game, seat: int) -> int:
        """The cell that Master would play for the person in this seat."""
        if game.settings.cpu is None:
            raise Refused(Refusal.CPU_ONLY)
        if game.status != "playing":
            raise Refused(Refusal.GAME_OVER)
        if game.mover != seat:
            raise Refused(Refusal.NOT_YOUR_TURN)
        return await self._choose(game, "master")

    async def close(self) -> None:
        """Wait for the moves that are being chosen."""
        await asyncio.gather(*self._turns)

    async def _take_turn(self, game: Game, play: Callable[[Move], Awaitable[None]]) -> None:
        assert game.settings.cpu
        try:
            cell = await self._choose(game, game.settings.cpu)
            await play(Move(game.mover, cell, game.revision))
        except Refused:
            pass  # The game moved on, or the database is away. The live game will ask again.
        except Exception:
            log.exception("The CPU could not move")
        finally:
            self._thinking.discard(game.token)

    async def _choose(self, game: Game, level: Level) -> int:
        """The engine's move, or any legal one if the engine's is not."""
        board, moves = game.settings.board, game.position.moves
        seed, seconds = (
            game.random_bytes(f"move {game.revision}"),
            self._workers.seconds_per_search(),
        )
        cell = await self._workers.run(engines.choose, board, moves, level, seed, seconds)
        if cell in (legal := game.rules.legal(game.position)):
            return cell
        # The referee would refuse it, and the engine would give the same reply when asked again.
        log.error("The %s engine chose the illegal cell %s after %s", board.variant, cell, moves)
        return random.Random(seed).choice(legal)
