"""What every handler needs, and the JSON at both ends of a request."""

import json
import socket
from dataclasses import dataclass
from typing import TypeVar

from aiohttp import web

from noughts.protocol import inbound, outbound
from noughts.service.service import Service
from noughts.web.site import Site

T = TypeVar("T")


@dataclass(frozen=True)
class Context:
    service: Service
    site: Site
    listener: socket.socket


CONTEXT = web.AppKey("context", Context)


async def read_json(request: web.Request, shape: type[T]) -> T:
    return inbound.parse_body(await request.read(), shape)


def read_query(request: web.Request, shape: type[T]) -> T:
    return inbound.parse_body(json.dumps(dict(request.query)).encode(), shape)


def json_response(value: object, status: int = 200) -> web.Response:
    return web.Response(
        body=outbound.encode(value),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )
