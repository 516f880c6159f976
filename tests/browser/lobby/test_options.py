"""What the maker of a game may choose: sides, a clock and spectators."""

import math
import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.player import press_play_again_at_once, take_turns, token_of
from tests.harness.match import X_WINS


def clock_of(player, mark):
    return player.page.get_by_role("timer", name=f"Time left for {mark}")


def test_options_are_folded_remembered_and_sent(player, server):
    player.open(server.url)
    expect(player.page.get_by_label("Sides")).to_be_hidden()
    player.choose(sides="Random sides", clock="1 min, +2 a move", spectators="No spectators")

    player.page.reload()
    expect(player.page.get_by_label("Sides")).to_be_hidden()
    expect(player.page.locator("summary").last).to_contain_text("1 min, +2 a move · Random sides")
    friend = server.program().sit("join", token=token_of(player.invite()))

    assert friend.joined["settings"] == {
        "variant": "classic",
        **dict.fromkeys(("rows", "columns", "line", "cpu")),
        "sides": "random",
        "clock": {"total": 60, "increment": 2},
        "spectators": False,
    }


def test_a_bad_clock_is_refused_by_name_and_the_form_keeps_its_values(player, server):
    player.open(server.url).choose(sides="Swap each round", clock="Custom…")
    seconds = player.page.get_by_label("Seconds a move")

    for typed in ("0", "", "1.5", "604801"):
        seconds.fill(typed)
        player.page.get_by_text("Game options").click()
        player.press("New Online Game")
        expect(seconds).to_have_accessible_description(re.compile("^Seconds a move must be"))
        expect(player.page.get_by_text("must be a whole number")).to_be_in_viewport()
        expect(seconds).to_be_focused()
        expect(seconds).to_have_value(typed)

    seconds.fill("45")
    settings = server.program().sit("join", token=token_of(player.invite())).joined["settings"]
    assert (settings["sides"], settings["clock"]) == ("alternate", {"turn": 45})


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


def test_a_player_who_does_not_move_loses_on_time(player, server):
    player.open(server.url).choose(clock="Custom…")
    player.page.get_by_label("Seconds a move").fill("2")

    server.program().sit("join", token=token_of(player.invite()))

    player.sees_status("Opponent wins")
    expect(player.note).to_have_text("You ran out of time")
    expect(clock_of(player, "X")).to_have_text("0:00")
    expect(clock_of(player, "O")).to_have_text("0:02")
    player.inspect()


@pytest.mark.parametrize("skew", [-600, 600], ids=["slow", "fast"])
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
