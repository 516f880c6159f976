"""Who is making a request, as shown by two cookies or by a key.

A guest is only a random secret, and nothing is stored for one until they take a seat or a name.

A browser sends a host's cookies to all of its ports, and may hold one name under several paths. So
a request can bring several sign-in cookies, and the database says which of them is ours.
"""

import re

from aiohttp import web

from noughts.service import identifiers
from noughts.service.caller import Caller
from noughts.web.context import CONTEXT

GUEST_COOKIE = "noughts_guest"
SIGN_IN_COOKIE = "noughts_sign_in"
COOKIE_SECONDS = 400 * 86400
"""A cookie's life, which is the longest that browsers allow. A visit renews the guest's."""

MAX_SIGN_IN_COOKIES = 32

# `request.cookies` would keep only the last of each name.
_SIGN_IN = re.compile(rf'(?:^|;) *({SIGN_IN_COOKIE}(?:_[0-9]+)?)="?([0-9a-f]{{32}})"? *(?=;|$)')
_BEARER = re.compile(r"bearer +([0-9a-f-]{36})")


def caller_of(request: web.Request) -> Caller:
    """The request's address, and the fingerprints of its cookies."""
    guest = _guest_secret(request)
    return Caller(
        address=request.app[CONTEXT].proxies.rate_key(request),
        guest=guest and identifiers.fingerprint(guest),
        sign_ins=tuple(_sign_in_cookies(request)),
    )


def caller_with_guest(request: web.Request) -> tuple[Caller, str]:
    """The caller, made a guest if they were none, and the secret for their guest cookie."""
    secret = _guest_secret(request) or identifiers.new_token()
    return caller_of(request)._replace(guest=identifiers.fingerprint(secret)), secret


def sign_in_cookie_name(request: web.Request, ours: str | None) -> str:
    """The cookie to set or clear. `ours` is the fingerprint of one that this server gave them.

    The usual name is left alone if another server may be using it, and ours gets our port added.
    """
    names = _sign_in_cookies(request)
    if ours:
        return names[ours]
    if SIGN_IN_COOKIE not in names.values():
        return SIGN_IN_COOKIE
    return f"{SIGN_IN_COOKIE}_{request.app[CONTEXT].proxies.public_port(request)}"


def bearer_key(request: web.Request) -> str:
    """The key in the Authorization header, or an empty string if that could not be one."""
    found = _BEARER.fullmatch(request.headers.get("Authorization", "").strip().lower())
    return found[1] if found else ""


def cookies_named(request: web.Request, name: str) -> list[str]:
    """The secret in each cookie of this name."""
    pattern = rf'(?:^|;) *{name}="?([0-9a-f]{{32}})"? *(?=;|$)'
    return re.findall(pattern, request.headers.get("Cookie", ""))


def set_cookie(request: web.Request, response: web.Response, name: str, secret: str | None) -> None:
    """Set one of our cookies, or with no secret, take it away."""
    proxies = request.app[CONTEXT].proxies
    response.set_cookie(
        name,
        secret or "",
        max_age=COOKIE_SECONDS if secret else 0,
        httponly=True,
        # Under Strict, a link opened from a chat app would arrive without the cookie.
        samesite="Lax",
        secure=proxies.is_secure(request),
        path=proxies.cookie_path(request),
    )


def client_of(request: web.Request) -> int:
    """A number that tells apart the browsers and programs at one address. It proves nothing."""
    headers, address = request.headers, request.app[CONTEXT].proxies.rate_key(request)
    return hash((address, headers.get("Cookie"), headers.get("Authorization")))


def _guest_secret(request: web.Request) -> str | None:
    """The guest cookie. Of several, browsers send the one with the longest path first."""
    return next(iter(cookies_named(request, GUEST_COOKIE)), None)


def _sign_in_cookies(request: web.Request) -> dict[str, str]:
    """The name of each sign-in cookie, by its secret's fingerprint."""
    found = _SIGN_IN.findall(request.headers.get("Cookie", ""))[:MAX_SIGN_IN_COOKIES]
    return {identifiers.fingerprint(secret): name for name, secret in found}
