"""The published schemas, held against real traffic by a validator that is not the server's."""

import json

import pytest
from jsonschema import Draft202012Validator

from noughts.protocol import outbound
from tests.harness.clients import Socket
from tests.harness.match import Match, QuickMatch
from tests.harness.tournament import Tournament


@pytest.fixture
def schemas(server):
    found = {s: server.program().get(f"/api/schemas/{s}.json") for s in ("client", "server")}
    return {sender: Draft202012Validator(schema) for sender, schema in found.items()}


@pytest.fixture
def traffic(monkeypatch):
    """Every message that the test's sockets send or receive, by who sent it."""
    messages = {"client": [], "server": []}
    send, receive = Socket.send, Socket.receive

    def sending(socket, kind, **fields):
        messages["client"].append({"type": kind, **fields})
        send(socket, kind, **fields)

    def receiving(*arguments):
        messages["server"].append(receive(*arguments))
        return messages["server"][-1]

    monkeypatch.setattr(Socket, "send", sending)
    monkeypatch.setattr(Socket, "receive", receiving)
    return messages


def play_by_invite(server):
    match = Match(server.visitor(), server.visitor(), variant="ultimate", clock={"total": 600})
    match.play(40)
    server.program().socket().ask("watch", token=match.token)
    match.x.until("spectators")
    match.x.ask("react", emoji="👍")
    match.x.refusal("move", cell=0, revision=1)
    match.x.ask("offer-draw")
    match.o.send("decline-draw")
    match.x.expect("draw-offer", mark=None)
    match.x.send("keep-waiting")
    match.x.send("visibility", hidden=True)
    match.x.ask("resign")
    match.x.ask("new-round")
    match.o.send("leave")
    match.x.until("opponent-left")
    match.x.until("presence")
    match.friend.sit("resume", token=match.token).expect_silence()


def play_the_cpu(server):
    player = server.visitor()
    seat = player.sit("host", gameId=player.create_game(variant="misere", cpu="easy")["id"])
    seat.send("move", cell=4)
    seat.until("move", patience=60, mark="O")
    seat.send("hint")
    seat.until("hint", patience=60)
    seat.ask("undo")
    seat.ask("sync")


def play_for_a_rating(server):
    match = QuickMatch(server.account(), server.account(), variant="vanishing")
    match.play(0, 1, 2, 3, 5, 7, 4)
    match.x.ask("resign")
    match.x.ask("new-round")
    match.x.ask("cancel-seek")
    match.host.sit("join", room="Schemas", settings={"clock": {"turn": 30}})


def play_in_a_tournament(server):
    tournament = Tournament(server.program(), "Ann", "Bob", bestOf=1)
    tournament.finish(tournament.do("start")["matches"][0])


def test_the_servers_schema_leaves_out_no_message(schemas):
    configs = [getattr(kind, "__struct_config__", None) for kind in vars(outbound).values()]
    tags = {config.tag for config in configs if config and config.tag}
    assert set(schemas["server"].schema["discriminator"]["mapping"]) == tags


def test_every_kind_of_message_fits_its_schema(server, schemas, traffic):
    for play in (play_by_invite, play_the_cpu, play_for_a_rating, play_in_a_tournament):
        play(server)
    for sender, validator in schemas.items():
        validator.check_schema(validator.schema)
        for message in traffic[sender]:
            validator.validate(message)
        published = set(validator.schema["discriminator"]["mapping"])
        assert {message["type"] for message in traffic[sender]} == published


@pytest.mark.parametrize(
    "message",
    [
        {"cell": 4},
        {"type": "dance"},
        {"type": "move"},
        {"type": "move", "cell": "4"},
        {"type": "react", "emoji": "💩"},
        {"type": "join", "room": "Den", "settings": {"clock": {"turn": 0}}},
    ],
)
def test_what_the_schema_rejects_the_server_does_too(server, schemas, message):
    assert not schemas["client"].is_valid(message)
    socket = server.program().socket()
    socket.connection.send(json.dumps(message))
    socket.expect("error", code="bad-message")
