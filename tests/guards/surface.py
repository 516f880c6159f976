"""Every route and message, each with an example that works, and sample data for them to work on."""

import re
from functools import cached_property
from typing import NamedTuple, get_args
from urllib.parse import quote, urlencode

from noughts.protocol import inbound
from noughts.web import api
from tests.harness.match import Match
from tests.harness.polling import PollingSocket
from tests.harness.push_service import shared_push_service
from tests.harness.server import PASSWORD
from tests.harness.tournament import Tournament

PASSPHRASE = "open sesame"

SETTINGS = {
    "variant": "custom",
    "rows": 4,
    "columns": 5,
    "line": 3,
    "sides": "alternate",
    "clock": {"total": 600, "increment": 5},
    "spectators": True,
    "cpu": None,
    "correspondence": False,
}

CUSTOM = {"variant": "custom", "rows": 3, "columns": 3, "line": 3}

DEVICE_ROUND = {
    "variant": "classic",
    "moves": [0, 3, 1, 4, 2],
    "nonce": "sixteen or more letters",
    "cpu": "easy",
    "you": "X",
    "age": 5,
}


class SampleData:
    """An account's game in its second round, and a tournament. Each is made when first needed."""

    def __init__(self, server, *, started=True):
        self.server = server
        self._started = started

    @cached_property
    def player(self):
        return self.server.account()

    @cached_property
    def match(self):
        match = Match(self.player, self.server.visitor())
        match.round_id = match.finish()["roundId"]
        match.play_again()
        return match

    @cached_property
    def challenge(self):
        """The token of a challenge to the account."""
        sent = self.match.friend.request("POST", "/api/challenges", {"name": self.player.name})
        return sent.json["token"]

    @cached_property
    def room(self):
        """The token of a room that the account has made."""
        return self.player.sit("join", room=f"Den {self.match.token}").joined["token"]

    @cached_property
    def connection_key(self):
        """The key of a polling connection that has sent one message, whose answer waits."""
        connection = PollingSocket(self.server.program())
        connection.send("ping")
        return connection.key

    @cached_property
    def daily(self):
        return self.server.program().get("/api/daily-puzzle")

    @cached_property
    def subscription(self):
        return shared_push_service().browser().subscription

    @cached_property
    def tournament(self):
        tournament = Tournament(self.server.program(), *"ABCD", format="round-robin")
        if self._started:
            tournament.do("start")
        return tournament

    @cached_property
    def arena(self):
        return Tournament(
            self.server.program(), "A", format="arena", duration=600, nicknames="dealt"
        )

    @cached_property
    def ended(self):
        """A tournament that is over."""
        tournament = Tournament(self.server.program())
        tournament.do("end")
        return tournament

    def key_for(self, route):
        """The key that a tournament's route takes, for the tournament in its example."""
        if "/me/" in route:
            return self.arena.keys["A"]
        if route.endswith("/again"):
            return self.ended.key
        return self.entrant_key if route.endswith("/me") else self.tournament.key

    @cached_property
    def entrant_key(self):
        """Once there is a match, that of its first player."""
        matches = self.tournament.overview()["matches"]
        return self.tournament.keys[matches[0]["players"][0] if matches else "A"]

    @property
    def unused_name(self):
        return f"{self.player.name} too"


class Call(NamedTuple):
    """What a request puts in its route's blanks, in its query, and in its body."""

    blanks: dict = {}  # noqa: RUF012
    query: dict = {}  # noqa: RUF012
    body: object = None

    def target(self, route):
        path = route.split()[1].format_map({k: quote(v, "") for k, v in self.blanks.items()})
        return f"{path}?{urlencode(self.query)}" if self.query else path


def _at(data, body=None, **blanks):
    return Call({"code": data.tournament.code, **blanks}, body=body)


def _in_puzzle(data, move_count):
    puzzle = data.daily["puzzle"]
    body = {"moves": puzzle["position"]["legal"][:move_count], "date": data.daily["date"]}
    return Call({"id": puzzle["id"]}, body=body)


def _first_player(data):
    return data.tournament.overview()["matches"][0]["entrants"][0]


C = "/api/connection"
T = "/api/tournaments/{code}"
BEFORE_THE_START = {f"POST {T}/entrants", f"POST {T}/start"}

