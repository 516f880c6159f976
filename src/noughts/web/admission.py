"""Whether there is room for another socket."""

from collections import Counter

from noughts.refusals import Refusal, Refused
from noughts.service.limits import Limits
from noughts.web.capacity import Capacity

SOCKETS_AN_ADDRESS = 2000


class Admission:
    def __init__(self, capacity: Capacity, limits: Limits) -> None:
        self._capacity = capacity
        self._limits = limits
        self._total = 0
        self._by_address = Counter[str | None]()

    def admit(self, address: str | None) -> None:
        """Unless this raises `Refused`, the caller must `release` the address later."""
        self._limits.sockets.spend(address)
        if self._limits.enabled and self._by_address[address] >= SOCKETS_AN_ADDRESS:
            message = f"Your address has {SOCKETS_AN_ADDRESS} sockets open. Close some first."
            raise Refused(Refusal.RATE_LIMITED, message)
        if self._total >= self._capacity.sockets:
            self._capacity.explain()
            message = "This server has as many sockets open as it can. Try again later."
            raise Refused(Refusal.CAPACITY, message)
        self._total += 1
        self._by_address[address] += 1

    def release(self, address: str | None) -> None:
        self._total -= 1
        self._by_address[address] -= 1
        if not self._by_address[address]:
            del self._by_address[address]
