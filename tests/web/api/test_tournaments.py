import csv
import io

import pytest

from tests.harness.match import DRAW, O_WINS, X_WINS, play
from tests.harness.tournament import Tournament, bearer

pytestmark = pytest.mark.both

FOUR = ("Ann", "Bob", "Zoë", "Dee")


def points(overview):
    return [(line["name"], line["points"]) for line in overview["standings"]]


def test_a_match_is_an_ordinary_game_whose_rounds_follow_each_other_to_a_podium(server):
    cup = Tournament(server.program(), "Ann", "Bob")
    assert cup.link == f"{server.url}/t/{cup.code}"
    assert (cup.overview()["status"], cup.place("Ann")["state"]) == ("waiting", "waiting")
    (match,) = cup.do("start")["matches"]
    assert (match["status"], cup.place("Ann")["state"]) == ("waiting", "match")
    assert server.visitor().socket().refusal("join", token=match["token"]) == "room-full"

    winner, loser = match["players"]
    first = cup.sit(match, winner)
    assert first.joined["settings"]["clock"]["turn"] == 20
    assert first.joined["players"]["O"]["name"] == loser
    assert 0 < first.joined["players"]["O"]["grace"] <= 60
    second = cup.sit(match, loser)
    for socket in (first, second):
        socket.until("start")
    play(first, second, X_WINS)
    assert 0 < first.until("match", over=False, bestOf=3)["nextRoundIn"] <= 4
    live = cup.until(lambda seen: seen["matches"][0]["score"] == [1, 0])["matches"][0]
    assert (live["status"], live["live"]["online"]) == ("playing", [True, True])

    first.send("new-round")
    first.until("new-round", you="O")
    second.until("new-round", you="X")
    play(second, first, O_WINS)
    first.until("match", over=True, winner="O", reason="score")
    assert first.refusal("new-round") == "game-over"
    ended = cup.until(lambda seen: seen["status"] == "ended")
    assert points(ended) == [(winner, 1), (loser, 0)]
    assert [line["name"] for line in ended["podium"]] == [winner, loser]
    assert cup.place(loser)["state"] == "finished"


def test_entrants_know_what_is_next(server):
    cup = Tournament(server.program(), "Ann", "Bob", "Zoë", bestOf=1)
    overview = cup.do("start")
    (match,), (lucky, _) = overview["matches"], overview["bracket"][0][0]["players"]
    place = cup.place(lucky)
    assert (place["state"], place["next"]) == (
        "bye",
        {"opponents": match["players"], "walkover": False},
    )
    assert place["watch"] == [{"token": match["token"], "players": match["players"]}]

    cup.do("pause")
    assert cup.finish(match, DRAW)["reason"] in ("pace", "lot")
    final = cup.until(lambda seen: len(seen["matches"]) == 2)["matches"][1]
    assert (final["token"], final["status"]) == (None, "waiting")
    through = final["players"][1]
    (out,) = set(match["players"]) - {through}
    place = cup.place(through)
    assert (place["state"], place["next"]["opponents"]) == ("between", [lucky])
    assert (place["paused"], place["nextStageIn"]) == (True, None)
    assert (cup.place(out)["state"], cup.place(out)["next"]) == ("out", None)
    assert 0 < cup.do("resume")["nextStageIn"] <= 5


def test_a_round_robin_lists_every_match_and_gives_tokens_to_the_first_stage(server):
    league = Tournament(server.program(), *FOUR, format="round-robin")
    overview = league.do("start")
    assert [bool(match["token"]) for match in overview["matches"]] == [True] * 2 + [False] * 4
    assert (overview["bestOf"], overview["stages"], overview["bracket"]) == (1, 3, None)
    assert league.finish(overview["matches"][0], DRAW)["winner"] is None
    league.until(lambda seen: [line["points"] for line in seen["standings"]] == [1, 1, 0, 0])
    assert len(league.place("Ann")["next"]["opponents"]) == 1


def test_entry_is_refused_with_its_cause(server):
    league = Tournament(server.program(), "Zoë", format="round-robin")
    assert league.order("POST", "/start").refusal == (409, "too-few-entrants")
    assert league.enter("  ZOE\u0308 ").refusal == (409, "name-taken")
    assert league.enter(" ").json["field"] == "name"
    for number in range(39):
        assert league.enter(f"Pupil {number}").status == 201
    assert league.enter("One more").refusal == (409, "tournament-full")
    league.do("start")
    assert league.enter("One more").refusal == (409, "tournament-full")
    cup = Tournament(server.program(), "Ada", "Bo")
    cup.do("start")
    assert cup.enter("One more").refusal == (409, "entries-closed")


