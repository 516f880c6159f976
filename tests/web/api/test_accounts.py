import json
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.match import Match, QuickMatch
from tests.harness.server import PASSWORD
from tests.harness.waiting import wait_until

pytestmark = pytest.mark.both

NOBODY = {"name": None, "account": False}


def sign_up(visitor, name, password=PASSWORD):
    return visitor.request("POST", "/api/accounts", {"name": name, "password": password})


def sign_in(visitor, name, password=PASSWORD, headers=None):
    return visitor.request("POST", "/api/session", {"name": name, "password": password}, headers)


def test_signing_up_out_and_in(server):
    browser = server.visitor()
    assert browser.get("/api/me") == NOBODY
    reply = sign_up(browser, "  Zoë  Lee ")
    assert (reply.status, reply.json) == (201, {"name": "Zoë Lee", "account": True})
    assert all(part in reply.headers["Set-Cookie"] for part in ("HttpOnly", "SameSite=Lax"))
    assert browser.get("/api/me") == reply.json

    stolen = server.program()
    stolen.cookies = dict(browser.cookies)
    browser.request("DELETE", "/api/session")
    assert browser.get("/api/me") == stolen.get("/api/me") == NOBODY

    decomposed = (unicodedata.normalize("NFD", text) for text in ("ZOË LEE", PASSWORD))
    assert sign_in(browser, *decomposed).json == reply.json


def test_neither_a_password_nor_a_cookie_is_stored(server):
    account = server.account()
    stored = str(server.sql("SELECT * FROM players") + server.sql("SELECT * FROM sign_ins"))
    assert "$argon2id$" in stored
    assert not any(secret in stored for secret in (PASSWORD, *account.cookies.values()))


@pytest.mark.parametrize(
    ("form", "field", "cause"),
    [
        ({"name": " ", "password": PASSWORD}, "name", "empty"),
        ({"name": "a\0", "password": PASSWORD}, "name", "control"),
        ({"name": 7, "password": PASSWORD}, "name", "str"),
        ({"name": "Valid"}, "password", "missing"),
        ({"name": "Valid", "password": "short"}, "password", "at least 8"),
        ({"name": "Valid", "password": "Password"}, "password", "easy to guess"),
        ({"name": "Valid", "password": "12345678"}, "password", "easy to guess"),
        ({"name": "Valentina", "password": "valentina"}, "password", "same as the name"),
        ({"name": "Valid", "password": "xy" * 10_000}, "password", "at most 256"),
    ],
)
def test_a_bad_form_is_refused_by_field(server, form, field, cause):
    reply = server.visitor().request("POST", "/api/accounts", form)
    assert (*reply.refusal, reply.json["field"]) == (400, "bad-request", field)
    assert cause in reply.json["message"]


def test_a_lone_surrogate_is_refused_with_the_reason(server):
    reply = sign_up(server.visitor(), "a\ud800")
    assert reply.refusal == (400, "bad-request")
    assert "surrogate" in reply.json["message"]


def test_of_many_who_want_one_name_one_gets_it(server):
    spellings = ["Émile", "ÉMİLE", "E\N{COMBINING ACUTE ACCENT}MILE", " ém\u0131le "]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(sign_up, [server.visitor() for _ in spellings], spellings))
    assert sorted(reply.status for reply in replies) == [201, 409, 409, 409]


def test_a_sign_up_whose_answer_was_lost_can_be_repeated_by_that_browser_alone(serve):
    server = serve()
    browser = server.visitor()
    Match(browser, server.visitor()).finish()
    before = dict(browser.cookies)
    sign_up(browser, "Ann")
    for other in (browser, server.visitor(), server.program()):
        assert sign_up(other, "Ann").refusal == (409, "name-taken")

    browser.cookies = dict(before)
    assert sign_up(browser, "Ann").status == 201
    assert browser.get("/api/me") == {"name": "Ann", "account": True}
    assert browser.get("/api/profile?name=Ann")["wins"] == 1

    browser.cookies = dict(before)
    statuses = [sign_up(browser, "Ann", f"guess number {n}").status for n in range(11)]
    assert statuses == [409] * 10 + [429]