ROUTES = {
    "GET /{page}": lambda s: Call({"page": "history"}, {"token": s.match.token, "lang": "de"}),
    "GET /static/{name}": lambda s: Call({"name": "manifest.webmanifest"}),
    "GET /service-worker.js": lambda s: Call(),
    "GET /ws": lambda s: Call(),
    "GET /api/health": lambda s: Call(),
    "GET /api/ready": lambda s: Call(),
    "GET /api/server": lambda s: Call(),
    "PUT /api/language": lambda s: Call(body={"language": "pt-BR"}),
    "POST /api/passphrase": lambda s: Call(body={"passphrase": PASSPHRASE}),
    "GET /api/openapi.json": lambda s: Call(),
    "GET /api/schemas/client.json": lambda s: Call(),
    "GET /api/schemas/server.json": lambda s: Call(),
    "GET /api/live": lambda s: Call(),
    "GET /api/leaderboard": lambda s: Call(query={"variant": "classic"}),
    "GET /api/profile": lambda s: Call(query={"name": s.player.name}),
    "GET /api/rounds/{id}": lambda s: Call({"id": s.match.round_id}),
    "GET /api/rounds/{id}/link": lambda s: Call({"id": s.match.round_id}),
    "GET /api/rounds/{id}/review": lambda s: Call({"id": s.match.round_id}),
    "GET /api/position": lambda s: Call(query={"variant": "ultimate", "moves": "40,30"}),
    "POST /api/me/rounds": lambda s: Call(body=DEVICE_ROUND),
    "GET /api/me/progress": lambda s: Call(),
    "GET /api/puzzles": lambda s: Call(),
    "GET /api/puzzles/{id}": lambda s: Call({"id": s.daily["puzzle"]["id"]}),
    "GET /api/daily-puzzle": lambda s: Call(query={"date": s.daily["date"]}),
    "POST /api/puzzles/{id}/moves": lambda s: _in_puzzle(s, 1),
    "POST /api/puzzles/{id}/hint": lambda s: _in_puzzle(s, 0),
    "GET /api/me": lambda s: Call(),
    "GET /api/me/games": lambda s: Call(),
    "GET /api/me/overview": lambda s: Call(),
    "GET /api/me/opponents": lambda s: Call(),
    "GET /api/me/blocks": lambda s: Call(),
    "GET /api/me/rounds": lambda s: Call(query={"before": "f" * 24}),
    "GET /api/me/export": lambda s: Call(),
    "PATCH /api/me": lambda s: Call(body={"name": "Zoë"}),
    "DELETE /api/me": lambda s: Call(body={"password": PASSWORD}),
    "POST /api/me/password": lambda s: Call(body={"current": PASSWORD, "password": PASSWORD}),
    "POST /api/accounts": lambda s: Call(body={"name": s.unused_name, "password": PASSWORD}),
    "POST /api/session": lambda s: Call(body={"name": s.player.name, "password": PASSWORD}),
    "DELETE /api/session": lambda s: Call(),
    "POST /api/games": lambda s: Call(body=SETTINGS),
    "POST /api/games/{token}/links": lambda s: Call(
        {"token": s.match.token}, body={"key": s.match.id}
    ),
    "DELETE /api/rooms/{token}": lambda s: Call({"token": s.room}),
    "POST /api/challenges": lambda s: Call(body={"round": s.match.round_id, "settings": SETTINGS}),
    "POST /api/challenges/{token}/decline": lambda s: Call(
        {"token": s.challenge}, body={"block": False}
    ),
    "DELETE /api/me/blocks/{id}": lambda s: Call({"id": "f" * 32}),
    "POST /api/connection": lambda s: Call(),
    f"POST {C}/send": lambda s: Call(body={"number": 2, "message": {"type": "ping"}}),
    f"POST {C}/receive": lambda s: Call(body={"received": 0}),
    f"DELETE {C}": lambda s: Call(),
    "GET /api/push/key": lambda s: Call(),
    "PUT /api/me/push": lambda s: Call(body=s.subscription),
    "DELETE /api/me/push": lambda s: Call(body=s.subscription),
    "POST /api/tournaments": lambda s: Call(
        body={
            "name": "Cup",
            "format": "arena",
            "duration": 600,
            "pause": 2,
            "bestOf": 3,
            "settings": {"clock": {"turn": 9}},
        }
    ),
    f"GET {T}": _at,
    f"GET {T}/results.csv": _at,
    f"GET {T}/matches.csv": _at,
    f"GET {T}/moves.csv": _at,
    f"GET {T}/entrants/{{id}}/rounds": lambda s: _at(s, id="2"),
    f"POST {T}/entrants": lambda s: _at(s, {"name": "Zoë", "nonce": "sixteen or more letters"}),
    f"GET {T}/me": _at,
    f"DELETE {T}/me": _at,
    f"PUT {T}/me/break": lambda s: Call({"code": s.arena.code}),
    f"DELETE {T}/me/break": lambda s: Call({"code": s.arena.code}),
    f"POST {T}/me/nickname": lambda s: Call({"code": s.arena.code}),
    f"GET {T}/moderation": _at,
    f"POST {T}/lock": _at,
    f"POST {T}/unlock": _at,
    f"DELETE {T}/blocks/{{id}}": lambda s: _at(s, id="2"),
    f"POST {T}/again": lambda s: Call({"code": s.ended.code}),
    f"POST {T}/links": lambda s: _at(s, {"to": "entrant", "entrant": 2}),
    f"POST {T}/start": _at,
    f"POST {T}/pause": _at,
    f"POST {T}/resume": _at,
    f"POST {T}/end": _at,
    f"PATCH {T}/entrants/{{id}}": lambda s: _at(s, {"name": "Zoë"}, id="2"),
    f"POST {T}/entrants/{{id}}/key": lambda s: _at(s, id="2"),
    f"DELETE {T}/entrants/{{id}}": lambda s: _at(s, id="2"),
    f"POST {T}/matches/{{id}}/award": lambda s: _at(s, {"winner": _first_player(s)}, id="0"),
}

