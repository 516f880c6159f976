"""Reading an invite's or a tournament's link, as people paste it."""

import re
from typing import NamedTuple

from yarl import URL

from noughts.bot import BotError

_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)
_TOURNAMENT = re.compile(
    r"(?P<prefix>.*)/t/(?P<code>(?:[a-z0-9][ -]*){6})(?P<page>/screen|/organise)?\W*", re.IGNORECASE
)
_TOKEN = re.compile(r"(?:^|[&;])token=\W*([0-9a-f]{32})")
_KEY = re.compile(r"key=([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})")


class Link(NamedTuple):
    """A server's address, and either a game's token or a tournament's code."""

    server: URL
    token: str | None = None
    code: str | None = None
    key: str | None = None
    """The seat's or the entrant's, if the link is a private one."""


def read_link(text: str) -> Link:
    """The link in this text. Raises `BotError` if there is none."""
    try:
        url = _address_in(text)
        origin = url.origin()
    except ValueError:
        raise _not_a_link() from None
    if found := _TOURNAMENT.fullmatch(url.path):
        code = re.sub(r"\W", "", found["code"]).upper()
        key = None if found["page"] else _key_in(url)  # The organiser's is no entrant's key.
        return Link(origin.with_path(found["prefix"] + "/"), code=code, key=key)
    if found := _TOKEN.search(url.query_string.lower()):
        return Link(origin.with_path(url.path.rstrip("/") + "/"), token=found[1], key=_key_in(url))
    raise _not_a_link()


def _address_in(text: str) -> URL:
    """The URL in the text. One copied from a projector has no scheme, so that is guessed."""
    if found := _ADDRESS.search(text):
        return URL(found[0])
    url = URL("http://" + re.sub(r"^[^\w\[]+", "", text).strip())
    is_public = url.explicit_port is None and re.search(r"\.(?!local$)[a-z]+$", url.host or "")
    return url.with_scheme("https") if is_public else url


def _key_in(url: URL) -> str | None:
    fragment = url.fragment.lower()
    if found := _KEY.match(fragment):
        return found[1]
    if fragment.startswith("key="):
        raise BotError("The key at the end of that link is cut short. Copy the whole link.")
    return None


def _not_a_link() -> BotError:
    return BotError(
        "That is not a whole link to an invite (http://HOST/?token=...) "
        "or to a tournament (http://HOST/t/CODE)."
    )
