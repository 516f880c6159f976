"""Round trips from an invite to a playable board, in a new browser and in a returning one.

Chromium reaches the server through a relay that delays each way, and charges a round trip to
connect. The page is plain HTTP/1.1, with no service worker. Each load is paired with one through
a relay with no delay, and the difference is divided by the round trip's time.
"""

import argparse
import tempfile
from importlib import import_module
from statistics import median

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from bench.relay import Relay
from bench.servers import serving

chromium = import_module("tests.browser.chromium")  # The tests have no type annotations.

ROUND_TRIP = 0.3

NOTE_WHEN_PLAYABLE = """new MutationObserver(() => {
  if (document.querySelector(".cell[aria-disabled=false]")) window.playableAt ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true })"""

HOST_A_GAME = """async () => {
  const body = JSON.stringify({ sides: "guest" });
  const game = await (await fetch("/api/games", { method: "POST", body })).json();
  const socket = (window.socket = new WebSocket(`ws://${location.host}/ws`));
  await new Promise((go) => (socket.onopen = go));
  socket.send(JSON.stringify({ type: "host", gameId: game.id }));
  await new Promise((go) => (socket.onmessage = go));
  return game.token;
}"""


def seconds_to_play(guest: BrowserContext, url: str) -> float:
    """How long an invite takes to show a playable board, in a new tab."""
    page = guest.new_page()
    page.goto(url, wait_until="commit")
    milliseconds = page.wait_for_function("() => window.playableAt").json_value()
    page.close()
    return float(milliseconds) / 1000


def two_visits(browser: Browser, port: int, relay: Relay) -> list[float]:
    """The seconds that one browser takes over its first invite, and over its second."""
    host, guest = browser.new_page(), browser.new_context(service_workers="block")
    host.goto(f"http://127.0.0.1:{port}/about")
    guest.add_init_script(NOTE_WHEN_PLAYABLE)
    site = f"http://{chromium.PLAIN_HTTP_HOST}:{relay.port}"
    seconds = []
    for _ in range(2):
        seconds.append(seconds_to_play(guest, f"{site}/?token={host.evaluate(HOST_A_GAME)}"))
        relay.close_connections()
    guest.close()
    host.close()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(f"{folder}/games.db") as port,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        relays = Relay(port, ROUND_TRIP), Relay(port, 0)
        pairs = [[two_visits(browser, port, relay) for relay in relays] for _ in range(runs)]
    print(f"Round trips from an invite to a playable board: medians of {runs} paired runs")
    for visit, name in enumerate(("a new browser", "a returning one")):
        trips = [(far[visit] - near[visit]) / ROUND_TRIP for far, near in pairs]
        print(f"{name:<18}{median(trips):>6.1f}   each run:", *(f"{each:.1f}" for each in trips))


if __name__ == "__main__":
    main()
