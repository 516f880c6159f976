"""Whether there is room for another socket."""

from collections import Counter

from noughts.refusals import Refusal, Refused
from noughts.service.limits.rates import Limits
from noughts.web.http.file_limit import FileLimit

SOCKETS_AN_ADDRESS = 2000


class SocketLimit:
    def __init__(self, capacity: FileLimit, limits: Limits) -> None:
        self._capacity = capacity
        self._limits = limits
        self._total = 0
        self._by_address = Counter[str | None]()

    def admit(self, address: str | None) -> None:
        """Unless this raises `Refused`, the caller must `release` the address later."""
        self._limits.sockets.spend(address)
        if self._limits.enabled and self._by_address[address] >= SOCKETS_AN_ADDRESS:
            raise Refused(Refusal.ADDRESS_SOCKET_LIMIT, limit=SOCKETS_AN_ADDRESS)
        if self._total >= self._capacity.sockets:
            self._capacity.explain()
            raise Refused(Refusal.SERVER_SOCKET_LIMIT)
        self._total += 1
        self._by_address[address] += 1

    def release(self, address: str | None) -> None:
        self._total -= 1
        self._by_address[address] -= 1
        if not self._by_address[address]:
            del self._by_address[address]
