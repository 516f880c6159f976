"""Check an installed Noughts as its users meet it: python -m tests.release COMMAND...

COMMAND stands for `noughts`. It runs in an empty folder, and `{folder}` in it names that folder.
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.player import Player, new_browser, start_game, take_turns
from tests.harness.match import X_WINS
from tests.harness.server import Server


def check(server, chromium):
    x, o = (Player(new_browser(chromium)) for _ in range(2))
    start_game(x, o, server.url)
    take_turns(x, o, X_WINS)
    o.sees_board("XXX OO. ...")

    link = x.open(server.url).invite()
    server.kill()
    server.start()
    o.open(link)
    take_turns(x, o, [4, 0])
    x.sees_board("O.. .X. ...")
    for player in (x, o):
        player.check_errors_and_origins(network_was_cut=True)


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        Path(folder).chmod(0o777)  # An image runs as a user of its own.
        server = Server(Path(folder), command=[a.replace("{folder}", folder) for a in sys.argv[1:]])
        try:
            check(server.start(), launch(playwright))
        finally:
            server.dispose()
    print("Two browsers played a game, and an invite outlived a restart.")


if __name__ == "__main__":
    main()
