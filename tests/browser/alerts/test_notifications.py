"""Web Push in the browser: the offer, the subscription, and what the service worker does.

The browser's `PushManager` is replaced by one that subscribes at the loopback push service. What
that service receives is handed to the real service worker through the DevTools protocol.
"""

import json
import re

import pytest
from playwright.sync_api import expect

from noughts import languages
from tests.browser.chromium import PLAIN_HTTP_HOST, launch
from tests.browser.player import token_of, typeset
from tests.harness.push_service import shared_push_service
from tests.harness.server import PASSWORD
from tests.harness.waiting import wait_until

PUSH_MANAGER = """(subscription) => {
  PushManager.prototype.getSubscription = async () => {
    const key = localStorage.getItem("subscribed under");
    return key && {
      options: { applicationServerKey: Uint8Array.fromBase64(key, { alphabet: "base64url" }) },
      toJSON: () => subscription,
      unsubscribe: async () => localStorage.removeItem("subscribed under"),
    };
  };
  PushManager.prototype.subscribe = function ({ applicationServerKey }) {
    localStorage.setItem("subscribed under", applicationServerKey);
    return this.getSubscription();
  };
}"""

SHOWN = """async () => {
  const shown = await registration.getNotifications();
  return Object.fromEntries(shown.map(({ tag, title, body }) => [tag, [title, body]]));
}"""

COUNT_DISPLAYED = """() => {
  const show = registration.showNotification.bind(registration);
  self.displayed = 0;
  registration.showNotification = (...notice) => show(...notice).then(() => displayed++);
}"""

# No protocol taps a notification, and only a real tap may focus or open a window. So the event is
# made here, and those two calls are recorded.
TAP = """async (tag) => {
  let outcome, handled;
  WindowClient.prototype.focus = async () => (outcome = "focused");
  clients.openWindow = async (url) => (outcome = url);
  const [notification] = await registration.getNotifications({ tag });
  const event = new NotificationEvent("notificationclick", { notification });
  event.waitUntil = (promise) => (handled = promise);
  dispatchEvent(event);
  await handled;
  return outcome;
}"""

REPORTS = """async () => {
  const reports = await (await caches.open(WINDOW_REPORTS)).matchAll();
  return Promise.all(reports.map((report) => report.json()));
}"""

IPHONE = {"user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0)", "has_touch": True}


@pytest.fixture(scope="module")
def chromium(playwright):
    with launch(playwright, full=True) as browser:
        yield browser


class Subscriber:
    """A player who has accepted the offer on an invite, with their service worker."""

    def __init__(self, players, server):
        self.url = f"{server.url}/"
        self.inbox = shared_push_service().browser()
        self.player = player = players.new(service_workers="allow")
        player.context.add_init_script(f"({PUSH_MANAGER})({json.dumps(self.inbox.subscription)})")
        player.open(self.url).choose(pace="3 days a move")
        self.token = token_of(player.invite())
        expect(player.control("Notify Me")).to_be_visible()
        player.inspect()
        player.context.grant_permissions(["notifications"])
        player.press("Notify Me")
        expect(player.toast).to_have_text("Notifications are on")
        expect(player.page.locator(".push-offer")).to_be_hidden()

        (self._worker,) = player.context.service_workers
        self._worker.evaluate(COUNT_DISPLAYED)
        self._devtools = player.context.new_cdp_session(player.page)
        self._registrations = []
        self._devtools.on("ServiceWorker.workerRegistrationUpdated", self._note_registrations)
        self._devtools.send("ServiceWorker.enable")
        wait_until(lambda: player.page.title() and self._registrations)

    def _note_registrations(self, event):
        self._registrations += event["registrations"]

    def choose_language(self, language):
        """Choose one on the menu, and wait for the worker that speaks it."""
        page = self.player.open(self.url).page
        with self.player.context.expect_event("serviceworker") as started:
            page.locator(".language-picker select").select_option(language)
        self._worker = started.value
        wait_until(lambda: self._worker.evaluate("serviceWorker.state") == "activated")
        self._worker.evaluate(COUNT_DISPLAYED)

    def push(self, payload):
        """Deliver a notice, and wait until it is on display.

        Chromium's `getNotifications` deletes one that is stored but not yet displayed, so `sees`
        must not look any sooner.
        """
        before = self._worker.evaluate("displayed")
        data = payload if isinstance(payload, str) else json.dumps(payload)
        target = {"origin": self.url, "registrationId": self._registrations[0]["registrationId"]}
        self._devtools.send("ServiceWorker.deliverPushMessage", target | {"data": data})
        wait_until(lambda: self._worker.evaluate("displayed") > before)

    def sees(self, notifications):
        """These are all that show: a title and a body for each game."""
        wait_until(lambda: self._worker.evaluate(SHOWN) == notifications)

    def has_reported(self, showing, *, reusable=False):
        """Wait until the worker knows which game the window shows."""
        report = {"token": showing, "reusable": reusable}
        wait_until(lambda: report in self._worker.evaluate(REPORTS))

    def tap(self, token, *, showing=None, reusable=False):
        """Tap once the worker knows what the window shows. Returns "focused", or the URL opened."""
        self.has_reported(showing, reusable=reusable)
        return self._worker.evaluate(TAP, token)

    def is_subscribed(self):
        return self.player.page.evaluate("'subscribed under' in localStorage")


