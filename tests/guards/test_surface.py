"""A new route, message or header fails here until it is listed, and so gets bad input."""

import re
from pathlib import Path
from typing import get_args
from unittest.mock import Mock

import noughts.web
from noughts.protocol import inbound
from noughts.web.application import make_application
from noughts.web.http.file_limit import FileLimit
from tests.guards.surface import HEADERS_READ, MESSAGES, ROUTES, T, declared_fields


async def test_every_route_has_an_example():
    routes = make_application(Mock(proxies=Mock(prefix="")), FileLimit(1024)).router.routes()
    served = {f"{r.method} {r.resource.canonical}" for r in routes if r.method != "HEAD"}
    assert served == set(ROUTES)


def test_every_message_has_an_example():
    understood = {kind.__struct_config__.tag for kind in get_args(inbound.Message)}
    assert understood == {name.split()[0] for name in MESSAGES}


def test_every_header_that_is_read_is_listed():
    source = "".join(path.read_text() for path in Path(noughts.web.__file__).parent.rglob("*.py"))
    read = re.findall(r'(?:request\.headers(?:\.get\w*\(|\[)|\bHEADER = )"([\w-]+)"', source)
    assert "Accept-Language" in read
    assert set(read) <= set(" ".join(HEADERS_READ.values()).split())


def test_fields_that_no_example_has_are_found():
    assert "offer" in declared_fields("new-round")
    assert "bot" in declared_fields("POST /api/accounts")
    assert "before" in declared_fields(f"GET {T}/entrants/{{id}}/rounds", "query")
