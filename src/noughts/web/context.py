"""What every handler needs, kept on the application."""

import socket
from dataclasses import dataclass

from aiohttp import web

from noughts.service.service import Service
from noughts.settings import ServerSettings
from noughts.web.http.pacing import Pacer
from noughts.web.proxies import Proxies


@dataclass(frozen=True)
class Context:
    """The service, and how it is published."""

    service: Service
    proxies: Proxies
    listener: socket.socket
    pacer: Pacer
    settings: ServerSettings


CONTEXT = web.AppKey("context", Context)