def test_an_entry_whose_answer_was_lost_can_be_sent_again_even_after_the_start(server):
    cup, nonce = Tournament(server.program(), "Ann"), "0123456789abcdef"
    key = cup.enter("Bob", nonce=nonce).json["key"]
    assert cup.enter("Bob", nonce=nonce[::-1]).refusal == (409, "name-taken")
    cup.do("start")
    assert cup.enter("Bob", nonce=nonce).json["key"] == key


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"format": "swiss"}, "format"),
        ({"bestOf": 0}, "bestOf"),
        ({"name": "x" * 65}, "name"),
        ({"settings": {"cpu": "easy"}}, "settings.cpu"),
        ({"settings": {"sides": "random"}}, "settings.sides"),
        ({"settings": {"spectators": False}}, "settings.spectators"),
    ],
)
def test_a_bad_plan_is_refused_by_field(server, change, field):
    plan = {"name": "Cup", "format": "knockout"} | change
    reply = server.program().request("POST", "/api/tournaments", plan)
    assert (reply.status, reply.json["field"]) == (400, field)


def test_a_code_ignores_case_spaces_and_dashes(server):
    cup = Tournament(server.program())
    typed = f"%20{cup.code[:2].lower()}-{cup.code[2:4]}%E2%80%93{cup.code[4:].lower()}"
    assert server.program().get(f"/api/tournaments/{typed}")["code"] == cup.code


def test_the_organiser_renames_and_gives_a_seat_back(server):
    cup = Tournament(server.program(), "Ann", "Rude")
    (match,) = cup.do("start")["matches"]
    ann, rude = cup.sit(match, "Ann"), cup.id_of("Rude")
    assert cup.order("PATCH", f"/entrants/{rude}", {"name": "ann"}).refusal == (409, "name-taken")
    assert cup.order("PATCH", f"/entrants/{rude}", {"name": "Bob"}).status == 200
    assert {player["name"] for player in ann.until("state")["players"].values()} == {"Ann", "Bob"}

    link = cup.do("links", {"to": "entrant", "entrant": rude})["link"]
    assert link == f"{cup.link}#key={cup.keys['Rude']}"
    assert cup.do("links", {"to": "organiser"})["link"] == f"{cup.link}/organise#key={cup.key}"
    public = cup.visitor.request("GET", cup.path).body.decode()
    assert not any(key in public for key in (cup.key, *cup.keys.values()))


def test_an_award_a_removal_and_an_early_end_reach_the_players(server):
    cup = Tournament(server.program(), *FOUR, "Eve", "Fay", format="round-robin")
    awarded, deserted, stopped = cup.do("start")["matches"][:3]
    sockets = [cup.begin(match)[0] for match in (awarded, deserted, stopped)]

    stranger = {"winner": deserted["entrants"][0]}
    assert cup.order("POST", f"/matches/{awarded['id']}/award", stranger).json["field"] == "winner"
    cup.do(f"matches/{awarded['id']}/award", {"winner": awarded["entrants"][1]})
    assert cup.order("DELETE", f"/entrants/{deserted['entrants'][1]}").status == 200
    assert cup.place(deserted["players"][1])["state"] == "removed"
    ended = cup.do("end")

    told = [socket.until("match", over=True) for socket in sockets]
    assert [(match["winner"], match["reason"]) for match in told] == [
        ("O", "awarded"),
        ("X", "removed"),
        (None, "stopped"),
    ]
    assert [line for line in points(ended) if line[1]] == [(awarded["players"][1], 2)]
    assert [match["annulled"] for match in ended["matches"][:3]] == [False, True, False]
    assert {match["status"] for match in ended["matches"]} == {"ended"}
    assert cup.order("POST", "/resume").refusal == (409, "wrong-time")


def test_an_awarded_match_keeps_the_rounds_that_were_played(server):
    cup = Tournament(server.program(), "Ann", "Bob")
    (match,) = cup.do("start")["matches"]
    play(*cup.begin(match), X_WINS)
    cup.do(f"matches/{match['id']}/award", {"winner": match["entrants"][1]})
    (match,) = cup.until(lambda seen: seen["matches"][0]["score"] == [1, 0])["matches"]
    assert (match["winner"], match["reason"]) == (1, "awarded")


def test_withdrawing_before_the_start_frees_the_nickname_and_ends_the_key(server):
    cup = Tournament(server.program(), "Ann")
    key = bearer(cup.keys["Ann"])
    assert cup.visitor.request("DELETE", f"{cup.path}/me", None, key).status == 200
    assert cup.visitor.request("GET", f"{cup.path}/me", None, key).refusal == (401, "wrong-key")
    assert cup.enter("Ann").status == 201


