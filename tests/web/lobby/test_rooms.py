import pytest

from tests.harness.match import X_WINS, play
from tests.harness.server import PASSWORD
from tests.harness.waiting import wait_until

pytestmark = pytest.mark.both


def test_two_accounts_play_in_a_room_and_outsiders_see_nothing(server):
    ann, bob, eve = server.account(), server.account(), server.account()
    x = ann.sit("join", room=" Café  Corner ")
    assert (x.joined["you"], x.joined["room"]) == ("X", "Café Corner")
    token = x.joined["token"]
    assert ann.sit("join", room="café corner", second=True).joined["you"] == "X"
    assert server.visitor().socket().refusal("join", room="Café Corner") == "sign-in-required"
    assert server.visitor().socket().refusal("join", token=token) == "sign-in-required"

    o = bob.sit("join", room="CAFE\N{COMBINING ACUTE ACCENT} CORNER")
    x.until("start", you="X")
    o.until("start", you="O")
    outsider = eve.socket()
    assert outsider.refusal("join", room="Café Corner") == "room-full"
    assert outsider.refusal("resume", room="Café Corner") == "not-seated"
    assert outsider.refusal("watch", token=token) == "no-spectators"
    play(x, o, X_WINS)
    outsider.expect_silence()


def test_the_first_to_enter_chooses_the_settings(server):
    server.account().sit("join", room="Timed", settings={"clock": {"turn": 9}, "spectators": True})
    joined = server.account().sit("join", room="Timed", settings={"sides": "random"}).joined
    chosen = {"sides": "host", "clock": {"turn": 9}, "spectators": True}
    assert joined["settings"] | chosen == joined["settings"]


def test_a_refusal_makes_no_room(server):
    socket = server.account().socket()
    assert socket.ask("join", room=" ")["field"] == "room"
    bad_clock = socket.ask("join", room="Unmade", settings={"clock": {"turn": 0}})
    assert (bad_clock["code"], bad_clock["field"]) == ("bad-message", "settings.clock.turn")
    assert socket.refusal("resume", room="Unmade") == "not-found"
    assert socket.refusal("resume", room="Unmade") == "not-found"


def test_accounts_that_enter_a_new_room_at_once_share_it(server):
    sockets = [server.account().socket() for _ in range(3)]
    for socket in sockets:
        socket.send("join", room="Rush")
    answers = [socket.receive() for socket in sockets]
    assert sorted(a.get("you") or a["code"] for a in answers) == ["O", "X", "room-full"]


def test_a_room_is_resumed_on_another_device_after_a_restart(serve):
    server = serve("--invite-ttl", "0.01")  # which is not for rooms
    ann = server.account()
    token = ann.sit("join", room="Den").joined["token"]
    server.kill()
    server.start()
    laptop = server.visitor()
    laptop.request("POST", "/api/session", {"name": ann.name, "password": PASSWORD})
    assert laptop.sit("resume", room="den").joined["token"] == token


def test_an_idle_room_gives_up_its_name(serve):
    server = serve("--idle-ttl", "3")
    first, second = server.account(), server.account()
    token = first.sit("join", room="Den").joined["token"]
    wait_until(lambda: not server.sql("SELECT * FROM rooms"))
    joined = second.sit("join", room="Den").joined
    assert (joined["you"], joined["token"] != token) == ("X", True)
