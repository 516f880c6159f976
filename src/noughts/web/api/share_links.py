"""A link spelled out for sharing: whole, as a phone nearby can reach it, and as a QR code."""

import asyncio

import segno
from aiohttp import web

from noughts.web import lan
from noughts.web.context import CONTEXT, json_response


async def links_to(request: web.Request, tail: str) -> web.Response:
    context = request.app[CONTEXT]
    context.service.limits.qr_codes.spend(context.site.rate_key(request))
    link = context.site.base_url(request) + tail
    nearby = lan.network_urls(context.listener) if context.site.is_local(request) else []
    lan_link = nearby[0] + tail if nearby else None
    qr = await asyncio.to_thread(_qr_rows, lan_link or link)
    return json_response({"link": link, "lanLink": lan_link, "qr": qr})


def _qr_rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix]
