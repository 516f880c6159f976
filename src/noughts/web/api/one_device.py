"""Play on one device: the rules for its moves, and storing its finished rounds."""

from noughts.protocol.one_device import (
    DeviceRound,
    PositionQuery,
    PositionView,
    StoredRound,
    position_view,
)
from noughts.service.practice.one_device import play_out
from noughts.web.api.access import WithGuestCookie
from noughts.web.api.routing import Body, Call, Query, route
from noughts.web.identity import GUEST_COOKIE


@route("GET", "/api/position", audience="anybody")
async def get_position(call: Call, query: Query[PositionQuery]) -> PositionView:
    """Get the position after some moves. Nothing is stored."""
    rules = query.board.rules
    return position_view(rules, play_out(rules, rules.start, query.cells)[-1])


@route("POST", "/api/me/rounds", status=201)
async def store_round(call: Call, body: Body[DeviceRound], guest: WithGuestCookie) -> StoredRound:
    """Store a round that was played on one device, so that it can be replayed and reviewed.

    One against the CPU joins your history and progress. It sets the guest cookie.
    """
    person = await call.service.sign_ins.identify(guest.caller)
    round_id = await call.service.device_rounds.store(guest.caller, person, body)
    call.set_cookie(GUEST_COOKIE, guest.secret)
    return StoredRound(round_id)
