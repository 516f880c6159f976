"""Recent opponents, challenges and blocks."""

from noughts.protocol.games import CreatedGame, created_game
from noughts.protocol.opponents import Blocks, DeclineChallenge, NewChallenge, RecentOpponents
from noughts.protocol.replies import Ok
from noughts.web.api.access import AnyPlayer, WithGuestCookie
from noughts.web.api.games import Token
from noughts.web.api.routing import Body, Call, route
from noughts.web.api.share_links import BaseUrl
from noughts.web.identity import GUEST_COOKIE


@route("GET", "/api/me/opponents")
async def list_my_opponents(call: Call, person: AnyPlayer) -> RecentOpponents:
    """List the people you have played lately, with your score against each."""
    return RecentOpponents(await call.service.opponents.recent(person.id))


@route("POST", "/api/challenges", status=201)
async def send_challenge(
    call: Call, base: BaseUrl, body: Body[NewChallenge], guest: WithGuestCookie
) -> CreatedGame:
    """Make a game whose second seat only one player may take, and put it on their menu.

    If you have an open challenge to them, the same settings return it, and others replace it.
    To cancel it, send `leave` on the socket.
    """
    service = call.service
    sender = await service.sign_ins.identify(guest.caller)
    to = await service.opponents.find(sender.id, body)
    game = await service.challenges.send(guest.caller, sender, to, body.settings)
    call.set_cookie(GUEST_COOKIE, guest.secret)
    return created_game(game, sender, base)


@route("POST", "/api/challenges/{token}/decline")
async def decline_challenge(
    call: Call, token: Token, body: Body[DeclineChallenge], person: AnyPlayer
) -> Ok:
    """Decline a challenge to you, and perhaps block its sender."""
    await call.service.challenges.decline(person.id, token, block=body.block)
    return Ok(True)


@route("GET", "/api/me/blocks")
async def list_my_blocks(call: Call, person: AnyPlayer) -> Blocks:
    """List the players whose challenges you do not take."""
    return Blocks(await call.service.opponents.blocked(person.id))


@route("DELETE", "/api/me/blocks/{id}")
async def unblock(call: Call, person: AnyPlayer) -> Ok:
    """Take challenges from a blocked player again."""
    await call.service.opponents.unblock(person.id, call.path["id"])
    return Ok(True)
