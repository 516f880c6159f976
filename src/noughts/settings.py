"""The server's configuration, and a parser for each kind of value in it.

A parser takes text that `read` has unwrapped. It raises `ValueError` with a sentence that says what
it expected. The sentence never quotes the text, which may hold a password.
"""

import ipaddress
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from yarl import URL

from noughts.service import names
from noughts.service.push.origins import Origin, parse_origins

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

Location = Path | str
"""A SQLite file, or a PostgreSQL connection string."""

MAX_WORD_FILE = 1_000_000
MAX_TEXT_FILE = 50_000

_DURATION = re.compile(r"(\d{1,9}(?:\.\d+)?) *([smhd]?)")
_SECONDS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}

_QUOTED = re.compile(r"""(["'])(.*)\1""", re.DOTALL)
_SERVICE_LINK = re.compile(r"(tcp|udp|sctp)://\S+:\d+")

_POSTGRES_URL = re.compile(r"postgres(ql)?(\+\w+)?(?=://)", re.IGNORECASE)
_POSTGRES_PAIRS = re.compile(r"(?=\w+\s*=).*(host|dbname|user|password|service)\w*\s*=", re.I)
# Programs disagree on whether sqlite:///data/noughts.db is relative, so that form is left out.
_SQLITE_URL = re.compile(r"sqlite3?(?:\+\w+)?:///((?:\.{0,2}/|[A-Za-z]:[\\/])[^?]+|[^/?]+)")
_NOT_PATHS = {
    r"^(sqlite3?|file)(\+\w+)?:": "expected the file's path alone, with no sqlite: or file:",
    r"\$[{(]|^\$\w|^%\w+%": "expected a value, but it names a variable that was not expanded",
    r"^\w*(DATABASE|URL)\w*=": "expected a value, with no variable's name before it",
    r"""^["'\u2018\u201c]|["\u201d]$|[\x00-\x1f\ufeff]|\s#\s|\s$|^\s""": (
        "expected a value with no stray quote, line break or comment"
    ),
    r"://|^(postgres\w*|jdbc):|^$|^:memory:$|(?i:password)\s*=": (
        "expected the path of a SQLite file, or a postgresql:// URL"
    ),
    r"^(//)?([^/\\]{2,}:.*@|[^/\\]+@[^/\\]+[/:]|[\w.-]{2,}:\d+(/|$))": (
        "expected postgresql:// before a server's address"
    ),
}
"""Mistakes that would otherwise each start a new, empty database in a file of that name."""


@dataclass(frozen=True)
class ServerSettings:
    """The parsed flags of `noughts serve`. Durations are in seconds."""

    host: str
    """Empty for every interface."""
    port: int
    database: Location
    public_url: URL | None
    trusted_proxies: tuple[Network, ...]
    push_origins: tuple[Origin, ...]
    """Empty if push is off."""
    grace: float
    invite_ttl: float
    idle_ttl: float
    max_games: int
    no_rate_limits: bool
    metrics: tuple[str, int] | None
    log_format: str
    sign_ups: str
    blocked_words: list[str] | None
    passphrase: str | None
    about: str | None
    embed_origins: tuple[Origin, ...]


def read(text: str, parse: Callable[[str], object]) -> object:
    """Parse a setting, without what an env file leaves around it: quotes, spaces and line ends."""
    # Earlier releases took a database's name as it came, and what they stored must still open.
    if parse is database and (stored := _existing_file(text)):
        return stored
    return parse(_unwrap(text))


def is_unset(text: str) -> bool:
    """Whether a variable with this text counts as absent.

    For a service named `noughts`, Kubernetes sets NOUGHTS_PORT to a link like tcp://10.0.0.1:80.
    """
    value = _unwrap(text)
    return (not value or bool(_SERVICE_LINK.fullmatch(value))) and not _existing_file(text)


def _unwrap(text: str) -> str:
    text = text.removeprefix("\ufeff").strip()
    quoted = _QUOTED.fullmatch(text)
    return _unwrap(quoted[2]) if quoted else text


def _existing_file(text: str) -> Path | None:
    name = os.path.expanduser(text)  # noqa: PTH111 (unlike pathlib's, these two never raise)
    return Path(name) if "://" not in text and os.path.isfile(name) else None  # noqa: PTH113