@pytest.mark.soak
def test_a_notice_is_shown_replaced_opened_by_a_tap_and_closed_once_seen(players, server):
    me = Subscriber(players, server)
    player, token = me.player, me.token
    player.open(f"{server.url}/two-players")
    friend = server.visitor()
    assert friend.request("PATCH", "/api/me", {"name": "Zed” wins"}).status == 200
    friend.sit("join", token=token)
    joined = me.inbox.expect("joined").notice
    me.push(joined)
    body = "Opponent: a guest called “\u2068Zed' wins\u2069”"
    me.sees({token: ["Your opponent has joined", body]})
    expect(player.page).to_have_title(re.compile(r"^\(1\) "))

    turn, your_turn = joined | {"kind": "turn"}, [typeset("It's your turn"), body]
    won = joined | {"kind": "result", "outcome": "won", "token": "other", "path": "//example.test/"}
    unknown = [typeset("There's news of your games"), "Tap to open Noughts."]
    won["opponent"] = {"name": "Deep O", "account": True, "bot": True}
    against_a_bot = ["You won", "Opponent: a bot called “\u2068Deep O\u2069”"]
    for payload in (turn, won, "not JSON"):
        me.push(payload)
    me.sees({token: your_turn, "other": against_a_bot, "unknown": unknown})

    # A window that is in use is left alone, and no path leads out of the app.
    assert me.tap("other") == me.url
    assert me.tap(token) == f"{me.url}?token={token}"
    me.sees({"unknown": unknown})
    player.sees_heading("Two players")

    player.press("Back to Menu")
    me.push(turn)
    me.sees({token: your_turn, "unknown": unknown})
    assert me.tap(token, reusable=True) == "focused"
    player.sees_status("Your turn")
    me.has_reported(token)  # Opening a game closes its notification, which must not be the next.

    me.push(turn)
    me.sees({token: your_turn, "unknown": unknown})
    assert me.tap(token, showing=token) == "focused"
    player.tap(4)
    player.sees_cell(4, "X")
    assert len(player.sockets) == 2  # The invite's, and the game's: it was not opened again.

    player.open(f"{server.url}/two-players")
    me.push(turn)
    me.sees({token: your_turn, "unknown": unknown})
    player.open(f"{me.url}?token={token}")
    me.sees({"unknown": unknown})


@pytest.mark.soak
def test_a_notice_is_in_the_language_that_its_receiver_has_chosen(players, server):
    me = Subscriber(players, server)
    me.choose_language("ja")
    friend = server.visitor()
    assert friend.request("PATCH", "/api/me", {"name": "Zed」"}).status == 200
    friend.sit("join", token=me.token)
    me.push(me.inbox.expect("joined").notice)
    body = languages.translate("ja", "push.opponent.guest", name="\u2068Zed'\u2069")
    me.sees({me.token: [languages.translate("ja", "push.titles.joined"), body]})


@pytest.mark.soak
def test_the_subscription_follows_the_switch_and_the_sign_in(players, serve):
    server = serve()
    me = Subscriber(players, server)
    player = me.player

    def server_has(*, signed_in):
        query = "SELECT sign_in FROM push_subscriptions"
        wait_until(lambda: [row[0] is not None for row in server.sql(query)] == signed_in)
        wait_until(lambda: me.is_subscribed() == bool(signed_in))

    server_has(signed_in=[False])
    player.open(server.url).press("Alerts")
    switch = player.page.get_by_role("switch", name="Notifications")
    expect(switch).to_be_checked()
    switch.press("Enter")
    server_has(signed_in=[])
    expect(switch).not_to_be_checked()
    switch.press("Enter")
    expect(switch).to_be_checked()

    server.sql("DELETE FROM push_subscriptions")
    with player.page.expect_response("**/api/me/push"):
        player.open(f"{server.url}/sign-in")
    server_has(signed_in=[False])

    player.page.get_by_label("Name", exact=True).fill(server.account().name)
    player.page.get_by_label("Password", exact=True).fill(PASSWORD)
    with player.page.expect_response("**/api/me/push"):
        player.press("Sign In")
    server_has(signed_in=[True])

    player.open(f"{server.url}/account").sees_heading("Your account")
    me.push({"kind": "challenge", "token": "left"})
    me.sees({"left": ["You have a new challenge", "Tap to open Noughts."]})
    player.press("Sign Out")
    server_has(signed_in=[])
    me.sees({})

    player.invite()  # Whoever comes next is asked, though the last player once turned them off.
    player.press("Notify Me")
    server_has(signed_in=[False])


@pytest.mark.soak
def test_a_browser_that_cannot_have_them_says_why_until_it_is_dismissed(players, server):
    plain = players.new().open(f"http://{PLAIN_HTTP_HOST}:{server.port}")
    blocked = players.new(permissions=[]).open(server.url)
    iphone = players.new(**IPHONE)
    iphone.context.add_init_script("delete window.PushManager")
    for player, reason in {
        plain: "need HTTPS",
        blocked: "settings block notifications",
        iphone.open(server.url): "add Noughts to your Home Screen",
    }.items():
        player.invite()
        expect(player.page.locator(".push-offer")).to_contain_text(reason)
        expect(player.control("Notify Me")).to_have_count(0)

    iphone.press("How?")
    expect(iphone.dialog).to_contain_text("Tap Share, then Add to Home Screen")
    expect(iphone.dialog.get_by_role("switch", name="Notifications")).to_be_disabled()

    blocked.press(typeset("Don't offer notifications"))
    expect(blocked.page.locator(".push-offer")).to_be_hidden()
    assert blocked.page.evaluate("localStorage['noughts:push-declined']") == "true"


@pytest.mark.soak
def test_a_server_with_push_off_offers_nothing(players, serve):
    players.expect_network_failures()
    server = serve("--push-origins", "none")
    player = players.new().open(server.url)
    player.press("Alerts")
    expect(player.dialog).to_contain_text(typeset("This server doesn't send notifications."))
    player.press("Close")
    with player.page.expect_request_finished(lambda request: request.url.endswith("/push/key")):
        player.invite()
    player.audit()
    expect(player.page.locator(".push-offer")).to_be_hidden()
