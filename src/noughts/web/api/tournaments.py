"""Tournaments: for anybody with the code, for an entrant, and for the organiser."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from aiohttp import web

from noughts.protocol import csv
from noughts.protocol.accounts import NameChange
from noughts.protocol.replies import Ok, ShareLink
from noughts.protocol.tournaments import (
    AwardMatch,
    CreatedEntrant,
    CreatedTournament,
    CreateEntrant,
    CreateTournament,
    CsvQuery,
    EntrantOverview,
    TournamentLinkRequest,
    TournamentOverview,
)
from noughts.refusals import Refusal, Refused
from noughts.service.tournaments.queries import Stored
from noughts.tournament import entries, lifecycle
from noughts.tournament.state import Tournament
from noughts.web.api.access import (
    Anonymous,
    AsEntrant,
    AsOrganiser,
    MaybeOrganiser,
    PublicTournament,
)
from noughts.web.api.downloads import stream_download
from noughts.web.api.routing import NUMBER, Body, Call, Download, Query, route
from noughts.web.api.share_links import BaseUrl, share_link
from noughts.web.responses import download_headers

TOURNAMENT = "/api/tournaments/{code}"
ENTRANT = f"{TOURNAMENT}/entrants/{{id:{NUMBER}}}"
MATCH = f"{TOURNAMENT}/matches/{{id:{NUMBER}}}"

CSV = "text/csv; charset=utf-8"
CsvFile = Annotated[web.StreamResponse, Download("text/csv", str)]
OverviewJson = Annotated[web.Response, Download("application/json", TournamentOverview)]


@route("POST", "/api/tournaments", status=201)
async def create_tournament(
    call: Call, caller: Anonymous, base: BaseUrl, body: Body[CreateTournament]
) -> CreatedTournament:
    """Make a tournament, with you as its organiser."""
    made = await call.service.tournament_commands.create(caller, body)
    call.service.tournament_queries.remember_code(caller, made.code)
    return CreatedTournament(made.code, made.key, f"{base}/t/{made.code}")


@route("GET", TOURNAMENT)
async def get_tournament(call: Call, stored: PublicTournament) -> OverviewJson:
    """Get a tournament's standings and matches.

    The code's case, spaces and dashes are ignored.
    """
    return await _overview(call, stored)


@route("GET", TOURNAMENT + "/results.csv")
async def download_results(call: Call, stored: PublicTournament, query: Query[CsvQuery]) -> CsvFile:
    """Download the standings, as UTF-8 with a byte order mark."""
    overview = (await call.service.tournament_queries.overview(stored)).value
    headers = download_headers(f"noughts-{overview.code}-results.csv") | {"Content-Type": CSV}
    return web.Response(body=csv.results(overview, query), headers=headers)


@route("GET", TOURNAMENT + "/matches.csv")
async def download_matches(call: Call, stored: PublicTournament, query: Query[CsvQuery]) -> CsvFile:
    """Download the finished matches, as UTF-8 with a byte order mark."""
    lines = csv.matches(call.service.tournament_queries.all_matches(stored), query)
    return await stream_download(call, f"noughts-{stored.tournament.code}-matches.csv", CSV, lines)


@route("POST", TOURNAMENT + "/entrants", status=201)
async def enter_tournament(
    call: Call, stored: PublicTournament, body: Body[CreateEntrant], caller: Anonymous
) -> CreatedEntrant:
    """Enter a tournament that has not started, or an arena that still has time."""
    commands = call.service.tournament_commands
    entrant = await commands.enter(caller, stored.tournament.code, body.name, body.nonce)
    return CreatedEntrant(entrant.key, entrant.name)


@route("GET", TOURNAMENT + "/me")
async def get_my_entry(call: Call, entry: AsEntrant) -> EntrantOverview:
    """Find out how you stand, and which match to play.

    Ask about once a second. When `state` is `match`, send `join` on the socket with that match's
    `token` and your key. Asking makes you present for 10 seconds, and an arena pairs only those who
    are.
    """
    stored, entrant = entry
    call.service.tournament_commands.note_presence(stored.tournament, entrant)
    return await call.service.tournament_queries.place(stored, entrant)


@route("PUT", TOURNAMENT + "/me/break")
async def take_break(call: Call, entry: AsEntrant) -> EntrantOverview:
    """Have an arena stop pairing you. A match that you already have goes on."""
    return await _set_break(call, *entry, on_break=True)


@route("DELETE", TOURNAMENT + "/me/break")
async def end_break(call: Call, entry: AsEntrant) -> EntrantOverview:
    """Have an arena pair you again."""
    return await _set_break(call, *entry, on_break=False)


@route("DELETE", TOURNAMENT + "/me")
async def withdraw(call: Call, entry: AsEntrant) -> Ok:
    """Withdraw from a tournament. Your remaining matches go to your opponents."""
    stored, entrant = entry
    change = partial(entries.withdraw, entrant_id=entrant)
    await call.service.tournament_commands.change(stored.tournament.code, change)
    return Ok(True)


@route("POST", TOURNAMENT + "/links")
async def share_tournament(
    call: Call, body: Body[TournamentLinkRequest], claim: MaybeOrganiser
) -> ShareLink:
    """Get the link for joining, or the private link for the organiser or an entrant.

    A private link takes the organiser's key.
    """
    queries = call.service.tournament_queries
    find = queries.find if body.to == "join" else queries.find_for_organiser
    tournament = (await find(*claim)).tournament
    tail = f"/t/{tournament.code}"
    if body.to == "organiser":
        tail += f"/organise#key={tournament.key}"
    elif body.to == "entrant":
        if body.entrant is None:
            raise Refused(Refusal.ENTRANT_REQUIRED, "entrant")
        tail += f"#key={entries.find(tournament, body.entrant).key}"
    return await share_link(call, tail)


@route("POST", TOURNAMENT + "/start")
async def start_tournament(call: Call, stored: AsOrganiser, caller: Anonymous) -> OverviewJson:
    """Start play. Except in an arena, this closes the entries."""
    started = await call.service.tournament_commands.start(caller, stored.tournament.code)
    return await _overview(call, started)


@route("POST", TOURNAMENT + "/pause")
async def pause_tournament(call: Call, stored: AsOrganiser) -> OverviewJson:
    """Make no new matches, and let those in play finish. An arena's time runs on."""
    return await _change(call, stored, lifecycle.pause)


