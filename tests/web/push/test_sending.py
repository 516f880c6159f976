"""Notices, from the move that causes one to the push service that takes it."""

import re

import pytest

from tests.harness.match import Match
from tests.harness.push_service import HANG, Answer, PushService
from tests.harness.waiting import wait_until
from tests.web.push.scenes import QUICK, SENDER, friend_away, hide, wait_for_empty_queue


@pytest.fixture
def start(serve, push):
    def start(constants=None, **more):
        return serve("--push-origins", push.origin, constants=QUICK | (constants or {}), **more)

    return start


@pytest.mark.both
def test_each_kind_of_notice_reaches_a_player_who_is_not_looking(start, push):
    server = start()
    ann, bob = server.visitor(), server.account("Bob")
    phone, laptop, bobs = push.subscribe(ann), push.subscribe(ann), push.subscribe(bob)
    token = ann.create_game(correspondence=True, sides="guest")["token"]

    seat = bob.sit("join", token=token)
    joined = phone.receive()
    assert joined.notice == {
        "kind": "joined",
        "token": token,
        "path": f"./?token={token}",
        "opponent": {"name": "Bob", "account": True},
        "waiting": 0,
    }
    assert joined.server_key == ann.get("/api/push/key")["key"]
    headers = joined.request.headers
    assert re.fullmatch(r"[\w-]{32}", headers["Topic"])
    assert (headers["Urgency"], int(headers["TTL"]) > 6 * 86400) == ("normal", True)
    assert laptop.expect("joined").request.headers["Topic"] != headers["Topic"]

    seat.send("move", cell=4)
    assert phone.expect("turn", waiting=1).request.headers["Topic"] == headers["Topic"]
    seat.send("offer-draw")
    phone.expect("draw-offer")
    seat.send("resign")
    phone.expect("result", outcome="won", waiting=0)
    seat.send("new-round", offer=True)
    phone.expect("rematch", waiting=1)
    challenge = {"round": seat.until("end")["roundId"]}
    sent = bob.request("POST", "/api/challenges", challenge).json
    other = phone.expect("challenge", token=sent["token"], path="./", waiting=2)
    assert other.request.headers["Topic"] != headers["Topic"]
    assert len({len(request.body) for request in phone.requests}) == 1

    wait_for_empty_queue(server)
    assert (phone.unread, bobs.unread) == (0, 0)


@pytest.mark.both
def test_a_push_service_may_refuse_fail_or_redirect(start, push):
    server = start({f"{SENDER}.MAX_TRIES": 3})
    match = friend_away(server.visitor(), server.visitor())
    elsewhere = push.browser()
    answers_and_requests = [
        ([Answer(404)], 1),
        ([Answer(410)], 1),
        ([Answer(403)], 1),
        ([Answer(307, {"Location": elsewhere.subscription["endpoint"]})], 1),
        ([Answer(201, {"Content-Length": 2**30}, b"never finished")], 1),
        ([Answer(500), Answer(None)], 3),
        ([Answer(503)] * 9, 3),
        ([Answer(429, {"Retry-After": 2})], 2),
    ]
    browsers = [push.subscribe(match.friend, *answers) for answers, _ in answers_and_requests]
    match.play(4)
    wait_for_empty_queue(server)

    assert [len(one.requests) for one in browsers] == [count for _, count in answers_and_requests]
    assert elsewhere.requests == []
    first, second = browsers[-1].expect("turn"), browsers[-1].expect("turn")
    assert second.request.at - first.request.at >= 2
    kept = {endpoint for (endpoint,) in server.sql("SELECT endpoint FROM push_subscriptions")}
    assert kept == {one.subscription["endpoint"] for one in browsers[2:]}
    assert server.log.count("did not take a notice: status 503") == 1
    assert "/push/" not in server.log


@pytest.mark.both
def test_a_push_service_that_hangs_holds_up_no_move_and_no_other_service(serve, push, request):
    other = PushService()
    request.addfinalizer(other.close)
    constants = QUICK | {f"{SENDER}.MAX_IN_FLIGHT": 1}
    server = serve("--push-origins", f"{push.origin},{other.origin}", constants=constants)
    match = friend_away(server.visitor(), server.visitor())
    stuck, well = push.subscribe(match.friend, HANG), other.subscribe(match.friend)
    match.play(0)
    stuck.expect("turn")
    well.expect("turn")
    match.play(3, 1, first="O")
    well.expect("turn")
    match.play(4, 2, first="O")
    well.expect("result", outcome="lost")
    assert stuck.unread == 0

    push.release()
    stuck.expect("result")  # It has replaced the second turn.
    wait_for_empty_queue(server)
    assert stuck.unread == 0


