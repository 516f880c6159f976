"""A tournament driven over HTTP, as its organiser and its entrants would drive it."""

from tests.harness.match import X_WINS, play
from tests.harness.waiting import wait_until


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


class Tournament:
    """One made over HTTP, with these entrants. Every request goes through `visitor`."""

    def __init__(self, visitor, *names, **plan):
        self.visitor = visitor
        plan = {"name": "Friday cup", "format": "knockout"} | plan
        reply = visitor.request("POST", "/api/tournaments", plan)
        assert reply.status == 201, reply.body
        self.code, self.key, self.link = (reply.json[field] for field in ("code", "key", "link"))
        self.path = f"/api/tournaments/{self.code}"
        self.keys = {name: self.enter(name).json["key"] for name in names}

    def enter(self, name, **more):
        return self.visitor.request("POST", f"{self.path}/entrants", {"name": name, **more})

    def order(self, method, tail, body=None):
        return self.visitor.request(method, self.path + tail, body, bearer(self.key))

    def do(self, action, body=None):
        reply = self.order("POST", f"/{action}", body)
        assert reply.status == 200, reply.body
        return reply.json

    def overview(self):
        return self.visitor.get(self.path)

    def until(self, condition, **patience):
        return wait_until(lambda: condition(seen := self.overview()) and seen, **patience)

    def place(self, name):
        return self.visitor.request("GET", f"{self.path}/me", None, bearer(self.keys[name])).json

    def id_of(self, name):
        return next(line["id"] for line in self.overview()["standings"] if line["name"] == name)

    def sit(self, match, name, visitor=None):
        return (visitor or self.visitor).sit("join", token=match["token"], key=self.keys[name])

    def begin(self, match):
        """The sockets of its two players, of whom the first is X."""
        sockets = [self.sit(match, name) for name in match["players"]]
        for socket in sockets:
            socket.until("start")
        return sockets

    def finish(self, match, cells=X_WINS):
        """Play a match of one round, and return the message that says how it ended."""
        x, o = self.begin(match)
        play(x, o, cells)
        return x.until("match", over=True)
