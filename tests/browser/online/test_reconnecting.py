"""Nothing that the network or the server does costs a player a move."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import exchange, face_program, start_game, take_turns

pytestmark = pytest.mark.soak

RECONNECTING = "Connection lost. Reconnecting…"


class Tap:
    """Sits on a page's sockets, and holds back the first move that it sends."""

    def __init__(self, player):
        self.held = None
        player.page.route_web_socket("**/ws", self._connect)

    def _connect(self, page):
        self.page, self.server = page, page.connect_to_server()
        page.on_message(self._forward)

    def _forward(self, text):
        if self.held is None and json.loads(text)["type"] == "move":
            self.held = json.loads(text)
        else:
            self.server.send(text)


def test_both_pages_carry_on_after_a_crash_and_after_a_restart(players, serve):
    players.expect_network_failures()
    server = serve()
    x, o = players.new(), players.new()
    start_game(x, o, server.url)
    take_turns(x, o, (0, 3))
    x.sees_status("Your turn")

    server.kill()
    for player in (x, o):
        expect(player.note).to_have_text(RECONNECTING)
    x.audit()
    x.tap(1)
    x.sees_board("Xx. O.. ...")
    server.start()
    o.sees_board("XX. O.. ...")

    server.stop()
    server.start()
    take_turns(o, x, (4, 2))
    x.sees_status("You win!")
    o.sees_board("XXX OO. ...")


@pytest.mark.parametrize("fault", [{"revision": 7}, {"cell": 99}], ids=["stale", "bad-cell"])
def test_a_refused_move_is_taken_back(player, server, fault):
    tap = Tap(player)
    opponent = face_program(player, server)
    player.tap(4)
    player.sees_board("... .x. ...")

    tap.server.send(json.dumps(tap.held | fault))

    player.sees_board("... ... ...")
    expect(player.toast).to_contain_text("played")
    exchange(player, 0, opponent, 4)


def test_a_move_that_finds_the_server_busy_is_sent_again(player, server):
    tap = Tap(player)
    face_program(player, server)
    player.tap(4)
    player.sees_board("... .x. ...")

    tap.page.send(json.dumps({"type": "error", "code": "unavailable", "message": ""}))

    player.sees_board("... .X. ...")


def test_a_refused_reaction_is_not_taken_for_the_pending_move(player, server):
    tap = Tap(player)
    face_program(player.stop_time(), server)
    player.tap(4)

    refusal = {"type": "error", "code": "rate-limited", "cause": "reaction-rate", "values": {}}
    tap.page.send(json.dumps(refusal))

    expect(player.toast.last).to_contain_text("Too many reactions")
    player.sees_board("... .x. ...")


def test_a_hint_that_was_lost_with_its_socket_is_asked_for_again(player, server, relay):
    player.open(relay.url).choose_variant("Ultimate")
    player.press("Play vs CPU")
    player.sees_status("Your turn")
    relay.stall()
    player.press("Hint")
    relay.cut()
    relay.restore()

    expect(player.page.get_by_role("button", name="suggested")).to_be_visible()


def test_a_gap_in_the_moves_brings_a_fresh_board(player, server):
    tap = Tap(player)
    opponent = face_program(player, server)
    tap.server.on_message(lambda text: '"cell":4' in text or tap.page.send(text))
    tap.held = {}

    player.tap(4)
    player.sees_board("... .x. ...")
    opponent.until("move")
    opponent.send("move", cell=0)

    player.sees_board("O.. .X. ...")


def test_two_cells_tapped_at_once_make_one_mark(player, server):
    opponent = face_program(player, server)

    player.cells.evaluate_all("(cells) => { cells[0].click(); cells[8].click(); }")

    player.sees_board("X.. ... ...")
    assert opponent.state()["revision"] == 1


@pytest.mark.parametrize("lose", ["stall", "stall_replies"])
def test_a_move_or_its_answer_is_lost_and_the_move_counts_once(player, server, relay, lose):
    opponent = face_program(player, server, relay.url)
    getattr(relay, lose)()
    player.tap(4)
    player.sees_board("... .x. ...")
    if lose == "stall_replies":
        opponent.until("move")

    relay.cut()
    expect(player.note).to_have_text(RECONNECTING)
    relay.restore()

    player.sees_board("... .X. ...")
    expect(player.toast).to_have_text("Back online")
    assert opponent.state()["revision"] == 1


def test_what_happened_during_a_drop_appears_and_outdated_dialogs_close(player, server, relay):
    opponent = face_program(player, server, relay.url)
    exchange(player, 0, opponent, 3)
    exchange(player, 1, opponent, 4)
    player.tap(8)
    opponent.until("move", cell=8)
    player.press("Back to Menu")
    expect(player.dialog).to_be_visible()

    relay.cut()
    opponent.send("move", cell=5)
    opponent.until("end")
    relay.restore()

    expect(player.dialog).to_have_count(0)
    player.sees_board("XX. OOO ..X")
    player.sees_status("Opponent wins")


WAKINGS = {
    "comes to the front": lambda page: page.evaluate(
        "document.dispatchEvent(new Event('visibilitychange'))"
    ),
    "thaws with no event": lambda page: page.clock.fast_forward("10:00"),
    "is left alone": lambda page: page.clock.run_for(15_000),
}


@pytest.mark.parametrize("waking", WAKINGS)
def test_a_silent_socket_is_replaced_within_seconds_when_the_page(player, server, relay, waking):
    opponent = face_program(player.stop_time(), server, relay.url)
    player.tap(4)
    player.sees_board("... .X. ...")
    relay.stall()
    opponent.send("move", cell=0)
    opponent.until("move", cell=0)

    WAKINGS[waking](player.page)
    player.page.clock.run_for(5000)

    player.sees_board("O.. .X. ...")
    assert len(player.sockets) == 2


def test_timers_that_run_once_a_minute_cause_no_false_disconnect(player, server):
    opponent = face_program(player.stop_time(), server)

    for _ in range(10):
        with player.sockets[0].expect_event("framereceived", lambda text: "pong" in text):
            player.page.clock.fast_forward("01:01")

    exchange(player, 4, opponent, 0)
    assert len(player.sockets) == 1


def test_the_menu_and_a_game_on_one_device_outlive_the_connection(player, relay):
    player.open(relay.url).press("Play vs CPU")
    player.sees_status("Your turn")

    relay.cut()
    player.tap(4)
    expect(player.page.get_by_role("button", name=": O")).to_have_count(1)
    player.press("Back to Menu")
    player.press("Leave")
    expect(player.page.get_by_text("load your games")).to_be_visible()
    player.control("Try Again").press("Enter")
    expect(player.page.get_by_role("region", name="Your games")).to_be_focused()
    player.press("New Online Game")
    expect(player.toast).to_contain_text("reach the server")
    player.press("Two Players")
    player.sees_status("Player X's turn")


def test_screens_that_fail_to_load_can_be_tried_again(players, player, server):
    players.expect_network_failures()
    player.page.route("**/screens.js", lambda route: route.abort())
    player.open(server.url).press("Two Players")
    player.sees_heading("Can't reach the server")

    player.page.unroute("**/screens.js")
    player.press("Try Again")
    player.sees_status("Player X's turn")
