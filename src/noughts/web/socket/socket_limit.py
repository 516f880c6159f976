"""The bounds on open sockets, for one address and for the node. Polling connections count too."""

from collections import Counter

from noughts.refusals import Refusal, Refused
from noughts.service.limits.rates import Limits
from noughts.web.http.file_limit import FileLimit

SOCKETS_AN_ADDRESS = 2000


class SocketLimit:
    """A count of the open sockets."""

    def __init__(self, file_limit: FileLimit, limits: Limits) -> None:
        self._file_limit = file_limit
        self._limits = limits
        self._total = 0
        self._by_address = Counter[str | None]()

    def add(self, address: str | None) -> None:
        """Count a socket, or refuse it if there is no room."""
        self._limits.sockets.spend(address)
        if self._limits.enabled and self._by_address[address] >= SOCKETS_AN_ADDRESS:
            raise Refused(Refusal.ADDRESS_SOCKET_LIMIT, limit=SOCKETS_AN_ADDRESS)
        if self._total >= self._file_limit.sockets:
            self._file_limit.warn_full()
            raise Refused(Refusal.SERVER_SOCKET_LIMIT)
        self._total += 1
        self._by_address[address] += 1

    def remove(self, address: str | None) -> None:
        """Stop counting a socket that was added."""
        self._total -= 1
        self._by_address[address] -= 1
        if not self._by_address[address]:
            del self._by_address[address]
