"""Who may use each route and message. Each caller shows every cookie and key that they have."""

import json
from typing import NamedTuple

import pytest

from tests.guards.surface import BEFORE_THE_START, MESSAGES, ROUTES, SampleData, T, message
from tests.harness.clients import Socket, Visitor
from tests.harness.match import Match
from tests.harness.raw import UPGRADE
from tests.harness.server import UNPACED
from tests.harness.tournament import bearer

CALLERS = (
    "foreign",
    "stranger",
    "guest",
    "spectator",
    "poller",
    "other_player",
    "other_organiser",
    "account",
    "entrant",
    "arena_entrant",
    "organiser",
    "seated",
)
"""In the order in which they try. `cast` says what each one has."""


def everybody(answer, **exceptions):
    return dict.fromkeys(CALLERS, answer) | exceptions


def change(status, **exceptions):
    return everybody(status, foreign=403, **exceptions)


ANYBODY = everybody(200)
ORGANISER = change(401, organiser=200)

ROUTE_ANSWERS = {
    "GET /{page}": ANYBODY,
    "GET /static/{name}": ANYBODY,
    "GET /service-worker.js": ANYBODY,
    "GET /ws": change(101),
    "GET /api/health": ANYBODY,
    "GET /api/ready": ANYBODY,
    "GET /api/server": ANYBODY,
    "PUT /api/language": change(200),
    "POST /api/passphrase": change(200),
    "GET /api/openapi.json": ANYBODY,
    "GET /api/schemas/client.json": ANYBODY,
    "GET /api/schemas/server.json": ANYBODY,
    "GET /api/live": ANYBODY,
    "GET /api/leaderboard": ANYBODY,
    "GET /api/profile": ANYBODY,
    "GET /api/rounds/{id}": ANYBODY,
    "GET /api/rounds/{id}/link": ANYBODY,
    "GET /api/rounds/{id}/review": ANYBODY,
    "GET /api/position": ANYBODY,
    "POST /api/me/rounds": change(201),
    "GET /api/me/progress": ANYBODY,
    "GET /api/puzzles": ANYBODY,
    "GET /api/puzzles/{id}": ANYBODY,
    "GET /api/daily-puzzle": ANYBODY,
    "POST /api/puzzles/{id}/moves": change(200),
    "POST /api/puzzles/{id}/hint": change(200),
    "GET /api/me": ANYBODY,
    "GET /api/me/games": ANYBODY,
    "GET /api/me/overview": ANYBODY,
    "GET /api/me/opponents": ANYBODY,
    "GET /api/me/blocks": ANYBODY,
    "GET /api/me/rounds": ANYBODY,
    "GET /api/me/export": ANYBODY,
    "PATCH /api/me": change(200, account=400, seated=400),
    "DELETE /api/me": change(401, account=200, seated=200),
    "POST /api/me/password": change(401, account=200, seated=200),
    "POST /api/accounts": change(409, stranger=201),  # The first to ask gets the name.
    "POST /api/session": change(200),
    "DELETE /api/session": change(200),
    "POST /api/games": change(201),
    "POST /api/games/{token}/links": change(200),
    "DELETE /api/rooms/{token}": change(401, account=404, seated=200),
    "POST /api/challenges": change(404, seated=201),
    "POST /api/challenges/{token}/decline": change(404, seated=200),
    "DELETE /api/me/blocks/{id}": change(200),
    "POST /api/connection": change(201),
    "POST /api/connection/send": change(401, poller=200),
    "POST /api/connection/receive": change(401, poller=200),
    "DELETE /api/connection": change(401, poller=200),
    "GET /api/push/key": ANYBODY,
    "PUT /api/me/push": change(200),
    "DELETE /api/me/push": change(200),
    "POST /api/tournaments": change(201),
    f"GET {T}": ANYBODY,
    f"GET {T}/results.csv": ANYBODY,
    f"GET {T}/matches.csv": ANYBODY,
    f"GET {T}/moves.csv": ANYBODY,
    f"GET {T}/entrants/{{id}}/rounds": ANYBODY,
    f"POST {T}/entrants": change(201),
    f"GET {T}/me": everybody(401, entrant=200),
    f"DELETE {T}/me": change(401, entrant=200),
    f"PUT {T}/me/break": change(401, arena_entrant=200),
    f"DELETE {T}/me/break": change(401, arena_entrant=200),
    f"POST {T}/me/nickname": change(401, arena_entrant=200),
    f"GET {T}/moderation": everybody(401, organiser=200, foreign=200),
    f"POST {T}/lock": ORGANISER,
    f"POST {T}/unlock": ORGANISER,
    f"DELETE {T}/blocks/{{id}}": ORGANISER,
    f"POST {T}/again": change(401, other_organiser=201),
    f"POST {T}/links": ORGANISER,
    f"POST {T}/start": ORGANISER,
    f"POST {T}/pause": ORGANISER,
    f"POST {T}/resume": ORGANISER,
    f"POST {T}/end": ORGANISER,
    f"PATCH {T}/entrants/{{id}}": ORGANISER,
    f"POST {T}/entrants/{{id}}/key": ORGANISER,
    f"DELETE {T}/entrants/{{id}}": ORGANISER,
    f"POST {T}/matches/{{id}}/award": ORGANISER,
}


def from_a_seat(answer, **exceptions):
    """The other game's player is heard too, but by their own game."""
    return everybody("not-seated", seated=answer, other_player=answer) | exceptions


