"""The web client: its one page, the files that the page loads, and its service worker."""

import gzip
import hashlib
import html
import re
from functools import cache
from pathlib import Path

from aiohttp import web

from noughts import languages
from noughts.cpu.solver import solve
from noughts.protocol.outbound import encode
from noughts.refusals import Refusal, Refused
from noughts.rules import Board
from noughts.web import admission, identity, language
from noughts.web.context import CONTEXT
from noughts.web.responses import page_policy

PACKAGE = Path(__file__).parent.parent
STATIC = PACKAGE / "static"

# Our own list, since `mimetypes` believes the Windows registry, which may call scripts text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

SOLVED_POSITIONS = {"tables/classic.json": Board("classic"), "tables/misere.json": Board("misere")}

RELEASE_HEADER = "Noughts-Release"
"""A header on the page and every file, by which the service worker tells which belong together."""

_INVITE = re.compile(r"(^|&)token=", re.IGNORECASE)


class Asset:
    """One file, ready to send: plain, gzipped, and with its ETag."""

    def __init__(self, body: bytes, suffix: str) -> None:
        self.body = body
        self.gzipped = gzip.compress(body, mtime=0)
        self.etag = hashlib.sha256(body).hexdigest()[:16]
        self.content_type = CONTENT_TYPES[suffix]


class ClientFiles:
    """The handlers that serve the client.

    Its files are read once, so that a running server never mixes them with an upgrade's.
    """

    def __init__(self) -> None:
        self._page = (STATIC / "index.html").read_text(encoding="utf-8")
        self._assets = {
            path.relative_to(STATIC).as_posix(): Asset(path.read_bytes(), path.suffix)
            for path in STATIC.rglob("*")
            if path.suffix in CONTENT_TYPES
        }
        self._release = _release_hash()
        worker = self._assets.pop("service-worker.js").body.decode()
        files = " ".join(sorted([*self._assets, *SOLVED_POSITIONS]))
        worker = worker.replace("{{release}}", self._release).replace("{{files}}", files)
        self._worker = Asset(worker.encode(), ".js")
        # These are not among the worker's files, since a browser keeps only its own.
        self._assets |= {f"locales/{tag}.js": _catalogue(tag) for tag in languages.available()}

    async def page(self, request: web.Request) -> web.Response:
        """The app's one page, which also gives the visitor a guest cookie."""
        # A relative way back to the root holds under any prefix that a proxy strips.
        page, path = request.match_info["page"], request.rel_url
        depth = page.count("/") - path.raw_path.lower().count("%2f")
        values = _page_wording(request) | {
            "base": "../" * depth or "./",
            "admission": "open" if admission.has_cookie(request) else "locked",
        }
        text = re.sub(r"{{(\w+)}}", lambda name: html.escape(values[name[1]]), self._page)

        response = web.Response(text=text, content_type="text/html")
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

    async def asset(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        asset = (
            _solved_positions(SOLVED_POSITIONS[name])
            if name in SOLVED_POSITIONS
            else self._assets.get(name)
        )
        if asset is None:
            raise Refused(Refusal.NO_SUCH_FILE)
        return self._send(request, asset)

    async def service_worker(self, request: web.Request) -> web.Response:
        """The service worker. It is at the root, since its scope is the folder it came from."""
        return self._send(request, self._worker)

    def _send(self, request: web.Request, asset: Asset) -> web.Response:
        # Browsers ask each time, so the first reload after an upgrade gets the new client.
        headers = {"Cache-Control": "no-cache", "ETag": f'W/"{asset.etag}"'}
        headers["Vary"] = "Accept-Encoding"
        headers[RELEASE_HEADER] = self._release
        if any(tag.value == asset.etag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = asset.content_type
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=asset.gzipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=asset.body, headers=headers)


def _page_wording(request: web.Request) -> dict[str, str]:
    """What the page says before any script runs. Chat apps show the preview, and run none."""
    own, sender = language.language_of(request), language.preview_language(request)
    messages = languages.catalogue(own)
    title, description = _preview(request, own)
    preview_title, preview_description = _preview(request, sender)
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


def _preview(request: web.Request, tag: str) -> tuple[str, str]:
    """The page's title and description in one language."""
    messages = languages.catalogue(tag)
    if _INVITE.search(request.query_string):
        return messages["page.inviteTitle"], messages["page.inviteDescription"]
    return "Noughts", messages["page.description"]


def _catalogue(tag: str) -> Asset:
    """A language's wording as a plain script, which the page and the service worker both load."""
    names = {each: languages.catalogue(each)["language.name"] for each in languages.available()}
    catalogue = {"language": tag, "languages": names, "messages": languages.catalogue(tag)}
    return Asset(b"const catalogue = %b;\n" % encode(catalogue), ".js")


def _release_hash() -> str:
    """A hash of this release. The server's code counts too, since it makes files and headers."""
    digest = hashlib.sha256()
    for path in sorted(PACKAGE.rglob("*")):
        if path.suffix in (".py", ".html", *CONTENT_TYPES):
            digest.update(path.relative_to(PACKAGE).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def _solved_positions(board: Board) -> Asset:
    """Every position of a board, solved, so that play on one device needs no rules in the page."""
    rules = board.rules
    table = {"rows": rules.rows, "columns": rules.columns, "positions": solve(rules)}
    return Asset(encode(table), ".json")
