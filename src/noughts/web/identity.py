"""Who is asking. A guest is a random cookie, and costs the server nothing until they sit."""

import re

from aiohttp import web

from noughts.service import identifiers
from noughts.web.context import CONTEXT

GUEST_COOKIE = "noughts_guest"
COOKIE_SECONDS = 400 * 86400
"""The longest that browsers allow. Each visit to the page starts it again."""

_SECRET = re.compile(r"[0-9a-f]{32}")


def guest_secret(request: web.Request) -> str | None:
    cookie = request.cookies.get(GUEST_COOKIE, "")
    return cookie if _SECRET.fullmatch(cookie) else None


def player_of(request: web.Request) -> str | None:
    secret = guest_secret(request)
    return identifiers.fingerprint(secret) if secret else None


def remember_guest(request: web.Request, response: web.StreamResponse, secret: str) -> None:
    response.set_cookie(
        GUEST_COOKIE,
        secret,
        max_age=COOKIE_SECONDS,
        httponly=True,
        # Under Strict, a link opened from a chat app would arrive without the cookie.
        samesite="Lax",
        secure=request.app[CONTEXT].site.is_secure(request),
    )