# The type of the first answer, or its code if it is an error. A foreign page has no socket.
# `host` names no game, so it takes whoever has a first seat to their own.
MESSAGE_ANSWERS = {
    "host": everybody("not-found", seated="joined", other_player="joined", entrant="joined"),
    "join": everybody("room-full", seated="joined"),
    "join by key": everybody("not-found", seated="joined"),
    "join a room": everybody("sign-in-required", account="joined", seated="joined"),
    "resume": everybody("not-seated", seated="joined"),
    "resume a room": everybody("sign-in-required", account="not-found", seated="not-found"),
    "watch": everybody("state"),
    "seek": everybody("seeking"),
    "cancel-seek": everybody("seek-cancelled"),
    "move": from_a_seat("move", other_player="stale-revision"),
    "new-round": from_a_seat(None),
    "hint": from_a_seat("cpu-only"),
    "undo": from_a_seat("cpu-only"),
    "resign": from_a_seat("end"),
    "offer-draw": from_a_seat("draw-offer"),
    "decline-draw": from_a_seat(None),
    "keep-waiting": from_a_seat(None),
    "visibility": everybody(None),
    "react": from_a_seat("reaction"),
    "leave": from_a_seat("state", spectator=None),
    "sync": from_a_seat("state", spectator="state"),
    "ping": everybody("pong"),
}


class Caller(NamedTuple):
    visitor: Visitor
    key: str = "00000000-0000-4000-8000-000000000000"
    socket: Socket | None = None
    headers: dict = {}  # noqa: RUF012


def cast(data):
    server, match, tournament = data.server, data.match, data.tournament
    other_match, spectator = Match(server.visitor(), server.visitor()), server.visitor()
    watching = spectator.socket()
    watching.ask("watch", token=match.token)
    match.x.until("spectators")
    return {
        "foreign": Caller(match.host, tournament.key, headers={"Origin": "https://evil.example"}),
        "stranger": Caller(server.program()),
        "guest": Caller(server.visitor()),
        "spectator": Caller(spectator, socket=watching),
        "poller": Caller(server.program(), data.connection_key),
        "other_player": Caller(other_match.host, other_match.id, other_match.x),
        "other_organiser": Caller(server.visitor(), data.ended.key),
        "account": Caller(server.account()),
        "entrant": Caller(server.visitor(), data.entrant_key),
        "arena_entrant": Caller(server.program(), data.arena.keys["A"]),
        "organiser": Caller(server.visitor(), tournament.key),
        "seated": Caller(match.host, match.id, match.x),
    }


def as_sent_by(caller, example, data):
    """Where an example has the seated player's key, each caller can give only their own."""
    return json.dumps(example).replace(data.match.id, caller.key)


def standing(data):
    """What nobody but the seated player may change, and what only the tournament's people may."""
    game, overview = data.match.o.state(), data.tournament.overview()
    for match in overview["matches"]:
        match["live"] = None  # It holds a countdown.
    for row in overview["standings"]:
        row["present"] = None  # An entrant changes it by reading.
    return (game | {"spectators": 0}, data.player.get("/api/me")), overview


def secrets_kept_from(name, data):
    match, tournament = data.match, data.tournament
    secrets = {match.id, match.o.joined["key"], tournament.key, *tournament.keys.values()}
    known = {
        "seated": {match.id},
        "foreign": {match.id},  # It is the browser that keeps an answer from a foreign page.
        "entrant": {data.entrant_key},
        "organiser": {tournament.key, *tournament.keys.values()},
    }
    return secrets - known.get(name, set())


def test_every_route_and_message_has_its_answers():
    assert (set(ROUTE_ANSWERS), set(MESSAGE_ANSWERS)) == (set(ROUTES), set(MESSAGES))


def try_route(data, callers, route):
    method, call, answers = route.split()[0], ROUTES[route](data), {}
    for name, caller in callers.items():
        game, tournament = standing(data)
        headers = bearer(caller.key) | caller.headers | (UPGRADE if route == "GET /ws" else {})
        body = call.body and as_sent_by(caller, call.body, data).encode()
        reply = caller.visitor.request(method, call.target(route), body, headers)
        answers[name] = reply.status

        assert "Access-Control-Allow-Origin" not in reply.headers
        assert not [key for key in secrets_kept_from(name, data) if key.encode() in reply.body]
        is_done = method != "GET" and reply.status < 400
        if not (is_done and name == "seated"):
            game_now, tournament_now = standing(data)
            assert game_now == game, (route, name)
            assert tournament_now == tournament or (is_done and T in route), (route, name)
    assert answers == ROUTE_ANSWERS[route], route


@pytest.mark.soak
def test_who_may_read(serve):
    # With a long grace, so that no no-show changes the tournament in the middle.
    server = serve("--no-rate-limits", "--grace", "1h", constants=UNPACED)
    data = SampleData(server)
    callers = cast(data)
    for route in ROUTES:
        if route.startswith("GET"):
            try_route(data, callers, route)


@pytest.mark.parametrize("route", [route for route in ROUTES if not route.startswith("GET")])
@pytest.mark.soak
def test_who_may_change(server, route):
    data = SampleData(server, started=route not in BEFORE_THE_START)
    try_route(data, cast(data), route)


@pytest.mark.parametrize("kind", MESSAGES)
@pytest.mark.soak
def test_who_may_send(server, kind):
    data = SampleData(server)
    callers, before, answers = cast(data), standing(data), {}
    del callers["foreign"]
    for name, caller in callers.items():
        assert standing(data) == before
        socket = caller.socket or caller.visitor.socket()
        socket.answers_to('{"type": "ping"}')  # Pass over what the others have caused.
        heard = socket.answers_to(as_sent_by(caller, message(kind, data), data))
        answers[name] = heard[0].get("code", heard[0]["type"]) if heard else None

        assert not [key for key in secrets_kept_from(name, data) if key in json.dumps(heard)]
        socket.answers_to('{"type": "cancel-seek"}')
    assert answers == {name: MESSAGE_ANSWERS[kind][name] for name in callers}