def duration(text: str) -> float:
    """Parse `90`, `90s`, `10m`, `24h` or `30d` into seconds."""
    match = _DURATION.fullmatch(text.lower())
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
    return text


def port(text: str) -> int:
    """Parse a TCP port, where 0 lets the system choose."""
    if not text.isdecimal() or int(text) > 65535:
        raise ValueError("expected a port from 0 to 65535")
    return int(text)


def count(text: str) -> int:
    """Parse a whole number from 1."""
    if not text.isdecimal() or int(text) < 1:
        raise ValueError("expected a whole number from 1")
    return int(text)


def switch(text: str) -> bool:
    """Parse a word for true or false."""
    word = text.lower()
    if word not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise ValueError("expected true or false")
    return word in ("1", "true", "yes", "on")


def log_format(text: str) -> str:
    """Parse `text` or `json`."""
    if (word := text.lower()) not in ("text", "json"):
        raise ValueError("expected text or json")
    return word


def sign_ups(text: str) -> str:
    """Parse `open` or `closed`."""
    if (word := text.lower()) not in ("open", "closed"):
        raise ValueError("expected open or closed")
    return word


def passphrase(text: str) -> str:
    """Parse a passphrase, which must hold something that can be seen."""
    if not names.fold(text) or len(text) > names.MAX_TYPED:
        raise ValueError(f"expected a passphrase of 1 to {names.MAX_TYPED} characters")
    return text


def word_file(text: str) -> list[str]:
    """Read the lines of a file."""
    return _read_text(text, MAX_WORD_FILE).splitlines()


def text_file(text: str) -> str | None:
    """Read a file that is to be shown on a page. An empty one counts as none."""
    return _read_text(text, MAX_TEXT_FILE).strip() or None


def _read_text(path: str, most_characters: int) -> str:
    try:
        with Path(path).expanduser().open(encoding="utf-8-sig") as file:
            text = file.read(most_characters + 1)
    except OSError as error:
        raise ValueError(f"cannot read that file: {error.strerror}") from None
    except UnicodeError:
        raise ValueError("that file is not UTF-8 text; save it again with that encoding") from None
    if len(text) > most_characters:
        raise ValueError(f"expected a file of at most {most_characters:,} characters")
    return text


def address(text: str) -> tuple[str, int]:
    """Parse `HOST:PORT`, or a bare port on loopback."""
    name, _, number = text.rpartition(":")
    return name.strip("[]") or "127.0.0.1", port(number)


def database(text: str) -> Location:
    """Parse a PostgreSQL URL or psql's `keyword=value` pairs, or a SQLite file's path or URL."""
    if scheme := _POSTGRES_URL.match(text):
        return "postgresql" + text[scheme.end() :]
    if _POSTGRES_PAIRS.match(text):
        return text
    if url := _SQLITE_URL.fullmatch(text):
        text = url[1]
    for pattern, expected in _NOT_PATHS.items():
        if re.search(pattern, text):
            raise ValueError(expected)
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise ValueError("expected a path with no ~, since that home folder is unknown") from None


def is_misnamed(path: Path) -> bool:
    """Whether a file's name is one that `database` would not choose. It may hold a password."""
    try:
        return database(str(path)) != path
    except ValueError:
        return True


def public_url(text: str) -> URL:
    """Parse an HTTP or HTTPS URL that may have a path, but no user, query or fragment."""
    with suppress(ValueError):  # yarl's own message may quote the text.
        url = URL(text)
        has_extras = url.query or url.fragment or url.user
        if url.scheme in ("http", "https") and url.host and not has_extras:
            return url
    raise ValueError("expected a URL like https://example.org or https://example.org/games")


def origins(text: str) -> tuple[Origin, ...]:
    """Parse origins, separated by commas or spaces, or `none`."""
    if (parsed := parse_origins(text)) is None:
        raise ValueError("expected none, or origins like https://example.org,https://*.example.net")
    return parsed


def networks(text: str) -> tuple[Network, ...]:
    """Parse IP addresses and networks, separated by commas or spaces."""
    try:
        return tuple(
            ipaddress.ip_network(word, strict=False) for word in text.replace(",", " ").split()
        )
    except ValueError:
        raise ValueError("expected addresses or networks, like 127.0.0.1,10.0.0.0/8") from None
