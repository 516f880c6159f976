"""Where a request really came from, and which address it really asked for."""

import ipaddress
import logging
from collections.abc import Sequence

from aiohttp import web
from yarl import URL

from noughts.refusals import Refusal, Refused
from noughts.service.limits import Bucket
from noughts.settings import Network

log = logging.getLogger(__name__)

Address = ipaddress.IPv4Address | ipaddress.IPv6Address


class Site:
    def __init__(self, public_url: URL | None, trusted_proxies: Sequence[Network]) -> None:
        self._public_url = public_url
        self._trusted_proxies = trusted_proxies
        self._complaints = Bucket(burst=10, per_second=1 / 60)

    def base_url(self, request: web.Request) -> str:
        """What links start with. It has no trailing slash."""
        return str(self._public_url or self._requested_origin(request)).rstrip("/")

    def is_secure(self, request: web.Request) -> bool:
        """Whether the browser came over HTTPS. One on the LAN may go around the public URL."""
        asked, public = self._requested_origin(request), self._public_url
        return asked.scheme == "https" or bool(
            public and public.scheme == "https" and public.host == asked.host
        )

    def is_local(self, request: web.Request) -> bool:
        """Whether links made for this request would work on this machine only."""
        host = (self._public_url or self._requested_origin(request)).host or ""
        if address := _address(host):
            return address.is_loopback or address.is_unspecified
        return host == "localhost" or host.endswith(".localhost")

    def rate_key(self, request: web.Request) -> str:
        """The address of the nearest hop that is not our proxy. Any beyond it may be forged."""
        address = _address(request.remote or "")
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        while hops and self._trusts(address):
            address = _address(hops.pop()) or address
        if isinstance(address, ipaddress.IPv6Address):
            # One home or phone has a whole /64 to choose from.
            return str(ipaddress.IPv6Network((address.packed, 64), strict=False))
        return str(address)

    def check_origin(self, request: web.Request) -> None:
        """Refuse a page on another site, whose requests would carry its visitor's cookie."""
        origin = request.headers.get("Origin")
        if origin is None:
            return
        asked = self._requested_origin(request)
        if _is_same_origin(origin, asked) or _is_same_origin(origin, self._public_url):
            return
        if self._complaints.take():
            log.warning(
                "Refused origin %.200r: this request was for %s. If that origin is yours, have "
                "the proxy pass the Host header with its port, or set --public-url.",
                origin,
                asked,
            )
        raise Refused(Refusal.FOREIGN_ORIGIN)

    def _trusts(self, address: Address | None) -> bool:
        return address is not None and any(address in net for net in self._trusted_proxies)

    def _requested_origin(self, request: web.Request) -> URL:
        scheme, host = "http", request.headers.get("Host", "localhost")
        if self._trusts(_address(request.remote or "")):
            if _first(request.headers.get("X-Forwarded-Proto", "")).lower() in ("https", "wss"):
                scheme = "https"
            host = _first(request.headers.get("X-Forwarded-Host", "")) or host
        try:
            return URL(f"{scheme}://{host}").origin()
        except ValueError:
            raise Refused(Refusal.BAD_REQUEST, "The Host header is not a host name.") from None


def _is_same_origin(origin: str, ours: URL | None) -> bool:
    """The scheme is left out, since a proxy that ends TLS need not tell us so."""
    try:
        theirs = URL(origin)
        if ours is None or theirs.host != ours.host:
            return False
        return theirs.port == ours.port or (theirs.is_default_port() and ours.is_default_port())
    except ValueError:
        return False


def _first(header: str) -> str:
    return header.partition(",")[0].strip()


def _address(text: str) -> Address | None:
    try:
        address = ipaddress.ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
