"""The files that the page loads, and the service worker that keeps them for offline."""

import gzip
import hashlib
import re
from functools import cache, cached_property
from pathlib import Path

from aiohttp import web

from noughts import languages
from noughts.cpu.solver import solve
from noughts.protocol.outbound import encode
from noughts.refusals import Refusal, Refused
from noughts.rules import Board
from noughts.web.client import bundles

PACKAGE = Path(__file__).parents[2]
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
STYLE_SHEETS = "menu.css", "screens.css", "base/forced-colors.css"

RELEASE_HEADER = "Noughts-Release"
"""A header on the page and every file, by which the service worker tells which belong together."""

_RELEASE_AND_NAME = re.compile(r"(?:([0-9a-f]{16})/)?(.*)", re.DOTALL)


class Asset:
    """One file, ready to send: plain, gzipped, and with its ETag."""

    def __init__(self, name: str, body: bytes) -> None:
        self.body = body
        self.etag = hashlib.sha256(body).hexdigest()[:16]
        self.content_type = CONTENT_TYPES[Path(name).suffix]

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, compresslevel=6, mtime=0)


class ClientFiles:
    """The handlers that serve the client's files.

    They are read once, so that a running server never mixes them with an upgrade's.
    """

    def __init__(self) -> None:
        self.release = _release_hash()
        texts = bundles.scripts(STATIC / "js")
        texts |= {name: bundles.style_sheet(STATIC / "css" / name) for name in STYLE_SHEETS}
        bodies = {name: text.encode() for name, text in texts.items()} | {
            path.relative_to(STATIC).as_posix(): path.read_bytes()
            for path in [*STATIC.glob("*.*"), *STATIC.glob("icons/*")]
            if path.suffix in CONTENT_TYPES
        }
        bodies |= {f"locales/{tag}.js": _catalogue(tag) for tag in languages.available()}

        offline = " ".join([*texts, *SOLVED_POSITIONS, "browser-check.js", "favicon.svg"])
        worker = bodies.pop("service-worker.js").decode()
        worker = worker.replace("{{release}}", self.release).replace("{{files}}", offline)
        self._worker = Asset("service-worker.js", worker.encode())
        self._assets = {name: Asset(name, body) for name, body in bodies.items()}

    async def asset(self, request: web.Request) -> web.Response:
        """A file. Under this release's hash it can never change, so browsers keep it."""
        found = _RELEASE_AND_NAME.fullmatch(request.match_info["name"])
        assert found
        release, name = found.groups()
        asset = _solved_positions(name) if name in SOLVED_POSITIONS else self._assets.get(name)
        if asset is None:
            raise Refused(Refusal.NO_SUCH_FILE)
        # Another release's page gets our file, as when nodes are upgraded in turn, but not to keep.
        caching = "max-age=31536000, immutable" if release == self.release else "no-cache"
        return self._send(request, asset, caching)

    async def service_worker(self, request: web.Request) -> web.Response:
        """The service worker. It is at the root, since its scope is the folder it came from."""
        return self._send(request, self._worker, "no-cache")

    def _send(self, request: web.Request, asset: Asset, caching: str) -> web.Response:
        headers = {"Cache-Control": caching, "ETag": f'W/"{asset.etag}"'}
        headers["Vary"] = "Accept-Encoding"
        headers[RELEASE_HEADER] = self.release
        if any(tag.value == asset.etag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = asset.content_type
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=asset.gzipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=asset.body, headers=headers)


def _release_hash() -> str:
    """A hash of this release. The server's code counts too, since it makes files and headers."""
    digest = hashlib.sha256()
    for path in sorted(PACKAGE.rglob("*")):
        if path.suffix in (".py", ".html", *CONTENT_TYPES):
            digest.update(path.relative_to(PACKAGE).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _catalogue(tag: str) -> bytes:
    """A language's wording as a plain script, which the page and the service worker both load."""
    names = {each: languages.catalogue(each)["language.name"] for each in languages.available()}
    catalogue = {"language": tag, "languages": names, "messages": languages.catalogue(tag)}
    return b"const catalogue = %b;\n" % encode(catalogue)


@cache
def _solved_positions(name: str) -> Asset:
    """Every position of a board, solved, so that play on one device needs no rules in the page."""
    rules = SOLVED_POSITIONS[name].rules
    table = {"rows": rules.rows, "columns": rules.columns, "positions": solve(rules)}
    return Asset(name, encode(table))
