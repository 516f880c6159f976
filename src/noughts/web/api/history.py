"""Rounds, profiles, the leaderboard, and a player's copy of their own data."""

from collections.abc import AsyncIterator
from typing import Annotated

from aiohttp import web

from noughts.cpu.review import Review
from noughts.protocol.history import (
    Export,
    Leaderboard,
    LeaderboardQuery,
    Profile,
    ProfileQuery,
    Replay,
    RoundPage,
    RoundPageQuery,
)
from noughts.protocol.outbound import encode
from noughts.protocol.replies import Link
from noughts.refusals import Refusal, Refused
from noughts.web.api.access import Anonymous, AnyPlayer, WithCookies
from noughts.web.api.downloads import stream_download
from noughts.web.api.routing import Call, Download, Query, route
from noughts.web.api.share_links import links_to

ExportFile = Annotated[web.StreamResponse, Download("application/json", Export)]


@route("GET", "/api/me/rounds")
async def list_my_rounds(call: Call, query: Query[RoundPageQuery], person: AnyPlayer) -> RoundPage:
    """List your finished rounds, a page at a time."""
    return await call.service.history.page(person.id, query.before)


@route("GET", "/api/rounds/{id}", audience="anybody")
async def get_round(call: Call, person: AnyPlayer) -> Replay:
    """Get a finished round, move by move.

    Its id is the `roundId` of the socket's `end` message. Whoever knows it may see the round.
    """
    return await call.service.history.replay(call.path["id"], person.id)


@route("GET", "/api/rounds/{id}/link", audience="anybody")
async def share_round(call: Call) -> Link:
    """Get the link to a round's replay, at the address that an invite's QR code would have."""
    replay = await call.service.history.replay(call.path["id"], None)
    link, lan_link = links_to(call, f"/replay/{replay.id}")
    return Link(lan_link or link)


@route("GET", "/api/rounds/{id}/review", audience="anybody")
async def review_round(call: Call, caller: Anonymous) -> Review:
    """Get the coach's review of a finished round.

    On a big board this may take a few seconds.
    """
    return await call.service.reviews.review(caller, call.path["id"])


@route("GET", "/api/profile")
async def get_profile(call: Call, query: Query[ProfileQuery]) -> Profile:
    """Get an account's results and ratings."""
    return await call.service.history.profile(query.name)


@route("GET", "/api/leaderboard")
async def get_leaderboard(call: Call, query: Query[LeaderboardQuery]) -> Leaderboard:
    """List the best-rated accounts in a variant."""
    return await call.service.history.leaderboard(query.variant)


@route("GET", "/api/me/export", head=False, audience="anybody")
async def export_my_data(call: Call, person: AnyPlayer, caller: WithCookies) -> ExportFile:
    """Download all of your data.

    It is streamed, since a history has no bound. If it fails midway, the connection is cut.
    If your sign-in has ended, and you have no data as a guest, it is refused.
    """
    service = call.service
    service.limits.exports.spend(person.id)
    has_profile = person.account and person.name
    without_rounds = Export(
        name=person.name,
        account=person.account,
        profile=await service.history.profile(person.name or "") if has_profile else None,
        games=await service.my_games.every_seat(person),
        blocks=await service.opponents.blocked(person.id),
        subscriptions=await service.push_subscriptions.export(person),
        progress=await service.progress.export(person.id),
        rounds=[],
    )
    if caller.sign_ins and not person.account:
        newest = await service.history.page(person.id, None)
        has_tried_puzzles = without_rounds.progress.puzzles or without_rounds.progress.days
        if not (person.name or without_rounds.games or newest.rounds or has_tried_puzzles):
            raise Refused(Refusal.SIGN_IN_ENDED)  # An empty file would pass for the account's.

    async def pieces() -> AsyncIterator[bytes]:
        # `rounds` is the last field, so its list can be left open.
        yield encode(without_rounds).removesuffix(b"]}")
        separator, before = b"", None
        while True:
            page = await service.history.page(person.id, before)
            yield separator + b",".join(map(encode, page.rounds))
            if page.next is None:
                break
            separator, before = b",", page.next
        yield b"]}"

    return await stream_download(call, "noughts.json", "application/json", pieces())