def test_somebody_removed_before_the_start_is_told_so(server):
    cup = Tournament(server.program(), "Ann")
    cup.order("DELETE", f"/entrants/{cup.id_of('Ann')}")
    refusal = cup.place("Ann")
    assert (refusal["code"], refusal["cause"]) == ("wrong-key", "entrant-removed")


def test_a_winner_removed_in_a_pause_is_marked_and_their_next_opponent_is_told(server):
    cup = Tournament(server.program(), *FOUR)
    semi_finals = cup.do("start")["matches"]
    cup.do("pause")
    for match in semi_finals:
        cup.do(f"matches/{match['id']}/award", {"winner": match["entrants"][0]})
    gone, waiting = (match["players"][0] for match in semi_finals)
    overview = cup.order("DELETE", f"/entrants/{cup.id_of(gone)}").json
    assert overview["bracket"][1][0]["gone"] == overview["matches"][2]["gone"] == [True, False]
    assert cup.place(waiting)["next"] == {"opponents": [gone], "walkover": True}
    assert cup.place(gone)["you"]["departure"] == "removed"


def test_a_round_robins_match_is_corrected_a_stage_later_but_never_ahead_of_its_stage(serve):
    server = serve(constants={"noughts.tournament.state.BREAK_SECONDS": 0})
    league = Tournament(server.program(), *FOUR[:3], format="round-robin")
    first, _, last = league.do("start")["matches"]
    socket = league.sit(first, first["players"][0])
    moved_on = league.do(f"matches/{first['id']}/award", {"winner": first["entrants"][0]})
    assert moved_on["stage"] == 2
    assert [match["awardable"] for match in moved_on["matches"]] == [True, True, False]
    corrected = league.do(f"matches/{first['id']}/award", {"winner": first["entrants"][1]})
    assert points(corrected)[0] == (first["players"][1], 2)
    socket.until("match", winner="O")
    early = league.order("POST", f"/matches/{last['id']}/award", {"winner": last["entrants"][0]})
    assert early.refusal == (409, "wrong-time")


def download(cup, sheet, query="", separator=","):
    reply = cup.visitor.request("GET", f"{cup.path}/{sheet}.csv{query}")
    assert reply.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert reply.body.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(reply.body.decode("utf-8-sig")), delimiter=separator))


def test_the_downloads_give_reasons_in_words_after_their_first_seven_columns(server):
    league = Tournament(server.program(), *FOUR, format="round-robin")
    drawn, awarded = league.do("start")["matches"][:2]
    league.do("pause")
    league.finish(drawn, DRAW)
    league.do(f"matches/{awarded['id']}/award", {"winner": awarded["entrants"][0]})
    league.until(lambda seen: seen["matches"][0]["reason"])
    league.order("DELETE", f"/entrants/{awarded['entrants'][0]}")
    assert [list(row.values())[3:] for row in download(league, "matches")] == [
        ["0", "0", "", "score", "Drawn."],
        [
            *("0", "0", awarded["players"][0], "awarded"),
            "Awarded by the organiser. It counts for nobody because a player left early.",
        ],
    ]
    assert download(league, "results")[-1] == {
        **{"Rank": "4", "Name": awarded["players"][0], "Points": "0"},
        **{"Won": "0", "Drawn": "0", "Lost": "0", "Removed": "yes", "Tie-break": ""},
        "Note": "Removed by the organiser. Left before half of their matches. None of them counts.",
    }


@pytest.mark.parametrize(
    ("query", "separator", "after_comma"),
    [("", ",", "b,=1+1"), ("?separator=semicolon", ";", "b,'=1+1")],
)
def test_the_downloads_keep_accents_and_run_no_formula(server, query, separator, after_comma):
    names = ['Zoë, "the 🦊"', "=1+1", "+1", "-1", "@SUM(A1)", "a;=1+1", "\uff1d1", "Mary-Jo"]
    safe = ['Zoë, "the 🦊"', "'=1+1", "'+1", "'-1", "'@SUM(A1)", "a;'=1+1", "'\uff1d1", "Mary-Jo"]
    names, safe = [*names, "007", "3-1", "b,=1+1"], [*safe, "'007", "'3-1", after_comma]
    cup = Tournament(server.program(), *names)
    cup.do("start")
    assert cup.do("end")["podium"] == []  # A bye earns no medal.

    results, matches = (download(cup, sheet, query, separator) for sheet in ("results", "matches"))
    assert sorted(row["Name"] for row in results) == sorted(safe)
    paired = [row[column] for row in matches for column in ("Player 1", "Player 2")]
    assert len(set(paired)) == 6  # The other five had byes.
    assert set(paired) < set(safe)
