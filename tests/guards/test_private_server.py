"""Who may use each route and message of a private server."""

import pytest

from tests.guards.surface import MESSAGES, PASSPHRASE, ROUTES, C, SampleData, T, message
from tests.harness.polling import PollingSocket
from tests.harness.raw import UPGRADE
from tests.harness.server import UNPACED

HEADER = "Noughts-Passphrase"

FOR_ANYBODY = {
    "GET /{page}",
    "GET /static/{name}",
    "GET /service-worker.js",
    "GET /ws",
    "GET /api/health",
    "GET /api/ready",
    "GET /api/server",
    "POST /api/passphrase",
    "PUT /api/language",
    "GET /api/openapi.json",
    "GET /api/schemas/client.json",
    "GET /api/schemas/server.json",
    "GET /api/position",
    "GET /api/rounds/{id}",
    "GET /api/rounds/{id}/link",
    "GET /api/rounds/{id}/review",
    "POST /api/games/{token}/links",
    "GET /api/me",
    "GET /api/me/games",
    "GET /api/me/overview",
    "GET /api/me/export",
    "DELETE /api/me",
    "DELETE /api/session",
    *(route for route in ROUTES if C in route or (T in route and not route.endswith("/again"))),
}
FOR_THE_SEATED = {"PATCH /api/me", "GET /api/push/key", "PUT /api/me/push", "DELETE /api/me/push"}
MESSAGES_FOR_THE_ADMITTED = {"seek", "join a room", "resume a room"}


@pytest.fixture
def private(serve):
    """A private server, whose visitors send its passphrase unless they are made by `outsider`."""
    server = serve("--passphrase", PASSPHRASE, "--no-rate-limits", constants=UNPACED)
    server.headers = {HEADER: PASSPHRASE}
    return server


def outsider(server):
    visitor = server.visitor()
    visitor.headers = {}
    return visitor


def callers(server):
    invited, with_cookie = outsider(server), outsider(server)
    invited.sit("join", token=server.program().create_game()["token"])
    with_cookie.request("POST", "/api/passphrase", {"passphrase": PASSPHRASE})
    return {
        "stranger": outsider(server),
        "invited": invited,
        "cookie": with_cookie,
        "header": server.visitor(),
    }


def test_who_may_use_each_route(private):
    data, refused, expected = SampleData(private), {}, {}
    for route, example in ROUTES.items():
        call, headers = example(data), UPGRADE if route == "GET /ws" else {}
        refused[route] = set()
        for name, visitor in callers(private).items():
            reply = visitor.request(route.split()[0], call.target(route), call.body, headers)
            if reply.status == 401 and reply.json["code"] == "passphrase-required":
                refused[route].add(name)
        outsiders = {"stranger"} if route in FOR_THE_SEATED else {"stranger", "invited"}
        expected[route] = set() if route in FOR_ANYBODY else outsiders
    assert refused == expected


def test_who_may_send_each_message(private):
    data = SampleData(private)
    for name, visitor in callers(private).items():
        refused = set()
        for kind in MESSAGES:
            socket, example = visitor.socket(), message(kind, data)
            socket.send(example.pop("type"), **example)
            if "passphrase-required" in [
                m.get("code") for m in socket.answers_to('{"type":"ping"}')
            ]:
                refused.add(kind)
        is_outsider = name in ("stranger", "invited")
        assert refused == (MESSAGES_FOR_THE_ADMITTED if is_outsider else set()), name
        answer = PollingSocket(visitor).ask("seek", variant="misere")
        assert answer.get("code") == ("passphrase-required" if is_outsider else None), name


def test_a_browser_is_asked_once_until_the_passphrase_changes(serve):
    server = serve("--passphrase", "Sésame, ouvre-toi")
    browser = server.visitor()

    def is_admitted():
        page = browser.request("GET", "/").body.decode()
        admitted = browser.get("/api/server")["admitted"]
        assert ('"locked"' in page) != admitted
        return admitted

    wrong = browser.request("POST", "/api/passphrase", {"passphrase": "Sesame"})
    assert (wrong.status, wrong.json["field"], is_admitted()) == (401, "passphrase", False)
    browser.request("POST", "/api/passphrase", {"passphrase": " SÉSAME,  ouvre–toi "})  # noqa: RUF001
    assert is_admitted()
    in_utf8 = {HEADER: "sésame,ouvre-toi".encode()}
    assert server.program().request("GET", "/api/live", None, in_utf8).status == 200

    server.kill()
    server.start()
    assert is_admitted()
    server.kill()
    server.flags = ("--passphrase", "another")
    server.start()
    assert not is_admitted()
    assert "ouvre" not in server.log


def test_guesses_are_throttled_but_browsers_already_admitted_carry_on(serve):
    server = serve("--passphrase", PASSPHRASE, "--trusted-proxies", "127.0.0.1")
    admitted, guesser = server.visitor("192.0.2.1"), server.program("192.0.2.1")
    admitted.request("POST", "/api/passphrase", {"passphrase": PASSPHRASE})
    ways = (
        lambda guess: guesser.request("POST", "/api/passphrase", {"passphrase": guess}),
        lambda guess: guesser.request("GET", "/api/server", None, {HEADER: guess}),
        lambda guess: guesser.request("GET", "/ws", None, UPGRADE | {HEADER: guess}),
    )
    statuses = [ways[number % 3](f"guess {number}").status for number in range(120)]
    assert (set(statuses[:100]), 429 in statuses) == ({401}, True)
    assert 429 in [way(PASSPHRASE).status for way in ways for _ in range(2)]
    assert admitted.request("GET", "/api/live").status == 200
    elsewhere = server.program("192.0.2.2")
    assert elsewhere.request("GET", "/api/live", None, {HEADER: PASSPHRASE}).status == 200
