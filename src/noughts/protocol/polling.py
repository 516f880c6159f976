"""The requests and replies of the routes for long polling, which carry the socket's messages."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

MAX_NUMBER = 2**53


class OpenedConnection(Struct):
    """A new polling connection. Later requests give its `key` as their bearer token."""

    key: str


class Send(Struct):
    """One of the socket's client messages. A connection's first is `number` 1."""

    number: Annotated[int, Meta(ge=1, le=MAX_NUMBER)]
    message: Raw


class Receive(Struct):
    """A request for messages. `received` is that of the last reply, or 0 at first."""

    received: Annotated[int, Meta(ge=0, le=MAX_NUMBER)] = 0


class Received(Struct, rename="camel"):
    """Some of the socket's server messages, and how many there have been, these included.

    `closeCode` is null until the connection has ended and these are its last messages.
    """

    messages: list[Raw]
    received: int
    close_code: int | None
