import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.player import Player, new_browser, start_game
from tests.browser.relay import Relay


# Playwright's sync API occupies the thread's event loop, so it must end with this package.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def chromium(playwright):
    with launch(playwright) as browser:
        yield browser


class Players:
    """Opens browsers and tabs. The test fails if any of them logged an error."""

    def __init__(self, chromium):
        self._chromium = chromium
        self._players = []
        self._network_was_cut = False

    def new(self, **options):
        return self._add(new_browser(self._chromium, **options))

    def new_tab(self, player):
        return self._add(player.context)

    def expect_network_failures(self):
        """Allow the lines that the browser itself logs when a request fails."""
        self._network_was_cut = True

    def close(self):
        for player in self._players:
            player.context.close()
        for player in self._players:
            player.check_errors_and_origins(network_was_cut=self._network_was_cut)

    def _add(self, context):
        self._players.append(Player(context))
        return self._players[-1]


@pytest.fixture
def players(chromium, serve):
    """Asks for `serve` so that the browsers close first, and never see their server killed."""
    players = Players(chromium)
    yield players
    players.close()


@pytest.fixture
def player(players):
    return players.new()


@pytest.fixture
def pair(players, server):
    """X and O in separate browsers, with X to make the first move."""
    x, o = players.new(), players.new()
    start_game(x, o, server.url)
    return x, o


@pytest.fixture
def relay(players, server):
    players.expect_network_failures()
    relay = Relay(server.port)
    yield relay
    relay.close()
