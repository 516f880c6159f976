"""Running a coroutine for a caller that has no task to wait in."""

import asyncio
from collections.abc import Callable, Coroutine

from noughts.refusals import Refusal, Refused

Done = Callable[[BaseException | None], None]
"""Called once, on a later turn of the event loop, with the error if there was one."""

_running = set[asyncio.Task[None]]()
"""The event loop's own references to tasks are weak."""


def run(work: Coroutine[object, None, None], done: Done) -> None:
    def report(task: asyncio.Task[None]) -> None:
        _running.discard(task)
        done(Refused(Refusal.UNAVAILABLE) if task.cancelled() else task.exception())

    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(report)
