"""Puzzles, and progress against the CPU."""

from typing import Annotated

from noughts import puzzles
from noughts.protocol.practice import (
    DailyPuzzle,
    DailyPuzzleQuery,
    Progress,
    PuzzleAttempt,
    PuzzleHint,
    PuzzleList,
    PuzzleVerdict,
    PuzzleView,
)
from noughts.refusals import Refusal, Refused
from noughts.web.api.access import AnyPlayer, CallerWithGuest, WithGuestCookie
from noughts.web.api.routing import Body, Call, Query, Source, route
from noughts.web.api.share_links import links_to
from noughts.web.identity import GUEST_COOKIE


async def _puzzle(call: Call) -> puzzles.Puzzle:
    if puzzle := puzzles.catalogue().get(call.path["id"].lower()):
        return puzzle
    raise Refused(Refusal.NO_SUCH_PUZZLE)


Puzzle = Annotated[puzzles.Puzzle, Source(_puzzle)]


@route("GET", "/api/me/progress")
async def get_progress(call: Call, person: AnyPlayer) -> Progress:
    """Get which of the CPU's levels you have beaten, and which to try next."""
    return await call.service.progress.against_cpu(person.id)


@route("GET", "/api/puzzles")
async def list_puzzles(call: Call, person: AnyPlayer) -> PuzzleList:
    """List every puzzle, and whether you have solved it."""
    return PuzzleList(await call.service.puzzles.listed(person.id))


@route("GET", "/api/puzzles/{id}")
async def get_puzzle(call: Call, puzzle: Puzzle, person: AnyPlayer) -> PuzzleView:
    """Get a puzzle's position."""
    return await call.service.puzzles.view(person.id, puzzle)


@route("GET", "/api/daily-puzzle")
async def get_daily_puzzle(
    call: Call, query: Query[DailyPuzzleQuery], person: AnyPlayer
) -> DailyPuzzle:
    """Get today's puzzle, with your result and your streak."""
    link, lan_link = links_to(call, "/puzzles/daily")
    return await call.service.puzzles.daily(person.id, query.date, lan_link or link)


@route("POST", "/api/puzzles/{id}/moves")
async def move_in_puzzle(
    call: Call, puzzle: Puzzle, attempt: Body[PuzzleAttempt], guest: WithGuestCookie
) -> PuzzleVerdict:
    """Make a move in a puzzle: the last of `moves`. Any that wins as fast as possible is correct.

    It sets the guest cookie, and is safe to repeat.
    """
    player = await _player(call, guest)
    return await call.service.puzzles.judge(guest.caller, player, puzzle, attempt)


@route("POST", "/api/puzzles/{id}/hint")
async def get_puzzle_hint(
    call: Call, puzzle: Puzzle, attempt: Body[PuzzleAttempt], guest: WithGuestCookie
) -> PuzzleHint:
    """Get a correct move to follow `moves`. It sets the guest cookie, and is safe to repeat."""
    player = await _player(call, guest)
    return PuzzleHint(await call.service.puzzles.hint(guest.caller, player, puzzle, attempt))


async def _player(call: Call, guest: CallerWithGuest) -> str:
    """The id of the caller, who is given a guest cookie by which to keep it."""
    person = await call.service.sign_ins.identify(guest.caller)
    assert person.id
    call.set_cookie(GUEST_COOKIE, guest.secret)
    return person.id
