"""How a link gets from one person to another, and what it opens."""

import io

import pytest
import segno
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.chromium import PLAIN_HTTP_HOST
from tests.browser.player import exchange, face_program, take_turns, token_of
from tests.browser.relay import Relay
from tests.harness.match import X_WINS, Match


def scan(player):
    picture = player.page.get_by_role("img", name="QR code").screenshot()
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text


def test_the_link_can_be_copied_shared_and_scanned(players, server):
    host = players.new(permissions=["clipboard-read", "clipboard-write"])
    host.page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    link = host.open(server.url).invite()

    assert link == host.page.url == f"{server.url}/?token={token_of(link)}"
    assert scan(host) == link
    host.press("Share")
    assert host.page.evaluate("shared.url") == link
    host.press("Copy Link")
    expect(host.page.get_by_text("Link copied")).to_be_visible()
    assert host.page.evaluate("navigator.clipboard.readText()") == link


def test_on_plain_http_the_link_is_copied_or_else_shown_selected(player, server):
    link = player.open(f"http://{PLAIN_HTTP_HOST}:{server.port}").invite()
    assert player.page.evaluate("navigator.clipboard") is None
    selection = "getSelection().toString()"
    player.page.evaluate(f"addEventListener('copy', () => {{ window.copied = {selection}; }})")

    player.press("Copy Link")
    expect(player.page.get_by_text("Link copied")).to_be_visible()
    assert player.page.evaluate("copied") == link

    player.page.evaluate("getSelection().empty(); document.execCommand = () => false")
    player.press("Copy Link")
    expect(player.page.get_by_text("Link selected")).to_be_visible()
    assert player.page.evaluate(selection) == link


def test_a_host_on_localhost_is_offered_the_lan_link_and_its_qr_code(player, server):
    # Test servers listen on loopback only, so the answer of one on a LAN is stood in for.
    lan_link = f"http://{PLAIN_HTTP_HOST}:3000/?token={'a' * 32}"
    qr = ["".join(map(str, row)) for row in segno.make_qr(lan_link).matrix]
    answer = {"link": f"http://localhost:3000/?token={'a' * 32}", "lanLink": lan_link, "qr": qr}
    player.page.route("**/links", lambda route: route.fulfill(json=answer))

    assert player.open(server.url).invite() == answer["link"]
    expect(player.page.get_by_role("textbox", name="on this network")).to_have_value(lan_link)
    assert scan(player) == lan_link
    player.audit()


@pytest.mark.soak
def test_a_friend_who_arrives_while_the_host_is_away_waits_with_no_countdown(players, server):
    host, friend = players.new(), players.new()
    link = host.open(server.url).invite()
    host.press("Back to Menu")
    expect(host.page.get_by_role("link", name="Invite not accepted yet")).to_be_visible()

    friend.open(link)
    expect(friend.note).to_have_text("Your opponent is away. The game starts when they return.")
    expect(friend.cells.first).to_be_disabled()

    host.page.reload()
    host.page.get_by_role("link", name="Ready to start").click()
    expect(friend.toast).to_have_text("Game on!")
    host.tap(4)
    friend.sees_board("... .X. ...")


@pytest.mark.soak
def test_a_link_survives_what_chat_apps_do_to_it(player, server):
    manglings = [
        "token={0}.",
        "token={0})",
        "token={0}&fbclid=Ab1",
        "a=b&TOKEN={1}",
        "token=%20{0}",
    ]
    for mangling in manglings:
        token = server.program().create_game()["token"]
        player.open(f"{server.url}/?{mangling.format(token, token.upper())}")
        player.sees_score({"You (O)": 0, "Draws": 0, "Opponent (X)": 0})
        assert player.page.url == f"{server.url}/?token={token}"


@pytest.mark.soak
def test_two_tabs_of_one_browser_play_each_other_and_keep_their_seats(players, server):
    x = players.new()
    link = x.open(server.url).invite()
    o = players.new_tab(x).open(link)
    o.sees_heading("This is your own invite")
    o.audit()

    o.press("Play O in This Tab")
    take_turns(x, o, X_WINS[:2])
    x.sees_status("Your turn")
    for tab in (x, o):
        tab.page.reload()
    take_turns(x, o, X_WINS[2:])

    x.sees_status("You win!")
    o.sees_status("Opponent wins")


