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

MIN_LENGTH, MAX_LENGTH = 8, 256
THREADS = 2
MAX_WAITING = 256

# Argon2id at 19 MiB and two passes, which lets a whole class sign up at once on a small machine.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)

_KEY_SEQUENCES = ("01234567890", "09876543210", "abcdefghijklmnop", "qwertyuiop", "asdfghjkl")
_OBVIOUS = {"password", "password1", "iloveyou", "football", "tictactoe", "qwerty123"}


def check_strength(password: str, name: str) -> None:
    """Refuse a password that is too short, too long, the account's name or easy to guess."""
    folded = fold(password)
    if len(password) < MIN_LENGTH:
        raise Refused(Refusal.PASSWORD_TOO_SHORT, "password", limit=MIN_LENGTH)
    if len(password) > MAX_LENGTH:
        raise Refused(Refusal.PASSWORD_TOO_LONG, "password", limit=MAX_LENGTH)
    if folded == fold(name):
        raise Refused(Refusal.PASSWORD_IS_NAME, "password")
    if folded in _OBVIOUS or len(set(folded)) < 2 or any(folded in run for run in _KEY_SEQUENCES):
        raise Refused(Refusal.PASSWORD_TOO_EASY, "password")


def hash_now(password: str) -> str:
    """Hash a password on the calling thread, which it blocks."""
    return _HASHER.hash(_normalise(password))


class Passwords:
    """A small thread pool for hashing, which is slow on purpose and would block the event loop."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "passwords")
        self._waiting = 0

    async def hash(self, password: str) -> str:
        """The hash to store for a password."""
        return await self._run(lambda: hash_now(password))

    async def matches(self, password: str, password_hash: str) -> bool:
        """Whether this is the password that gave the hash."""
        # Too long even if each accent is a character of its own, and slow to normalise.
        if len(password) > 4 * MAX_LENGTH:
            return False
        try:
            return await self._run(lambda: _HASHER.verify(password_hash, _normalise(password)))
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


def _normalise(password: str) -> str:
    """The password in one Unicode form, since keyboards send accented letters in several."""
    return unicodedata.normalize("NFKC", password)
