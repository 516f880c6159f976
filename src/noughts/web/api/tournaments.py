"""Tournaments: making one, and what anybody with its code may read."""

from typing import Annotated

from aiohttp import web

from noughts.protocol import csv
from noughts.protocol.history import RoundPage, RoundPageQuery
from noughts.protocol.replies import ShareLink
from noughts.protocol.tournaments import (
    CreatedTournament,
    CreateTournament,
    CsvQuery,
    TournamentLinkRequest,
    TournamentOverview,
)
from noughts.refusals import Refusal, Refused
from noughts.service.tournaments.queries import Stored
from noughts.tournament import entries
from noughts.tournament.games import player_id
from noughts.web.api.access import (
    Anonymous,
    MaybeOrganiser,
    PublicTournament,
)
from noughts.web.api.downloads import stream_download
from noughts.web.api.routing import NUMBER, Body, Call, Download, Query, route
from noughts.web.api.share_links import BaseUrl, share_link
from noughts.web.responses import download_headers

TOURNAMENT = "/api/tournaments/{code}"
ENTRANT = f"{TOURNAMENT}/entrants/{{id:{NUMBER}}}"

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


@route("GET", TOURNAMENT, audience="anybody")
async def get_tournament(call: Call, stored: PublicTournament) -> OverviewJson:
    """Get a tournament's standings and matches.

    The code's case, spaces and dashes are ignored.
    """
    return await send_overview(call, stored)


@route("GET", TOURNAMENT + "/results.csv", audience="anybody")
async def download_results(call: Call, stored: PublicTournament, query: Query[CsvQuery]) -> CsvFile:
    """Download the standings, as UTF-8 with a byte order mark."""
    overview = (await call.service.tournament_queries.overview(stored)).value
    headers = download_headers(f"noughts-{overview.code}-results.csv") | {"Content-Type": CSV}
    return web.Response(body=csv.results(overview, query), headers=headers)


@route("GET", TOURNAMENT + "/matches.csv", audience="anybody")
async def download_matches(call: Call, stored: PublicTournament, query: Query[CsvQuery]) -> CsvFile:
    """Download the finished matches, as UTF-8 with a byte order mark."""
    lines = csv.matches(call.service.tournament_queries.all_matches(stored), query)
    return await stream_download(call, f"noughts-{stored.tournament.code}-matches.csv", CSV, lines)


@route("GET", TOURNAMENT + "/moves.csv", audience="anybody")
async def download_moves(
    call: Call, stored: PublicTournament, query: Query[CsvQuery], base: BaseUrl
) -> CsvFile:
    """Download the moves of every round, as UTF-8 with a byte order mark."""
    lines = csv.moves(call.service.history.of_tournament(stored.tournament), base, query)
    return await stream_download(call, f"noughts-{stored.tournament.code}-moves.csv", CSV, lines)


@route("GET", ENTRANT + "/rounds", audience="anybody")
async def list_entrant_rounds(
    call: Call, stored: PublicTournament, query: Query[RoundPageQuery]
) -> RoundPage:
    """List an entrant's rounds, newest first. In each, `you` is that entrant's mark."""
    tournament, entrant = stored.tournament, int(call.path["id"])
    entries.find(tournament, entrant)
    return await call.service.history.page(player_id(tournament, entrant), query.before)


@route("POST", TOURNAMENT + "/links", audience="anybody")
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


async def send_overview(call: Call, stored: Stored) -> OverviewJson:
    """The overview as a response, compressed if the client takes that."""
    overview = await call.service.tournament_queries.overview(stored)
    if "gzip" in call.request.headers.get("Accept-Encoding", ""):
        call.response.headers["Content-Encoding"] = "gzip"
        call.response.body = overview.gzipped
    else:
        call.response.body = overview.json
    return call.response
