"""Health checks, for load balancers and service managers."""

from noughts.protocol.replies import Ok
from noughts.web.api.routing import Call, route


@route("GET", "/api/health")
async def check_health(call: Call) -> Ok:
    """Check that the server is running."""
    return Ok(True)


@route("GET", "/api/ready")
async def check_ready(call: Call) -> Ok:
    """Check that the server can take players.

    It answers 503 while the database is away or the server is stopping.
    """
    await call.service.check_ready()
    return Ok(True)
