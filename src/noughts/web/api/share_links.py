"""Links for sharing: in full, as a phone on the same network can reach them, and as QR codes."""

import asyncio
from typing import Annotated

import segno
from yarl import URL

from noughts.languages import ENGLISH
from noughts.protocol.replies import ShareLink
from noughts.web import lan
from noughts.web.api.routing import Call, Source
from noughts.web.language import LINK_PARAMETER


async def _base_url(call: Call) -> str:
    return call.context.proxies.base_url(call.request)


BaseUrl = Annotated[str, Source(_base_url)]
"""What links start with. As an argument, it refuses a bad `Host` before anything is made."""


async def share_link(call: Call, tail: str) -> ShareLink:
    """The link to `tail`, which is a path from the app's root."""
    proxies, request = call.context.proxies, call.request
    call.service.limits.qr_codes.spend(proxies.rate_key(request))
    link, lan_link = links_to(call, tail)
    return ShareLink(link, lan_link, await asyncio.to_thread(_qr_rows, lan_link or link))


def links_to(call: Call, tail: str) -> tuple[str, str | None]:
    """The link to `tail`, and if that works on this machine alone, any for the local network."""
    proxies, request = call.context.proxies, call.request
    if call.language != ENGLISH:
        tail = str(URL(tail).extend_query({LINK_PARAMETER: call.language}))
    link = proxies.base_url(request) + tail
    nearby = lan.network_urls(call.context.listener) if proxies.is_local(request) else []
    return link, nearby[0] + tail if nearby else None


def _qr_rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix]