@pytest.mark.soak
def test_the_host_can_go_back_to_their_seat_in_a_second_tab(players, server):
    first = players.new()
    link = first.open(server.url).invite()
    second = players.new_tab(first).open(link)

    second.press("Back to My Seat")
    second.page.reload()
    second.sees_heading("Invite a friend")

    server.program().sit("join", token=token_of(link))
    second.tap(4)
    first.sees_board("... .X. ...")


def test_the_choice_of_seat_goes_away_when_a_friend_joins(player, server):
    link = player.open(server.url).invite()
    player.page.evaluate("sessionStorage.clear()")
    player.page.reload()
    player.sees_heading("This is your own invite")

    server.program().sit("join", token=token_of(link))

    player.sees_status("Your turn")


@pytest.mark.soak
def test_a_private_link_takes_the_seat_to_another_browser(players, server):
    in_app, real = players.new(), players.new()
    opponent = face_program(in_app, server)
    exchange(in_app, 4, opponent, 0)

    in_app.press("More")
    in_app.press("Continue on another device")
    private = scan(in_app)
    expect(in_app.page.get_by_label("Private link")).to_have_value(private)
    real.open(private).sees_board("O.. .X. ...")
    in_app.page.close()

    link, _, key = private.partition("#key=")
    assert key
    assert real.page.url == link
    later = players.new_tab(real).open(link)
    exchange(later, 8, opponent, 2)


def test_a_wrong_key_does_not_spoil_the_link(player, server):
    link = server.program().create_game()["link"]
    player.open(f"{link}#key={'0' * 32}").sees_heading("Game not found")
    player.page.reload()
    player.sees_heading("Online game")


def test_a_cancelled_invite_is_gone_from_the_menu_and_says_so(player, server):
    link = player.open(server.url).invite()

    player.press("Cancel invite")

    expect(player.page.get_by_text("Unfinished games will wait for you here.")).to_be_visible()
    player.open(link).sees_heading("This game has expired")


def test_a_full_game_with_no_spectators_says_so_and_offers_a_new_one(player, server):
    match = Match(server.visitor(), server.visitor(), spectators=False)
    player.open(f"{server.url}/?token={match.token}").sees_heading("This game is full")
    assert token_of(player.invite()) != match.token


@pytest.mark.parametrize(
    ("path", "heading"),
    [
        (f"/?token={'0' * 32}", "Game not found"),
        ("/?token=<b>", "Game not found"),
        ("/?token=", "Game not found"),
        ("/no/such/page", "Page not found"),
    ],
)
def test_an_address_that_leads_nowhere_says_so(player, server, path, heading):
    player.open(server.url + path).sees_heading(heading)
    player.press("Back to Menu")
    player.sees_heading("Noughts")
    assert player.page.url == f"{server.url}/"


def test_a_full_server_says_so(players, player, serve):
    players.expect_network_failures()
    server = serve("--max-games", "1")
    server.program().create_game()

    player.open(server.url).press("New Online Game")

    expect(player.toast).to_contain_text("This server holds as many games as it may")
    expect(player.control("New Online Game")).to_be_enabled()


@pytest.mark.soak
def test_the_app_works_under_a_path_prefix(player, server, request):
    proxy = Relay(server.port, prefix="/games/ttt")
    request.addfinalizer(proxy.close)
    urls = []
    player.page.on("request", lambda sent: urls.append(sent.url))

    opponent = face_program(player, server, f"{proxy.url}/")
    player.page.reload()
    exchange(player, 4, opponent, 0)
    player.page.go_back()
    player.press("Leave")
    player.press("Play vs CPU")
    player.sees_status("Your turn")

    urls += [socket.url.replace("ws", "http", 1) for socket in player.sockets]
    assert [url for url in urls if not url.startswith(f"{proxy.url}/")] == []
