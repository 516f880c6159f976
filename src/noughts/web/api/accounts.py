"""Names, accounts and sign-ins."""

from aiohttp import web
from msgspec import Struct

from noughts.game.state import Person
from noughts.protocol.listings import named
from noughts.web import identity
from noughts.web.context import CONTEXT, json_response, read_json
from noughts.web.identity import GUEST_COOKIE, SIGN_IN_COOKIE

routes = web.RouteTableDef()


class Credentials(Struct):
    name: str
    password: str


class Naming(Struct):
    name: str


class PasswordChange(Struct):
    current: str
    password: str


class Confirmation(Struct):
    password: str = ""


@routes.post("/api/accounts")
async def sign_up(request: web.Request) -> web.Response:
    form, caller = await read_json(request, Credentials), identity.caller_of(request)
    accounts = request.app[CONTEXT].service.accounts
    account, secret = await accounts.sign_up(caller, form.name, form.password)
    return _you_are(request, account, SIGN_IN_COOKIE, secret, status=201)


@routes.post("/api/session")
async def sign_in(request: web.Request) -> web.Response:
    form, caller = await read_json(request, Credentials), identity.caller_of(request)
    accounts = request.app[CONTEXT].service.accounts
    account, secret = await accounts.sign_in(caller, form.name, form.password)
    return _you_are(request, account, SIGN_IN_COOKIE, secret)


@routes.delete("/api/session")
async def sign_out(request: web.Request) -> web.Response:
    await request.app[CONTEXT].service.sign_ins.end(identity.caller_of(request))
    return _you_are(request, Person(), SIGN_IN_COOKIE, None)


@routes.get("/api/me")
async def me(request: web.Request) -> web.Response:
    return json_response(named(await identity.person_of(request)))


@routes.patch("/api/me")
async def name_guest(request: web.Request) -> web.Response:
    form = await read_json(request, Naming)
    caller, secret = identity.caller_with_guest(request)
    guest = await request.app[CONTEXT].service.accounts.name_guest(caller, form.name)
    return _you_are(request, guest, GUEST_COOKIE, secret)


@routes.post("/api/me/password")
async def change_password(request: web.Request) -> web.Response:
    form, caller = await read_json(request, PasswordChange), identity.caller_of(request)
    await request.app[CONTEXT].service.accounts.change_password(caller, form.current, form.password)
    return json_response(named(await identity.person_of(request)))


@routes.delete("/api/me")
async def erase(request: web.Request) -> web.Response:
    form = await read_json(request, Confirmation)
    await request.app[CONTEXT].service.accounts.erase(identity.caller_of(request), form.password)
    return _you_are(request, Person(), SIGN_IN_COOKIE, None)


def _you_are(
    request: web.Request, person: Person, cookie: str, secret: str | None, status: int = 200
) -> web.Response:
    response = json_response(named(person), status)
    identity.set_cookie(request, response, cookie, secret)
    return response
