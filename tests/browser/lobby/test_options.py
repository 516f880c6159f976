"""What the maker of a game may choose: a pace, sides and spectators."""

import json
import math
import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.player import press_play_again_at_once, take_turns, token_of
from tests.harness.match import X_WINS


def clock_of(player, mark):
    return player.page.get_by_role("timer", name=f"Time left for {mark}")


def save_as_released(player, **options):
    """Store the options as the release that took a typed number of seconds did."""
    saved = {"sides": "host", "spectators": "links", "seconds": "20"} | options
    player.page.evaluate("text => localStorage.setItem('noughts:options', text)", json.dumps(saved))
    player.page.reload()


def invited_to(player, server):
    """Invite from the menu, and return the settings that a friend finds."""
    return server.program().sit("join", token=token_of(player.invite())).joined["settings"]


def test_options_are_folded_remembered_and_sent(player, server):
    player.open(server.url)
    expect(player.page.get_by_label("Sides")).to_be_hidden()
    player.choose(sides="Random sides", clock="1 min, +2 a move", spectators="No spectators")

    player.page.reload()
    expect(player.page.get_by_label("Sides")).to_be_hidden()
    expect(player.radio("1 min, +2 a move")).to_be_checked()
    expect(player.page.locator(".options summary")).to_contain_text("Random sides · No spectators")

    assert invited_to(player, server) == {
        "variant": "classic",
        **dict.fromkeys(("rows", "columns", "line", "cpu")),
        "sides": "random",
        "clock": {"total": 60, "increment": 2},
        "spectators": False,
    }


@pytest.mark.soak
def test_a_slow_pace_is_remembered_and_sent(player, server):
    player.open(server.url)
    for pace, clock in {"7 days a move": {"turn": 604800}, "No time limit": None}.items():
        player.choose(pace=pace)
        player.page.reload()
        expect(player.radio(pace)).to_be_checked()
        settings = invited_to(player, server)
        assert (settings["correspondence"], settings["clock"]) == (True, clock)
        player.open(server.url)

    player.choose(pace="Live")
    settings = invited_to(player, server)
    assert (settings.get("correspondence"), settings["clock"]) == (None, None)


@pytest.mark.parametrize(
    ("saved", "shown", "clock"),
    [
        ({"clock": "15+1"}, "15 sec, +1 a move", {"total": 15, "increment": 1}),
        ({"clock": "custom", "seconds": " 45 "}, "45 sec a move", {"turn": 45}),
        ({"clock": "custom", "seconds": "259200"}, "3 days a move", {"turn": 259200}),
        ({"clock": "custom", "seconds": "604801"}, "Live", None),
        ({"clock": "constructor"}, "Live", None),
    ],
)
def test_a_clock_that_an_earlier_release_saved_is_still_live(player, server, saved, shown, clock):
    save_as_released(player.open(server.url), **saved)
    player.choose(sides="Swap each round")
    player.page.reload()

    expect(player.radio(shown)).to_be_checked()
    expect(player.page.get_by_role("textbox")).to_have_count(0)
    settings = invited_to(player, server)
    assert (settings.get("correspondence"), settings["clock"]) == (None, clock)


@pytest.mark.soak
def test_sides_swap_and_the_score_follows_the_players(players, server):
    host, friend = players.new().open(server.url), players.new()
    host.choose(sides="Swap each round")
    friend.open(host.invite())
    take_turns(host, friend, X_WINS)

    press_play_again_at_once(host, friend)

    expect(host.toast).to_have_text("New round: you play O")
    host.sees_score({"You (O)": 1, "Draws": 0, "Opponent (X)": 0})
    friend.tap(4)
    host.sees_board("... .X. ...")
    expect(host.note).to_have_text("Round 2")


@pytest.mark.soak
def test_a_player_who_does_not_move_loses_on_time(player, server):
    save_as_released(player.open(server.url), clock="custom", seconds="2")

    server.program().sit("join", token=token_of(player.invite()))

    player.sees_status("Opponent wins")
    expect(player.note).to_have_text("You ran out of time")
    expect(clock_of(player, "X")).to_have_text("0:00")
    expect(clock_of(player, "O")).to_have_text("0:02")
    player.inspect()


@pytest.mark.parametrize("skew", [-600, 600], ids=["slow", "fast"])
@pytest.mark.soak
def test_clocks_are_right_on_a_device_that_is_ten_minutes_off(player, server, skew):
    player.page.clock.install(time=time.time() + skew)
    player.open(server.url).choose(clock="1 min, +2 a move")
    opponent = server.program().sit("join", token=token_of(player.invite()))
    expect(clock_of(player, "X")).to_have_text(re.compile(r"0:5\d"))
    expect(clock_of(player, "O")).to_have_text("1:00")

    player.page.clock.set_system_time(time.time() - skew)
    player.tap(4)
    left = math.ceil(opponent.until("move")["clock"]["X"])
    expect(clock_of(player, "X")).to_have_text(f"{left // 60}:{left % 60:02}")
    expect(clock_of(player, "O")).to_have_text(re.compile(r"0:5\d"))


def test_only_the_server_calls_time(player, server):
    def drop_sync(page):  # Its answer would put the page's clock right.
        to_server = page.connect_to_server()
        page.on_message(lambda text: '"sync"' in text or to_server.send(text))

    player.page.route_web_socket("**/ws", drop_sync)
    player.stop_time().open(server.url).choose(clock="1 min, +2 a move")
    opponent = server.program().sit("join", token=token_of(player.invite()))
    player.sees_status("Your turn")

    player.page.clock.fast_forward("02:00")

    expect(clock_of(player, "X")).to_have_text("0:00")
    player.tap(4)
    opponent.until("move", cell=4)
    expect(clock_of(player, "X")).not_to_have_text("0:00")
