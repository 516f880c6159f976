"""Games by correspondence, in which being away is normal."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import borrow_cookies, token_of, typeset
from tests.harness.match import X_WINS, Match

DAY = 86400
SAVED = "Move saved. You can close this page."
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def open_slow_game(player, server, url=None, **settings):
    """The browser takes X's seat in a new slow game."""
    match = Match(server.visitor(), server.visitor(), correspondence=True, **settings)
    match.x.drop()
    borrow_cookies(player, match.host, server).open(f"{url or server.url}/?token={match.token}")
    player.sees_status("Your turn")
    return match


def record_sent(player):
    """A list of the messages that the page sends from now on, on its later sockets."""
    sent = []
    player.page.on(
        "websocket", lambda socket: socket.on("framesent", lambda t: sent.append(json.loads(t)))
    )
    return sent


@pytest.mark.soak
def test_the_invite_states_its_terms_to_the_host_in_the_shared_text_and_to_the_friend(
    players, server
):
    host, friend = players.new(), players.new()
    host.page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    host.open(server.url).choose_variant("Misère")
    host.choose(pace="3 days a move", sides="Swap each round")
    link = host.invite()

    expect(host.page.get_by_text("Share the link and go.")).to_be_visible()
    terms = ["Misère", "3 days a move", "You play X, then sides swap"]
    expect(host.page.locator(".terms li")).to_have_text(terms)
    host.press("Share")
    terms[-1] = "You play O, then sides swap"
    shared = host.page.evaluate("shared.text").replace("\N{NO-BREAK SPACE}", " ")
    assert shared == f"Play tic-tac-toe with me. {' · '.join(terms)}"
    host.page.close()

    friend.open(link).sees_status("Opponent's turn")
    expect(friend.page.locator("hgroup p, .terms-line:visible")).to_have_text(
        [terms[0], " · ".join(terms[1:])]
    )
    expect(friend.page.locator(".push-offer")).to_be_visible()
    expect(friend.note).to_have_text("You can close this page.")
    friend.inspect()


def test_nobody_is_called_away_and_the_menu_asks_nothing_and_gives_nothing_up(player, server):
    sent = record_sent(player)
    match = open_slow_game(player, server, clock={"turn": 7 * DAY})
    match.o.drop()

    player.tap(4)
    expect(player.note).to_have_text(SAVED)
    expect(player.announcements).to_contain_text(SAVED)
    player.press("Back to Menu")

    player.sees_heading("Noughts")
    assert "away" not in player.announcements.text_content()
    assert [message["type"] for message in sent] == ["join", "move"]
    assert match.friend.sit("join", token=match.token).joined["status"] == "playing"


def test_a_move_that_is_not_stored_holds_the_player_until_it_is(player, server, relay):
    match = open_slow_game(player, server, relay.url)
    relay.cut()
    player.tap(4)
    expect(player.note).to_contain_text(typeset("Your move isn't saved yet."))

    player.page.once("dialog", lambda question: question.dismiss())
    with player.page.expect_event("dialog", lambda question: question.type == "beforeunload"):
        player.page.close(run_before_unload=True)
    player.press("Back to Menu")
    player.answer(typeset("Your move isn't saved yet"), "Stay")
    player.page.go_back()
    expect(player.dialog).to_have_count(1)
    relay.restore()

    match.o.until("move", cell=4)
    player.sees_heading("Noughts")


def test_play_again_waits_for_an_opponent_who_is_away(player, server):
    match = open_slow_game(player, server)
    match.o.ask("resign")
    match.o.drop()

    player.press("Play Again")
    expect(player.note).to_have_text("Opponent resigned Your offer waits for them. You can go.")
    player.press("Back to Menu")
    player.sees_heading("Noughts")

    back = match.friend.sit("join", token=match.token)
    assert back.joined["offer"] == "X"
    back.send("new-round")
    back.until("new-round")


def test_a_player_can_leave_for_good(player, server):
    match = open_slow_game(player, server)
    player.tap(4)
    match.o.until("move")
    match.o.send("move", cell=0)
    player.sees_board("O.. .X. ...")

    player.press("More")
    player.press("Leave this game")
    player.answer("Leave this game for good?", "Leave")

    player.sees_heading("Noughts")
    match.o.until("end", winner="O", reason="left")


def test_a_long_clock_is_checked_hourly_and_warns_in_its_last_hour(player, server):
    sent = record_sent(player.stop_time())
    open_slow_game(player, server, clock={"turn": 7 * DAY})
    low = player.page.locator(".clock.short")

    player.page.clock.run_for(3000)
    assert {"type": "sync"} not in sent
    assert low.count() == 0
    with player.sockets[0].expect_event("framesent", lambda text: "sync" in text):
        player.page.clock.fast_forward("01:00:00")

    open_slow_game(player, server, clock={"turn": 3500})
    expect(low).to_have_count(1)
    expect(player.announcements).to_contain_text("under an hour left")


def test_the_server_is_told_when_the_page_is_hidden_and_again_on_a_new_socket(
    player, server, relay
):
    sent = record_sent(player)
    match = open_slow_game(player, server, relay.url)

    player.page.evaluate(SET_HIDDEN, True)
    relay.cut()
    expect(player.note).to_contain_text("Connection lost")
    relay.restore()
    expect(player.toast).to_have_text("Back online")
    player.page.evaluate(SET_HIDDEN, False)
    player.tap(4)
    match.o.until("move")

    expect(player.note).to_have_text(SAVED)
    told = [m.get("hidden", "join") for m in sent if m["type"] in ("visibility", "join")]
    assert told == ["join", True, True, "join", False]


@pytest.mark.soak
def test_two_browsers_never_open_together_finish_a_game_and_start_another(players, serve):
    server = serve()
    ada, bo = players.new(), players.new()
    ada.open(server.url).choose(pace="3 days a move")
    link = ada.invite()
    ada.page.close()
    bo.open(link).sees_status("Opponent's turn")
    bo.page.close()

    def come_back(player, entry):
        tab = players.new_tab(player).open(server.url)
        tab.page.get_by_role("link", name=entry).click()
        return tab

    for ply, cell in enumerate(X_WINS):
        if ply == 2:
            server.kill()
            server.start()
        tab = come_back((ada, bo)[ply % 2], "Your turn")
        tab.tap(cell)
        if cell == X_WINS[-1]:
            tab.sees_status("You win!")
        else:
            expect(tab.note).to_have_text(SAVED)
        tab.page.close()

    tab = come_back(bo, "You lost")
    tab.sees_board("XXX OO. ...")
    tab.press("Back to Menu")
    tab.page.get_by_role("button", name="Challenge").click()
    tab.sees_heading("Challenge sent")
    challenge = token_of(tab.page.url)
    tab.page.close()

    tab = come_back(ada, "Accept")
    tab.sees_status("Opponent's turn")
    tab.page.close()
    tab = come_back(bo, "Your turn")
    tab.tap(4)
    expect(tab.note).to_have_text(SAVED)
    assert token_of(tab.page.url) == challenge != token_of(link)
