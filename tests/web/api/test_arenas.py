"""Arenas over HTTP and the socket."""

import csv

import pytest

from tests.harness.match import DRAW, X_WINS, play
from tests.harness.tournament import Tournament, bearer
from tests.harness.waiting import wait_until

PLAN = {"format": "arena", "duration": 600, "pause": 0, "settings": {"clock": {"turn": 600}}}


def next_match(arena, *names, after=-1):
    """Keep these entrants present until the first of them has a later match to play."""

    def paired():
        place, *_ = [arena.place(name) for name in names]
        return place["state"] == "match" and place["match"]["id"] > after and place["match"]

    return wait_until(paired)


@pytest.mark.both
def test_those_present_are_paired_again_through_a_crash_and_all_matches_are_kept(serve):
    server = serve(constants={"noughts.tournament.archive.FINISHED_TO_KEEP": 1})
    arena = Tournament(server.program(), "Ada", "Bo", "Absent", **PLAN)
    started = arena.do("start")
    assert (started["matches"], started["entriesOpen"], started["countdown"]) == ([], True, 15)
    assert 500 < started["timeLeft"] <= 600

    match = next_match(arena, "Ada", "Bo")
    assert sorted(match["players"]) == ["Ada", "Bo"]
    arena.finish(match, DRAW)
    server.kill()
    server.start()
    again = next_match(arena, "Ada", "Bo", after=0)
    assert again["players"] == match["players"][::-1]

    arena.keys["Late"] = arena.enter("Late").json["key"]
    assert arena.place("Late")["state"] == "between"
    rest = arena.visitor.request("PUT", f"{arena.path}/me/break", None, bearer(arena.keys["Bo"]))
    assert (rest.json["state"], rest.json["you"]["onBreak"]) == ("match", True)
    arena.finish(again)
    third = next_match(arena, "Late", "Ada", "Bo")
    assert sorted(third["players"]) == ["Ada", "Late"]
    rows = {row["name"]: row for row in arena.overview()["standings"]}
    assert [name for name, row in rows.items() if not row["present"]] == ["Absent"]
    assert (rows[again["players"][0]]["points"], rows[again["players"][1]]["points"]) == (3, 1)

    ended = arena.do("end")
    assert [one["id"] for one in ended["matches"]] == [1, 2]
    sheet = arena.visitor.request("GET", f"{arena.path}/matches.csv").body.decode("utf-8-sig")
    assert [row[1:3] for row in csv.reader(sheet.splitlines())][1:] == [
        one["players"] for one in (match, again, third)
    ]
    assert arena.visitor.request("HEAD", f"{arena.path}/matches.csv").status == 200


@pytest.mark.soak
def test_two_nodes_share_who_is_present_and_the_last_match_outlasts_the_time(nodes):
    first, second = nodes(2)
    arena = Tournament(first.program(), "Ada", "Bo", **PLAN | {"duration": 10, "bestOf": 2})
    arena.place("Ada")
    second.program().request("GET", f"{arena.path}/me", None, bearer(arena.keys["Bo"]))
    arena.do("start")
    (match,) = arena.until(lambda seen: seen["matches"])["matches"]
    x, o = arena.begin(match)
    play(x, o, X_WINS)
    assert x.until("match")["nextRoundIn"] == 0
    for socket in (x, o):
        socket.until("new-round")

    time_up = arena.until(lambda seen: not seen["entriesOpen"], patience=30)
    assert (time_up["status"], time_up["timeLeft"]) == ("playing", 0)
    play(o, x, DRAW)
    ended = arena.until(lambda seen: seen["status"] == "ended")
    assert arena.enter("Late").refusal == (409, "entries-closed")
    assert [(row["name"], row["points"]) for row in ended["podium"]] == [
        *zip(match["players"], (2, 0), strict=True)
    ]


def test_an_old_arena_is_deleted_with_its_archive_and_its_presence(serve):
    server = serve(constants={"noughts.store.tournaments.ARCHIVED_A_STEP": 2})
    arena = Tournament(server.program(), "Ada", **PLAN)
    server.sql(f"INSERT INTO entrant_presence VALUES ('{arena.code}', 1, 0)")
    for n in range(3):
        server.sql(f"INSERT INTO archived_matches VALUES ('{arena.code}', {n}, '{{}}')")
    server.sql("UPDATE tournaments SET touched_at = 0")
    wait_until(lambda: not server.sql("SELECT 1 FROM tournaments"))
    assert server.sql("SELECT 1 FROM archived_matches UNION SELECT 1 FROM entrant_presence") == []


@pytest.mark.parametrize(
    ("plan", "field"),
    [
        ({"format": "arena"}, "duration"),
        ({"format": "arena", "duration": 9}, "duration"),
        ({"format": "arena", "duration": 86401}, "duration"),
        ({"format": "knockout", "duration": 600}, "duration"),
        ({"format": "knockout", "pause": -1}, "pause"),
    ],
)
def test_a_bad_plan_is_refused_by_its_field(server, plan, field):
    reply = server.program().request("POST", "/api/tournaments", {"name": "Cup"} | plan)
    assert (reply.status, reply.json["field"]) == (400, field)


def test_another_format_takes_a_pause_and_no_break(server):
    cup = Tournament(server.program(), *"ABCD", pause=300)
    for match in cup.do("start")["matches"]:
        seen = cup.do(f"matches/{match['id']}/award", {"winner": match["entrants"][0]})
    assert 200 < seen["nextStageIn"] <= 300
    rest = cup.visitor.request("PUT", f"{cup.path}/me/break", None, bearer(cup.keys["A"]))
    assert rest.json["cause"] == "break-needs-arena"
