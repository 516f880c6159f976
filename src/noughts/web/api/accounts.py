"""Names, accounts and sign-ins."""

from noughts.game.state import Person
from noughts.protocol.accounts import (
    Credentials,
    Identity,
    NameChange,
    NewAccount,
    PasswordChange,
    PasswordConfirmation,
    identity_of,
)
from noughts.web.api.access import AnyPlayer, SignedIn, SignInCookie, WithCookies, WithGuestCookie
from noughts.web.api.routing import Body, Call, route
from noughts.web.identity import GUEST_COOKIE


@route("POST", "/api/accounts", status=201)
async def sign_up(
    call: Call, body: Body[NewAccount], caller: WithCookies, cookie: SignInCookie
) -> Identity:
    """Make an account, and sign in to it.

    It sets the sign-in cookie. A guest's seats and rounds pass to the account. If the answer is
    lost, the same request with the same guest cookie signs in. Any other repeat gets `name-taken`.
    """
    account, secret = await call.service.accounts.sign_up(
        caller, body.name, body.password, bot=body.bot
    )
    call.set_cookie(cookie, secret)
    return identity_of(account)


@route("POST", "/api/session")
async def sign_in(
    call: Call, body: Body[Credentials], caller: WithCookies, cookie: SignInCookie
) -> Identity:
    """Sign in.

    It sets the sign-in cookie. A guest's seats and rounds pass to the account. An unknown name
    gets `wrong-password`, as a wrong password does.
    """
    account, secret = await call.service.accounts.sign_in(caller, body.name, body.password)
    call.set_cookie(cookie, secret)
    return identity_of(account)


@route("DELETE", "/api/session", audience="anybody")
async def sign_out(call: Call, caller: WithCookies, cookie: SignInCookie) -> Identity:
    """Sign out, which closes that sign-in's sockets and ends its keys."""
    await call.service.sign_ins.sign_out(caller)
    call.set_cookie(cookie, None)
    return identity_of(Person())


@route("GET", "/api/me", audience="anybody")
async def get_me(call: Call, person: AnyPlayer) -> Identity:
    """Find out who your cookies say that you are."""
    return identity_of(person, await call.service.accounts.taken_name(person))


@route("PATCH", "/api/me", audience="seated")
async def name_guest(call: Call, body: Body[NameChange], guest: WithGuestCookie) -> Identity:
    """Choose your name as a guest.

    It sets the guest cookie. An account's name cannot be changed.
    """
    person = await call.service.accounts.name_guest(guest.caller, body.name)
    call.set_cookie(GUEST_COOKIE, guest.secret)
    return identity_of(person)


@route("POST", "/api/me/password")
async def change_password(
    call: Call, body: Body[PasswordChange], account: SignedIn, caller: WithCookies
) -> Identity:
    """Change your password, which ends your other sign-ins."""
    await call.service.accounts.change_password(caller, body.current, body.password)
    return identity_of(account)


@route("DELETE", "/api/me", audience="anybody")
async def delete_me(
    call: Call, body: Body[PasswordConfirmation], caller: WithCookies, cookie: SignInCookie
) -> Identity:
    """Delete your data, and your account if you have one."""
    await call.service.accounts.erase(caller, body.password)
    call.set_cookie(cookie, None)
    return identity_of(Person())
