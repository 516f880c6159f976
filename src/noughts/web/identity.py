"""Who is making a request, as shown by two cookies or by a key.

A guest is only a random secret, and nothing is stored for one until they take a seat or a name.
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

_SECRET = re.compile(r"[0-9a-f]{32}")
_BEARER = re.compile(r"bearer +([0-9a-f-]{36})")


def caller_of(request: web.Request) -> Caller:
    """The request's address, and the fingerprints of its cookies."""
    guest, sign_in = _secret(request, GUEST_COOKIE), _secret(request, SIGN_IN_COOKIE)
    return Caller(
        address=request.app[CONTEXT].proxies.rate_key(request),
        guest=guest and identifiers.fingerprint(guest),
        sign_in=sign_in and identifiers.fingerprint(sign_in),
    )


def caller_with_guest(request: web.Request) -> tuple[Caller, str]:
    """The caller, made a guest if they were none, and the secret for their guest cookie."""
    secret = _secret(request, GUEST_COOKIE) or identifiers.new_token()
    return caller_of(request)._replace(guest=identifiers.fingerprint(secret)), secret


def bearer_key(request: web.Request) -> str:
    """The key in the Authorization header, or an empty string if that could not be one."""
    found = _BEARER.fullmatch(request.headers.get("Authorization", "").strip().lower())
    return found[1] if found else ""


def set_cookie(request: web.Request, response: web.Response, name: str, secret: str | None) -> None:
    """Set one of the two cookies, or with no secret, take it away."""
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


def _secret(request: web.Request, name: str) -> str | None:
    cookie = request.cookies.get(name, "")
    return cookie if _SECRET.fullmatch(cookie) else None


def client_of(request: web.Request) -> int:
    """A number that tells apart the browsers and programs at one address. It proves nothing."""
    headers, address = request.headers, request.app[CONTEXT].proxies.rate_key(request)
    return hash((address, headers.get("Cookie"), headers.get("Authorization")))
