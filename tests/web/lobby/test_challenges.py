"""Recent opponents, challenges and blocks."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.match import DRAW, O_WINS, Match
from tests.harness.server import PASSWORD

pytestmark = pytest.mark.both


def challenge(sender, **body):
    return sender.request("POST", "/api/challenges", body)


def decline(receiver, token, **body):
    return receiver.request("POST", f"/api/challenges/{token}/decline", body)


def received(visitor):
    return [one["token"] for one in visitor.get("/api/me/overview")["challenges"]]


def opponents(visitor):
    return visitor.get("/api/me/opponents")["opponents"]


def sign_up(visitor, name):
    reply = visitor.request("POST", "/api/accounts", {"name": name, "password": PASSWORD})
    assert reply.status == 201


def test_opponents_have_a_score_across_games_and_the_cpu_and_oneself_are_not_among_them(server):
    ann, bob, cat = server.visitor(), server.visitor(), server.account()
    first = Match(ann, bob)
    first.finish()
    first.play_again()
    first.finish(DRAW)
    Match(ann, cat).finish(O_WINS)
    last = Match(bob, ann, variant="misere").finish()["roundId"]
    cpu = ann.sit("host", gameId=ann.create_game(cpu="easy")["id"])
    cpu.send("resign")
    cpu.until("end")

    scores = [(o["player"]["name"], o["wins"], o["draws"], o["losses"]) for o in opponents(ann)]
    assert scores == [(None, 2, 1, 0), (cat.name, 0, 0, 1)]
    latest = opponents(bob)[0]
    assert (latest["round"], latest["settings"]["variant"], latest["losses"]) == (last, "misere", 2)


def test_a_guest_is_challenged_by_a_round_and_nobody_else_can_accept(server, match):
    round_id, stranger = match.finish()["roundId"], server.visitor()
    assert challenge(stranger, round=round_id).json["cause"] == "no-such-opponent"
    settings = {"variant": "gomoku", "correspondence": True}
    token = challenge(match.host, round=round_id, settings=settings).json["token"]
    (shown,) = match.friend.get("/api/me/overview")["challenges"]
    assert (shown["token"], shown["you"], shown["settings"]["variant"]) == (token, "O", "gomoku")

    assert stranger.socket().refusal("join", token=token) == "room-full"
    assert decline(stranger, token).refusal == (404, "not-found")
    assert match.friend.sit("join", token=token).joined["status"] == "playing"
    assert received(match.friend) == []
    assert decline(match.friend, token).refusal == (404, "not-found")


def test_two_taps_make_one_challenge_and_other_settings_replace_it(server):
    sender, receiver = server.visitor(), server.account()
    with ThreadPoolExecutor(4) as taps:
        replies = taps.map(lambda _: challenge(sender, name=receiver.name.upper()), range(4))
    (first,) = {reply.json["token"] for reply in replies}
    assert received(receiver) == [first]
    second = challenge(sender, name=receiver.name, settings={"variant": "misere"}).json["token"]
    assert received(receiver) == [second]
    assert receiver.socket().refusal("join", token=first) == "expired"


def test_a_sender_learns_of_a_decline_whether_waiting_or_away(server):
    sender, receiver = server.visitor(), server.account()
    sent = challenge(sender, name=receiver.name).json
    waiting = sender.sit("host", gameId=sent["id"])
    assert waiting.joined["challenged"] == {"name": receiver.name, "account": True}
    assert [decline(receiver, sent["token"]).status for _ in range(2)] == [200, 200]
    waiting.until("error", cause="challenge-declined")
    overview = sender.get("/api/me/overview")
    assert (overview["games"], [one["declined"] for one in overview["finished"]]) == ([], [True])


def test_a_block_also_declines_the_challenge_that_replaced_this_one(match):
    sender, receiver = match.host, match.friend
    round_id = match.finish()["roundId"]
    first = challenge(sender, round=round_id).json["token"]
    second = challenge(sender, round=round_id, settings={"variant": "gomoku"}).json["token"]
    assert received(receiver) == [second]
    assert decline(receiver, first, block=True).status == 200
    assert received(receiver) == []


def test_a_block_and_a_challenge_follow_guests_into_accounts(server, match):
    sender, receiver = match.host, match.friend
    round_id = match.finish()["roundId"]
    token = challenge(sender, round=round_id).json["token"]
    sign_up(receiver, "Blocker")
    assert received(receiver) == [token]
    assert decline(receiver, token, block=True).status == 200
    sign_up(sender, "Pest")
    assert challenge(sender, name="Blocker").refusal == (403, "not-allowed")
    assert opponents(receiver) == []

    (block,) = receiver.get("/api/me/blocks")["blocks"]
    assert block["player"] == {"name": "Pest", "account": True}
    assert receiver.get("/api/me/export")["blocks"] == [block]
    sender.request("DELETE", f"/api/me/blocks/{block['id']}")
    assert challenge(sender, name="Blocker").status == 403
    receiver.request("DELETE", f"/api/me/blocks/{block['id']}")
    assert challenge(sender, name="Blocker").status == 201


def test_deleting_ones_data_ends_the_challenges_and_blocks_on_both_sides(server):
    leaver, other, blocked = server.account(), server.account(), server.account()
    decline(leaver, challenge(blocked, name=leaver.name).json["token"], block=True)
    challenge(leaver, name=other.name)
    challenge(other, name=leaver.name)
    blocks_before = server.sql("SELECT count(*) FROM blocks")[0][0]
    assert leaver.request("DELETE", "/api/me", {"password": PASSWORD}).status == 200
    assert not any(other.get("/api/me/overview").values())
    assert server.sql("SELECT count(*) FROM blocks") == [(blocks_before - 1,)]
    assert leaver.name not in str(server.sql("SELECT state FROM games"))


def test_open_challenges_are_bounded_for_the_sender_and_the_receiver(serve):
    bounds = {f"noughts.service.lobby.challenges.MAX_{name}": 2 for name in ("SENT", "RECEIVED")}
    server = serve(constants=bounds)
    ann, bob, cat, dan = (server.account() for _ in range(4))
    tokens = [challenge(ann, name=other.name).json["token"] for other in (bob, cat)]
    assert challenge(ann, name=dan.name).json["cause"] == "challenges-sent-limit"
    assert challenge(cat, name=bob.name).status == 201
    assert challenge(dan, name=bob.name).json["cause"] == "challenges-received-limit"
    decline(bob, tokens[0])
    assert challenge(ann, name=dan.name).status == challenge(dan, name=bob.name).status == 201


def test_a_challenge_that_makes_no_sense_says_why(server):
    ann, bob = server.account(), server.account()
    bodies = {
        "challenge-self": {"name": ann.name},
        "challenge-with-cpu": {"name": bob.name, "settings": {"cpu": "easy"}},
        "no-such-account": {"name": "Nobody at all"},
        "request-invalid": {},
    }
    assert [challenge(ann, **body).json["cause"] for body in bodies.values()] == list(bodies)
