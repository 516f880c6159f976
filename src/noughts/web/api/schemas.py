"""The API's descriptions of itself, made from the types that parse and encode its messages."""

from functools import cache
from typing import Annotated

import msgspec
from msgspec import Meta, Raw

from noughts.protocol import inbound, outbound
from noughts.web.api import openapi
from noughts.web.api.routing import Call, route

MESSAGES = {"client": inbound.Message, "server": outbound.Message}

Document = Annotated[Raw, Meta(extra_json_schema={"type": "object"})]
"""JSON that is already encoded, and whose form another standard defines."""


@route("GET", "/api/openapi.json", audience="anybody")
async def get_openapi(call: Call) -> Document:
    """Get this description of the routes, as OpenAPI 3.1."""
    return _openapi(call.context.proxies.encoded_prefix)


@route("GET", "/api/schemas/client.json", audience="anybody")
async def get_client_schema(call: Call) -> Document:
    """Get the JSON Schema of what a client may send on the socket."""
    return _socket_schema("client")


@route("GET", "/api/schemas/server.json", audience="anybody")
async def get_server_schema(call: Call) -> Document:
    """Get the JSON Schema of what the server sends on the socket."""
    return _socket_schema("server")


@cache
def _openapi(prefix: str) -> Raw:
    return Raw(outbound.encode(openapi.document(prefix)))


@cache
def _socket_schema(sender: str) -> Raw:
    head = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A message from a Noughts {sender}",
    }
    return Raw(outbound.encode(head | msgspec.json.schema(MESSAGES[sender])))
