"""The replies that routes of several subjects share."""

from msgspec import Struct


class Ok(Struct):
    """A success with nothing to report."""

    ok: bool


class Link(Struct):
    """A link that other devices can open: on a local network, one with the server's address."""

    link: str


class ShareLink(Struct, rename="camel"):
    """A link, with its QR code.

    `lanLink` is null unless `link` works only on the server's own machine and the server has an
    address on a local network. `qr` encodes `lanLink`, or else `link`, as rows of `0` and `1` with
    no margin.
    """

    link: str
    lan_link: str | None
    qr: list[str]
