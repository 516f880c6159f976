"""The app in another site's frame, where a browser gives it no cookies."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.browser.player import token_of
from tests.harness.tournament import Tournament

OWN_TAB = "Open in Its Own Tab"


class FramingPage(BaseHTTPRequestHandler):
    """A page that frames the address in its query."""

    def do_GET(self):
        source = unquote(self.path.partition("?")[2])
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(f'<iframe src="{source}" width="340" height="620"></iframe>'.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def port():
    """The framing page's. At localhost it is another site than the server, and at 127.0.0.1 not."""
    with ThreadingHTTPServer(("127.0.0.1", 0), FramingPage) as site:
        Thread(target=site.serve_forever).start()
        yield site.server_port
        site.shutdown()


def framed(player, site, url):
    player.open(f"{site}/?{url}").origins.clear()
    return player.page.frame_locator("iframe")


def press(frame, name):
    frame.get_by_text(name, exact=True).last.click()


@pytest.mark.soak
def test_a_named_site_frames_what_needs_no_cookies(player, serve, port):
    site = f"http://localhost:{port}"
    server = serve("--embed-origins", site)
    with player.page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        framed(player, f"http://127.0.0.1:{port}", server.url)
    player.errors.clear()

    app = framed(player, site, server.url)
    expect(app.get_by_role("link", name=OWN_TAB)).to_be_visible()
    press(app, "New Online Game")
    link = app.get_by_label("Invite link").input_value()
    friend = server.program().sit("join", token=token_of(link))
    cells = app.get_by_role("gridcell").get_by_role("button")
    cells.nth(4).click()
    friend.until("move", cell=4)
    framed(player, site, link)  # The tab's key brings the seat back.
    friend.send("resign")
    expect(app.locator(".headline")).to_have_text("You win!")
    press(app, "Review")
    expect(app.locator(".sides")).to_be_visible()

    framed(player, site, f"{server.url}/cpu?variant=vanishing")
    cells.nth(4).click()
    # A worker, at low priority, has to start and solve vanishing first.
    expect(app.get_by_role("button", name=": O")).to_be_visible(timeout=60_000)

    cup = Tournament(server.program(), "Bo", bestOf=1)
    framed(player, site, cup.link).get_by_label("Nickname").fill("Ada")
    press(app, "Join")
    expect(app.locator(".entrant-status")).to_be_visible()
    cup.sit(cup.do("start")["matches"][0], "Bo").until("start")
    expect(app.locator(".match-round")).to_be_visible()

    expect(framed(player, site, f"{server.url}/history").locator("h1")).to_contain_text("own tab")
    with player.context.expect_page() as opened:
        press(app, OWN_TAB)
    expect(opened.value.locator("h1")).to_have_text("History")
    player.origins.clear()


def test_a_passphrase_is_asked_only_in_a_frame_that_keeps_cookies(player, serve, port):
    other_site, same_site = f"http://localhost:{port}", f"http://127.0.0.1:{port}"
    server = serve("--embed-origins", f"{other_site},{same_site}", "--passphrase", "blue otter")
    app = framed(player, other_site, server.url)
    expect(app.get_by_role("link", name=OWN_TAB)).to_be_visible()
    expect(app.get_by_label("Passphrase")).to_have_count(0)

    framed(player, same_site, server.url).get_by_label("Passphrase").fill("blue otter")
    press(app, "Continue")
    press(app, "New Online Game")
    expect(app.get_by_label("Invite link")).to_be_visible()
    player.origins.clear()
