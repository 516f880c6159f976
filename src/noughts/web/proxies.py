"""The client's address and the server's public one, as seen through any reverse proxy."""

import ipaddress
import logging
import re
from collections.abc import Sequence
from contextlib import suppress

from aiohttp import web
from yarl import URL

from noughts.refusals import Refusal, Refused
from noughts.service.limits.rates import Bucket
from noughts.settings import Network

log = logging.getLogger(__name__)

MAX_REMEMBERED = 100
MAX_HOST_LENGTH = 260

Address = ipaddress.IPv4Address | ipaddress.IPv6Address


class Proxies:
    """What stands in front of the server, as `--public-url` and `--trusted-proxies` describe it."""

    def __init__(self, public_url: URL | None, trusted_proxies: Sequence[Network]) -> None:
        self._public_url = public_url
        self._trusted_proxies = trusted_proxies
        self._logged_advice = set[str]()
        self._advice_rate = Bucket(burst=20, per_second=1 / 60)

    @property
    def prefix(self) -> str:
        """The path under which the app is published. It has no trailing slash."""
        return self._public_url.path.rstrip("/") if self._public_url else ""

    @property
    def encoded_prefix(self) -> str:
        """The prefix as it is written in a URL."""
        return self._public_url.raw_path.rstrip("/") if self._public_url else ""

    def cookie_path(self, request: web.Request) -> str:
        """The path of our cookies, which keeps them from other apps on the same host."""
        public = _is_same_origin(str(self._requested_origin(request)), self._public_url)
        return self.encoded_prefix or "/" if public else "/"

    def public_port(self, request: web.Request) -> int | None:
        """The port that the browser asked for. A proxy may have left it out of the Host header."""
        asked = self._requested_origin(request)
        return asked.explicit_port or (self._public_url or asked).port

    def log_advice(self, advice: str) -> None:
        """Log how to fix the set-up: once, and at a limited rate, since anybody can cause it."""
        if advice not in self._logged_advice and self._advice_rate.take():
            if len(self._logged_advice) >= MAX_REMEMBERED:
                self._logged_advice.clear()
            self._logged_advice.add(advice)
            log.warning("%s", advice)

    def check_prefix(self, request: web.Request) -> None:
        """Log advice if the page is served under a path that `--public-url` lacks.

        The request must come from a game's page, since that is always at the app's root.
        """
        page = _path_of(request.headers.get("Referer", ""))
        if page not in ("", self.prefix):
            self.log_advice(
                f"The app is being served under {page!r:.100}, which invite links lack. Set "
                "--public-url to the whole address, with that path."
            )

    def base_url(self, request: web.Request) -> str:
        """What links start with. It has no trailing slash."""
        return str(self._public_url or self._requested_origin(request)).rstrip("/")

    def hosts(self, request: web.Request) -> list[str]:
        """The hosts, with their ports, that the browser's address bar may show."""
        origins = (self._requested_origin(request), self._public_url)
        return [url.host_port_subcomponent or "" for url in origins if url]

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
        """The client's address, for rate limits.

        It is the nearest hop that is not our proxy, since any beyond that may be forged.
        """
        address = _address(request.remote or "")
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        if hops != [""] and not self._trusts(address):
            self.log_advice(
                f"Ignored X-Forwarded-For from {address}. If that is your proxy, all its visitors "
                f"share one rate limit until you add --trusted-proxies {address}."
            )
        # A hop that is no address ends the search: no proxy of ours vouches for those beyond it.
        while hops and self._trusts(address) and (hop := _forwarded_address(hops.pop())):
            address = hop
        return _key(address)

    def connection_key(self, host: str) -> str | None:
        """The address of a new connection, for limits. None for our proxy, which carries many."""
        address = _address(host)
        return None if self._trusts(address) else _key(address)

    def check_origin(self, request: web.Request) -> None:
        """Refuse a page on another site, whose requests would carry its visitor's cookie."""
        origin = request.headers.get("Origin")
        if origin is None:
            return
        asked = self._requested_origin(request)
        if _is_same_origin(origin, asked) or _is_same_origin(origin, self._public_url):
            return
        self.log_advice(
            f"Refused origin {origin!r:.200}: this request was for {asked!s:.200}. If that origin "
            "is yours, have the proxy pass the Host header with its port, or set --public-url."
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
        if len(host) <= MAX_HOST_LENGTH:
            with suppress(ValueError):
                # yarl decodes the host, and so finds its faults, only when it is asked for.
                if (origin := URL(f"{scheme}://{host}").origin()).host:
                    return origin
        raise Refused(Refusal.BAD_HOST)


def _key(address: Address | None) -> str:
    if isinstance(address, ipaddress.IPv6Address):
        # One home or phone has a whole /64 to choose from.
        return str(ipaddress.IPv6Network((address.packed, 64), strict=False))
    return str(address)


def _is_same_origin(origin: str, ours: URL | None) -> bool:
    """Whether host and port agree. The scheme is ignored: a proxy that ends TLS need not say so."""
    try:
        theirs = URL(origin)
        if ours is None or theirs.host != ours.host:
            return False
        return theirs.port == ours.port or (theirs.is_default_port() and ours.is_default_port())
    except ValueError:
        return False


def _path_of(url: str) -> str:
    try:
        return URL(url).path.rstrip("/")
    except ValueError:
        return ""


def _first(header: str) -> str:
    return header.partition(",")[0].strip()


def _forwarded_address(hop: str) -> Address | None:
    """The address in one hop of X-Forwarded-For, to which some balancers add brackets or a port."""
    return _address(hop) or _address(re.sub(r":\d+$", "", hop.strip()).strip("[]"))


def _address(text: str) -> Address | None:
    try:
        address = ipaddress.ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
