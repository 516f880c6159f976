"""What every handler needs, kept on the application."""

import socket
from dataclasses import dataclass

from aiohttp import web

from noughts.service.service import Service
from noughts.web.http.pacing import Pacer
from noughts.web.proxies import Proxies


@dataclass(frozen=True)
class Context:
    """The service, how the server is published, the socket that it listens on, and its pacer."""

    service: Service
    proxies: Proxies
    listener: socket.socket
    pacer: Pacer


CONTEXT = web.AppKey("context", Context)
