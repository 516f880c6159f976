"""A fair lock that, unlike asyncio's, can also be taken and released outside a coroutine."""

import asyncio


class Turns:
    __slots__ = ("_waiting", "is_taken")

    def __init__(self) -> None:
        self.is_taken = False
        self._waiting: list[asyncio.Future[None]] = []

    def take(self) -> None:
        assert not self.is_taken
        self.is_taken = True

    def release(self) -> None:
        """It passes straight to whoever has waited longest, so nobody can slip in between."""
        while self._waiting:
            turn = self._waiting.pop(0)
            if not turn.cancelled():
                turn.set_result(None)
                return
        self.is_taken = False

    async def __aenter__(self) -> None:
        if not self.is_taken:
            self.take()
            return
        turn = asyncio.Future[None]()
        self._waiting.append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # It was cancelled just as its turn came.
                self.release()
            raise

    async def __aexit__(self, *_: object) -> None:
        self.release()
