"""The routes about games, and about the server's health."""

import asyncio

import segno
from aiohttp import web
from msgspec import Struct

from noughts.game.settings import Settings
from noughts.service import identifiers
from noughts.web import identity, lan
from noughts.web.context import CONTEXT, json_response, read_json

routes = web.RouteTableDef()


@routes.get("/api/health")
async def health(request: web.Request) -> web.Response:
    return json_response({"ok": True})


@routes.get("/api/ready")
async def ready(request: web.Request) -> web.Response:
    await request.app[CONTEXT].service.check_ready()
    return json_response({"ok": True})


@routes.post("/api/games")
async def create_game(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    base = context.site.base_url(request)
    settings = await read_json(request, Settings)
    context.limits.new_games.spend(context.site.client_address(request))
    secret = identity.guest_secret(request) or identifiers.new_token()
    game = await context.service.lobby.create(settings, identifiers.fingerprint(secret))
    created = {"id": game.seats[0].key, "token": game.token, "link": f"{base}/?token={game.token}"}
    response = json_response(created, 201)
    identity.remember_guest(request, response, secret)
    return response


@routes.get("/api/me/games")
async def unfinished_games(request: web.Request) -> web.Response:
    player = identity.player_of(request)
    games = await request.app[CONTEXT].service.lobby.unfinished(player) if player else []
    return json_response({"games": games})


class LinksRequest(Struct):
    key: str | None = None


@routes.post("/api/games/{token}/links")
async def links(request: web.Request) -> web.Response:
    """Spell out the links to a game or seat. A POST, to keep the key out of proxies' logs."""
    context = request.app[CONTEXT]
    tail = f"/?token={identifiers.tidy(request.match_info['token'])}"
    if (key := (await read_json(request, LinksRequest)).key) is not None:
        tail += f"#key={identifiers.tidy(key)}"
    context.limits.qr_codes.spend(context.site.client_address(request))

    link = context.site.base_url(request) + tail
    nearby = lan.network_urls(context.listener) if context.site.is_local(request) else []
    lan_link = nearby[0] + tail if nearby else None
    qr = await asyncio.to_thread(_qr_rows, lan_link or link)
    return json_response({"link": link, "lanLink": lan_link, "qr": qr})


def _qr_rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix]
