"""Entering a tournament, and what an entrant may do."""

from functools import partial

from noughts.protocol.replies import Ok
from noughts.protocol.tournaments import (
    CreatedEntrant,
    CreateEntrant,
    EntrantOverview,
)
from noughts.service.tournaments.queries import Stored
from noughts.tournament import entries
from noughts.web.api.access import (
    AsEntrant,
    AsPollingEntrant,
    PublicTournament,
    WithCookies,
)
from noughts.web.api.routing import Body, Call, route
from noughts.web.api.tournaments import TOURNAMENT


@route("POST", TOURNAMENT + "/entrants", status=201, audience="anybody")
async def enter_tournament(
    call: Call, stored: PublicTournament, body: Body[CreateEntrant], caller: WithCookies
) -> CreatedEntrant:
    """Enter a tournament whose `entriesOpen` is true.

    A guest cookie is refused if the organiser has removed the entrant who came with it.
    """
    commands = call.service.tournament_commands
    entrant = await commands.enter(caller, stored.tournament.code, body, call.language)
    return CreatedEntrant(entrant.key, entrant.name)


@route("GET", TOURNAMENT + "/me", audience="anybody")
async def get_my_entry(call: Call, entry: AsPollingEntrant) -> EntrantOverview:
    """Find out how you stand, and which match to play.

    Ask about once a second. When `state` is `match`, send `join` on the socket with that match's
    `token` and your key. Asking makes you present for 10 seconds, and an arena pairs only those who
    are.
    """
    stored, entrant = entry
    call.service.tournament_commands.note_presence(stored.tournament, entrant)
    return await call.service.tournament_queries.place(stored, entrant)


@route("PUT", TOURNAMENT + "/me/break", audience="anybody")
async def take_break(call: Call, entry: AsEntrant) -> EntrantOverview:
    """Have an arena stop pairing you. A match that you already have goes on."""
    return await _set_break(call, *entry, on_break=True)


@route("DELETE", TOURNAMENT + "/me/break", audience="anybody")
async def end_break(call: Call, entry: AsEntrant) -> EntrantOverview:
    """Have an arena pair you again."""
    return await _set_break(call, *entry, on_break=False)


@route("DELETE", TOURNAMENT + "/me", audience="anybody")
async def withdraw(call: Call, entry: AsEntrant) -> Ok:
    """Withdraw from a tournament. Your remaining matches go to your opponents."""
    stored, entrant = entry
    change = partial(entries.withdraw, entrant_id=entrant)
    await call.service.tournament_commands.change(stored.tournament.code, change)
    return Ok(True)


@route("POST", TOURNAMENT + "/me/nickname", audience="anybody")
async def reroll_nickname(call: Call, entry: AsEntrant) -> EntrantOverview:
    """Have another nickname dealt to you, while you have `rerolls` left."""
    stored, entrant = entry
    commands = call.service.tournament_commands
    changed = await commands.reroll(stored.tournament.code, entrant, call.language)
    return await call.service.tournament_queries.place(changed, entrant)


async def _set_break(
    call: Call, stored: Stored, entrant: int, *, on_break: bool
) -> EntrantOverview:
    change = partial(entries.set_break, entrant_id=entrant, on_break=on_break)
    changed = await call.service.tournament_commands.change(stored.tournament.code, change)
    return await call.service.tournament_queries.place(changed, entrant)