def test_a_request_that_hangs_is_given_up_and_tried_again(start, push):
    server = start({"noughts.service.push.client.TIMEOUT_SECONDS": 0.5})
    match = friend_away(server.visitor(), server.visitor())
    browser = push.subscribe(match.friend, HANG)
    match.play(4)
    browser.expect("turn")
    browser.expect("turn")
    assert "did not take a notice: TimeoutError" in server.log


@pytest.mark.both
def test_after_a_429_the_browsers_other_games_wait_too(start, push):
    server = start()
    host, friend = server.visitor(), server.visitor()
    first, second = friend_away(host, friend), friend_away(host, friend)
    browser = push.subscribe(friend, Answer(429, {"Retry-After": 600}))
    first.play(4)
    asked_at = browser.expect("turn").request.at
    wait_until(lambda: server.sql("SELECT id FROM push_subscriptions WHERE paused_until > 0"))
    second.play(4)
    put_off = f"SELECT token FROM push_notices WHERE due_at >= {asked_at + 600}"
    wait_until(lambda: len(server.sql(put_off)) == 2)
    assert browser.unread == 0


@pytest.mark.both
@pytest.mark.soak
def test_a_notice_outlives_kill_9_and_is_checked_again_before_it_is_sent(start, push):
    unlisted = push.origin.replace("127.0.0.1", "localhost")
    server = start({f"{SENDER}.MAX_IN_FLIGHT": 0})
    server.stop()
    listed, server.flags = server.flags, ("--push-origins", f"{push.origin},{unlisted}")
    server.start()
    key = server.program().get("/api/push/key")["key"]
    matches = [friend_away(server.visitor(), server.account()) for _ in range(3)]
    sent, answered, signed_out = (push.subscribe(match.friend) for match in matches)
    moved = push.browser()
    moved.subscription["endpoint"] = moved.subscription["endpoint"].replace(push.origin, unlisted)
    assert matches[0].friend.request("PUT", "/api/me/push", moved.subscription).status == 200
    for match in matches:
        match.play(4)
    matches[1].play(0, first="O")
    matches[2].friend.request("DELETE", "/api/session")

    server.kill()
    assert server.sql("SELECT count(*) FROM push_notices") == [(4,)]
    server.flags, server.constants = listed, QUICK
    server.start()
    assert sent.expect("turn", token=matches[0].token).server_key == key
    wait_for_empty_queue(server)
    assert [one.unread for one in (sent, answered, signed_out, moved)] == [0, 0, 0, 0]


@pytest.mark.soak
def test_a_server_that_is_stopped_hands_back_the_notice_in_flight(start, push):
    server = start({f"{SENDER}.LEASE_SECONDS": 3600})
    match = friend_away(server.visitor(), server.visitor())
    browser = push.subscribe(match.friend, HANG)
    match.play(4)
    browser.expect("turn")
    assert server.stop() == 0
    server.start()
    browser.expect("turn")


@pytest.mark.soak
def test_two_nodes_send_each_notice_once_and_take_over_from_one_that_dies(nodes, push):
    eager = {f"{SENDER}.IDLE_SECONDS": 0, f"{SENDER}.MAX_IN_FLIGHT": 3}
    one, two = nodes(2, "--push-origins", push.origin, constants=QUICK | eager)
    host, friend = one.visitor(), two.visitor()
    browsers = [push.subscribe(friend) for _ in range(10)]
    matches = [friend_away(host, friend) for _ in range(4)]
    for match in matches:
        match.play(4)
    wait_for_empty_queue(one)
    for browser in browsers:
        pushes = [browser.expect("turn") for _ in matches]
        assert {push.notice["token"] for push in pushes} == {match.token for match in matches}
        assert {push.server_key for push in pushes} == {host.get("/api/push/key")["key"]}
        assert browser.unread == 0

    two.stop()
    one.stop()
    one.constants = QUICK | {f"{SENDER}.LEASE_SECONDS": 3}
    one.start()
    match = friend_away(one.visitor(), one.visitor())
    browser = push.subscribe(match.friend, HANG)
    match.play(4)
    browser.expect("turn")
    one.kill()
    two.start()
    browser.expect("turn")


@pytest.mark.soak
def test_a_live_games_notice_is_urgent_and_stops_when_the_page_is_shown(start, push):
    server = start()
    match = Match(server.visitor(), server.visitor())
    browser = push.subscribe(match.friend)
    hide(match.o)
    match.play(0)
    headers = browser.expect("turn").request.headers
    assert (headers["Urgency"], int(headers["TTL"]) <= 3600) == ("high", True)
    hide(match.o, False)
    match.play(3, 1, first="O")
    wait_for_empty_queue(server)
    assert browser.unread == 0
