"""What a tournament's organiser may do."""

from collections.abc import Callable
from functools import partial

from noughts.protocol import tournament_views
from noughts.protocol.accounts import NameChange
from noughts.protocol.tournaments import (
    AwardMatch,
    CreatedEntrant,
    CreatedTournament,
    Moderation,
)
from noughts.service.tournaments.queries import Stored
from noughts.tournament import entries, lifecycle
from noughts.tournament.state import Tournament
from noughts.web.api.access import (
    Anonymous,
    AsOrganiser,
)
from noughts.web.api.routing import NUMBER, Body, Call, route
from noughts.web.api.share_links import BaseUrl
from noughts.web.api.tournaments import ENTRANT, TOURNAMENT, OverviewJson, send_overview

MATCH = f"{TOURNAMENT}/matches/{{id:{NUMBER}}}"
BLOCK = f"{TOURNAMENT}/blocks/{{id:{NUMBER}}}"


@route("POST", TOURNAMENT + "/start", audience="anybody")
async def start_tournament(call: Call, stored: AsOrganiser, caller: Anonymous) -> OverviewJson:
    """Start play. In a knockout, this closes the entries."""
    started = await call.service.tournament_commands.start(caller, stored.tournament.code)
    return await send_overview(call, started)


@route("POST", TOURNAMENT + "/pause", audience="anybody")
async def pause_tournament(call: Call, stored: AsOrganiser) -> OverviewJson:
    """Make no new matches, and let those in play finish. An arena's time runs on."""
    return await _change(call, stored, lifecycle.pause)


@route("POST", TOURNAMENT + "/resume", audience="anybody")
async def resume_tournament(call: Call, stored: AsOrganiser) -> OverviewJson:
    """Carry on after a pause."""
    return await _change(call, stored, lifecycle.resume)


@route("POST", TOURNAMENT + "/end", audience="anybody")
async def end_tournament(call: Call, stored: AsOrganiser) -> OverviewJson:
    """End a tournament early. Unfinished matches count for nobody."""
    return await _change(call, stored, lifecycle.stop)


@route("PATCH", ENTRANT, audience="anybody")
async def rename_entrant(call: Call, stored: AsOrganiser, body: Body[NameChange]) -> OverviewJson:
    """Change an entrant's nickname.

    To approve a requested one, give that. To refuse it, give the one that they have.
    """
    commands, entrant = call.service.tournament_commands, int(call.path["id"])
    return await send_overview(
        call, await commands.rename(stored.tournament.code, entrant, body.name)
    )


@route("POST", ENTRANT + "/key", audience="anybody")
async def replace_entrant_key(call: Call, stored: AsOrganiser) -> CreatedEntrant:
    """Give an entrant a new key, for another device.

    The old one stops working at once, here and in their matches.
    """
    commands = call.service.tournament_commands
    entrant = await commands.replace_key(stored.tournament.code, int(call.path["id"]))
    return CreatedEntrant(entrant.key, entrant.name)


@route("DELETE", ENTRANT, audience="anybody")
async def remove_entrant(call: Call, stored: AsOrganiser) -> OverviewJson:
    """Remove an entrant, and block their browser. Their remaining matches are forfeited."""
    return await _change(call, stored, partial(entries.remove, entrant_id=int(call.path["id"])))


@route("POST", MATCH + "/award", audience="anybody")
async def award_match(call: Call, stored: AsOrganiser, body: Body[AwardMatch]) -> OverviewJson:
    """Choose the winner of an `awardable` match, even one that is over."""
    award = partial(lifecycle.award, match_id=int(call.path["id"]), winner=body.winner)
    return await _change(call, stored, award)


@route("POST", TOURNAMENT + "/lock", audience="anybody")
async def lock_entries(call: Call, stored: AsOrganiser) -> OverviewJson:
    """Take no more entries for now."""
    return await _change(call, stored, partial(entries.set_locked, locked=True))


@route("POST", TOURNAMENT + "/unlock", audience="anybody")
async def unlock_entries(call: Call, stored: AsOrganiser) -> OverviewJson:
    """Take entries again, for as long as the format does."""
    return await _change(call, stored, partial(entries.set_locked, locked=False))


@route("GET", TOURNAMENT + "/moderation", audience="anybody")
async def get_moderation(call: Call, stored: AsOrganiser) -> Moderation:
    """List the nicknames that wait for approval, and the entrants who have been removed."""
    return tournament_views.moderation(stored.tournament)


@route("DELETE", BLOCK, audience="anybody")
async def let_entrant_back_in(call: Call, stored: AsOrganiser) -> OverviewJson:
    """Let a removed entrant back in, while the format takes entries.

    If they were removed after the start they play on, and otherwise they may enter again.
    """
    change = partial(entries.let_back_in, entrant_id=int(call.path["id"]))
    return await _change(call, stored, change)


@route("POST", TOURNAMENT + "/again", status=201)
async def run_tournament_again(
    call: Call, stored: AsOrganiser, caller: Anonymous, base: BaseUrl
) -> CreatedTournament:
    """Make a tournament like one that is over, with the same entrants and keys.

    Asking twice gives the same one.
    """
    code = await call.service.tournament_commands.run_again(
        caller, stored.tournament, call.language
    )
    call.service.tournament_queries.remember_code(caller, code)
    return CreatedTournament(code, stored.tournament.key, f"{base}/t/{code}")


async def _change(
    call: Call, stored: Stored, change: Callable[[Tournament], Tournament]
) -> OverviewJson:
    changed = await call.service.tournament_commands.change(stored.tournament.code, change)
    return await send_overview(call, changed)
