"""Asking the author's `choose` for moves, and explaining whatever goes wrong with it."""

import asyncio
import codecs
import json
import math
import sys
import tempfile
import time
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from pathlib import Path
from typing import Self

from noughts.bot import AuthorError, Json, worker
from noughts.bot.output import say, warn
from noughts.bot.state import draw_board, name_move, state_of, why_illegal

SLOW_SECONDS = 3.0
STACK_SECONDS = 2 * worker.LONG_CALL_SECONDS
"""How long the worker has to say where it is. By then, one that cannot has dumped its stack."""
MAX_ANSWER_BYTES = 2**20


class Chooser:
    """The author's file, in a process of its own so that nothing it does can stall this one.

    Entering it loads the file. Any fault of the author's raises `AuthorError`.
    """

    def __init__(self, file: Path) -> None:
        self._file = file
        self._function = f"choose in {file.name}"
        self._slow_seconds = SLOW_SECONDS
        self._worker: _Worker | None = None

    async def __aenter__(self) -> Self:
        try:
            await self._load()
        except BaseException:
            await self._stop()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stop()

    async def choose(self, snapshot: Json) -> int:
        """The legal cell that the author chooses. Cancel this to give up on the answer."""
        if not self._worker or self._worker.is_busy:  # It is still at a move that was given up on.
            await self._load()
        assert self._worker
        state = state_of(snapshot)
        move, began = name_move(state), time.monotonic()
        time_left = state["clock"][state["you"]] if state["clock"] else math.inf
        self._worker.ask(state)
        patience = min(self._slow_seconds, max(time_left / 2, 0.5))
        answer = await self._answer(self._worker, patience, f"{self._function} is slow at {move}")
        # A bot that always thinks for long is told so once.
        self._slow_seconds = max(self._slow_seconds, 2 * (time.monotonic() - began))
        if answer.get("cell") in state["legal"]:
            return int(answer["cell"])
        details = "\n".join(filter(None, [answer.get("traceback"), draw_board(state)]))
        raise AuthorError(f"At {move}, {self._function} {_fault(answer, state)}.", details)

    async def out_of_time(self, snapshot: Json) -> AuthorError:
        """The error for a move whose clock has run out while the author's code is still running."""
        stack = await self._worker.stack() if self._worker else ""
        message = f"At {name_move(snapshot)}, {self._function} ran out of time."
        return AuthorError(message, stack and f"It had got to:\n{stack}")

    async def _load(self) -> None:
        await self._stop()
        name = self._file.name
        self._worker = await _Worker.start(self._file)
        answer = await self._answer(self._worker, SLOW_SECONDS, f"{name} is slow to load")
        if "loaded" not in answer:
            message = f"While it was loading, {name} {_crash(answer)}."
            raise AuthorError(message, answer.get("traceback", ""))
        if not answer["loaded"]:
            raise AuthorError(f"{name} has no function named choose. Add `def choose(state):`.")
        if answer["line"]:
            self._function = f"choose ({name}, line {answer['line']})"

    async def _answer(self, running: "_Worker", patience: float, slow: str) -> Json:
        """The worker's next answer. If that takes over `patience`, say where it has got to."""
        await asyncio.wait([running.answer], timeout=patience)
        if running.is_busy and (stack := await running.stack()):
            warn(f"{slow}. After {patience:.2g} s it has got to:\n{stack}")
        return await asyncio.shield(running.answer)

    async def _stop(self) -> None:
        stopping, self._worker = self._worker, None
        if stopping:
            await stopping.stop()


class _Worker:
    """The process that runs `worker.py`, and its pipes."""

    def __init__(self, process: Process, folder: tempfile.TemporaryDirectory[str]) -> None:
        self._process = process
        self._folder = folder
        self._stack = asyncio.Future[str]()
        self.answer = asyncio.Future[Json]()
        """To the latest request, or at first to loading. It is empty if the process has died."""
        self._readers = [asyncio.create_task(read()) for read in (self._read, self._relay_prints)]

    @classmethod
    async def start(cls, file: Path) -> Self:
        folder = tempfile.TemporaryDirectory(prefix="noughts-bot-", ignore_cleanup_errors=True)
        # -B: a neighbour that is mended within a second must not be loaded from a stale cache.
        command = [sys.executable, "-B", "-P", worker.__file__, file, Path(folder.name, "stack")]
        process = await asyncio.create_subprocess_exec(
            *map(str, command), stdin=PIPE, stdout=PIPE, stderr=PIPE, limit=MAX_ANSWER_BYTES
        )
        return cls(process, folder)

    @property
    def is_busy(self) -> bool:
        return not self.answer.done()

    def ask(self, state: Json) -> None:
        self.answer = asyncio.Future()
        self._send(state)

    async def stack(self) -> str:
        """The author's lines that are running now, or an empty string if none is."""
        if self._stack.done():
            self._stack = asyncio.Future()
        self._send(None)
        if (await asyncio.wait([self._stack], timeout=STACK_SECONDS))[0]:
            return self._stack.result()
        with suppress(OSError):
            return worker.format_stack(worker.read_stack_file(Path(self._folder.name, "stack")))
        return ""

    async def stop(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        # The wait is bounded, since a process that the author started may hold the pipes open.
        await asyncio.wait([*self._readers, asyncio.create_task(self._process.wait())], timeout=2)
        self._folder.cleanup()

    def _send(self, request: Json | None) -> None:
        assert self._process.stdin
        if self._readers[0].done():
            self._settle({})
        else:
            self._process.stdin.write(json.dumps(request).encode() + b"\n")

    async def _read(self) -> None:
        assert self._process.stdout
        async for line in self._process.stdout:
            if "stack" not in (answer := json.loads(line)):
                self._settle(answer)
            elif not self._stack.done():
                self._stack.set_result(answer["stack"])
        self._settle({})

    def _settle(self, answer: Json) -> None:
        if self.is_busy:
            self.answer.set_result(answer)

    async def _relay_prints(self) -> None:
        assert self._process.stderr
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        while printed := await self._process.stderr.read(2**16):
            say(decoder.decode(printed), end="")
            await asyncio.sleep(0)  # A loop that prints must not keep the connection waiting.


def _crash(answer: Json) -> str:
    return f"raised {answer['error']}" if "error" in answer else "made Python stop"


def _fault(answer: Json, state: Json) -> str:
    """What `choose` did in place of returning a legal cell."""
    if "cell" in answer:
        return f"returned {answer['cell']}, but {why_illegal(state, answer['cell'])}"
    if answer.get("kind") == "NoneType":
        return "returned None. Check that every way through it ends with `return` and a cell"
    if answer.get("kind") == "coroutine":
        return "is `async`. Make it a plain `def`"
    if "kind" in answer:
        return (
            f"returned {answer['returned']}, of type {answer['kind']}. "
            f"It must return one int, such as {state['legal'][0]}"
        )
    return _crash(answer)
