"""A new route or message fails here until it has an example, and so is fuzzed and has its rules."""

from typing import get_args
from unittest.mock import Mock

from noughts.protocol import inbound
from noughts.web.application import make_application
from noughts.web.http.file_limit import FileLimit
from tests.guards.surface import MESSAGES, ROUTES


async def test_every_route_has_an_example():
    routes = make_application(Mock(proxies=Mock(prefix="")), FileLimit(1024)).router.routes()
    served = {f"{r.method} {r.resource.canonical}" for r in routes if r.method != "HEAD"}
    assert served == set(ROUTES)


def test_every_message_has_an_example():
    understood = {kind.__struct_config__.tag for kind in get_args(inbound.Message)}
    assert understood == {name.split()[0] for name in MESSAGES}
