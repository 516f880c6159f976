"""The aiohttp application: its routes, and the middleware that every request passes."""

import logging
import re

from aiohttp import web
from aiohttp.typedefs import Handler

from noughts.refusals import Refusal, Refused
from noughts.web import api, identity
from noughts.web.api.routing import MAX_BODY_BYTES
from noughts.web.client.files import ClientFiles
from noughts.web.client.page import Page
from noughts.web.context import CONTEXT, Context
from noughts.web.http.connections import connection_of
from noughts.web.http.file_limit import FileLimit
from noughts.web.polling.connections import POLLING, PollingConnections
from noughts.web.responses import HEADERS, refusal_response
from noughts.web.socket.handler import Sockets
from noughts.web.socket.socket_limit import SocketLimit

log = logging.getLogger(__name__)


def make_application(context: Context, file_limit: FileLimit) -> web.Application:
    app = web.Application(
        middlewares=[_refusal_middleware, _pacing_middleware], client_max_size=MAX_BODY_BYTES
    )
    app[CONTEXT] = context
    socket_limit = SocketLimit(file_limit, context.service.limits)
    files, sockets = ClientFiles(), Sockets(socket_limit)
    page = Page(files.release)
    app[POLLING] = polling = PollingConnections(context.service, socket_limit)

    routes = [
        *(route.definition for route in api.ROUTES),
        web.get("/ws", sockets.handle),
        web.get("/static/{name:.*}", files.asset),
        web.get("/service-worker.js", files.service_worker),
    ]
    app.add_routes(routes)
    unknown_api = r"api(?:/|$)"
    if prefix := context.proxies.prefix:
        # Some proxies strip the prefix and some keep it, so answer to both.
        app.add_routes(web.route(r.method, prefix + r.path, r.handler, **r.kwargs) for r in routes)
        app.router.add_get(prefix, _add_slash)
        app.router.add_get(f"{prefix}/{{page:(?!{unknown_api}).*}}", page.handle)
        unknown_api += f"|{re.escape(prefix[1:])}/{unknown_api}"
    app.router.add_get(f"/{{page:(?!{unknown_api}).*}}", page.handle)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.extend([sockets.close_all, polling.close_all])
    return app


@web.middleware
async def _refusal_middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuse changes that come from other sites, and turn every exception into a JSON refusal."""
    connection_of(request).restart_timeout()
    try:
        if request.method not in ("GET", "HEAD"):
            request.app[CONTEXT].proxies.check_origin(request)
        return await handler(request)
    except Refused as refused:
        return refusal_response(refused)
    except web.HTTPNotFound:
        return refusal_response(Refused(Refusal.NO_SUCH_ROUTE))
    except web.HTTPMethodNotAllowed as wrong:
        response = refusal_response(Refused(Refusal.BAD_METHOD))
        response.headers["Allow"] = wrong.headers["Allow"]
        return response
    except web.HTTPRequestEntityTooLarge:
        return refusal_response(Refused(Refusal.BODY_TOO_LARGE, limit=MAX_BODY_BYTES))
    except (web.RequestPayloadError, ConnectionError):
        return refusal_response(Refused(Refusal.REQUEST_CUT_SHORT))
    except Exception:
        log.exception("A request could not be handled")
        return refusal_response(Refused(Refusal.UNAVAILABLE))


@web.middleware
async def _pacing_middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Hold each client's reads to their share. Writes and sockets have rate limits instead."""
    if request.method not in ("GET", "HEAD") or request.path.endswith("/ws"):
        return await handler(request)
    async with request.app[CONTEXT].pacer.turn(identity.client_of(request)):
        return await handler(request)


async def _add_slash(request: web.Request) -> web.Response:
    """Redirect the bare prefix to one with a final slash, which the page's relative URLs need."""
    there = request.rel_url.with_path(request.path + "/", keep_query=True)
    return web.Response(status=308, headers={"Location": str(there)})


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers["Server"] = HEADERS["Server"]
    # A socket needs no security headers, and would hold them in memory for as long as it is open.
    if response.status != 101:
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
