"""Making games, listing them, and the links to them."""

from aiohttp import web
from msgspec import Struct

from noughts.game.settings import Settings
from noughts.service import identifiers
from noughts.web import identity
from noughts.web.api.share_links import links_to
from noughts.web.context import CONTEXT, json_response, read_json

routes = web.RouteTableDef()


@routes.post("/api/games")
async def create_game(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    base = context.site.base_url(request)
    settings = await read_json(request, Settings)
    caller, secret = identity.caller_with_guest(request)
    host = await context.service.sign_ins.identify(caller)
    game = await context.service.lobby.create(caller, host, settings)
    created = {"id": game.seats[0].key, "token": game.token, "link": f"{base}/?token={game.token}"}
    response = json_response(created, 201)
    identity.set_cookie(request, response, identity.GUEST_COOKIE, secret)
    return response


@routes.get("/api/me/games")
async def unfinished_games(request: web.Request) -> web.Response:
    person = await identity.person_of(request)
    return json_response({"games": await request.app[CONTEXT].service.lobby.unfinished(person.id)})


@routes.get("/api/live")
async def live_games(request: web.Request) -> web.Response:
    return json_response({"games": await request.app[CONTEXT].service.lobby.live()})


class LinksRequest(Struct):
    key: str | None = None


@routes.post("/api/games/{token}/links")
async def links(request: web.Request) -> web.Response:
    """Spell out the links to a game or seat. A POST, to keep the key out of proxies' logs."""
    tail = f"/?token={identifiers.normalise(request.match_info['token'])}"
    if (key := (await read_json(request, LinksRequest)).key) is not None:
        tail += f"#key={identifiers.normalise(key)}"
    request.app[CONTEXT].site.check_prefix(request)
    return await links_to(request, tail)
