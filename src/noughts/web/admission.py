"""Who is let in to a private server: those with its cookie, or with its passphrase in a header."""

from typing import Literal

from aiohttp import web

from noughts.refusals import Refusal, Refused
from noughts.web import identity
from noughts.web.context import CONTEXT

HEADER = "Noughts-Passphrase"

Audience = Literal["anybody", "seated", "admitted"]
"""Who may use a route on a private server. The `seated` have a game, and include the `admitted`."""


def has_cookie(request: web.Request) -> bool:
    """Whether this browser has given the passphrase. On a public server, all have."""
    passphrase = request.app[CONTEXT].service.passphrase
    return passphrase is None or any(
        map(passphrase.is_cookie, identity.cookies_named(request, passphrase.cookie_name))
    )


def is_admitted(request: web.Request) -> bool:
    """Whether the request has the cookie or the header. A wrong header raises `Refused`."""
    passphrase = request.app[CONTEXT].service.passphrase
    if passphrase is None or has_cookie(request):
        return True
    if HEADER not in request.headers:
        return False
    passphrase.check(identity.caller_of(request), request.headers[HEADER])
    return True


async def check(request: web.Request, audience: Audience) -> None:
    """Raise `Refused` unless the request comes from this audience."""
    if audience == "anybody" or is_admitted(request):
        return
    if audience == "seated":
        service = request.app[CONTEXT].service
        person = await service.sign_ins.identify(identity.caller_of(request))
        if await service.my_games.has_any(person):
            return
    raise Refused(Refusal.PASSPHRASE_REQUIRED)
