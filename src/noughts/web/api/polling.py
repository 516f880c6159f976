"""Long polling: the socket's messages over plain requests."""

from typing import Annotated

from msgspec import Raw

from noughts.protocol.outbound import encode
from noughts.protocol.polling import OpenedConnection, Receive, Received, Send
from noughts.protocol.replies import Ok
from noughts.refusals import Refusal, Refused
from noughts.web import admission
from noughts.web.api.access import ConnectionKey, WithCookies
from noughts.web.api.routing import Body, Call, Download, route
from noughts.web.polling.connections import POLLING, CloseRequest, ReceiveRequest, SendRequest
from noughts.web.polling.outbox import MAX_REPLY_BYTES
from noughts.web.socket.websocket import MAX_MESSAGE_BYTES

EncodedOk = Annotated[Raw, Download("application/json", Ok)]
EncodedReceived = Annotated[Raw, Download("application/json", Received)]


@route("POST", "/api/connection", status=201, audience="anybody")
async def open_connection(call: Call, caller: WithCookies) -> OpenedConnection:
    """Open a polling connection, which does all that a WebSocket does.

    It belongs to whoever sent these cookies. It ends if no request for it comes in 22 seconds.
    """
    caller = caller._replace(admitted=admission.is_admitted(call.request))
    return OpenedConnection(await call.request.app[POLLING].open(caller))


@route("POST", "/api/connection/send", audience="anybody")
async def send_message(call: Call, key: ConnectionKey, body: Body[Send]) -> EncodedOk:
    """Send one message. Its answer, even an `error`, comes among the messages that you receive.

    Wait for this reply before sending the next. A repeated `number` is ignored, so a request
    whose reply was lost can be made again.
    """
    text = str(body.message, "utf-8", "replace")
    # Thousands of escapes or stray bytes would make it too long to be passed between nodes.
    if len(body.message) > MAX_MESSAGE_BYTES or len(encode(text)) > MAX_REPLY_BYTES:
        raise Refused(Refusal.MESSAGE_TOO_LARGE, "message", limit=MAX_MESSAGE_BYTES)
    return await call.request.app[POLLING].handle(SendRequest(key, body.number, text))


@route("POST", "/api/connection/receive", audience="anybody")
async def receive_messages(call: Call, key: ConnectionKey, body: Body[Receive]) -> EncodedReceived:
    """Get the server's next messages. If there are none, it waits up to 15 seconds for one."""
    return await call.request.app[POLLING].handle(ReceiveRequest(key, body.received))


@route("DELETE", "/api/connection", audience="anybody")
async def close_connection(call: Call, key: ConnectionKey) -> EncodedOk:
    """Close a polling connection. As when a socket closes, its player keeps their seat."""
    return await call.request.app[POLLING].handle(CloseRequest(key))
