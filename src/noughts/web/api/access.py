"""The ways in which a route is authorised. A handler takes one of these types as an argument."""

from typing import Annotated, NamedTuple

from noughts.game.state import Person
from noughts.refusals import Refusal, Refused
from noughts.service.caller import Caller
from noughts.service.tournaments.queries import Stored
from noughts.web import identity
from noughts.web.api.routing import Call, Source

SECURITY_SCHEMES = {
    "guestCookie": {
        "type": "apiKey",
        "in": "cookie",
        "name": identity.GUEST_COOKIE,
        "description": "A guest's secret. The page sets it, and so does making a game.",
    },
    "signInCookie": {
        "type": "apiKey",
        "in": "cookie",
        "name": identity.SIGN_IN_COOKIE,
        "description": "An account's sign-in. Signing up sets it, and so does signing in. If the "
        "request has one that this server does not know, its name gains `_` and the port.",
    },
    "connectionKey": {
        "type": "http",
        "scheme": "bearer",
        "description": "The `key` that came with opening a polling connection.",
    },
    "entrantKey": {
        "type": "http",
        "scheme": "bearer",
        "description": "The `key` that came with entering the tournament.",
    },
    "organiserKey": {
        "type": "http",
        "scheme": "bearer",
        "description": "The `key` that came with making the tournament.",
    },
}

_COOKIES = ("guestCookie", "signInCookie")


class CallerWithGuest(NamedTuple):
    """A caller who has a guest's id, and the secret to send as their guest cookie."""

    caller: Caller
    secret: str


class TournamentClaim(NamedTuple):
    """The code and key that a caller has given. Neither has been checked."""

    caller: Caller
    code: str
    key: str


async def _anonymous(call: Call) -> Caller:
    return Caller(call.context.proxies.rate_key(call.request))


async def _caller(call: Call) -> Caller:
    return identity.caller_of(call.request)


async def _caller_with_guest(call: Call) -> CallerWithGuest:
    return CallerWithGuest(*identity.caller_with_guest(call.request))


async def _sign_in_cookie(call: Call) -> str:
    ours = await call.service.sign_ins.latest(await _caller(call))
    return identity.sign_in_cookie_name(call.request, ours)


async def _player(call: Call) -> Person:
    return await call.service.sign_ins.identify(await _caller(call))


async def _account(call: Call) -> Person:
    person = await _player(call)
    if not person.account:
        raise Refused(Refusal.SIGN_IN_REQUIRED)
    return person


async def _connection_key(call: Call) -> str:
    if not (key := identity.bearer_key(call.request)):
        raise Refused(Refusal.NO_SUCH_CONNECTION)
    return key


async def _claim(call: Call) -> TournamentClaim:
    key = identity.bearer_key(call.request)
    return TournamentClaim(await _anonymous(call), call.path["code"], key)


async def _as_anybody(call: Call) -> Stored:
    return await call.service.tournament_queries.find(*await _claim(call))


async def _as_entrant(call: Call) -> tuple[Stored, int]:
    return await call.service.tournament_queries.find_for_entrant(*await _claim(call))


async def _as_polling_entrant(call: Call) -> tuple[Stored, int]:
    return await call.service.tournament_queries.find_for_poll(*await _claim(call))


async def _as_organiser(call: Call) -> Stored:
    return await call.service.tournament_queries.find_for_organiser(*await _claim(call))


Anonymous = Annotated[Caller, Source(_anonymous)]
"""Anybody, known only by the address that their rates are counted against."""

WithCookies = Annotated[Caller, Source(_caller, _COOKIES)]
"""Anybody, with whatever cookies they sent."""

WithGuestCookie = Annotated[CallerWithGuest, Source(_caller_with_guest, _COOKIES)]
"""Anybody, with a new guest secret if they sent none."""

SignInCookie = Annotated[str, Source(_sign_in_cookie)]
"""The name under which this browser keeps, or is to keep, its sign-in to this server."""

AnyPlayer = Annotated[Person, Source(_player, _COOKIES)]
"""The account or guest whose cookie was sent. With no cookie, a person with no id."""

SignedIn = Annotated[Person, Source(_account, ("signInCookie",), required=True)]
"""The account that is signed in."""

ConnectionKey = Annotated[str, Source(_connection_key, ("connectionKey",), required=True)]
"""The key of a polling connection. Only the node that holds the connection can check it."""

PublicTournament = Annotated[Stored, Source(_as_anybody)]
"""The tournament in the path, for anybody who has its code."""

AsEntrant = Annotated[tuple[Stored, int], Source(_as_entrant, ("entrantKey",), required=True)]
"""The tournament in the path, and the id of the entrant whose key was sent."""

AsPollingEntrant = Annotated[
    tuple[Stored, int], Source(_as_polling_entrant, ("entrantKey",), required=True)
]
"""The same, for a route that only reads, and can bear a tournament that is a moment old."""

AsOrganiser = Annotated[Stored, Source(_as_organiser, ("organiserKey",), required=True)]
"""The tournament in the path, for its organiser."""

MaybeOrganiser = Annotated[TournamentClaim, Source(_claim, ("organiserKey",))]
"""For a route whose body decides whether it needs the organiser's key."""
