"""What every handler needs, kept on the application."""

import socket
from dataclasses import dataclass

from aiohttp import web

from noughts.service.service import Service
from noughts.web.proxies import Site


@dataclass(frozen=True)
class Context:
    """The service, how the server is published, and the socket on which it listens."""

    service: Service
    site: Site
    listener: socket.socket


CONTEXT = web.AppKey("context", Context)
