"""The app with no server: installed by one visit, and replaced whole by an upgrade."""

import re
import signal

import pytest
from playwright.sync_api import expect

from noughts import languages
from tests.browser.chromium import PLAIN_HTTP_HOST
from tests.browser.player import take_turns, typeset
from tests.browser.site.test_proxies import next_release
from tests.harness.proxies import BEHIND_PROXY, Nginx
from tests.harness.waiting import wait_until

pytestmark = pytest.mark.soak

WORKER_IS_READY = """async () => {
  const { active } = await navigator.serviceWorker.ready;
  while (active.state !== "activated") await new Promise((go) => (active.onstatechange = go));
}"""

FATE_OF_THE_WORKER = """async () => {
  const { installing } = await navigator.serviceWorker.register("service-worker.js");
  await new Promise((go) => (installing.onstatechange = go));
  return installing.state;
}"""

WATCH_FOR_THE_NEXT_WORKER = """
  window.nextWorker = new Promise((go) => (navigator.serviceWorker.oncontrollerchange = go));
"""

STORED_URLS = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
}"""

CAN_PLAY_OFFLINE = "appModule('offline.js').then((module) => module.canPlayOffline())"

SIZE_OF_IMAGE = """async (src) => {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return `${image.naturalWidth}x${image.naturalHeight}`;
}"""


@pytest.fixture
def player(players):
    players.expect_network_failures()
    return players.new(service_workers="allow")


@pytest.fixture
def server(serve):
    """Not the shared one, since these tests stop it."""
    return serve()


def visit(player, url):
    player.open(url).page.evaluate(WORKER_IS_READY)
    # From here on, nothing can come from the browser's ordinary cache by luck.
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def runs_release(player, name):
    root = player.page.locator("html")
    player.sees_heading("Noughts")
    player.page.evaluate("appModule('net/socket/connection.js').then(() => {})")
    assert root.get_attribute("data-release") == name
    expect(root).to_have_css("--release", name or "")


def test_after_one_visit_the_cpu_plays_classic_and_misere_with_the_network_off(
    players, player, server
):
    visit(player, server.url)
    server.stop()
    player.context.set_offline(True)
    player.page.close()

    player = players.new_tab(player).open(server.url)
    player.press("New Online Game")
    expect(player.toast).to_contain_text("Check your connection")
    player.press("Play vs CPU")
    player.page.get_by_label("CPU level").select_option("Master")
    for cell in (0, 1, 3):
        player.tap(cell)
    player.sees_status("CPU wins")
    player.page.reload()
    player.sees_board("XXO XO. O..")

    player.open(f"{server.url}/cpu?variant=misere")
    # A corner loses by force, so the round may be played out by taking whatever is free.
    free = player.page.get_by_role("gridcell").get_by_role("button", disabled=False)
    again = player.control("Play Again")
    while not again.is_visible():
        free.first.click()
        expect(free.or_(again).first).to_be_visible()
    player.sees_status("CPU wins")
    expect(player.page.locator(".winning[data-mark=X]")).not_to_have_count(0)

    player.open(f"{server.url}/replay/0123").sees_heading("Couldn't load this page")


def test_the_chosen_language_alone_is_kept_for_offline(players, server):
    players.expect_network_failures()
    player = players.new(service_workers="allow", locale="de")
    visit(player, server.url)
    stored = player.page.evaluate(STORED_URLS)
    assert [url.partition("/locales/")[2] for url in stored if "/locales/" in url] == ["de.js"]

    player.page.add_init_script(WATCH_FOR_THE_NEXT_WORKER)
    with player.page.expect_event("load"):
        player.page.locator(".language-picker select").select_option("ar")
    player.page.evaluate("nextWorker.then(() => {})")
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    server.stop()
    player.page.reload()
    expect(player.control(languages.translate("ar", "common.newOnlineGame"))).to_be_visible()
    expect(player.page.locator("html")).to_have_attribute("dir", "rtl")


def test_under_a_prefix_a_hung_or_dead_server_is_played_around(player, serve, tmp_path_factory):
    with Nginx(tmp_path_factory.mktemp("nginx")) as nginx:
        server = serve(*BEHIND_PROXY, "--public-url", nginx.url)
        nginx.start(server)
        visit(player, nginx.url)
        assert player.page.evaluate("navigator.serviceWorker.ready.then((r) => r.scope)") == (
            f"{nginx.origin}/games/ttt/"
        )

        server.process.send_signal(signal.SIGSTOP)
        try:
            player.page.reload()
            player.press("Two Players")
            take_turns(player, player, (0, 3, 1))
        finally:
            server.kill()

        player.page.reload()  # The proxy now answers 502.
        take_turns(player, player, (4, 2))
        player.sees_board("XXX OO. ...")


def test_one_reload_brings_an_upgrade_whole_and_then_it_works_offline(
    players, player, server, tmp_path
):
    visit(player, server.url)
    left_open = players.new_tab(player).open(server.url)
    server.stop()
    server.command = next_release(tmp_path)
    server.start()

    player.page.add_init_script(WATCH_FOR_THE_NEXT_WORKER)
    player.page.reload()
    runs_release(player, "next")
    player.page.evaluate("nextWorker.then(() => {})")
    player.page.evaluate(WORKER_IS_READY)
    runs_release(left_open, None)  # What it loads late still matches what it has.

    server.stop()
    left_open.page.reload()
    runs_release(left_open, "next")


def test_with_no_copy_an_open_menu_never_runs_the_next_releases_screens(players, server, tmp_path):
    players.expect_network_failures()
    player = players.new().open(server.url)
    server.stop()
    server.command = next_release(tmp_path)
    server.start()

    player.press("Play vs CPU")
    player.press("Try Again")
    player.sees_status("Your turn")
    expect(player.page.locator("html")).to_have_css("--release", "next")


def test_a_file_of_another_release_spoils_the_whole_copy(player, server):
    stray = {"headers": {"Noughts-Release": "another"}, "body": "{}"}
    player.context.route("**/misere.json", lambda route: route.fulfill(**stray))
    player.stop_time()  # Or the page would register the worker before the test can watch it.
    assert player.open(server.url).page.evaluate(FATE_OF_THE_WORKER) == "redundant"
    assert player.page.evaluate(STORED_URLS) == []


def test_no_invitation_and_no_answer_of_the_api_is_stored(player, server):
    token = server.program().create_game()["token"]
    visit(player, f"{server.url}/?token={token}")
    player.page.reload()
    player.open(f"{server.url}/history").sees_heading("History")

    stored = player.page.evaluate(STORED_URLS)
    assert [url for url in stored if url.endswith("/tables/misere.json")]
    assert not [url for url in stored if re.search(f"{token}|/api/", url)]


def test_the_manifest_is_valid_and_its_icons_load(player, server):
    devtools = player.context.new_cdp_session(player.open(f"{server.url}/cpu").page)
    found = devtools.send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = found["manifest"]
    assert manifest["startUrl"] == manifest["scope"] == f"{server.url}/"

    icons = player.context.request.get(found["url"]).json()["icons"]
    assert {"192x192", "512x512", "any"} == {icon["sizes"] for icon in icons}
    for icon in icons:
        size = player.page.evaluate(SIZE_OF_IMAGE, f"static/{icon['src']}")
        assert icon["sizes"] in (size, "any")
    apple = player.page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    assert player.page.evaluate(SIZE_OF_IMAGE, apple) == "180x180"


def test_on_plain_http_the_menu_promises_play_offline_only_once_it_has_the_games(players, server):
    players.expect_network_failures()
    player = players.new(service_workers="allow").stop_time()
    player.open(f"http://{PLAIN_HTTP_HOST}:{server.port}")
    assert player.page.evaluate("navigator.serviceWorker") is None
    hint = player.page.locator(".my-games p:visible")
    expect(hint).to_contain_text("Unfinished games")

    player.context.set_offline(True)
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(hint).to_have_text(typeset("You're offline."))

    player.context.set_offline(False)
    player.page.clock.run_for(5000)
    wait_until(lambda: player.page.evaluate(CAN_PLAY_OFFLINE))
    player.context.set_offline(True)
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(hint).to_contain_text("You can still play")

    player.press("Play vs CPU")
    player.sees_status("Your turn")
    player.press("Back to Menu")
    player.choose_variant("Misère")
    player.press("Two Players")
    player.tap(4)
    player.sees_board("... .X. ...")
