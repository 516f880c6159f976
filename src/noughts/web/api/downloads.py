"""Sending a file that has no bound, a piece at a time."""

import logging
from collections.abc import AsyncIterator

from aiohttp import web

from noughts.web import identity
from noughts.web.api.routing import Call
from noughts.web.http.connections import connection_of
from noughts.web.responses import download_headers

log = logging.getLogger(__name__)


async def stream_download(
    call: Call, filename: str, content_type: str, pieces: AsyncIterator[bytes]
) -> web.StreamResponse:
    """Send the pieces, each made in the client's turn. If one fails, the connection is cut."""
    request = call.request
    headers = download_headers(filename) | {"Content-Type": content_type}
    response = web.StreamResponse(headers=headers)
    await response.prepare(request)
    try:
        while request.method != "HEAD":
            async with call.context.pacer.turn(identity.client_of(request)):
                piece = await anext(pieces, None)
            if piece is None:
                break
            await response.write(piece)
            connection_of(request).restart_timeout()
    except Exception as error:
        # It is too late for a refusal, and half a file must not look like a whole one.
        log.warning("A download was cut short: %r", error)
        if request.transport:
            request.transport.abort()
    return response
