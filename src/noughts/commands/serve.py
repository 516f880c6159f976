"""`noughts serve`: bind the port, open the database, serve, and shut down in order."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial

from aiohttp import web
from prometheus_client import start_http_server

from noughts.commands import CommandError
from noughts.commands.database import describe, open_database
from noughts.game.settings import Policy
from noughts.service.limits.rates import Limits
from noughts.service.operator.blocked_words import BlockedWords
from noughts.service.operator.rules import OperatorRules
from noughts.service.service import Service
from noughts.settings import ServerSettings
from noughts.web import lan
from noughts.web.application import make_application
from noughts.web.context import Context
from noughts.web.http.connections import Connection, Connections
from noughts.web.http.file_limit import FileLimit, raise_file_limit
from noughts.web.http.header_check import check_headers
from noughts.web.http.pacing import Pacer
from noughts.web.proxies import Proxies

log = logging.getLogger(__name__)

BACKLOG = 2048
"""The kernel's queue of new connections. After a restart everybody reconnects at once."""
ACCEPTS_PER_TURN = 4
"""Connections accepted in one turn of the event loop. Plain asyncio would accept its whole backlog
before any is counted, which would use up the reserved file descriptors."""

SHUTDOWN_SECONDS = 5


def run(settings: ServerSettings) -> None:
    """Tune the interpreter, and run the server on uvloop where that is installed."""
    # A batch of moves makes thousands of objects that are all freed when it commits. At its
    # default of 700 the garbage collector would keep scanning them, and our libraries as well.
    gc.freeze()
    gc.set_threshold(50_000)
    # SQLite's thread needs the GIL several times in a commit, and by default would wait
    # 5 ms for it each time while the event loop is busy.
    sys.setswitchinterval(0.0005)
    try:
        from uvloop import run as run_loop
    except ImportError:
        asyncio.run(serve(settings))
    else:
        run_loop(serve(settings))


async def serve(settings: ServerSettings) -> None:
    """Build the server from its parts, and run it until SIGINT or SIGTERM."""
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this task instead.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    async with AsyncExitStack() as shutdown:
        # The port is bound first, so that a server which cannot start has touched no data.
        # It is listened on last, so that an open port means a server that is ready.
        listener = shutdown.enter_context(_bind_port(settings.host, settings.port))
        if settings.metrics:
            _serve_metrics(*settings.metrics)
        database = await shutdown.enter_async_context(open_database(settings.database))

        policy = Policy(settings.grace, settings.invite_ttl, settings.idle_ttl)
        limits = Limits(enabled=not settings.no_rate_limits)
        blocked_words = BlockedWords(settings.blocked_words or ())
        rules = OperatorRules(settings.sign_ups == "open", blocked_words, settings.passphrase)
        service = Service(
            database, policy, limits, settings.max_games, settings.push_origins, rules
        )
        proxies = Proxies(settings.public_url, settings.trusted_proxies)
        file_limit = FileLimit(raise_file_limit())
        application = make_application(
            Context(service, proxies, listener, Pacer(service.registry), settings), file_limit
        )
        runner = web.AppRunner(application, shutdown_timeout=SHUTDOWN_SECONDS)
        await runner.setup()
        await service.start()
        shutdown.push_async_callback(service.stop)
        shutdown.push_async_callback(runner.cleanup)
        shutdown.callback(service.drain)

        with _port_errors(settings.host, settings.port):
            listener.listen(BACKLOG)
        assert runner.server
        connections = Connections(file_limit, proxies, limited=limits.enabled)
        accepting = await _accept(listener, runner.server, connections)
        shutdown.callback(accepting.close)
        if settings.log_format == "json":
            log.info("%s", _start_up_message(settings, listener))
        else:
            print(_start_up_message(settings, listener), flush=True)
        await stop.wait()
        log.info("Stopping")


async def _accept(
    listener: socket.socket, server: web.Server, connections: Connections
) -> asyncio.Server:
    server.request_handler = partial(check_headers, server.request_handler)
    accepting = await asyncio.get_running_loop().create_server(
        partial(Connection, server, connections), sock=listener, backlog=ACCEPTS_PER_TURN
    )
    listener.listen(BACKLOG)  # That call set the kernel's queue too.
    return accepting


def _bind_port(host: str, port: int) -> socket.socket:
    dual_stack = not host and socket.has_dualstack_ipv6()
    with _port_errors(host, port):
        bound = socket.socket(socket.AF_INET6 if dual_stack or ":" in host else socket.AF_INET)
        if bound.family == socket.AF_INET6:
            bound.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, not dual_stack)
        if os.name == "posix":  # On Windows this would let another program take the port over.
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
        bound.bind((host.strip("[]"), port))
    return bound


@contextmanager
def _port_errors(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"port {port} is in use; choose another with --port") from None
        raise CommandError(
            f"cannot listen on {host or '*'}, port {port}: {error.strerror}"
        ) from None


def _serve_metrics(host: str, port: int) -> None:
    try:
        start_http_server(port, host)
    except OSError as error:
        raise CommandError(
            f"cannot serve metrics on {host}, port {port}: {error.strerror}"
        ) from None


def _start_up_message(settings: ServerSettings, listener: socket.socket) -> str:
    lines = [("On this machine", url) for url in lan.local_urls(listener)]
    lines += [("On your network", url) for url in lan.network_urls(listener)]
    if settings.public_url:
        lines.append(("Public address", str(settings.public_url)))
    if settings.passphrase:
        lines.append(("Private", "players need the passphrase, an invite or a tournament's code"))
    if settings.sign_ups == "closed":
        lines.append(("Sign-ups", "closed"))
    if settings.blocked_words is not None:
        lines.append(("Blocked words", str(sum(bool(w.strip()) for w in settings.blocked_words))))
    lines.append(("Data", describe(settings.database)))
    return "\n".join(
        ["Noughts is ready. Ctrl+C stops it.", *(f"  {label:<16} {text}" for label, text in lines)]
    )
