"""Rate limits, as token buckets: each allows a burst, and then a steady rate."""

import math
import time
from collections.abc import Hashable
from functools import partial

from cachetools import LRUCache

from noughts.refusals import Refusal, Refused

MAX_KEYS = 50_000


class Bucket:
    """A token bucket that holds `burst` tokens, and refills at `per_second`."""

    __slots__ = ("_burst", "_filled_at", "_per_second", "_tokens")

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._tokens = float(burst)
        self._filled_at = time.monotonic()

    def take(self) -> bool:
        """Take a token, and say whether there was one."""
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def give_back(self) -> None:
        """Return a token that was taken."""
        self._tokens += 1


class Limit:
    """One rate limit, with a bucket for each key, such as an address.

    Past `MAX_KEYS`, the bucket that has been unused for longest is dropped.
    """

    def __init__(self, refusal: Refusal, burst: int, per_second: float, *, enabled: bool) -> None:
        self._refusal = refusal
        self._burst = burst
        self._per_second = per_second
        self._enabled = enabled
        self._buckets = LRUCache[Hashable, Bucket](MAX_KEYS)

    def spend(self, key: Hashable) -> None:
        """Take a token from the key's bucket, or raise `Refused`."""
        if not self._enabled:
            return
        if not self._buckets.setdefault(key, Bucket(self._burst, self._per_second)).take():
            raise Refused(self._refusal)

    def refund(self, key: Hashable) -> None:
        """Undo one `spend`."""
        if bucket := self._buckets.get(key):
            bucket.give_back()


class Limits:
    """The rate limits on one address or player. One address may be a whole school."""

    def __init__(self, *, enabled: bool) -> None:
        self.enabled = enabled
        self.sockets_per_seat = 32 if enabled else math.inf
        limit = partial(Limit, enabled=enabled)
        self.new_games = limit(Refusal.GAME_RATE, 400, 1 / 5)
        self.qr_codes = limit(Refusal.QR_CODE_RATE, 400, 2)
        self.names = limit(Refusal.NAME_RATE, 600, 1 / 5)
        self.subscriptions = limit(Refusal.SUBSCRIPTION_RATE, 600, 1 / 5)
        self.exports = limit(Refusal.EXPORT_RATE, 5, 1 / 60)
        self.reactions = limit(Refusal.REACTION_RATE, 5, 1 / 2)
        self.hints = limit(Refusal.HINT_RATE, 200, 1)
        self.reviews = limit(Refusal.REVIEW_RATE, 200, 1 / 5)
        self.device_rounds = limit(Refusal.DEVICE_ROUND_RATE, 2000, 5)
        self.puzzle_moves = limit(Refusal.PUZZLE_RATE, 2000, 20)
        self.sockets = limit(Refusal.SOCKET_RATE, 3000, 30)
        self.seeks = limit(Refusal.SEEK_RATE, 600, 5)
        self.new_tournaments = limit(Refusal.TOURNAMENT_RATE, 60, 1 / 120)
        self.entries = limit(Refusal.ENTRY_RATE, 1500, 1 / 2)
        self.code_guesses = limit(Refusal.WRONG_CODE_RATE, 100, 1 / 10)
        self.wrong_passphrases = limit(Refusal.WRONG_PASSPHRASE_RATE, 100, 1 / 10)
        # Only wrong passwords count, and the tight limit is for one name at one address. So a
        # pupil who keeps guessing locks out neither the class nor the account's owner at home.
        self.wrong_passwords_for_name = limit(Refusal.WRONG_PASSWORD_FOR_NAME_RATE, 10, 1 / 60)
        self.wrong_passwords = limit(Refusal.WRONG_PASSWORD_RATE, 600, 1)
