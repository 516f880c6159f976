"""What keeps a room in order: nicknames, locked entries, blocks, another run, and replays."""

import csv

from tests.harness.match import X_WINS
from tests.harness.tournament import Tournament, bearer

ARENA = {"format": "arena", "duration": 600}


def names(tournament):
    return [row["name"] for row in tournament.overview()["standings"]]


def moderation(tournament):
    return tournament.order("GET", "/moderation").json


def enter(tournament, visitor, **body):
    return visitor.request("POST", f"{tournament.path}/entrants", body)


def test_a_typed_nickname_is_shown_to_nobody_but_the_organiser_until_approved(server):
    cup = Tournament(server.program(), "Ada", "Rude", nicknames="approved")
    dealt = names(cup)
    assert cup.place("Rude")["requestedName"] == "Rude"
    (match,) = cup.do("start")["matches"]
    joined = cup.sit(match, "Ada").joined
    sheet = cup.visitor.request("GET", f"{cup.path}/results.csv").body
    assert "Rude" not in str([cup.overview(), cup.place("Ada"), joined, sheet])
    assert moderation(cup)["requests"] == [{"id": 1, "name": "Ada"}, {"id": 2, "name": "Rude"}]

    cup.order("PATCH", "/entrants/1", {"name": "Ada"})
    cup.order("PATCH", "/entrants/2", {"name": dealt[1]})
    assert (names(cup), moderation(cup)["requests"]) == (["Ada", dealt[1]], [])
    assert cup.place("Rude")["requestedName"] is None


def test_a_request_for_a_taken_nickname_is_refused_but_a_repeated_entry_is_not(server):
    cup, nonce = Tournament(server.program(), nicknames="approved"), "n" * 16
    key = cup.enter("Ada", nonce=nonce).json["key"]
    cup.order("PATCH", "/entrants/1", {"name": "Ada"})
    assert cup.enter("ADA").refusal == (409, "name-taken")
    assert cup.enter("Ada", nonce=nonce).json == {"key": key, "name": "Ada"}


def test_a_dealt_nickname_ignores_what_was_typed_and_has_three_rerolls(server):
    cup = Tournament(server.program(), "Rude", nicknames="dealt")
    assert enter(cup, server.program()).status == 201
    seen, reroll = names(cup)[:1], ("POST", f"{cup.path}/me/nickname", None)
    for left in (2, 1, 0):
        place = cup.visitor.request(*reroll, bearer(cup.keys["Rude"])).json
        assert place["rerolls"] == left
        assert place["you"]["name"] not in ("Rude", seen[-1], names(cup)[1])
        seen.append(place["you"]["name"])
    assert cup.visitor.request(*reroll, bearer(cup.keys["Rude"])).refusal == (403, "not-allowed")
    assert enter(Tournament(server.program()), server.program()).json["field"] == "name"


def test_locked_entries_refuse_newcomers_until_they_are_unlocked(server):
    cup = Tournament(server.program(), "Ada", "Bo", **ARENA)
    locked = cup.do("lock")
    assert (locked["locked"], locked["entriesOpen"]) == (True, False)
    cup.do("start")
    assert cup.enter("Cy").json["cause"] == "entries-locked"
    assert cup.do("unlock")["entriesOpen"]
    assert cup.enter("Cy").status == 201


def test_a_removed_browser_is_shut_out_until_it_is_let_back_in(server):
    cup, pest = Tournament(server.program(), "Ada", "Bo", **ARENA), server.visitor()
    enter(cup, pest, name="Rude")
    cup.order("DELETE", "/entrants/3")
    assert enter(cup, pest, name="Ruder").refusal == (403, "not-allowed")
    assert enter(cup, server.visitor(), name="Cy").status == 201
    assert moderation(cup)["blocks"] == [{"id": 3, "name": "Rude"}]
    cup.order("DELETE", "/blocks/3")
    cup.keys["Sorry"] = enter(cup, pest, name="Sorry").json["key"]

    cup.do("start")
    cup.order("DELETE", "/entrants/5")
    assert cup.place("Sorry")["state"] == "removed"
    assert enter(cup, pest, name="Again").json["cause"] == "entrant-blocked"
    cup.order("DELETE", "/blocks/5")
    assert (cup.place("Sorry")["state"], moderation(cup)["blocks"]) == ("between", [])
    cup.do("end")
    assert cup.order("DELETE", "/blocks/5").refusal == (409, "entries-closed")


def test_a_program_that_enters_many_with_one_cookie_is_not_shut_out(server):
    cup = Tournament(server.visitor(), "Ada", "Bo")
    cup.order("DELETE", "/entrants/1")
    assert cup.enter("Cy").status == 201


def test_running_it_again_keeps_the_entrants_and_their_keys(server):
    cup = Tournament(server.program(), "Ada", "Bo", "Cy", format="round-robin", bestOf=3, pause=1)
    cup.do("start")
    assert cup.order("POST", "/again").refusal == (409, "wrong-time")
    cup.order("DELETE", "/entrants/3")
    cup.do("end")
    made = cup.order("POST", "/again").json
    assert cup.order("POST", "/again").json == made
    assert (cup.place("Ada")["successor"], made["key"]) == (made["code"], cup.key)

    cup.path = f"/api/tournaments/{made['code']}"
    place = cup.place("Ada")
    assert (place["state"], place["bestOf"], names(cup)) == ("waiting", 3, ["Ada", "Bo"])
    (match,) = cup.do("start")["matches"]
    assert cup.begin(match)


def test_each_round_has_a_replay_with_nicknames_and_a_line_in_the_download(server):
    cup = Tournament(server.program(), "=Ada", "Bo", bestOf=1)
    (match,) = cup.do("start")["matches"]
    cup.finish(match)
    x, o = match["players"]
    (played,) = cup.visitor.get(f"{cup.path}/entrants/{match['entrants'][1]}/rounds")["rounds"]
    replay = cup.visitor.get(f"/api/rounds/{played['id']}")
    assert (played["you"], replay["moves"]) == ("O", list(X_WINS))
    for one in (played, replay):
        assert [one["players"][mark]["name"] for mark in "XO"] == [x, o]
    assert cup.visitor.request("GET", f"{cup.path}/entrants/9/rounds").status == 404

    sheet = cup.visitor.request("GET", f"{cup.path}/moves.csv").body.decode("utf-8-sig")
    _, row = csv.reader(sheet.splitlines())
    assert sorted(row[1:3]) == ["'=Ada", "Bo"]
    link = f"{server.url}/replay/{played['id']}"
    assert row[3:] == ["X", replay["reason"], "r1c1 r2c1 r1c2 r2c2 r1c3", link]
