"""PostgreSQL connection strings, as psql takes them, turned into arguments for asyncpg.

asyncpg reads only URLs, and only some of their options. It sends the others to the server, which
refuses them, and it ignores their variables. libpq's own parser would be a second driver to
install, so the tests compare ours with it.
"""

import configparser
import os
import re
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import unquote, unquote_plus, urlencode

from noughts.store.database import UnusableDatabaseError

Options = dict[str, str]

_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_FOR_ASYNCPG = (
    *("host", "port", "dbname", "user", "password", "passfile", "options", "application_name"),
    *("sslmode", "sslpassword", "sslnegotiation", *_FILES),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
    *("target_session_attrs", "krbsrvname", "gsslib"),
)
_IGNORED = (
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "client_encoding", "fallback_application_name", "load_balance_hosts"),
    *("sslcompression", "gssdelegation", "min_protocol_version", "max_protocol_version"),
)
"""Tuning that asyncpg lacks. Without these a connection is no less safe."""

_VERIFY = "remove it, and check the server with sslmode=verify-full and sslrootcert"
_UNSUPPORTED = {
    "channel_binding": (("disable", "prefer"), f"{_VERIFY}=system, or your provider's CA file"),
    "gssencmode": (("disable", "prefer"), _VERIFY),
    "require_auth": ((), _VERIFY),
    "requirepeer": (
        (),
        "remove it, and keep the socket in a folder that only PostgreSQL may write",
    ),
    "sslcertmode": (("allow",), "remove it; a client certificate is sent if there is one"),
    "sslcrldir": ((), "put the revocation lists in one file, and name that in sslcrl"),
    "sslsni": (("1",), "remove it; the host's name is always sent"),
}
"""Security options that asyncpg lacks: the values which ask nothing of it, and advice otherwise."""

KEYWORDS = {
    *(*_FOR_ASYNCPG, *_IGNORED, *_UNSUPPORTED),
    *("connect_timeout", "hostaddr", "requiressl", "service"),
}
_FROM_ENVIRONMENT = (
    *(*_FILES, *_UNSUPPORTED, "sslmode", "ssl_min_protocol_version", "ssl_max_protocol_version"),
    *("connect_timeout", "requiressl", "service"),
)
"""The options whose variables, like PGSSLMODE, are read here. asyncpg reads PGHOST and its like."""

_URL = re.compile(
    r"postgres(?:ql)?://(?:(?P<user>[^:@/?]*)(?::(?P<password>[^@/]*))?@)?"
    r"(?P<hosts>[^@/?]*)(?:/(?P<dbname>[^?]*))?(?:\?(?P<query>.*))?"
)
_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:\[]*))(?::(\d*))?")
_IPV6 = re.compile(r"^\w*:\w*:.*")
_PAIR = re.compile(r"\s*(\w+)\s*=\s*+(?:'((?:\\.|[^\\'])*)'|(?!')((?:\\.|[^\\\s])*))\s*")
_BAD_URL = "the URL is not valid; a password's special characters need %-encoding"
_BAD_PAIRS = (
    "expected psql's options, like host=db dbname=noughts, with spaces between them and single "
    "quotes around a value that is empty or holds a space"
)


def parse(text: str) -> Options:
    """The options in a URL, or in `keyword=value` pairs. No error quotes the text."""
    options = _parse_url(text) if _is_url(text) else _parse_pairs(text)
    return {keyword: value for keyword, value in options.items() if value}


def describe(text: str) -> str:
    """The server and database that a connection string names, with no password."""
    if _is_url(text):
        scheme, _, rest = text.partition("://")
        rest = re.split("(?i)password=", rest)[0]
        return f"{scheme}://{rest.rpartition('@')[2].partition('?')[0]}"
    try:
        options = parse(text)
    except UnusableDatabaseError:
        options = {}
    shown = [keyword for keyword in ("service", "host", "port", "dbname") if keyword in options]
    return " ".join(f"{keyword}={options[keyword]}" for keyword in shown) or "on PostgreSQL"


def connect_arguments(text: str, default_timeout: float) -> dict[str, Any]:
    """The arguments of `asyncpg.connect` for a connection string.

    A security option is either honoured or refused, with `UnusableDatabaseError`.
    """
    options = _with_defaults(parse(text))
    for keyword, (harmless, advice) in _UNSUPPORTED.items():
        if (value := options.pop(keyword, None)) and value not in harmless:
            raise UnusableDatabaseError(f"Noughts cannot honour {keyword}={value}; {advice}")
    options |= _addresses(options)
    options.pop("hostaddr", None)
    options.setdefault("application_name", "noughts")
    if not re.fullmatch(r"-?\d+", options.get("connect_timeout", "0")):
        raise UnusableDatabaseError("connect_timeout must be a whole number of seconds")
    seconds = float(options.pop("connect_timeout", default_timeout))
    _check_files(options)
    tls = _system_tls(options) if options.get("sslrootcert") == "system" else None
    # What is left of a URL's query may include settings for the server, like `search_path`.
    query = urlencode({key: value for key, value in options.items() if key not in _IGNORED})
    return {
        "dsn": f"postgresql://?{query}",
        "ssl": tls,
        "timeout": seconds if seconds > 0 else None,
    }


