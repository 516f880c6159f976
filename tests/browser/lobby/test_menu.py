"""The menu keeps the player's games, rooms and challenges within reach and up to date."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import borrow_cookies, typeset
from tests.harness.match import Match

DAY = 86400

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

COUNT_POLLS = """{
  const send = fetch;
  window.polls = 0;
  window.fetch = (url, options) => {
    if (`${url}`.endsWith("overview")) window.polls++;
    return send(url, options);
  };
}"""


def rows(player):
    return player.page.get_by_role("region", name="Your games").get_by_role("listitem")


def sees_rows(player, *patterns):
    expect(rows(player)).to_have_text([re.compile(typeset(pattern)) for pattern in patterns])


def slow_game(host, friend, days):
    return Match(host, friend, correspondence=True, clock={"turn": days * DAY})


def test_games_update_in_view_but_not_under_a_finger_or_while_hidden(player, server):
    me, ann, ben = server.account(), server.account(), server.account()
    week, day = slow_game(me, ann, days=7), slow_game(ben, me, days=1)
    player.context.add_init_script(COUNT_POLLS)
    page = borrow_cookies(player, me, server).stop_time().open(server.url).page
    sees_rows(player, f"{ann.name}Your turn.*6d 23h left", f"{ben.name}Opponent's turn")
    expect(page).to_have_title("(1) Noughts")

    rows(player).first.get_by_role("link").focus()
    rows(player).first.hover()
    page.mouse.down()
    day.play(4)
    page.clock.run_for(2000)
    expect(player.control("2 games are waiting for you")).to_be_visible()
    sees_rows(player, f"{ann.name}Your turn", f"{ben.name}Opponent's turn")

    page.mouse.move(0, 0)
    page.mouse.up()
    page.clock.run_for(1500)
    sees_rows(player, f"{ben.name}Your turn.*23h 59m left", f"{ann.name}Your turn")
    expect(rows(player).last.get_by_role("link")).to_be_focused()

    page.evaluate(SET_HIDDEN, True)
    polls = page.evaluate("polls")
    week.play(4)
    page.clock.run_for(20_000)
    assert page.evaluate("polls") == polls
    page.evaluate(SET_HIDDEN, False)
    sees_rows(player, f"{ben.name}Your turn", f"{ann.name}Opponent's turn")

    player.press("1 game is waiting for you")
    expect(rows(player).first).to_be_in_viewport()
    rows(player).first.get_by_role("link").click()
    player.sees_board("... .X. ...")


@pytest.mark.soak
def test_a_finished_series_a_challenge_and_a_room_are_within_reach(player, server):
    me, rival = server.account(), server.account()
    Match(me, rival).finish()
    room = f"Club of {me.name}"
    me.sit("join", room=room)
    assert rival.request("POST", "/api/challenges", {"name": me.name}).status == 201
    borrow_cookies(player, me, server).open(server.url)

    sees_rows(player, f"{room}Waiting for an opponent", f"{rival.name}You won · Classic · 1.0")
    expect(player.control("1 challenge is waiting for you")).to_be_visible()
    expect(player.control("Accept")).to_be_visible()
    expect(player.page.locator(".opponents li")).to_contain_text(rival.name)
    player.inspect()

    player.press("Close room")
    player.answer("Close this room?", "Close Room")
    sees_rows(player, "You won")
    assert me.get("/api/me/overview")["rooms"] == []

    player.press("Alerts")
    expect(player.dialog.get_by_role("switch").first).to_be_visible()
    player.page.keyboard.press("Escape")
    rows(player).get_by_role("link").click()
    player.sees_status("You win!")


def test_a_game_against_the_cpu_shows_no_score_and_outlasts_an_outage(players, player, server):
    me = server.visitor()
    socket = me.sit("host", gameId=me.create_game(cpu="easy")["id"])
    for kind, answer in (("resign", "end"), ("new-round", "new-round")):
        socket.send(kind)
        socket.until(answer)
    assert me.get("/api/me/overview")["games"][0]["score"]["O"] == 1
    borrow_cookies(player, me, server).open(server.url)
    sees_rows(player, r"CPU \(Easy\)Your turn · Classicjust now$")

    players.expect_network_failures()
    player.page.route("**/overview", lambda route: route.abort())
    warning = player.page.get_by_text("These may be out of date")
    expect(warning).to_be_visible()
    sees_rows(player, "CPU")
    player.page.unroute("**/overview")
    expect(warning).to_have_count(0)


def test_the_ways_to_start_need_no_scrolling_on_a_short_phone_or_a_desktop(players, server):
    player = players.new(viewport={"width": 320, "height": 568}).open(server.url)
    pictures = player.page.get_by_role("radiogroup", name="Variant").get_by_role("radio")
    expect(pictures).to_have_count(6)
    leading = [*pictures.all(), player.control("New Online Game"), player.control("Play vs CPU")]
    for control in leading:
        expect(control).to_be_in_viewport(ratio=1)

    player.page.set_viewport_size({"width": 1280, "height": 720})
    for part in (*leading, player.page.get_by_role("region", name="Your games")):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_round_that_nobody_won_is_not_called_lost(player, serve):
    server = serve("--grace", "0")
    match = Match(server.visitor(), server.visitor())
    match.o.drop()
    match.x.until("opponent-left")

    borrow_cookies(player, match.host, server).open(server.url)

    sees_rows(player, "AnonymousNo result")
