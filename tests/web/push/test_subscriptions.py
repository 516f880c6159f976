"""Subscribing: what is accepted, whose a subscription is, and when it ends."""

import json

import psutil
import pytest

from noughts.service.push.origins import BROWSERS, parse_endpoint, parse_origins, service_of
from noughts.store.push.subscriptions import MAX_PER_PLAYER
from tests.harness.push_service import encode, shared_push_service
from tests.harness.server import PASSWORD
from tests.web.push.scenes import friend_away


@pytest.fixture
def push():
    return shared_push_service()


def exported(visitor):
    return visitor.get("/api/me/export")["subscriptions"]


def is_stored(server, browser):
    endpoints = server.sql("SELECT endpoint FROM push_subscriptions")
    return (browser.subscription["endpoint"],) in endpoints


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://FCM.googleapis.com:443/a", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2bb", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\@fcm.googleapis.com/a", False),
        ("https://example.org/.push.apple.com", False),
        ("https://notpush.apple.com/a", False),
        ("https://push.apple.com/a", False),
        ("https://fcm.googleapis.com:99999/a", False),
        ("//fcm.googleapis.com/a", False),
    ],
)
def test_the_default_origins_are_the_browsers_alone(endpoint, allowed):
    """This compares text. No server is given these."""
    url = parse_endpoint(endpoint)
    assert bool(url and service_of(url, parse_origins(BROWSERS))) == allowed


def test_a_bad_subscription_is_refused_with_its_cause(server, push):
    visitor, good = server.visitor(), push.browser().subscription
    off_the_curve = encode(b"\4" + b"\1" * 64)
    for change, cause in [
        ({"endpoint": f"{server.url}/api/games"}, "push-service-not-allowed"),
        ({"endpoint": f"{push.origin}/a b"}, "bad-push-endpoint"),
        ({"keys": good["keys"] | {"p256dh": off_the_curve}}, "bad-push-keys"),
        ({"keys": good["keys"] | {"auth": "short"}}, "bad-push-keys"),
    ]:
        reply = visitor.request("PUT", "/api/me/push", good | change)
        assert (reply.status, reply.json["cause"], reply.json["field"]) == (400, cause, *change)
    assert exported(visitor) == []


def test_push_can_be_turned_off(serve, push):
    visitor = serve("--push-origins", "none").visitor()
    subscribing = visitor.request("PUT", "/api/me/push", push.browser().subscription)
    for reply in (visitor.request("GET", "/api/push/key"), subscribing):
        assert (reply.status, reply.json["cause"]) == (404, "push-off")


def test_a_server_loads_the_libraries_only_when_push_is_used(serve):
    server = serve()

    def has_loaded():
        maps = psutil.Process(server.process.pid).memory_maps()
        return any("cryptography" in one.path for one in maps)

    friend_away(server.visitor(), server.visitor()).play(4)
    assert not has_loaded()
    server.program().get("/api/push/key")
    assert has_loaded()


@pytest.mark.both
def test_a_subscription_has_one_player_and_a_player_has_only_so_many(server, push):
    ann, bob = server.visitor(), server.visitor()
    oldest, *_, newest = [push.subscribe(ann) for _ in range(MAX_PER_PLAYER + 1)]
    assert ann.request("PUT", "/api/me/push", newest.subscription).status == 200
    assert (len(exported(ann)), is_stored(server, oldest)) == (MAX_PER_PLAYER, False)
    assert set(exported(ann)[0]) == {"service", "savedAt"}
    assert "/push/" not in json.dumps(exported(ann))

    assert bob.request("DELETE", "/api/me/push", newest.subscription).status == 200
    assert is_stored(server, newest)
    bob.request("PUT", "/api/me/push", newest.subscription)
    assert (len(exported(ann)), len(exported(bob))) == (MAX_PER_PLAYER - 1, 1)
    bob.request("DELETE", "/api/me/push", newest.subscription)
    assert not is_stored(server, newest)

    ann.request("DELETE", "/api/me", {})
    assert exported(ann) == []


@pytest.mark.both
def test_a_subscription_is_carried_through_sign_up_and_ends_with_its_sign_in(server, push):
    devices = [server.visitor() for _ in range(4)]
    browsers = [push.subscribe(device) for device in devices]
    form = {"name": "Subscriber", "password": PASSWORD}
    assert devices[0].request("POST", "/api/accounts", form).status == 201
    for device in devices[1:]:
        device.request("POST", "/api/session", form)
    assert len(exported(devices[0])) == 4

    def stored():
        return [is_stored(server, browser) for browser in browsers]

    devices[3].request("DELETE", "/api/session")
    assert stored() == [True, True, True, False]
    devices[0].request("POST", "/api/me/password", {"current": PASSWORD, "password": PASSWORD})
    assert stored() == [True, False, False, False]
    devices[0].request("DELETE", "/api/me", {"password": PASSWORD})
    assert not any(stored())
