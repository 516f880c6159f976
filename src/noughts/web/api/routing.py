"""How a route is declared: by its handler's signature.

    @route("POST", "/api/tournaments/{code}/matches/{id}/award")
    async def award_match(call: Call, stored: AsOrganiser, body: Body[Award]) -> TournamentOverview:

Each argument after `call` is annotated with where it comes from: `Body`, `Query` or a `Source`.
They are read from left to right, so that is the order in which a request is refused. What the
handler returns is sent as JSON. The OpenAPI document is made from the same annotations, and the
handler's name and docstring, so all of those are public.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Concatenate, NamedTuple, TypeVar, get_args, get_type_hints

from aiohttp import web
from msgspec import Raw, Struct

from noughts.protocol import inbound
from noughts.protocol.outbound import encode
from noughts.refusals import Refusal, Refused
from noughts.web import admission, identity
from noughts.web.admission import Audience
from noughts.web.context import CONTEXT
from noughts.web.language import language_of
from noughts.web.responses import json_response

MAX_BODY_BYTES = 64 * 1024
BODY_SECONDS = 15

NUMBER = "[0-9]{1,9}"
"""The pattern for a number in a path."""


class Call:
    """One request to a route, and the response that will carry its reply if it is not refused."""

    def __init__(self, request: web.Request, status: int) -> None:
        self.request = request
        self.path = request.match_info
        self.context = request.app[CONTEXT]
        self.service = self.context.service
        self.response = json_response(b"", status)

    @property
    def language(self) -> str:
        """The caller's language."""
        return language_of(self.request)

    def set_cookie(self, name: str, secret: str | None) -> None:
        """Send a cookie with the reply, or with no secret, take it away."""
        identity.set_cookie(self.request, self.response, name, secret)


class Source(NamedTuple):
    """Where an argument comes from. `read` may refuse the request."""

    read: Callable[[Call], Awaitable[object]]
    credentials: tuple[str, ...] = ()
    """The names of the security schemes that it reads."""
    required: bool = False
    """Whether it refuses a request that has none of them."""


class Download(NamedTuple):
    """Marks a reply that the handler encodes by itself, such as a file, and says what it holds."""

    media_type: str
    shape: type


T = TypeVar("T")
Body = Annotated[T, "body"]
Query = Annotated[T, "query"]

Handler = Callable[Concatenate[Call, ...], Awaitable[Struct | Raw | web.StreamResponse]]
H = TypeVar("H", bound=Handler)


class Route:
    """A method and path, with what its handler's signature declares."""

    def __init__(
        self, method: str, path: str, status: int, head: bool, audience: Audience, handler: Handler
    ) -> None:
        self.method = method
        self.path = path
        self.status = status
        self.head = head
        self.audience = audience
        self.handler = handler
        self.body: type[Struct] | None = None
        self.query: type[Struct] | None = None

        hints = get_type_hints(handler, include_extras=True)
        del hints["call"]
        self.reply: Any = hints.pop("return")
        self.sources = [self._source(hint) for hint in hints.values()]

    @property
    def definition(self) -> web.RouteDef:
        """The route as aiohttp takes it."""
        options = {"allow_head": self.head} if self.method == "GET" else {}
        return web.route(self.method, self.path, self._handle, **options)

    async def _handle(self, request: web.Request) -> web.StreamResponse:
        await admission.check(request, self.audience)
        call = Call(request, self.status)
        reply = await self.handler(call, *[await source.read(call) for source in self.sources])
        if isinstance(reply, web.StreamResponse):
            return reply
        call.response.body = encode(reply)
        return call.response

    def _source(self, hint: object) -> Source:
        match get_args(hint):
            case _, Source() as source:
                return source
            case shape, "body":
                self.body = shape
                return Source(lambda call: _read_body(call.request, shape))
            case shape, "query":
                self.query = shape
                return Source(lambda call: _read_query(call.request, shape))
        raise TypeError(f"{self.handler.__name__} does not say where its {hint} comes from")


ROUTES: list[Route] = []


def route(
    method: str, path: str, *, status: int = 200, head: bool = True, audience: Audience = "admitted"
) -> Callable[[H], H]:
    """Add a handler to `ROUTES`. A GET answers HEAD too, unless `head` is false.

    On a private server it needs the passphrase, unless it names a wider `audience`.
    """

    def add(handler: H) -> H:
        ROUTES.append(Route(method, path, status, head, audience, handler))
        return handler

    return add


async def _read_body(request: web.Request, shape: type[T]) -> T:
    if (declared := request.content_length or 0) > MAX_BODY_BYTES:
        raise web.HTTPRequestEntityTooLarge(MAX_BODY_BYTES, declared)  # without waiting for it
    try:
        async with asyncio.timeout(BODY_SECONDS):
            body = await request.read()
    except TimeoutError:
        raise Refused(Refusal.BODY_TOO_SLOW, seconds=BODY_SECONDS) from None
    return inbound.parse_body(body, shape)


async def _read_query(request: web.Request, shape: type[T]) -> T:
    return inbound.parse_query(dict(request.query), shape)
