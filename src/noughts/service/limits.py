"""Token buckets: a burst is fine, a flood is not."""

import math
import time
from collections.abc import Hashable

from cachetools import LRUCache

from noughts.refusals import Refusal, Refused

MAX_KEYS = 50_000


class Bucket:
    __slots__ = ("_burst", "_filled_at", "_per_second", "_tokens")

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._tokens = float(burst)
        self._filled_at = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def give_back(self) -> None:
        self._tokens += 1


class Limit:
    """A bucket for each key. Past `MAX_KEYS`, the one unused for longest is forgotten."""

    def __init__(self, what: str, burst: int, per_second: float, *, enabled: bool) -> None:
        self._what = what
        self._burst = burst
        self._per_second = per_second
        self._enabled = enabled
        self._buckets = LRUCache[Hashable, Bucket](MAX_KEYS)

    def spend(self, key: Hashable) -> None:
        if not self._enabled:
            return
        if not self._buckets.setdefault(key, Bucket(self._burst, self._per_second)).take():
            message = f"Too many {self._what}. Wait a moment and try again."
            raise Refused(Refusal.RATE_LIMITED, message)

    def refund(self, key: Hashable) -> None:
        if bucket := self._buckets.get(key):
            bucket.give_back()


class Limits:
    """What one address or player may do. One address may be a whole school."""

    def __init__(self, *, enabled: bool) -> None:
        self.enabled = enabled
        self.sockets_a_seat = 32 if enabled else math.inf
        self.new_games = Limit("new games from your address", 400, 1 / 5, enabled=enabled)
        self.qr_codes = Limit("QR codes from your address", 400, 2, enabled=enabled)
        self.names = Limit("new names and accounts from your address", 600, 1 / 5, enabled=enabled)
        self.exports = Limit("exports", 5, 1 / 60, enabled=enabled)
        self.reactions = Limit("reactions", 5, 1 / 2, enabled=enabled)
        self.hints = Limit("hints from your address", 200, 1, enabled=enabled)
        self.reviews = Limit("reviews from your address", 200, 1 / 5, enabled=enabled)
        self.sockets = Limit("connections from your address", 3000, 30, enabled=enabled)
        self.seeks = Limit("quick matches from your address", 600, 5, enabled=enabled)
        self.new_tournaments = Limit("tournaments from your address", 60, 1 / 120, enabled=enabled)
        self.entries = Limit("entries from your address", 1500, 1 / 2, enabled=enabled)
        self.code_guesses = Limit("wrong codes from your address", 100, 1 / 10, enabled=enabled)
        # Only wrong passwords count, and the tight limit is for one name at one address. So a
        # pupil who keeps guessing locks out neither the class nor the account's owner at home.
        self.guesses_at_name = Limit("wrong passwords for that name", 10, 1 / 60, enabled=enabled)
        self.guesses = Limit("wrong passwords from your address", 600, 1, enabled=enabled)
