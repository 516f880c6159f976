"""Ways to falsify the evidence of a run, each with the kind of violation that must be found."""

import math

from tests.chaos.evidence import PollingLog


def games(evidence, wanted):
    return {game["token"]: game for game in evidence.tables["games"] if wanted(game)}


def transcripts(evidence, wanted):
    tokens = games(evidence, wanted)
    return [transcript for transcript in evidence.transcripts if transcript.token in tokens]


def game(evidence, token):
    [found] = games(evidence, lambda one: one["token"] == token).values()
    return found


def against_cpu(one):
    return one["settings"]["cpu"]


def is_match(one):
    return one["match"]


def heard(some_transcripts, kind):
    return [message for one in some_transcripts for message in one.heard if message["type"] == kind]


def update_all(dictionaries, **changes):
    for dictionary in dictionaries:
        dictionary.update(changes)


def forget_sending(evidence, kind):
    for transcript in evidence.transcripts:
        transcript.sent = [message for message in transcript.sent if message["type"] != kind]


def play_in_taken_cells(evidence):
    update_all(heard(transcripts(evidence, against_cpu), "move"), cell=0)


def seated(evidence):
    return [transcript for transcript in evidence.rooms[0].transcripts if transcript.key]


def come_back_at_once(evidence):
    for transcript in evidence.transcripts:
        update_all(transcript.heard, at=0)


def rounds_left(evidence):
    return [row for row in evidence.tables["rounds"] if row["reason"] == "left"]


def void_the_rounds_left(evidence):
    evidence.tables["rounds"] = [r for r in evidence.tables["rounds"] if r["reason"] != "left"]
    update_all(evidence.tables["games"], result=None)


def swap_outcomes(evidence):
    for notice in evidence.notices:
        if outcome := notice.content.get("outcome"):
            notice.content["outcome"] = "lost" if outcome == "won" else "won"


def answered(evidence, answer):
    return next(one for one in evidence.challenges if answer in one.answers)


def overview(evidence, name):
    return next(t.overviews[-1] for t in evidence.tournaments if t.overviews[-1]["format"] == name)


def drop_a_match(evidence, name):
    """From the draw and from the games alike."""
    token = overview(evidence, name)["matches"][0]["token"]
    evidence.tables["games"].remove(game(evidence, token))
    for row in evidence.tables["tournaments"]:
        row["pairings"] = [one for one in row["pairings"] if one.get("token") != token]


def verdicts(evidence):
    return [one["match"]["verdict"] for one in games(evidence, is_match).values()]


def reverse_verdicts(evidence):
    for verdict in verdicts(evidence):
        verdict.update(winner=int(not verdict["winner"]), reason="score")


def polled(*replies, pings=0):
    return lambda evidence: evidence.polling.append(PollingLog(pings, list(replies)))


MOVE, PONG = ("move", 1), ("pong", 2)

BY_KIND = [
    ("illegal in a CPU game", play_in_taken_cells),
    (
        "illegal in a CPU game",
        lambda e: update_all(heard(transcripts(e, against_cpu), "move"), mark="X"),
    ),
    ("undone unasked", lambda e: forget_sending(e, "undo")),
    ("CPU moved twice", lambda e: forget_sending(e, "move")),
    ("room split", lambda e: heard(seated(e), "joined")[0].update(token="another")),
    ("room not for two", lambda e: e.rooms[0].transcripts.append(seated(e)[0])),
    ("room's closing lost", lambda e: game(e, seated(e)[0].token).update(closed=False)),
    ("room's name astray", lambda e: e.tables["rooms"].append({"name_key": "a", "token": "b"})),
    ("not absent", lambda e: forget_sending(e, "leave")),
    ("not absent", come_back_at_once),
    ("outage counted", lambda e: e.outages.append((0, math.inf))),
    ("void too late", void_the_rounds_left),
    ("forfeit too early", lambda e: update_all(rounds_left(e), moves=[])),
    ("lost notice", lambda e: e.notices.clear()),
    ("lost notice", lambda e: vars(e.due_notices[0]).update(since=math.inf)),
    ("misdirected notice", lambda e: vars(e.notices[0]).update(to="Somebody else")),
    ("false notice", swap_outcomes),
    ("not one answer", lambda e: answered(e, "accepted").answers.add("declined")),
    ("challenge not listed", lambda e: vars(e.challenges[0]).update(listed_before=False)),
    ("answered and listed", lambda e: vars(e.challenges[0]).update(listed_after=True)),
    ("lost answer", lambda e: game(e, answered(e, "declined").token).update(closed=False)),
    ("lost answer", lambda e: game(e, answered(e, "accepted").token).update(closed=True)),
    ("tournament unfinished", lambda e: update_all(e.tables["tournaments"], status="playing")),
    ("wrong matches", lambda e: drop_a_match(e, "round-robin")),
    ("wrong matches", lambda e: drop_a_match(e, "knockout")),
    ("wrong matches", lambda e: update_all(e.tables["tournaments"], pairings=[])),
    ("wrong verdict", reverse_verdicts),
    ("listed result taken back", lambda e: overview(e, "arena")["matches"][0].update(score=[9, 0])),
    ("verdict taken back", lambda e: update_all(verdicts(e), reason="no-show")),
    ("two matches at once", lambda e: update_all(games(e, is_match).values(), created_at=0)),
    ("two matches at once", come_back_at_once),
    (
        "two matches at once",
        lambda e: update_all(overview(e, "round-robin")["matches"], reason=None),
    ),
    ("wrong standing", lambda e: overview(e, "arena")["standings"][0].update(points=999)),
    ("wrong standing", lambda e: overview(e, "knockout")["standings"][0].update(points=0)),
    ("wrong standing", lambda e: overview(e, "round-robin")["standings"][0].update(lost=9)),
    ("wrong rank", lambda e: overview(e, "knockout")["standings"].reverse()),
    ("ban evaded", lambda e: e.bans[0].ways_in.append("a sign-in")),
    ("ban not as confirmed", lambda e: update_all(e.tables["players"], banned=True)),
    ("ban not as confirmed", lambda e: vars(e.bans[-1]).update(lifted=False)),
    ("banned and playing", lambda e: game(e, e.bans[0].token).update(status="playing")),
    ("polling miscounted", polled((0, [MOVE], 2))),
    ("polling changed", polled((0, [MOVE, PONG], 2), (1, [MOVE], 2), pings=1)),
    ("polling handled twice", polled((0, [PONG, PONG], 2), pings=1)),
]