def _is_url(text: str) -> bool:
    return text.startswith(("postgresql://", "postgres://"))


def _parse_url(text: str) -> Options:
    url = _URL.fullmatch(text)
    hosts = [_HOST.fullmatch(host) for host in url["hosts"].split(",")] if url else []
    if not url or not all(hosts):
        raise UnusableDatabaseError(_BAD_URL)
    options = {keyword: unquote(url[keyword] or "") for keyword in ("user", "password", "dbname")}
    options["host"] = ",".join(unquote(host[1] or host[2]) for host in hosts if host)
    options["port"] = ",".join(host[3] or "" for host in hosts if host)
    for pair in filter(None, (url["query"] or "").split("&")):
        keyword, equals, value = pair.partition("=")
        if not equals:
            raise UnusableDatabaseError(_BAD_URL)
        # Unlike psql, a + is a space: URLs that worked with earlier releases must still work.
        options[unquote(keyword)] = unquote_plus(value)
    if mode := options.pop("ssl", None):  # As JDBC and SQLAlchemy spell it.
        options.setdefault("sslmode", "require" if mode == "true" else mode)
    return options


def _parse_pairs(text: str) -> Options:
    options, position = {}, 0
    while position < len(text):
        pair = _PAIR.match(text, position)
        if not pair or pair[1] not in KEYWORDS:
            raise UnusableDatabaseError(_BAD_PAIRS)
        options[pair[1]] = value = re.sub(r"\\(.)", r"\1", pair[2] or pair[3] or "")
        # In `user= password=secret` the password is the user's name, which errors would quote.
        if "password=" in value.lower() and "password" not in pair[1]:
            raise UnusableDatabaseError(_BAD_PAIRS)
        position = pair.end()
    return options


def _with_defaults(given: Options) -> Options:
    """Fill in what the string leaves out: from its service, and then from the environment."""
    options = {}
    for keyword in _FROM_ENVIRONMENT:
        name = keyword if keyword == "connect_timeout" else keyword.replace("_", "")
        if value := os.environ.get(f"PG{name.upper()}"):
            options[keyword] = value
    if service := (options | given).get("service"):
        options |= _read_service(service)
    options |= given
    options.pop("service", None)
    if options.pop("requiressl", None) == "1" and not options.get("sslmode", "").startswith(
        "verify"
    ):
        options["sslmode"] = "require"
    return options


def _read_service(name: str) -> Options:
    path = Path(os.environ.get("PGSERVICEFILE") or "~/.pg_service.conf").expanduser()
    services = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        services.read_string(path.read_text())
        return dict(services[name])
    except (configparser.Error, KeyError):  # The parser's words could quote a password.
        raise UnusableDatabaseError(f"cannot read the service {name} from {path}") from None


def _addresses(options: Options) -> Options:
    """The lists of hosts and ports, as asyncpg spells them."""
    verifies = options.get("sslmode") == "verify-full" or options.get("sslrootcert") == "system"
    if verifies and "host" in options and "hostaddr" in options:
        raise UnusableDatabaseError("Noughts cannot verify a host at a hostaddr; remove hostaddr")
    lists = {}
    if hosts := options.get("hostaddr") or options.get("host"):
        lists["host"] = ",".join(_IPV6.sub(r"[\g<0>]", host) for host in hosts.split(","))
    if ports := options.get("port"):
        if not re.fullmatch(r"[\d,]+", ports):
            raise UnusableDatabaseError("its port must be a number")
        lists["port"] = ",".join(port or "5432" for port in ports.split(","))
    return lists


def _check_files(options: Options) -> None:
    """Name a file that cannot be read, since the `ssl` module's errors do not."""
    if options.get("sslmode", "prefer") in ("disable", "allow", "prefer"):
        return
    for keyword in _FILES:
        path = options.get(keyword, "system")
        if path != "system" and not os.access(path, os.R_OK):
            raise UnusableDatabaseError(f"its {keyword}, {path}, is missing or cannot be read")


def _system_tls(options: Options) -> ssl.SSLContext:
    """TLS that trusts the system's authorities. Given this, asyncpg reads no TLS option itself."""
    if options.get("sslmode", "verify-full") != "verify-full":
        # Anybody can get a certificate from those, so only the name on it proves anything.
        raise UnusableDatabaseError("sslrootcert=system needs sslmode=verify-full")
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if certificate := options.get("sslcert"):
        context.load_cert_chain(certificate, options.get("sslkey"), options.get("sslpassword", ""))
    if revoked := options.get("sslcrl"):
        context.load_verify_locations(revoked)
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    if version := options.get("ssl_min_protocol_version"):
        context.minimum_version = _tls_version(version)
    if version := options.get("ssl_max_protocol_version"):
        context.maximum_version = _tls_version(version)
    return context


def _tls_version(name: str) -> ssl.TLSVersion:
    try:
        return ssl.TLSVersion[name.replace(".", "_")]
    except KeyError:
        raise UnusableDatabaseError(f"{name} is not a version of TLS, like TLSv1.3") from None