def test_a_guest_may_have_a_name_but_not_an_accounts(server):
    match = Match(server.visitor(), server.visitor())
    match.finish()
    assert match.host.request("PATCH", "/api/me", {"name": "Kim"}).status == 200
    assert match.friend.request("PATCH", "/api/me", {"name": "kim"}).status == 200
    players = match.o.state()["players"]
    assert (players["X"]["name"], players["X"]["account"]) == ("Kim", False)

    server.account("KİM")
    assert match.host.get("/api/me") == NOBODY | {"takenName": "Kim"}
    assert match.friend.get("/api/me/rounds")["rounds"][0]["players"]["X"]["name"] == "Kim"
    assert Match(match.host, server.visitor()).start["players"]["X"]["name"] is None
    quick = QuickMatch(match.host, server.visitor())
    assert [player["name"] for player in quick.start["players"].values()] == [None, None]
    assert match.host.request("PATCH", "/api/me", {"name": "Kim"}).refusal == (409, "name-taken")
    match.host.request("PATCH", "/api/me", {"name": "Kimmy"})
    assert match.host.get("/api/me") == {"name": "Kimmy", "account": False}


@pytest.mark.parametrize("has_account", [False, True])
def test_a_guest_who_signs_up_or_in_mid_round_keeps_seat_and_history(server, has_account):
    match = Match(server.visitor(), server.visitor())
    match.finish()
    match.play_again()
    match.play(0, 3)
    name = server.account().name if has_account else "Newcomer"
    (sign_in if has_account else sign_up)(match.host, name)
    for socket in (match.x, match.o):
        assert socket.expect("state")["players"]["X"]["name"] == name
    match.finish([1, 4, 2])

    elsewhere = server.visitor()
    sign_in(elsewhere, name)
    assert elsewhere.sit("resume", token=match.token).joined["you"] == "X"
    assert len(elsewhere.get("/api/me/rounds")["rounds"]) == 2
    assert elsewhere.get(f"/api/profile?name={name.replace(' ', '+')}")["wins"] == 2

    match.host.request("DELETE", "/api/session")
    assert match.x.close_code() == 4001  # It was opened as a guest, but sits in the account's seat.
    assert match.host.get("/api/me/rounds")["rounds"] == []
    assert match.host.socket().refusal("resume", token=match.token) == "not-seated"


def test_signing_out_ends_that_sign_ins_sockets_and_no_others(server):
    phone, laptop = server.account(), server.visitor()
    sign_in(laptop, phone.name)
    on_phone, on_laptop = phone.socket(), laptop.socket()
    cookies = dict(phone.cookies)
    phone.request("DELETE", "/api/session")
    assert on_phone.close_code() == 4001
    on_laptop.expect_silence()

    phone.cookies = cookies
    assert phone.socket().refusal("join", room="Den") == "sign-in-required"


def test_changing_the_password_signs_out_the_other_devices(server):
    phone, laptop = server.account(), server.visitor()
    sign_in(laptop, phone.name)
    on_laptop = laptop.socket()
    form = {"current": "wrong", "password": "another long one"}
    assert phone.request("POST", "/api/me/password", form).json["field"] == "current"
    assert phone.request("POST", "/api/me/password", form | {"current": PASSWORD}).status == 200

    assert on_laptop.close_code() == 4001
    assert (phone.get("/api/me")["account"], laptop.get("/api/me")["account"]) == (True, False)
    assert sign_in(laptop, phone.name).refusal == (401, "wrong-password")
    assert sign_in(laptop, phone.name, "another long one").status == 200


