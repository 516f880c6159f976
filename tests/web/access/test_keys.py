"""A key to an account's seat lasts exactly as long as the sign-in that it was given to."""

from uuid import UUID

import pytest

from tests.harness.match import Match, QuickMatch
from tests.harness.server import PASSWORD

NEW_PASSWORD = "a fork wins the game"


def sign_in(device, name):
    reply = device.request("POST", "/api/session", {"name": name, "password": PASSWORD})
    assert reply.status == 200, reply.body
    return device


def sign_out(device):
    assert device.request("DELETE", "/api/session").status == 200


def change_password(device):
    form = {"current": PASSWORD, "password": NEW_PASSWORD}
    assert device.request("POST", "/api/me/password", form).status == 200


def answer_to(client, token, key):
    """`joined`, or the refusal's cause."""
    socket = client.socket()
    answer = socket.ask("join", token=token, key=key)
    socket.drop()
    return answer.get("cause", answer["type"])


def listed_key(device, token):
    return next(g["key"] for g in device.get("/api/me/games")["games"] if g["token"] == token)


def is_unseated(socket):
    socket.until("error", cause="unseated")
    answers = [socket.answers_to(f'{{"type": "{kind}"}}') for kind in ("resign", "leave", "sync")]
    return [[one["code"] for one in heard] for heard in answers] == [["not-seated"]] * 3


