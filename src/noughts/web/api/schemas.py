"""The socket's messages as JSON Schema, made from the types that parse and encode them."""

import msgspec
from aiohttp import web

from noughts.protocol import inbound, outbound
from noughts.web.context import json_response

routes = web.RouteTableDef()

MESSAGES = {"client": inbound.Message, "server": outbound.Message}


@routes.get("/api/schemas/{sender:client|server}.json")
async def schema(request: web.Request) -> web.Response:
    sender = request.match_info["sender"]
    head = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A message from a Noughts {sender}",
    }
    return json_response(head | msgspec.json.schema(MESSAGES[sender]))
