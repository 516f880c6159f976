"""The app's one page, in the visitor's language."""

import html
import re

from aiohttp import web

from noughts import languages
from noughts.web import admission, identity, language
from noughts.web.client.files import RELEASE_HEADER, STATIC
from noughts.web.context import CONTEXT
from noughts.web.responses import page_policy

_INVITE = re.compile(r"(^|&)token=", re.IGNORECASE)
_PRELOAD = re.compile(r" *<link [^>]*preload.*\n")


class Page:
    """The handler for every address that is no file and no route of the API."""

    def __init__(self, release: str) -> None:
        self._release = release
        self._template = (STATIC / "index.html").read_text(encoding="utf-8")

    async def handle(self, request: web.Request) -> web.Response:
        """The page, which also gives the visitor a guest cookie."""
        # A relative way back to the root holds under any prefix that a proxy strips.
        page, path = request.match_info["page"], request.rel_url
        depth = page.count("/") - path.raw_path.lower().count("%2f")
        is_invite = bool(_INVITE.search(request.query_string))
        values = _wording(request, is_invite) | {
            "base": "../" * depth or "./",
            "files": f"static/{self._release}",
            "admission": "open" if admission.has_cookie(request) else "locked",
        }
        # The menu needs none of the files that the other screens start to load with the page.
        template = self._template if page or is_invite else _PRELOAD.sub("", self._template)
        text = re.sub(r"{{(\w+)}}", lambda name: html.escape(values[name[1]]), template)

        response = web.Response(text=text, content_type="text/html")
        # It names its release's files, so the first reload after an upgrade brings them all.
        response.headers["Cache-Control"] = "private, no-cache"
        response.headers["Content-Language"] = values["language"]
        response.headers[RELEASE_HEADER] = self._release
        context = request.app[CONTEXT]
        policy = page_policy(context.proxies.hosts(request), context.settings.embed_origins)
        response.headers["Content-Security-Policy"] = policy
        _, secret = identity.caller_with_guest(request)
        identity.set_cookie(request, response, identity.GUEST_COOKIE, secret)
        language.renew_choice(request, response)
        return response


def _wording(request: web.Request, is_invite: bool) -> dict[str, str]:
    """What the page says before any script runs. Chat apps show the preview, and run none."""
    own = language.language_of(request)
    messages = languages.catalogue(own)
    title, description = _summary(own, is_invite)
    preview_title, preview_description = _summary(language.preview_language(request), is_invite)
    return {
        "language": own,
        "direction": messages["language.direction"],
        "title": title,
        "description": description,
        "preview_title": preview_title,
        "preview_description": preview_description,
        "needs_javascript": messages["page.needsJavaScript"],
        "browser_too_old": messages["page.browserTooOld"],
    }


def _summary(tag: str, is_invite: bool) -> tuple[str, str]:
    """The page's title and description in one language."""
    messages = languages.catalogue(tag)
    if is_invite:
        return messages["page.inviteTitle"], messages["page.inviteDescription"]
    return "Noughts", messages["page.description"]
