"""Tournaments: for anybody with the code, for an entrant, and for the organiser."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

from aiohttp import web
from msgspec import Meta, Struct

from noughts.game.settings import Settings
from noughts.protocol import csv
from noughts.refusals import Refusal, Refused
from noughts.service.caller import Caller
from noughts.service.tournaments.queries import Stored
from noughts.tournament import entries, lifecycle
from noughts.tournament.state import Format, Tournament
from noughts.web.api.share_links import links_to
from noughts.web.context import CONTEXT, json_response, read_json
from noughts.web.identity import bearer_key, caller_of

routes = web.RouteTableDef()

ONE = "/api/tournaments/{code}"
ID = "{id:[0-9]{1,9}}"


class CreateTournament(Struct, rename="camel"):
    name: str
    format: Format
    best_of: Annotated[int, Meta(ge=1, le=9)] | None = None
    settings: Settings | None = None


class Naming(Struct):
    name: str


class Entry(Naming):
    nonce: Annotated[str, Meta(min_length=16, max_length=64)] | None = None


class LinkWanted(Struct):
    to: Literal["join", "organiser", "entrant"] = "join"
    entrant: int | None = None


class Award(Struct):
    winner: int


@routes.post("/api/tournaments")
async def create(request: web.Request) -> web.Response:
    context, caller = request.app[CONTEXT], caller_of(request)
    base, form = context.site.base_url(request), await read_json(request, CreateTournament)
    made = await context.service.tournament_commands.create(
        caller, form.name, form.format, form.best_of, form.settings or Settings()
    )
    context.service.tournament_queries.remember_code(caller, made.code)
    return json_response({"code": made.code, "key": made.key, "link": f"{base}/t/{made.code}"}, 201)


@routes.get(ONE)
async def overview(request: web.Request) -> web.Response:
    return await _overview(request, await _as_anybody(request))


@routes.get(ONE + "/{sheet:results|matches}.csv")
async def download(request: web.Request) -> web.Response:
    whole = await request.app[CONTEXT].service.tournament_queries.overview(
        await _as_anybody(request)
    )
    sheet = request.match_info["sheet"]
    return web.Response(
        body=csv.results(whole) if sheet == "results" else csv.matches(whole),
        content_type="text/csv",
        charset="utf-8",
        headers={
            "Content-Disposition": f'attachment; filename="noughts-{whole.code}-{sheet}.csv"',
            "Cache-Control": "no-store",
        },
    )


@routes.post(ONE + "/entrants")
async def enter(request: web.Request) -> web.Response:
    code, entry = (await _as_anybody(request)).tournament.code, await read_json(request, Entry)
    commands = request.app[CONTEXT].service.tournament_commands
    entrant = await commands.enter(caller_of(request), code, entry.name, entry.nonce)
    return json_response({"key": entrant.key, "name": entrant.name}, 201)


@routes.get(ONE + "/me")
async def place(request: web.Request) -> web.Response:
    queries = request.app[CONTEXT].service.tournament_queries
    return json_response(await queries.place(*await _as_entrant(request)))


@routes.delete(ONE + "/me")
async def withdraw(request: web.Request) -> web.Response:
    stored, entrant = await _as_entrant(request)
    commands = request.app[CONTEXT].service.tournament_commands
    await commands.change(stored.tournament.code, partial(entries.withdraw, entrant_id=entrant))
    return json_response({"ok": True})


@routes.post(ONE + "/links")
async def links(request: web.Request) -> web.Response:
    wanted = await read_json(request, LinkWanted)
    tournament = (await (_as_anybody if wanted.to == "join" else _as_organiser)(request)).tournament
    tail = f"/t/{tournament.code}"
    if wanted.to == "organiser":
        tail += f"/organise#key={tournament.key}"
    elif wanted.to == "entrant":
        if wanted.entrant is None:
            raise Refused(Refusal.ENTRANT_REQUIRED, "entrant")
        tail += f"#key={entries.find(tournament, wanted.entrant).key}"
    return await links_to(request, tail)


@routes.post(ONE + "/start")
async def start(request: web.Request) -> web.Response:
    code = (await _as_organiser(request)).tournament.code
    commands = request.app[CONTEXT].service.tournament_commands
    return await _overview(request, await commands.start(caller_of(request), code))


@routes.post(ONE + "/pause")
async def pause(request: web.Request) -> web.Response:
    return await _change(request, await _as_organiser(request), lifecycle.pause)


@routes.post(ONE + "/resume")
async def resume(request: web.Request) -> web.Response:
    return await _change(request, await _as_organiser(request), lifecycle.resume)


@routes.post(ONE + "/end")
async def end(request: web.Request) -> web.Response:
    return await _change(request, await _as_organiser(request), lifecycle.stop)


@routes.patch(f"{ONE}/entrants/{ID}")
async def rename(request: web.Request) -> web.Response:
    code, naming = (await _as_organiser(request)).tournament.code, await read_json(request, Naming)
    commands, entrant = (
        request.app[CONTEXT].service.tournament_commands,
        int(request.match_info["id"]),
    )
    return await _overview(request, await commands.rename(code, entrant, naming.name))


@routes.delete(f"{ONE}/entrants/{ID}")
async def remove(request: web.Request) -> web.Response:
    act = partial(entries.remove, entrant_id=int(request.match_info["id"]))
    return await _change(request, await _as_organiser(request), act)


@routes.post(f"{ONE}/matches/{ID}/award")
async def award(request: web.Request) -> web.Response:
    stored, winner = await _as_organiser(request), (await read_json(request, Award)).winner
    act = partial(lifecycle.award, index=int(request.match_info["id"]), winner=winner)
    return await _change(request, stored, act)


async def _as_anybody(request: web.Request) -> Stored:
    return await request.app[CONTEXT].service.tournament_queries.find(*_credentials(request))


async def _as_entrant(request: web.Request) -> tuple[Stored, int]:
    return await request.app[CONTEXT].service.tournament_queries.find_for_entrant(
        *_credentials(request)
    )


async def _as_organiser(request: web.Request) -> Stored:
    return await request.app[CONTEXT].service.tournament_queries.find_for_organiser(
        *_credentials(request)
    )


def _credentials(request: web.Request) -> tuple[Caller, str, str]:
    return caller_of(request), request.match_info["code"], bearer_key(request)


async def _change(
    request: web.Request, stored: Stored, act: Callable[[Tournament], Tournament]
) -> web.Response:
    commands = request.app[CONTEXT].service.tournament_commands
    return await _overview(request, await commands.change(stored.tournament.code, act))


async def _overview(request: web.Request, stored: Stored) -> web.Response:
    response = json_response(await request.app[CONTEXT].service.tournament_queries.overview(stored))
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        # A big draw is over 100 KB, mostly field names, and it crosses a crowded Wi-Fi.
        response.enable_compression(web.ContentCoding.gzip)
    return response
