"""The push services that the server may send to, and the check of an endpoint against them."""

import re
from typing import NamedTuple

from yarl import URL

BROWSERS = (
    "https://fcm.googleapis.com, https://jmt17.google.com, "
    "https://updates.push.services.mozilla.com, https://*.push.apple.com, "
    "https://*.notify.windows.com"
)
"""Chrome's service under its two names, then those of Firefox, Safari and Edge."""

_HOST = r"[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})*"
_ORIGIN = re.compile(rf"(?:(https?)://)?((?:\*\.)?{_HOST})(?::([0-9]{{1,5}}))?/?")
_AUTHORITY = re.compile(rf"{_HOST}(?::[0-9]{{1,5}})?")
_URL_CHARACTERS = re.compile(r"[\w.~:/?@!$&'()*+,;=%-]+", re.ASCII)


class Origin(NamedTuple):
    """One entry of `--push-origins`. A host like `*.example.org` stands for its subdomains."""

    scheme: str
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.scheme}://{self.host}:{self.port}"

    def covers(self, endpoint: URL) -> bool:
        """Whether an endpoint from `parse_endpoint` is at this origin."""
        host = endpoint.raw_host or ""
        named = host.endswith(self.host[1:]) if self.host[0] == "*" else host == self.host
        return named and (endpoint.scheme, endpoint.port) == (self.scheme, self.port)


def parse_origins(text: str) -> tuple[Origin, ...] | None:
    """Origins with commas between, or `none`. Returns None if the text is neither."""
    words = text.lower().replace(",", " ").split()
    if words == ["none"]:
        return ()
    origins = []
    for word in words:
        if word == "none" or not (found := _ORIGIN.fullmatch(word)):
            return None
        scheme = found[1] or "https"
        origins.append(Origin(scheme, found[2], int(found[3] or (80 if scheme == "http" else 443))))
    return tuple(origins) if origins and all(0 < one.port < 2**16 for one in origins) else None


def parse_endpoint(text: str) -> URL | None:
    """An endpoint as the very object that is checked and then sent to, or None if it is malformed.

    Its host is a plain name or IPv4 address, with no user before it and no dot after. Its path and
    query are never decoded, since a push service may compare them byte for byte.
    """
    if not _URL_CHARACTERS.fullmatch(text):
        return None
    try:
        url = URL(text, encoded=True)
        if url.scheme in ("http", "https") and _AUTHORITY.fullmatch(url.raw_authority.lower()):
            return url.with_host(url.raw_host or "")  # which puts it in lower case
    except ValueError:
        pass
    return None


def service_of(endpoint: URL, origins: tuple[Origin, ...]) -> Origin | None:
    """The first of the allowed origins that covers an endpoint, if any does."""
    return next((origin for origin in origins if origin.covers(endpoint)), None)
