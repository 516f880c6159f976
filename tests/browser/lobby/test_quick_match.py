"""One button finds an opponent."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import press_play_again_at_once, take_turns
from tests.harness.match import X_WINS
from tests.harness.waiting import wait_until

SEARCHING = "Looking for an opponent…"


def search(player, url):
    player.open(url).press("Quick Match")
    expect(player.page.get_by_text(SEARCHING)).to_be_visible()


def rated_pair(players, server, names):
    """Two accounts at the start of a quick match: X, then O."""
    pair = [players.new().sign_up(server, name) for name in names]
    search(pair[0], server.url)
    pair[1].open(server.url).press("Quick Match")
    for player in pair:
        player.sees_heading("Rated game")
    return by_mark(pair)


def by_mark(pair):
    return sorted(pair, key=lambda player: "(O)" in own_label(player))


def own_label(player):
    return player.page.locator(".tally dt").first.text_content()


@pytest.mark.soak
def test_a_quick_match_changes_both_ratings_and_the_leaderboard(players, serve):
    server = serve()
    x, o = rated_pair(players, server, ("Ada", "Bo"))
    winner, loser = (own_label(player).split()[0] for player in (x, o))
    expect(x.page.get_by_role("timer")).to_have_count(2)

    take_turns(x, o, X_WINS)

    ratings = ["1662 \u2066+162\u2069", "1338 \u2066\N{MINUS SIGN}162\u2069"]
    expect(x.page.locator(".rated")).to_have_text(ratings)
    expect(o.page.locator(".rated")).to_have_text(ratings[::-1])
    expect(o.announcements).to_contain_text("Your rating is now 1338, down 162.")
    x.inspect()
    x.press("Review")
    x.page.wait_for_url(re.compile(r"/replay/[0-9a-f]{24}$"))
    o.open(server.url).press("Leaderboard")
    expect(o.page.locator("tbody tr")).to_have_text(
        [re.compile(f"{winner}.*1662"), re.compile(f"{loser}.*1338")]
    )


@pytest.mark.soak
def test_a_rated_rematch_needs_both_and_makes_exactly_one_round(players, server):
    x, o = rated_pair(players, server, ("Remy", "Mattie"))
    take_turns(x, o, X_WINS)

    x.press("Play Again")
    expect(x.control("Offered")).to_be_disabled()
    o.page.reload()
    expect(o.note).to_have_text("Opponent wants a rematch")
    o.sees_board("XXX OO. ...")
    o.press("Accept")
    for player in (x, o):
        expect(player.note).to_have_text("Round 2")

    x, o = by_mark([x, o])
    take_turns(x, o, X_WINS)
    press_play_again_at_once(x, o)
    for player in (x, o):
        expect(player.note).to_have_text("Round 3")
    x, o = by_mark([x, o])
    x.tap(4)
    o.sees_board("... .X. ...")
    expect(o.note).to_have_text("Round 3")


def test_a_lone_search_offers_other_games_and_cancel_leaves_the_queue(player, server):
    search(player.stop_time(), server.url)
    expect(player.control("Play vs CPU")).to_have_count(0)

    player.page.clock.run_for(12_000)
    expect(player.control("Play vs CPU")).to_be_visible()
    expect(player.control("New Online Game")).to_be_visible()
    assert len(server.sql("SELECT * FROM seekers")) == 1
    player.page.clock.resume()
    player.inspect()

    player.press("Cancel")
    player.sees_heading("Noughts")
    wait_until(lambda: server.sql("SELECT * FROM seekers") == [])


def test_the_search_is_taken_up_again_after_a_drop(player, relay):
    search(player, relay.url)

    relay.cut()
    expect(player.page.get_by_text("reach the server")).to_be_visible()
    relay.restore()

    expect(player.page.get_by_text(SEARCHING)).to_be_visible()


@pytest.mark.soak
def test_the_search_goes_on_when_the_opponent_never_arrives(player, server):
    sockets = []
    player.page.route_web_socket("**/ws", lambda s: sockets.append(s) or s.connect_to_server())
    search(player, server.url)
    no_show = server.visitor().socket()
    no_show.send("seek")
    player.page.wait_for_url(f"**/?token={no_show.until('matched')['token']}")
    player.page.reload()
    player.sees_heading("Opponent found. Starting…")

    # What the server says when its wait runs out, which would take this test 15 seconds.
    sockets[-1].send(json.dumps({"type": "error", "code": "expired", "message": ""}))

    expect(player.toast).to_contain_text("Looking again")
    expect(player.page.get_by_text(SEARCHING)).to_be_visible()
    assert player.page.url == f"{server.url}/quick"


@pytest.mark.soak
def test_a_second_tab_takes_over_the_search(players, player, server):
    search(player, server.url)
    second = players.new_tab(player)

    search(second, server.url)
    player.sees_heading("Searching in another tab")
    player.press("Search Here Instead")

    second.sees_heading("Searching in another tab")
    expect(player.page.get_by_text(SEARCHING)).to_be_visible()
