"""A tournament ends, keeps the results that it announced, and ranks by its matches' rounds."""

import math
from collections import Counter, defaultdict
from itertools import combinations, pairwise
from typing import NamedTuple

from tests.chaos.checks.history import History


class Match(NamedTuple):
    """A match as its game and that game's rounds tell it."""

    entrants: list[int]
    score: list[int]
    winner: int | None
    reason: str | None
    history: History


def check(evidence, histories):
    rows = {row["code"]: row for row in evidence.tables["tournaments"]}
    for heard in evidence.tournaments:
        row = rows.get(heard.code, {})
        last = heard.overviews[-1]
        if row.get("status") != "ended" or last["status"] != "ended":
            yield "tournament unfinished", heard.code
            continue
        archived = evidence.tables["archived_matches"]
        pairings = [one["pairing"] for one in archived if one["tournament"] == heard.code]
        pairings += row.get("pairings", [])
        games = [
            h for h in histories.values() if (h.game["match"] or {}).get("tournament") == heard.code
        ]
        matches = {history.game["token"]: _match(history) for history in games}
        for kind, detail in (
            *_the_draw_was_played(row, pairings, matches),
            *_verdicts_follow_from_rounds(row, matches.values()),
            *_heard_results_stand(heard.overviews, matches),
            *_one_match_at_a_time(heard.overviews, matches),
            *_standings_follow(last, pairings, matches.values()),
        ):
            yield kind, f"{row['format']} {heard.code}: {detail}"


def _match(history):
    game = history.game
    entrants = [int(seat["holder"]["id"].partition(":")[2]) for seat in game["seats"]]
    wins, verdict = (
        Counter(map(history.winning_seat, history.rows)),
        game["match"].get("verdict", {}),
    )
    return Match(
        entrants, [wins[0], wins[1]], verdict.get("winner"), verdict.get("reason"), history
    )


def _the_draw_was_played(row, pairings, matches):
    drawn = {one.get("token"): one["entrants"] for one in pairings if not one.get("bye")}
    played = {token: match.entrants for token, match in matches.items()}
    entrants = sorted(map(int, row["entrants"]))
    match row["format"]:
        case "round-robin":
            pairs = sorted(tuple(sorted(pair)) for pair in played.values())
            is_whole = pairs == list(combinations(entrants, 2))
        case "knockout":
            losers = {one.entrants[one.winner == 0] for one in matches.values()}
            is_whole = len(losers) == len(played) == len(entrants) - 1
        case _:
            is_whole = True
    if drawn != played or not is_whole:
        yield "wrong matches", f"{drawn} were drawn, and {played} played"


def _verdicts_follow_from_rounds(row, matches):
    for match in matches:
        lead = match.score[0] - match.score[1]
        to_play = row["best_of"] - len(match.history.rows)
        match match.reason:
            case "score" if lead:
                follows = match.winner == (lead < 0) and abs(lead) > to_play >= 0
            case "score" | "pace" | "lot":
                is_drawn = match.winner is None
                follows = lead == to_play == 0 and is_drawn == (row["format"] != "knockout")
            case _:  # `absence` judges whether the loser was really away.
                follows = match.reason in ("left", "no-show", "no-shows")
        if not follows:
            yield "wrong verdict", str(match[:-1])


def _heard_results_stand(overviews, matches):
    listed = [one for overview in overviews for one in overview["matches"] if one["reason"]]
    heard = {(one["token"], tuple(one["score"]), one["winner"], one["reason"]) for one in listed}
    stored = {(token, tuple(m.score), m.winner, m.reason) for token, m in matches.items()}
    for result in heard - stored:
        yield "listed result taken back", str(result)
    for token, match in matches.items():
        mark = None if match.winner is None else "XO"[match.winner != match.history.game["x_seat"]]
        pictures = (after for one in match.history.transcripts for _, _, after in one.pictures())
        if told := {picture.verdict for picture in pictures} - {None, (mark, match.reason)}:
            yield "verdict taken back", f"{told} was heard in {token}, and {match[:-1]} is stored"


def _one_match_at_a_time(overviews, matches):
    for overview in overviews:
        tokens = {one["token"] for one in overview["matches"] if not one["reason"]} & matches.keys()
        playing = [entrant for token in tokens for entrant in matches[token].entrants]
        if len(set(playing)) < len(playing):
            yield "two matches at once", f"{tokens} were listed as in play"

    spans = defaultdict(list)
    for match in matches.values():
        history = match.history
        # `created_at` is read before the transaction, which may then find a later verdict.
        made = history.game["created_at"]
        opened = min((m["at"] for one in history.transcripts for m in one.heard), default=math.inf)
        ended = max([made, *(row["ended_at"] for row in history.rows)])
        for entrant in match.entrants:
            spans[entrant].append((made, opened, ended))
    for entrant, own in spans.items():
        for (made, _, ended), (next_made, next_opened, _) in pairwise(sorted(own)):
            if next_opened < ended or next_made == made:
                yield "two matches at once", f"entrant {entrant} had {own}"


def _standings_follow(overview, pairings, matches):
    fates = Counter(
        (entrant, _fate(match, side))
        for match in matches
        for side, entrant in enumerate(match.entrants)
    )
    byes = Counter(pairing["entrants"][0] for pairing in pairings if pairing.get("bye"))
    for line in overview["standings"]:
        won, drawn, lost = (fates[line["id"], fate] for fate in ("won", "drawn", "lost"))
        points = 2 * won + drawn
        if overview["format"] == "knockout":
            # Somebody who goes through when neither came earns that point only by playing on.
            deserted = any(match.reason == "no-shows" for match in matches)
            points = line["points"] if deserted else won + byes[line["id"]]
        due = {"won": won, "drawn": drawn, "lost": lost, "points": points}
        if line | due != line:
            yield "wrong standing", f"{line} should have {due}"
    for above, below in pairwise(line for line in overview["standings"] if not line["unplaced"]):
        is_level = above["points"] == below["points"] and above["rank"] <= below["rank"]
        if not (is_level or (above["points"] > below["points"] and above["rank"] < below["rank"])):
            yield "wrong rank", f"{above} is above {below}"


def _fate(match, side):
    if match.reason == "no-shows" and match.score[0] == match.score[1]:
        return "lost"
    return {side: "won", None: "drawn"}.get(match.winner, "lost")