SECOND_EXAMPLES = {
    "GET /static/{name}": lambda s: Call({"name": f"{'0' * 16}/locales/de.js"}),
    "GET /api/position": lambda s: Call(query=CUSTOM | {"moves": "0,1"}),
    "POST /api/me/rounds": lambda s: Call(body=DEVICE_ROUND | CUSTOM | {"cpu": None}),
    "POST /api/games": lambda s: Call(
        body={"cpu": "easy", "start": {"round": s.match.round_id, "moves": 2}}
    ),
    "POST /api/challenges": lambda s: Call(body={"name": s.server.account().name}),
}
"""For input that cannot go with a route's first example."""

HEADERS_READ = {
    "GET /{page}": "Accept-Language Cookie Expect Host X-Forwarded-For X-Forwarded-Host "
    "X-Forwarded-Proto",
    "GET /static/{name}": "Accept-Encoding If-None-Match",
    "GET /service-worker.js": "Accept-Encoding If-None-Match",
    "GET /ws": "Connection Origin Upgrade Sec-WebSocket-Extensions Sec-WebSocket-Key "
    "Sec-WebSocket-Protocol Sec-WebSocket-Version",
    "PUT /api/language": "Cookie Referer",
    "POST /api/games/{token}/links": "Accept-Language Host Referer",
    "PATCH /api/me": "Content-Encoding Content-Type",
    "PUT /api/me/push": "Host X-Forwarded-Host",
    "POST /api/connection": "Cookie Origin",
    f"POST {C}/send": "Authorization",
    f"GET {T}": "Accept-Encoding",
    f"GET {T}/me": "Authorization",
    f"POST {T}/me/nickname": "Accept-Language",
    "GET /api/live": "Noughts-Passphrase",
}
"""Each header gets every bad value at a route that reads it, and a few at every other route."""

MESSAGES = {
    "host": lambda s: {"gameId": s.match.id},
    "join": lambda s: {"token": s.match.token, "second": False, "bot": False},
    "join by key": lambda s: {"token": s.match.token, "key": s.match.id},
    "join a room": lambda s: {"room": f"Room {s.match.token}", "settings": SETTINGS},
    "resume": lambda s: {"token": s.match.token},
    "resume a room": lambda s: {"room": "A room that nobody made"},
    "watch": lambda s: {"token": s.match.token},
    "seek": lambda s: {"variant": "custom", "rows": 7, "columns": 6, "line": 5},
    "cancel-seek": lambda s: {},
    "move": lambda s: {"cell": 4, "revision": 6},
    "new-round": lambda s: {},
    "hint": lambda s: {},
    "undo": lambda s: {},
    "resign": lambda s: {},
    "offer-draw": lambda s: {},
    "decline-draw": lambda s: {},
    "keep-waiting": lambda s: {},
    "visibility": lambda s: {"hidden": True},
    "react": lambda s: {"emoji": "👍"},
    "leave": lambda s: {},
    "sync": lambda s: {},
    "ping": lambda s: {},
}


def message(name, data):
    return {"type": name.split()[0], **MESSAGES[name](data)}


def declared_fields(name, part="body"):
    """The fields that the server reads from a message, or from a route's body or query."""
    shapes = {kind.__struct_config__.tag: kind for kind in get_args(inbound.Message)}
    for route in api.ROUTES:
        path = re.sub(r":[^/]+", "}", route.path)  # without the pattern for a blank
        shapes[f"{route.method} {path}"] = getattr(route, part)
    shape = shapes.get(name.split()[0] if name in MESSAGES else name)
    return shape.__struct_encode_fields__ if shape else ()
