"""The sound and vibration of a game, the switch that mutes them, and the count of waiting games."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import borrow_cookies, exchange, face_program
from tests.harness.match import Match
from tests.harness.waiting import wait_until

RECORD_ALERTS = """{
  Object.assign(window, { notes: [], vibrations: [], badge: null });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    notes.push(Math.round(this.frequency.value));
    start.call(this, when);
  };
  navigator.vibrate = (pattern) => vibrations.push(pattern);
  navigator.setAppBadge = async (count) => (window.badge = count);
}"""

START, TURN, WON = [523, 784], [659], [523, 659, 784, 1047]


def has_heard(player, *alerts):
    """These alerts, each with its vibration, are all that the page has played."""
    notes = [note for alert in alerts for note in alert]
    wait_until(lambda: len(player.page.evaluate("notes")) >= len(notes))
    assert player.page.evaluate("[notes, vibrations.length]") == [notes, len(alerts)]


def sees_count(player, count):
    expect(player.page).to_have_title(re.compile(rf"^\({count}\) \w" if count else r"^\w"))
    assert player.page.evaluate("badge") == count


def test_the_start_a_turn_and_the_result_sound_unless_muted(player, server):
    player.context.add_init_script(RECORD_ALERTS)
    opponent = face_program(player, server)
    has_heard(player, START)
    exchange(player, 0, opponent, 3)
    has_heard(player, START, TURN)

    player.press("More")
    player.press("Alerts")
    switch = player.page.get_by_role("switch", name="Mute reactions and sounds")
    switch.check()
    player.inspect()
    player.press("Close")
    exchange(player, 1, opponent, 4)

    player.press("React")  # The tray has the same switch.
    expect(switch).to_be_checked()
    switch.press("Enter")
    player.page.keyboard.press("Escape")
    player.tap(2)
    has_heard(player, START, TURN, WON)


@pytest.mark.soak
def test_every_tab_counts_the_waiting_games_until_their_player_signs_out(players, player, server):
    me = server.account()
    first, second, not_mine = (Match(me, server.visitor(), correspondence=True) for _ in range(3))
    not_mine.play(4)
    player.context.add_init_script(RECORD_ALERTS)
    sees_count(borrow_cookies(player, me, server).open(server.url), 2)
    elsewhere = players.new_tab(player).open(f"{server.url}/account")
    sees_count(elsewhere, 2)

    player.open(f"{server.url}/?token={first.token}").tap(4)
    sees_count(player, 1)
    sees_count(elsewhere, 1)

    second.play(0)
    elsewhere.page.reload()  # A screen that lists no games asks for itself.
    sees_count(elsewhere, 0)
    first.o.send("move", cell=0)
    sees_count(elsewhere, 1)

    elsewhere.press("Sign Out")
    sees_count(elsewhere, 0)
    sees_count(player, 0)
