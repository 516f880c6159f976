"""The headers of responses, and the response that carries a refusal."""

import re
from collections.abc import Iterable

from aiohttp import web

from noughts import metrics
from noughts.protocol import views
from noughts.protocol.outbound import ErrorBody, encode
from noughts.refusals import Code, Refused
from noughts.service.push.origins import Origin

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
_PLAIN_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*\.?(:[0-9]+)?")

HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "same-origin",  # URLs hold invite tokens, which must not leak.
    "X-Content-Type-Options": "nosniff",
    "Server": "Noughts",
}

STATUS = {
    Code.BAD_REQUEST: 400,
    Code.SIGN_IN_REQUIRED: 401,
    Code.PASSPHRASE_REQUIRED: 401,
    Code.WRONG_PASSWORD: 401,
    Code.WRONG_KEY: 401,
    Code.FOREIGN_ORIGIN: 403,
    Code.NOT_ALLOWED: 403,
    Code.NOT_FOUND: 404,
    Code.BAD_METHOD: 405,
    Code.TOO_SLOW: 408,
    Code.NAME_TAKEN: 409,
    Code.ENTRIES_CLOSED: 409,
    Code.TOURNAMENT_FULL: 409,
    Code.TOO_FEW_ENTRANTS: 409,
    Code.WRONG_TIME: 409,
    Code.EXPIRED: 410,
    Code.TOO_LARGE: 413,
    Code.RATE_LIMITED: 429,
    Code.CAPACITY: 503,
    Code.UNAVAILABLE: 503,
}


def page_policy(hosts: Iterable[str], embed_origins: Iterable[Origin]) -> str:
    """The page's content security policy, which also allows a socket to each of these hosts.

    Old Safari does not count a socket as 'self'. A host comes from the request, so it is left out
    unless it is a plain name and port, which can hold no wildcard and no further directive.

    Only `embed_origins` may put the page in a frame.
    """
    ancestors = " ".join(map(str, embed_origins)) or "'none'"
    policy = _POLICY.replace("frame-ancestors 'none'", f"frame-ancestors {ancestors}")
    plain = sorted(set(filter(_PLAIN_HOST.fullmatch, hosts)))
    return policy + "".join(f" ws://{host} wss://{host}" for host in plain)


def json_response(body: bytes, status: int) -> web.Response:
    headers = {"Cache-Control": "no-store"}
    return web.Response(body=body, status=status, content_type="application/json", headers=headers)


def download_headers(filename: str) -> dict[str, str]:
    """The headers that make a browser save a response as a file."""
    disposition = f'attachment; filename="{filename}"'
    return {"Content-Disposition": disposition, "Cache-Control": "no-store"}


def refusal_response(refused: Refused) -> web.Response:
    metrics.REFUSALS.labels(refused.code).inc()
    return json_response(encode(views.error(ErrorBody, refused)), STATUS.get(refused.code, 400))


def closing_refusal(refused: Refused) -> web.Response:
    """A refusal that closes its connection, for a request that never reached the application."""
    response = refusal_response(refused)
    response.headers.update(HEADERS)
    response.force_close()
    return response
