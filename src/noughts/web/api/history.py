"""Rounds, profiles, the leaderboard, and a player's copy of their own data."""

import logging

from aiohttp import web
from msgspec import Struct

from noughts.protocol.outbound import encode
from noughts.rules import Variant
from noughts.web import identity
from noughts.web.context import CONTEXT, json_response, read_query
from noughts.web.http.connections import connection_of

log = logging.getLogger(__name__)

routes = web.RouteTableDef()


class PageQuery(Struct):
    before: str | None = None


class ProfileQuery(Struct):
    """In the query, since a name like `..` would not survive as part of a path."""

    name: str


class LeaderboardQuery(Struct):
    variant: Variant = "classic"


@routes.get("/api/me/rounds")
async def my_rounds(request: web.Request) -> web.Response:
    before, person = read_query(request, PageQuery).before, await identity.person_of(request)
    return json_response(await request.app[CONTEXT].service.history.page(person.id, before))


@routes.get("/api/rounds/{id}")
async def replay(request: web.Request) -> web.Response:
    history, person = request.app[CONTEXT].service.history, await identity.person_of(request)
    return json_response(await history.replay(request.match_info["id"], person.id))


@routes.get("/api/rounds/{id}/review")
async def review(request: web.Request) -> web.Response:
    coach, caller = request.app[CONTEXT].service.reviews, identity.caller_of(request)
    return json_response(await coach.review(caller, request.match_info["id"]))


@routes.get("/api/profile")
async def profile(request: web.Request) -> web.Response:
    name = read_query(request, ProfileQuery).name
    return json_response(await request.app[CONTEXT].service.history.profile(name))


@routes.get("/api/leaderboard")
async def leaderboard(request: web.Request) -> web.Response:
    variant = read_query(request, LeaderboardQuery).variant
    players = await request.app[CONTEXT].service.history.leaderboard(variant)
    return json_response({"variant": variant, "players": players})


@routes.get("/api/me/export", allow_head=False)
async def export(request: web.Request) -> web.StreamResponse:
    """One JSON object, streamed, since a history has no bound."""
    service, person = request.app[CONTEXT].service, await identity.person_of(request)
    service.limits.exports.spend(person.id)
    has_profile = person.account and person.name
    head = {
        "name": person.name,
        "account": person.account,
        "profile": await service.history.profile(person.name or "") if has_profile else None,
        "games": await service.lobby.every_seat(person.id),
    }
    response = web.StreamResponse()
    response.content_type = "application/json"
    response.headers["Content-Disposition"] = 'attachment; filename="noughts.json"'
    response.headers["Cache-Control"] = "no-store"
    await response.prepare(request)
    try:
        await response.write(encode(head).removesuffix(b"}") + b',"rounds":[')
        separator = b""
        async for rounds in service.history.every_page(person.id):
            await response.write(separator + b",".join(map(encode, rounds)))
            separator = b","
            connection_of(request).renew()
        await response.write(b"]}")
    except Exception as error:
        # It is too late for a refusal, and half a file must not look like a whole one.
        log.warning("An export was cut short: %r", error)
        if request.transport:
            request.transport.abort()
    return response
