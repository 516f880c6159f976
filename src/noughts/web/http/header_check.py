"""A check, before routing, of the headers that aiohttp acts on by itself.

aiohttp would not answer a malformed one with a clear refusal.
"""

from collections.abc import Awaitable, Callable

from aiohttp import web

from noughts.refusals import Refusal, Refused
from noughts.web.responses import closing_refusal

Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]

_HANDSHAKE = ("Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")


async def check_headers(handler: Handler, request: web.BaseRequest) -> web.StreamResponse:
    """Refuse a request with a bad handshake or `Expect` header, and pass on any other."""
    faulty = [name for name in _HANDSHAKE if not request.headers.get(name, "").isascii()]
    if request.headers.get("Expect", "").lower() not in ("", "100-continue"):
        faulty.append("Expect")
    if faulty:
        return closing_refusal(Refused(Refusal.BAD_HEADER, header=faulty[0]))
    return await handler(request)