@route("POST", TOURNAMENT + "/resume")
async def resume_tournament(call: Call, stored: AsOrganiser) -> OverviewJson:
    """Carry on after a pause."""
    return await _change(call, stored, lifecycle.resume)


@route("POST", TOURNAMENT + "/end")
async def end_tournament(call: Call, stored: AsOrganiser) -> OverviewJson:
    """End a tournament early. Unfinished matches count for nobody."""
    return await _change(call, stored, lifecycle.stop)


@route("PATCH", ENTRANT)
async def rename_entrant(call: Call, stored: AsOrganiser, body: Body[NameChange]) -> OverviewJson:
    """Change an entrant's nickname."""
    commands, entrant = call.service.tournament_commands, int(call.path["id"])
    return await _overview(call, await commands.rename(stored.tournament.code, entrant, body.name))


@route("POST", ENTRANT + "/key")
async def replace_entrant_key(call: Call, stored: AsOrganiser) -> CreatedEntrant:
    """Give an entrant a new key, for another device.

    The old one stops working at once, here and in their matches.
    """
    commands = call.service.tournament_commands
    entrant = await commands.replace_key(stored.tournament.code, int(call.path["id"]))
    return CreatedEntrant(entrant.key, entrant.name)


@route("DELETE", ENTRANT)
async def remove_entrant(call: Call, stored: AsOrganiser) -> OverviewJson:
    """Remove an entrant. Their remaining matches go to their opponents."""
    return await _change(call, stored, partial(entries.remove, entrant_id=int(call.path["id"])))


@route("POST", MATCH + "/award")
async def award_match(call: Call, stored: AsOrganiser, body: Body[AwardMatch]) -> OverviewJson:
    """Choose the winner of an `awardable` match, even one that is over."""
    award = partial(lifecycle.award, match_id=int(call.path["id"]), winner=body.winner)
    return await _change(call, stored, award)


async def _set_break(
    call: Call, stored: Stored, entrant: int, *, on_break: bool
) -> EntrantOverview:
    change = partial(entries.set_break, entrant_id=entrant, on_break=on_break)
    changed = await call.service.tournament_commands.change(stored.tournament.code, change)
    return await call.service.tournament_queries.place(changed, entrant)


async def _change(
    call: Call, stored: Stored, change: Callable[[Tournament], Tournament]
) -> OverviewJson:
    changed = await call.service.tournament_commands.change(stored.tournament.code, change)
    return await _overview(call, changed)


async def _overview(call: Call, stored: Stored) -> OverviewJson:
    overview = await call.service.tournament_queries.overview(stored)
    if "gzip" in call.request.headers.get("Accept-Encoding", ""):
        call.response.headers["Content-Encoding"] = "gzip"
        call.response.body = overview.gzipped
    else:
        call.response.body = overview.json
    return call.response
