"""Reading what a player has achieved alone."""

import datetime

from noughts.protocol.practice import DailyResult, ExportedProgress, Progress
from noughts.service.practice import levels
from noughts.store.database import Database
from noughts.store.progress import cpu_results, puzzle_results


class PlayerProgress:
    """Answers for a player's progress from the database. It writes nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def against_cpu(self, player: str | None) -> Progress:
        return levels.progress(await self._database.read(cpu_results.of_player, player))

    async def export(self, player: str | None) -> ExportedProgress:
        days = await self._database.read(puzzle_results.days, player)
        return ExportedProgress(
            levels=[each for each in (await self.against_cpu(player)).levels if each.reached],
            puzzles=sorted(await self._database.read(puzzle_results.solved, player)),
            days=[
                DailyResult(datetime.date.fromisoformat(d.date), d.solved, d.mistakes, d.hints)
                for d in days
            ],
        )
