"""What every handler needs, kept on the application."""

import socket
from dataclasses import dataclass

from aiohttp import web

from noughts.service.service import Service
from noughts.web.proxies import Proxies


@dataclass(frozen=True)
class Context:
    """The service, how the server is published, and the socket on which it listens."""

    service: Service
    proxies: Proxies
    listener: socket.socket


CONTEXT = web.AppKey("context", Context)
