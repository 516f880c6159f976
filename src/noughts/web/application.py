"""The route table, and what holds for every request."""

import logging
import re

from aiohttp import web
from aiohttp.typedefs import Handler

from noughts import metrics
from noughts.refusals import Refusal, Refused
from noughts.web import api
from noughts.web.admission import Admission
from noughts.web.capacity import Capacity
from noughts.web.connections import connection_of
from noughts.web.context import CONTEXT, MAX_BODY_BYTES, Context, json_response
from noughts.web.pages import Pages
from noughts.web.socket import Sockets

log = logging.getLogger(__name__)

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # The page's address is an invitation.
    "X-Content-Type-Options": "nosniff",
    "Server": "Noughts",
}

STATUS = {
    Refusal.SIGN_IN_REQUIRED: 401,
    Refusal.WRONG_PASSWORD: 401,
    Refusal.WRONG_KEY: 401,
    Refusal.FOREIGN_ORIGIN: 403,
    Refusal.NOT_FOUND: 404,
    Refusal.BAD_METHOD: 405,
    Refusal.TOO_SLOW: 408,
    Refusal.NAME_TAKEN: 409,
    Refusal.ENTRIES_CLOSED: 409,
    Refusal.TOURNAMENT_FULL: 409,
    Refusal.TOO_FEW_ENTRANTS: 409,
    Refusal.WRONG_TIME: 409,
    Refusal.EXPIRED: 410,
    Refusal.TOO_LARGE: 413,
    Refusal.RATE_LIMITED: 429,
    Refusal.CAPACITY: 503,
    Refusal.UNAVAILABLE: 503,
}


def make_application(context: Context, capacity: Capacity) -> web.Application:
    app = web.Application(middlewares=[_guard], client_max_size=MAX_BODY_BYTES)
    app[CONTEXT] = context
    pages, sockets = Pages(), Sockets(Admission(capacity, context.service.limits))

    routes = [
        *(route for route in api.routes if isinstance(route, web.RouteDef)),
        web.get("/ws", sockets.handle),
        web.get("/static/{name:.*}", pages.asset),
        web.get("/service-worker.js", pages.service_worker),
    ]
    app.add_routes(routes)
    unknown_api = r"api(?:/|$)"
    if prefix := context.site.prefix:
        # Some proxies strip the prefix and some keep it, so answer to both.
        app.add_routes(web.route(r.method, prefix + r.path, r.handler, **r.kwargs) for r in routes)
        app.router.add_get(prefix, _add_slash)
        app.router.add_get(f"{prefix}/{{page:(?!{unknown_api}).*}}", pages.page)
        unknown_api += f"|{re.escape(prefix[1:])}/{unknown_api}"
    app.router.add_get(f"/{{page:(?!{unknown_api}).*}}", pages.page)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(sockets.close_all)
    return app


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keep other sites from changing anything, and give every refusal the same shape."""
    connection_of(request).renew()
    try:
        if request.method not in ("GET", "HEAD"):
            request.app[CONTEXT].site.check_origin(request)
        return await handler(request)
    except Refused as refused:
        return _refusal(refused)
    except web.HTTPNotFound:
        return _refusal(Refused(Refusal.NOT_FOUND, "There is no such route."))
    except web.HTTPMethodNotAllowed as wrong:
        response = _refusal(Refused(Refusal.BAD_METHOD))
        response.headers["Allow"] = wrong.headers["Allow"]
        return response
    except web.HTTPRequestEntityTooLarge:
        return _refusal(Refused(Refusal.TOO_LARGE, f"A body may hold {MAX_BODY_BYTES} bytes."))
    except (web.RequestPayloadError, ConnectionError):
        return _refusal(Refused(Refusal.BAD_REQUEST, "The request was cut short or garbled."))
    except Exception:
        log.exception("A request could not be handled")
        return _refusal(Refused(Refusal.UNAVAILABLE))


async def _add_slash(request: web.Request) -> web.Response:
    """The page's relative URLs need it."""
    there = request.rel_url.with_path(request.path + "/", keep_query=True)
    return web.Response(status=308, headers={"Location": str(there)})


def _refusal(refused: Refused) -> web.Response:
    metrics.REFUSALS.labels(refused.code).inc()
    body = {"code": refused.code, "message": refused.message}
    if refused.field:
        body["field"] = refused.field
    return json_response(body, STATUS.get(refused.code, 400))


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    # A socket keeps its response for life, and has no page to protect.
    response.headers.update({"Server": HEADERS["Server"]} if response.status == 101 else HEADERS)
