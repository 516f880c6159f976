"""The server itself: its health, how it is set up, its passphrase and its languages."""

from noughts import languages
from noughts.protocol.replies import Ok
from noughts.protocol.server import LanguageChoice, PassphraseEntry, ServerInfo
from noughts.web import admission, language
from noughts.web.api.access import Anonymous
from noughts.web.api.routing import Body, Call, route


@route("GET", "/api/health", audience="anybody")
async def check_health(call: Call) -> Ok:
    """Check that the server is running."""
    return Ok(True)


@route("GET", "/api/ready", audience="anybody")
async def check_ready(call: Call) -> Ok:
    """Check that the server can take players.

    It answers 503 while the database is away or the server is stopping.
    """
    await call.service.check_ready()
    return Ok(True)


@route("GET", "/api/server", audience="anybody")
async def describe_server(call: Call) -> ServerInfo:
    """Find out how the operator has set this server up."""
    settings = call.context.settings
    return ServerInfo(
        private=settings.passphrase is not None,
        admitted=admission.is_admitted(call.request),
        sign_ups=settings.sign_ups == "open",
        about=settings.about,
        push=bool(settings.push_origins),
        invite_ttl=settings.invite_ttl,
        idle_ttl=settings.idle_ttl,
    )


@route("POST", "/api/passphrase", audience="anybody")
async def give_passphrase(call: Call, body: Body[PassphraseEntry], caller: Anonymous) -> Ok:
    """Give a private server's passphrase, for a cookie that stands for it.

    A program may send it in the `Noughts-Passphrase` header of each request instead. A public
    server accepts any.
    """
    if passphrase := call.service.passphrase:
        passphrase.check(caller, body.passphrase)
        call.set_cookie(passphrase.cookie_name, passphrase.cookie)
    return Ok(True)


@route("PUT", "/api/language", audience="anybody")
async def choose_language(call: Call, body: Body[LanguageChoice]) -> LanguageChoice:
    """Choose a language in place of the browser's, by a cookie. The reply is the nearest one."""
    chosen = languages.nearest([body.language])
    call.set_cookie(language.COOKIE, chosen)
    return LanguageChoice(chosen)
