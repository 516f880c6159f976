"""A check, before routing, of the headers that aiohttp acts on by itself.

aiohttp would not answer a malformed one with a clear refusal.
"""

from collections.abc import Awaitable, Callable

from aiohttp import web

from noughts.refusals import Refusal, Refused
from noughts.web.http.connections import MAX_HEAD_BYTES, connection_of, refuse_as_not_http
from noughts.web.responses import closing_refusal

Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]

_HANDSHAKE = ("Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")


async def check_headers(handler: Handler, request: web.BaseRequest) -> web.StreamResponse:
    """Refuse a request with too much in its headers, a bad handshake or a bad `Expect`."""
    header_bytes = sum(len(b"%b: %b\r\n" % header) for header in request.raw_headers)
    if header_bytes > MAX_HEAD_BYTES:
        return refuse_as_not_http()
    faulty = [name for name in _HANDSHAKE if not request.headers.get(name, "").isascii()]
    if request.headers.get("Expect", "").lower() not in ("", "100-continue"):
        faulty.append("Expect")
    if faulty:
        return closing_refusal(Refused(Refusal.BAD_HEADER, header=faulty[0]))
    response = await handler(request)
    first_line = f"{request.method} {request.raw_path} HTTP/1.1\r\n\r\n"
    request_bytes = len(first_line) + header_bytes + request.content.total_bytes
    connection_of(request).answering(request_bytes, response)
    return response
