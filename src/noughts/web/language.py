"""Which language a request is in: the one chosen on the menu, or else the browser's."""

from aiohttp import web

from noughts import languages
from noughts.web import identity

COOKIE = "noughts_language"
LINK_PARAMETER = "lang"
"""In a shared link, the sender's language. It words the link's preview, and never the page."""


def language_of(request: web.Request) -> str:
    """The language of whoever made the request. A program that names none gets English."""
    # Browsers list their languages best first, so the weights add nothing.
    accepted = request.headers.get("Accept-Language", "").split(",")
    return _chosen(request) or languages.nearest(tag.partition(";")[0].strip() for tag in accepted)


def preview_language(request: web.Request) -> str:
    """The language for a link's preview, which a chat app fetches without the sender's cookies."""
    named = request.query.get(LINK_PARAMETER)
    return named if named in languages.available() else language_of(request)


def renew_choice(request: web.Request, response: web.Response) -> None:
    """Restart the life of the cookie that holds a chosen language."""
    if language := _chosen(request):
        identity.set_cookie(request, response, COOKIE, language)


def _chosen(request: web.Request) -> str | None:
    language = request.cookies.get(COOKIE)
    return language if language in languages.available() else None
