"""Whole games in a browser, through the proxy configurations that we ship."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import noughts
from tests.browser.chromium import PLAIN_HTTP_HOST as SITE
from tests.browser.player import start_game, take_turns, token_of
from tests.harness.proxies import BEHIND_PROXY, Caddy, Nginx
from tests.harness.server import NOUGHTS

pytestmark = pytest.mark.soak


@pytest.fixture
def nginx(tmp_path_factory):
    with Nginx(tmp_path_factory.mktemp("nginx"), host=SITE) as proxy:
        yield proxy


@pytest.fixture
def caddy(tmp_path_factory):
    with Caddy(tmp_path_factory.mktemp("caddy"), scheme="https", host=SITE) as proxy:
        yield proxy


def test_invite_play_and_reload_work_through_nginx_under_a_prefix(nginx, serve, players):
    server = serve(*BEHIND_PROXY, "--public-url", nginx.url)
    nginx.start(server)
    x, o = players.new(), players.new()
    link = start_game(x, o, nginx.url.removesuffix("/"))  # as people type it
    assert link == f"{nginx.origin}/games/ttt/?token={token_of(link)}"

    take_turns(x, o, (0, 3))
    for player in (x, o):
        player.sees_board("X.. O.. ...")
        player.page.reload()
        player.sees_board("X.. O.. ...")
    take_turns(x, o, (1, 4, 2))
    x.sees_status("You win!")
    o.sees_board("XXX OO. ...")

    assert x.page.url == o.page.url == link
    assert token_of(link) not in nginx.log
    assert "WARNING" not in server.log  # It found nothing in the set-up to mend.


def test_a_game_through_caddy_over_https_outlives_a_rolling_restart(caddy, nodes, players):
    first, second = nodes(2, *BEHIND_PROXY)
    caddy.start(first, second)
    x, o = (players.new(ignore_https_errors=True) for _ in range(2))
    link = start_game(x, o, caddy.url)
    assert link.startswith(f"https://{SITE}:{caddy.port}/?token=")
    for player in (x, o):
        assert {cookie["secure"] for cookie in player.context.cookies()} == {True}
    x.tap(0)
    o.sees_board("X.. ... ...")

    # Each node is the only one alive for two moves, so each of them serves both players.
    assert first.stop() == 0
    take_turns(o, x, (3, 1))
    o.sees_board("XX. O.. ...")
    first.start()
    assert second.stop() == 0
    take_turns(o, x, (4, 8))
    o.sees_board("XX. OO. ..X")
    second.start()

    o.tap(5)
    o.sees_status("You win!")
    x.sees_board("XX. OOO ..X")
    assert "WARNING" not in first.log + second.log
    # `players` now fails the test if either browser saw so much as one request fail.


def test_one_reload_after_an_upgrade_brings_the_new_client_in_the_same_seat(
    nginx, serve, players, tmp_path
):
    players.expect_network_failures()
    server = serve(*BEHIND_PROXY, "--public-url", nginx.url)
    nginx.start(server)
    x, o = players.new(), players.new()
    start_game(x, o, nginx.url)
    take_turns(x, o, (0, 3))
    x.sees_status("Your turn")

    server.stop()
    server.command = next_release(tmp_path)
    server.start()
    x.tap(1)
    o.sees_board("XX. O.. ...")
    root = o.page.locator("html")
    expect(root).not_to_have_attribute("data-release", "next")

    o.page.reload()
    expect(root).to_have_attribute("data-release", "next")
    expect(root).to_have_css("--release", "next")
    o.sees_status("Your turn")
    o.tap(4)
    x.sees_board("XX. OO. ...")


def next_release(folder):
    """The command that runs a copy of Noughts whose script and style are marked."""
    package = shutil.copytree(Path(noughts.__file__).parent, folder / "noughts")
    additions = {
        # A module deep among the imports, which a reload would gladly take from the cache.
        "js/net/socket/connection.js": 'document.documentElement.dataset.release = "next";',
        "css/base/theme.css": ":root { --release: next; }",
    }
    for name, addition in additions.items():
        with (package / "static" / name).open("a") as file:
            file.write(addition)
    return ("env", f"PYTHONPATH={folder}", *NOUGHTS)