ENDINGS = {
    "sign-out": lambda server, old, other: sign_out(old),
    "password change": lambda server, old, other: change_password(other),
    "expiry": lambda server, old, other: server.sql(
        "UPDATE sign_ins SET expires_at = expires_at - 365 * 86400 "
        "WHERE expires_at = (SELECT min(expires_at) FROM sign_ins)"
    ),
    "too many sign-ins": lambda server, old, other: sign_in(server.visitor(), old.name),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_every_key_that_an_ended_sign_in_was_given_stops_and_no_other(serve, ending):
    server = serve("--no-rate-limits", constants={"noughts.store.players.MAX_SIGN_INS": 2})
    old = server.visitor()
    as_guest = old.create_game()
    old.name = "Ann"
    old.request("POST", "/api/accounts", {"name": old.name, "password": PASSWORD})
    other, rival = sign_in(server.visitor(), old.name), server.account()
    created, others_game = old.create_game(), other.create_game()
    accepted = old.sit("join", token=rival.create_game()["token"]).joined
    room = old.sit("join", room="Den").joined
    seeking = old.socket()
    seeking.seek()
    rival.socket().seek()
    matched = seeking.until("matched")
    given = {
        (as_guest["token"], as_guest["id"]),
        (created["token"], created["id"]),
        *((one["token"], one["key"]) for one in (accepted, room, matched)),
        *((one["token"], one["key"]) for one in old.get("/api/me/games")["games"]),
        *((one["token"], one["key"]) for one in old.get("/api/me/export")["games"]),
    }
    kept = {(one["token"], one["key"]) for one in other.get("/api/me/games")["games"]}
    assert (len(given), len(kept), given & kept) == (6, 6, set())
    assert (others_game["token"], others_game["id"]) in kept
    assert {UUID(key).version for _, key in given | kept} == {4}
    program = server.program()
    assert {answer_to(program, *pair) for pair in given | kept} == {"joined"}

    ENDINGS[ending](server, old, other)

    assert seeking.close_code() == 4001
    for client in (old, program):
        assert {answer_to(client, *pair) for pair in given} == {"key-signed-out"}
        assert client.socket().refusal("host", gameId=created["id"]) == "not-found"
    assert {answer_to(program, *pair) for pair in kept} == {"joined"}


@pytest.mark.both
def test_open_sockets_obey_the_same_rule(server):
    phone = server.account()
    laptop = sign_in(server.visitor(), phone.name)
    match = QuickMatch(phone, server.account())
    mine, theirs = (match.x, match.o) if match.host is phone else (match.o, match.x)
    phones_key, laptops_key = mine.joined["key"], listed_key(laptop, match.token)
    by_phones_link = server.visitor().sit("join", token=match.token, key=phones_key)
    by_laptops_link = server.program().sit("join", token=match.token, key=laptops_key)
    signed_in = laptop.sit("join", token=match.token, key=phones_key)
    assert signed_in.joined["key"] == laptops_key
    assert by_laptops_link.ask("join", token=match.token)["key"] == laptops_key

    change_password(laptop)

    assert mine.close_code() == 4001
    assert is_unseated(by_phones_link)
    for socket in (signed_in, by_laptops_link, theirs):
        socket.expect_silence()
    assert answer_to(laptop, match.token, phones_key) == "joined"
    by_phones_link.drop()
    by_laptops_link.send("resign")
    theirs.expect("end", winner=theirs.joined["you"])


@pytest.mark.both
def test_any_sign_ins_key_to_the_first_seat_will_do_for_host(server):
    phone = server.account()
    token = phone.create_game()["token"]
    key = listed_key(sign_in(server.visitor(), phone.name), token)
    assert server.program().sit("host", gameId=key).joined["key"] == key


def test_a_guests_key_lasts_until_the_sign_in_that_took_it_over_ends(server, match):
    by_link = server.program().sit("host", gameId=match.id)
    sign_in(match.host, server.account().name)
    assert by_link.until("state")["players"]["X"]["account"]
    assert listed_key(match.host, match.token) == match.id

    sign_out(match.host)

    assert is_unseated(by_link)
    match.o.until("presence", mark="X", online=False)
    assert answer_to(server.program(), match.token, match.o.joined["key"]) == "joined"


@pytest.mark.both
def test_signing_out_also_ends_a_sign_in_whose_cookie_was_lost(server, match):
    name = server.account().name
    del sign_in(match.host, name).cookies["noughts_sign_in"]
    sign_out(sign_in(match.host, name))
    assert answer_to(match.host, match.token, match.id) == "key-signed-out"


def test_it_holds_across_nodes_for_the_operators_reset_and_after_a_restart(nodes):
    a, b = nodes(2)
    owner = a.account()
    match = Match(owner, a.visitor())
    by_link = b.program().sit("host", gameId=match.id)

    assert a.run("reset-password", owner.name).returncode == 0

    assert is_unseated(by_link)
    match.o.until("presence", mark="X", online=False)
    b.kill()
    b.sql("DELETE FROM sign_ins")  # as happens ten minutes later
    assert answer_to(b.start().program(), match.token, match.id) == "key-signed-out"


@pytest.mark.both
def test_signing_in_mid_round_soon_after_being_signed_out_disturbs_nothing(server):
    phone = server.account()
    change_password(sign_in(server.visitor(), phone.name))
    match = Match(phone, server.visitor())

    sign_in(phone, server.account().name)

    for socket in (match.x, match.o):
        socket.expect("state")
    match.finish()


def test_a_socket_whose_sign_in_has_just_ended_does_not_go_on_as_a_guest(serve):
    server = serve(constants={"noughts.service.service.PERIOD_SECONDS": 3600})
    socket = server.account().socket()
    server.sql("UPDATE sign_ins SET expires_at = expires_at - 365 * 86400")
    assert socket.ask("seek")["cause"] == "sign-in-ended"
    assert socket.close_code() == 4001


def test_an_export_says_that_the_sign_in_has_ended_unless_there_is_a_guests_data(server):
    phone = server.account()
    change_password(sign_in(server.visitor(), phone.name))
    assert phone.request("GET", "/api/me/export").json["cause"] == "sign-in-ended"
    token = phone.create_game()["token"]
    assert [game["token"] for game in phone.get("/api/me/export")["games"]] == [token]


def test_host_finds_a_key_however_the_database_sorts_text(nodes):
    key = "de8edb77-f614-45b2-aa53-90269430c3d7"  # In Danish, aa comes after z.
    (server,) = nodes(1)
    server.sql('ALTER TABLE seats ALTER key TYPE text COLLATE "da-x-icu"')
    drawn = server.program().create_game()["id"]
    server.sql(f"UPDATE games SET state = replace(state, '{drawn}', '{key}')")
    server.sql(f"UPDATE seats SET key = '{key}'")
    assert server.program().sit("host", gameId=key).joined["key"] == key
