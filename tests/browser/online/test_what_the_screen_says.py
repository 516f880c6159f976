"""When time runs, or somebody is missing, the game screen says what is really so."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.player import borrow_cookies, exchange, face_program, token_of, typeset
from tests.browser.relay import Relay
from tests.harness.match import Match, QuickMatch

HELD = "Connection lost. Reconnecting… Clocks are held if the server is down."


def take_over(player, match, server, url=None):
    """The browser takes X's seat from its socket."""
    borrow_cookies(player, match.host, server).open(f"{url or server.url}/?token={match.token}")
    player.sees_status("Your turn")
    match.x.drop()


def test_on_the_clock_a_rematch_needs_both_and_a_countdown_follows_the_clock(player, server):
    match = Match(server.visitor(), server.visitor(), clock={"turn": 30})
    take_over(player, match, server)
    match.o.send("resign")
    player.press("Play Again")
    match.o.until("offer", mark="X")
    expect(player.note).to_have_text("Waiting for your opponent to accept…")
    match.o.send("new-round")
    player.sees_status("Your turn")

    match.o.drop()
    expect(player.note).to_have_text(re.compile(r"away: [4-6]\d\ssec to return"))
    player.tap(4)
    expect(player.note).to_have_text(re.compile(r"away: (30|[12]\d)\ssec to return"))


def test_with_no_answer_the_clocks_are_held_and_a_resignation_waits(player, server, relay):
    match = Match(server.visitor(), server.visitor(), clock={"turn": 100})
    take_over(player.stop_time(), match, server, relay.url)
    clock = player.page.get_by_role("timer", name="Time left for X")

    relay.cut()
    expect(player.note).to_have_text(HELD)
    shown = clock.text_content()
    player.page.clock.fast_forward("05:00")
    player.press("React")
    player.press("Thinking")
    expect(player.toast).to_contain_text("reach the server")
    assert clock.text_content() == shown != "0:00"

    player.press("Resign")
    player.page.clock.run_for(1000)
    player.answer("Resign this round?", "Resign")
    expect(player.note).to_contain_text(typeset("You'll resign as soon as you're back."))
    relay.restore()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    match.o.until("end", winner="O", reason="resigned")
    expect(player.note).to_have_text("You resigned")


@pytest.mark.soak
def test_leaving_with_no_connection_says_that_the_server_was_not_told(player, server, relay):
    def resign_offline():
        player.sees_status("Your turn")
        relay.cut()
        expect(player.note).to_contain_text("Connection lost")
        player.press("Resign")
        player.answer("Resign this round?", "Resign")
        player.press("Back to Menu")

    not_told = typeset("The server didn't answer, so you may still be in that game.")
    take_over(player, Match(server.visitor(), server.visitor()), server, relay.url)
    resign_offline()
    player.answer("Leave this round?", "Leave")
    player.sees_heading("Noughts")
    expect(player.toast).to_have_text(not_told)

    relay.restore()
    player.open(relay.url).choose_variant("Custom", rows=3, columns=3, line=3)
    player.press("Play vs CPU")
    resign_offline()
    player.sees_heading("Noughts")
    expect(player.toast).to_have_text(not_told)


@pytest.mark.soak
def test_a_server_that_falls_silent_is_noticed_before_the_clock_runs_out(player, server, relay):
    match = Match(server.visitor(), server.visitor(), clock={"turn": 26})
    take_over(player.stop_time(), match, server, relay.url)
    relay.stall()

    player.page.clock.run_for(18_000)  # Too soon for the connection's own ping to have timed out.

    expect(player.announcements).to_contain_text(HELD)


@pytest.mark.soak
def test_a_player_who_was_away_too_long_is_told_so_and_keeps_the_series(player, serve):
    server = serve("--grace", "0")
    opponent = face_program(player, server)
    exchange(player, 4, opponent, 0)

    player.page.reload()
    player.sees_status("Opponent wins")
    expect(player.note).to_have_text("You were away too long")

    player.press("Back to Menu")
    player.page.get_by_role("link", name="You were away too long").click()
    player.press("Play Again")
    player.sees_board("... ... ...")


def test_a_host_whose_link_was_dead_hears_one_thing_and_can_play(players, player, serve):
    players.expect_network_failures()
    server = serve("--grace", "0")
    with closing(Relay(server.port)) as relay:
        token = token_of(player.open(relay.url).invite())
        relay.stall()
        friend = server.program().sit("join", token=token)
        relay.cut()
        friend.until("opponent-left")
        relay.restore()

        player.sees_status("No result")
        assert player.toast.count() == 0
        expect(player.note).to_have_text("You were away too long")
        expect(player.control("Play Again")).to_be_enabled()
        expect(player.control("Review")).to_have_count(0)

        friend.drop()
        expect(player.note).to_have_text("You were away too long Your opponent is away.")
        player.press("New Game")
        player.sees_heading("Invite a friend")

        relay.stall()
        player.press("Cancel invite")
        expect(player.toast).to_contain_text("may still be open")


@pytest.mark.soak
def test_an_opponent_who_deletes_their_data_loses_and_the_screen_says_why(player, server):
    match = Match(server.visitor(), server.visitor())
    take_over(player.stop_time(), match, server)
    exchange(player, 4, match.o, 0)

    assert match.friend.request("DELETE", "/api/me").status == 200

    expect(player.note).to_have_text(typeset("Opponent left Your opponent's data was deleted."))
    player.sees_status("You win!")
    expect(player.control("New Game")).to_be_enabled()
    player.press("Back to Menu")
    player.sees_heading("Noughts")  # With time stopped, so it waited for no time-out.
    player.page.go_back()
    player.sees_heading("This game is closed")


def test_a_rated_round_that_ends_before_both_have_moved_says_it_is_not_rated(player, server):
    match = QuickMatch(server.account(), server.account())
    take_over(player, match, server)

    match.o.send("resign")

    expect(player.note).to_have_text(
        "Opponent resigned · Not rated It ended before both had moved."
    )
