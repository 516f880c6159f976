"""For load balancers and service managers."""

from aiohttp import web

from noughts.web.context import CONTEXT, json_response

routes = web.RouteTableDef()


@routes.get("/api/health")
async def health(request: web.Request) -> web.Response:
    return json_response({"ok": True})


@routes.get("/api/ready")
async def ready(request: web.Request) -> web.Response:
    await request.app[CONTEXT].service.check_ready()
    return json_response({"ok": True})
