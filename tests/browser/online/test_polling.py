"""Play on a network that blocks WebSockets."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.browser.blocking_proxy import BlockingProxy
from tests.browser.player import exchange, face_program, start_game, take_turns
from tests.browser.tournaments.test_tournaments import UNHURRIED, sees_outlook
from tests.harness.match import X_WINS
from tests.harness.tournament import Tournament
from tests.harness.waiting import wait_until

SAVED = "localStorage.getItem('noughts:polling')"


@pytest.fixture
def behind(players):
    """Starts a proxy in front of some nodes."""
    players.expect_network_failures()
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(closing(BlockingProxy(*arguments)))


@pytest.mark.soak
@pytest.mark.parametrize("upgrades", ["refused", "hung"])
def test_a_game_and_a_match_outlive_a_restart_of_two_nodes(upgrades, nodes, behind, players):
    both = nodes(2)
    proxy = behind(upgrades, *both)
    x, o = players.new(), players.new()
    start_game(x, o, proxy.url)
    take_turns(x, o, (0, 3))
    x.sees_status("Your turn")

    both[0].kill()
    both[1].stop()
    expect(x.note).to_contain_text("Connection lost")
    x.tap(1)
    for node in both:
        node.start()
    take_turns(o, x, (4, 2))
    x.sees_status("You win!")
    o.sees_board("XXX OO. ...")

    cup = Tournament(both[0].program(), "Ada", "Bo", bestOf=1, settings=UNHURRIED)
    (match,) = cup.do("start")["matches"]
    for player, name in zip((x, o), match["players"], strict=True):
        player.open(f"{proxy.url}/t/{cup.code}#key={cup.keys[name]}")
    take_turns(x, o, X_WINS)
    sees_outlook(o, "You finished 2nd")
    assert {path for path in proxy.paths if "/api/connection" in path} == {
        f"/api/connection{tail}" for tail in ("", "/send", "/receive")
    }


def test_a_hung_upgrade_is_given_up_within_five_seconds_and_only_once(behind, player, server):
    proxy = behind("hung", server)
    host = server.program()
    created = host.create_game()
    opponent = host.sit("host", gameId=created["id"])
    player.stop_time().open(f"{proxy.url}/?token={created['token']}")
    wait_until(lambda: "/ws" in proxy.paths)
    player.page.clock.run_for(4000)
    player.sees_status("Opponent's turn")

    player.page.reload()  # The clock is still stopped, so nothing can time out.
    player.sees_status("Opponent's turn")
    opponent.state()
    player.page.goto("about:blank")
    wait_until(lambda: not opponent.state()["players"]["O"]["online"])


def test_a_socket_that_opens_and_carries_nothing_is_given_up_too(player, server):
    player.page.route_web_socket("**/ws", lambda _: None)
    opponent = face_program(player, server)
    exchange(player, 4, opponent, 0)
    assert player.page.evaluate(SAVED) == "true"


def test_on_a_better_network_the_page_returns_to_a_socket_unnoticed(player, server):
    player.open(server.url).page.evaluate("localStorage.setItem('noughts:polling', true)")
    host = server.program()
    created = host.create_game(sides="guest")
    opponent = host.sit("host", gameId=created["id"])
    with player.page.expect_response(lambda response: response.request.method == "DELETE"):
        player.open(f"{server.url}/?token={created['token']}")
    assert player.page.evaluate(SAVED) in (None, "null")
    player.tap(4)
    heard = [opponent.receive()]
    while heard[-1]["type"] != "move":
        heard.append(opponent.receive())
    assert not [one for one in heard if one["type"] == "presence" and not one["online"]]
