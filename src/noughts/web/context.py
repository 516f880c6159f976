"""What every handler needs, and the JSON at both ends of a request."""

import asyncio
import json
import socket
from dataclasses import dataclass
from typing import TypeVar

from aiohttp import web

from noughts.protocol import inbound, outbound
from noughts.refusals import Refusal, Refused
from noughts.service.service import Service
from noughts.web.proxies import Site

T = TypeVar("T")

MAX_BODY_BYTES = 64 * 1024
BODY_SECONDS = 15


@dataclass(frozen=True)
class Context:
    service: Service
    site: Site
    listener: socket.socket


CONTEXT = web.AppKey("context", Context)


async def read_json(request: web.Request, shape: type[T]) -> T:
    if (declared := request.content_length or 0) > MAX_BODY_BYTES:
        raise web.HTTPRequestEntityTooLarge(MAX_BODY_BYTES, declared)  # without waiting for it
    try:
        async with asyncio.timeout(BODY_SECONDS):
            body = await request.read()
    except TimeoutError:
        raise Refused(Refusal.BODY_TOO_SLOW, seconds=BODY_SECONDS) from None
    return inbound.parse_body(body, shape)


def read_query(request: web.Request, shape: type[T]) -> T:
    return inbound.parse_body(json.dumps(dict(request.query)).encode(), shape)


def json_response(value: object, status: int = 200) -> web.Response:
    return web.Response(
        body=outbound.encode(value),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )
