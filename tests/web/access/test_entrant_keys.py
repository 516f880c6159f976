"""Giving an entrant's seat back, which shuts out the phone that had it."""

import pytest

from tests.harness.tournament import Tournament
from tests.web.access.test_keys import answer_to, is_unseated


def give_seat_back(tournament, name):
    old = tournament.keys[name]
    tournament.keys[name] = tournament.do(f"entrants/{tournament.id_of(name)}/key")["key"]
    return old


@pytest.mark.both
def test_the_old_key_stops_everywhere_and_the_new_one_plays_on(server):
    tournament = Tournament(server.program(), "A", "B", bestOf=1)
    (match,) = tournament.do("start")["matches"]
    first, token = match["players"][0], match["token"]
    old_phone, opponent = tournament.begin(match)
    link = {"to": "entrant", "entrant": tournament.id_of(first)}
    assert tournament.do("links", link)["link"].endswith(tournament.keys[first])
    old_phone.expect_silence()

    old_key = give_seat_back(tournament, first)

    assert is_unseated(old_phone)
    opponent.expect("presence", mark="X", online=False)
    assert answer_to(server.program(), token, old_key) == "key-replaced"
    assert tournament.do("links", link)["link"].endswith(tournament.keys[first])
    tournament.keys["old"] = old_key
    assert tournament.place("old")["cause"] == "entrant-key-replaced"
    assert tournament.place(first)["state"] == "match"
    tournament.sit(match, first).send("resign")
    opponent.until("match", over=True, winner="O")

    tournament.until(lambda overview: overview["status"] == "ended")
    assert answer_to(server.program(), token, give_seat_back(tournament, first)) == "key-replaced"


def test_the_old_phones_nonce_does_not_fetch_the_new_key(server):
    tournament, nonce = Tournament(server.program()), "sixteen or more letters"
    tournament.keys["A"] = tournament.enter("A", nonce=nonce).json["key"]
    give_seat_back(tournament, "A")
    assert tournament.enter("A", nonce=nonce).refusal == (409, "name-taken")


def test_a_move_is_refused_on_a_node_that_has_not_heard_of_the_new_key(nodes):
    (node,) = nodes(1)
    tournament = Tournament(node.program(), "A", "B")
    (match,) = tournament.do("start")["matches"]
    old_phone, opponent = tournament.begin(match)
    key = tournament.keys[match["players"][0]]
    # As another node writes it, when its message is then lost.
    replaced = f"replace(state, '{key}', '{key[:-12]}{'0' * 12}')"
    node.sql(f"UPDATE games SET version = version + 1, state = {replaced}")

    old_phone.send("move", cell=4)

    old_phone.until("error", cause="unseated")
    assert old_phone.expect("error")["code"] == "not-seated"
    assert opponent.state()["revision"] == 0