def test_guessing_locks_out_neither_the_class_nor_the_owner_at_home(serve):
    server = serve("--trusted-proxies", "127.0.0.1")
    victim, classmate, guesser = server.account(), server.account(), server.visitor()
    statuses = [sign_in(guesser, victim.name, f"guess {n}").status for n in range(12)]
    assert statuses == [401] * 10 + [429] * 2
    assert sign_in(guesser, victim.name.upper()).refusal == (429, "rate-limited")

    assert [sign_in(classmate, classmate.name).status for _ in range(12)] == [200] * 12
    assert sign_in(victim, victim.name, headers={"X-Forwarded-For": "192.0.2.7"}).status == 200


def test_the_export_holds_everything_and_no_secret_of_anyone_elses(server):
    match = Match(server.account(), server.visitor())
    for _ in range(203):  # more than one page of it
        match.x.send("resign")
        match.x.expect("end")
        match.o.expect("end")
        match.play_again()
    reply = match.host.request("GET", "/api/me/export")
    data = reply.json
    assert "attachment" in reply.headers["Content-Disposition"]
    assert len({r["id"] for r in data["rounds"]}) == data["profile"]["losses"] == 203
    assert [game["token"] for game in data["games"]] == [match.token]
    assert match.o.joined["key"] not in json.dumps(data)
    assert server.visitor().get("/api/me/export")["rounds"] == []


def test_deleting_an_account_leaves_no_trace_but_the_opponents_history(serve):
    server = serve()
    leaver, stayer = server.account("Leaver"), server.account()
    ((player,),) = server.sql("SELECT id FROM players WHERE name = 'Leaver'")
    match = QuickMatch(leaver, stayer)
    match.play(0, 4)
    leaver.sit("join", room="Den")
    signed_out = server.visitor().request("DELETE", "/api/me", {"password": PASSWORD})
    assert signed_out.refusal == (401, "sign-in-required")
    assert leaver.request("DELETE", "/api/me").refusal == (401, "wrong-password")
    assert leaver.request("DELETE", "/api/me", {"password": PASSWORD}).status == 200

    (won,) = stayer.get("/api/me/rounds")["rounds"]
    assert (won["winner"], won["reason"]) == (won["you"], "left")
    everything = str([server.sql(f"SELECT * FROM {table}") for table in server.tables()])
    assert "Leaver" not in everything
    assert player not in everything
    assert server.account("Leaver").sit("join", room="Den").joined["you"] == "X"


def test_the_operator_resets_a_password_beside_a_running_server(server):
    account = server.account()
    socket = account.socket()
    reset = server.run("reset-password", account.name.upper())
    assert socket.close_code() == 4001
    assert sign_in(account, account.name).status == 401
    assert sign_in(account, account.name, reset.stdout.split()[-1]).status == 200

    unknown = server.run("reset-password", "Nobody")
    assert (unknown.returncode, unknown.stderr) == (1, "noughts: no account is named 'Nobody'\n")


def test_a_history_too_long_to_wait_for_is_handed_over_even_after_a_crash(serve):
    wait = "noughts.service.accounts.handovers.WAIT_SECONDS"
    server = serve(constants={wait: 0, "noughts.store.handovers.ROUNDS_A_STEP": 1})
    match = Match(server.visitor(), server.visitor())
    for _ in range(3):
        match.finish()
        match.play_again()
    assert sign_up(match.host, "Ann").status == 201
    assert match.friend.request("DELETE", "/api/me").status == 200
    assert match.friend.get("/api/me/rounds")["rounds"] == []
    assert len(server.sql("SELECT * FROM handovers")) == 2

    server.kill()
    del server.constants[wait]
    server.start()
    wait_until(lambda: not server.sql("SELECT * FROM handovers"))
    assert len(match.host.get("/api/me/rounds")["rounds"]) == 3
    assert match.host.get("/api/profile?name=Ann")["wins"] == 3
    assert server.sql("SELECT o_player FROM rounds") == [(None,)] * 3
