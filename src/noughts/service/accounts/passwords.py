"""Choosing, hashing and checking passwords."""

import asyncio
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from noughts.refusals import Refusal, Refused
from noughts.service.names import fold

T = TypeVar("T")

SHORTEST, LONGEST = 8, 256
THREADS = 2
MAX_WAITING = 256

# Argon2id at 19 MiB and two passes, which lets a whole class sign up at once on a small machine.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)

_RUNS = ("01234567890", "09876543210", "abcdefghijklmnop", "qwertyuiop", "asdfghjkl")
_OBVIOUS = {"password", "password1", "iloveyou", "football", "tictactoe", "qwerty123"}


def check_strength(password: str, name: str) -> None:
    folded = fold(password)
    if len(password) < SHORTEST:
        raise Refused(Refusal.PASSWORD_TOO_SHORT, "password", limit=SHORTEST)
    if len(password) > LONGEST:
        raise Refused(Refusal.PASSWORD_TOO_LONG, "password", limit=LONGEST)
    if folded == fold(name):
        raise Refused(Refusal.PASSWORD_IS_NAME, "password")
    if folded in _OBVIOUS or len(set(folded)) < 2 or any(folded in run for run in _RUNS):
        raise Refused(Refusal.PASSWORD_TOO_EASY, "password")


def hash_now(password: str) -> str:
    return _HASHER.hash(_normal(password))


class Passwords:
    """Hashing is slow on purpose, so it runs beside the event loop, a few at a time."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "passwords")
        self._waiting = 0

    async def hash(self, password: str) -> str:
        return await self._run(lambda: hash_now(password))

    async def matches(self, password: str, password_hash: str) -> bool:
        if len(password) > 4 * LONGEST:  # Too long with its accents apart, and slow to normalise.
            return False
        try:
            return await self._run(lambda: _HASHER.verify(password_hash, _normal(password)))
        except VerifyMismatchError:
            return False

    async def _run(self, work: Callable[[], T]) -> T:
        if self._waiting >= MAX_WAITING:
            raise Refused(Refusal.SIGN_IN_BUSY)
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._waiting -= 1


def _normal(password: str) -> str:
    """Two keyboards may send the same accented letter in different ways."""
    return unicodedata.normalize("NFKC", password)
