"""Headers that aiohttp acts on by itself, and would stumble over, are checked before it routes."""

from collections.abc import Awaitable, Callable

from aiohttp import web

from noughts.refusals import Refusal, Refused
from noughts.web.responses import last_response

Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]

_HANDSHAKE = ("Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")


async def screen(handler: Handler, request: web.BaseRequest) -> web.StreamResponse:
    faulty = [name for name in _HANDSHAKE if not request.headers.get(name, "").isascii()]
    if request.headers.get("Expect", "").lower() not in ("", "100-continue"):
        faulty.append("Expect")
    if faulty:
        return last_response(Refused(Refusal.BAD_HEADER, header=faulty[0]))
    return await handler(request)
