"""Making games, listing them, and the links to them."""

from typing import Annotated

from noughts.game.settings import Settings
from noughts.protocol.games import (
    CreatedGame,
    GameLinkRequest,
    LiveGames,
    UnfinishedGames,
    created_game,
)
from noughts.protocol.overview import Overview
from noughts.protocol.replies import Ok, ShareLink
from noughts.service import identifiers
from noughts.web.api.access import AnyPlayer, SignedIn, WithGuestCookie
from noughts.web.api.routing import Body, Call, Source, route
from noughts.web.api.share_links import BaseUrl, share_link
from noughts.web.identity import GUEST_COOKIE


async def _token(call: Call) -> str:
    return identifiers.normalise(call.path["token"])


Token = Annotated[str, Source(_token)]


@route("POST", "/api/games", status=201)
async def create_game(
    call: Call, base: BaseUrl, settings: Body[Settings], guest: WithGuestCookie
) -> CreatedGame:
    """Make a game, with you in its first seat.

    It sets the guest cookie. To play, send `host` on the socket with the reply's `id`.
    """
    host = await call.service.sign_ins.identify(guest.caller)
    game = await call.service.lobby.create(guest.caller, host, settings)
    call.set_cookie(GUEST_COOKIE, guest.secret)
    return created_game(game, host, base)


@route("GET", "/api/me/games", audience="anybody")
async def list_my_games(call: Call, person: AnyPlayer) -> UnfinishedGames:
    """List your unfinished games."""
    return UnfinishedGames(await call.service.my_games.unfinished(person))


@route("GET", "/api/me/overview", audience="anybody")
async def get_overview(call: Call, person: AnyPlayer) -> Overview:
    """List your games, rooms and challenges, with those that need you first."""
    return await call.service.my_games.overview(person)


@route("DELETE", "/api/rooms/{token}")
async def close_room(call: Call, account: SignedIn, token: Token) -> Ok:
    """Close a room in which you have a seat, and free its name. Not during a round."""
    await call.service.my_games.close_room(account, token)
    return Ok(True)


@route("GET", "/api/live")
async def list_live_games(call: Call) -> LiveGames:
    """List the quick matches in play."""
    return LiveGames(await call.service.lobby.listed())


@route("POST", "/api/games/{token}/links", audience="anybody")
async def share_game(call: Call, token: Token, body: Body[GameLinkRequest]) -> ShareLink:
    """Get a game's invite link, or the private link to one seat.

    It changes nothing. It is a POST to keep the key out of proxies' logs.
    """
    tail = f"/?token={token}"
    if body.key is not None:
        tail += f"#key={identifiers.normalise(body.key)}"
    call.context.proxies.check_prefix(call.request)
    return await share_link(call, tail)
