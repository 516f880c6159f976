"""What every response carries, and the one shape of a refusal."""

from aiohttp import web

from noughts import metrics
from noughts.refusals import Refusal, Refused
from noughts.web.context import json_response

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


def refusal_response(refused: Refused) -> web.Response:
    metrics.REFUSALS.labels(refused.code).inc()
    body = {"code": refused.code, "message": refused.message}
    if refused.field:
        body["field"] = refused.field
    return json_response(body, STATUS.get(refused.code, 400))


def last_response(refused: Refused) -> web.Response:
    """For a request that never reached the application. Its connection ends with it."""
    response = refusal_response(refused)
    response.headers.update(HEADERS)
    response.force_close()
    return response
