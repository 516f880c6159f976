"""The server's configuration, and a parser for each kind of value in it.

A parser raises `ValueError` with a sentence that says what it expected. The sentence never quotes
the text, which may hold a password.
"""

import ipaddress
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from yarl import URL

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

Location = Path | str
"""A SQLite file, or a PostgreSQL URL."""

_DURATION = re.compile(r"(\d{1,9}(?:\.\d+)?) *([smhd]?)")
_SECONDS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}


@dataclass(frozen=True)
class ServerSettings:
    """The parsed flags of `noughts serve`. Durations are in seconds."""

    host: str
    """Empty for every interface."""
    port: int
    database: Location
    public_url: URL | None
    trusted_proxies: tuple[Network, ...]
    grace: float
    invite_ttl: float
    idle_ttl: float
    max_games: int
    no_rate_limits: bool
    metrics: tuple[str, int] | None
    log_format: str


def duration(text: str) -> float:
    """Parse `90`, `90s`, `10m`, `24h` or `30d` into seconds."""
    match = _DURATION.fullmatch(text.strip().lower())
    if not match:
        raise ValueError("expected seconds, or a duration like 90s, 10m, 24h or 30d")
    return float(match[1]) * _SECONDS[match[2]]


def lifetime(text: str) -> float:
    """Parse a duration that must be above zero."""
    if not (seconds := duration(text)):
        raise ValueError("expected a duration above zero")
    return seconds


def host(text: str) -> str:
    """Parse an address to listen on. Whether it exists is found out when it is bound."""
    return text.strip()


def port(text: str) -> int:
    """Parse a TCP port, where 0 lets the system choose."""
    if not text.strip().isdecimal() or int(text) > 65535:
        raise ValueError("expected a port from 0 to 65535")
    return int(text)


def count(text: str) -> int:
    """Parse a whole number from 1."""
    if not text.strip().isdecimal() or int(text) < 1:
        raise ValueError("expected a whole number from 1")
    return int(text)


def switch(text: str) -> bool:
    """Parse a word for true or false."""
    word = text.strip().lower()
    if word not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise ValueError("expected true or false")
    return word in ("1", "true", "yes", "on")


def log_format(text: str) -> str:
    """Parse `text` or `json`."""
    if (word := text.strip().lower()) not in ("text", "json"):
        raise ValueError("expected text or json")
    return word


def address(text: str) -> tuple[str, int]:
    """Parse `HOST:PORT`, or a bare port on loopback."""
    name, _, number = text.strip().rpartition(":")
    return name.strip("[]") or "127.0.0.1", port(number)


def database(text: str) -> Location:
    """Parse a PostgreSQL URL, or the path of a SQLite file."""
    if text.strip().startswith(("postgres://", "postgresql://")):
        return text.strip()
    if "://" in text or text.strip() in ("", ":memory:"):
        raise ValueError("expected the path of a SQLite file, or a postgresql:// URL")
    return Path(text).expanduser()


def public_url(text: str) -> URL:
    """Parse an HTTP or HTTPS URL that may have a path, but no user, query or fragment."""
    with suppress(ValueError):  # yarl's own message may quote the text.
        url = URL(text.strip())
        has_extras = url.query or url.fragment or url.user
        if url.scheme in ("http", "https") and url.host and not has_extras:
            return url
    raise ValueError("expected a URL like https://example.org or https://example.org/games")


def networks(text: str) -> tuple[Network, ...]:
    """Parse IP addresses and networks, separated by commas or spaces."""
    try:
        return tuple(
            ipaddress.ip_network(word, strict=False) for word in text.replace(",", " ").split()
        )
    except ValueError:
        raise ValueError("expected addresses or networks, like 127.0.0.1,10.0.0.0/8") from None
