"""Holds what clients heard against what is stored. It shares no code with the server."""

from collections import Counter, defaultdict
from typing import NamedTuple

from tests.chaos.stored import History, by_ending
from tests.chaos.transcript import Picture, Transcript

FAIR_REFUSALS = {"unavailable", "stale-revision", "game-over", "waiting-for-opponent", "expired"}
"""What faults, races and repeats can earn a client that plays by the rules."""
NEWCOMERS_RATING = 1500


class Evidence(NamedTuple):
    transcripts: list[Transcript]
    tables: dict[str, list[dict]]
    logs: list[str]


class Violation(NamedTuple):
    kind: str
    detail: str


def check(evidence):
    """Every promise that was broken."""
    return [Violation(*found) for found in _check(*evidence)]


def _check(transcripts, tables, logs):
    clients, rounds, histories = defaultdict(list), by_ending(tables["rounds"]), []
    for transcript in transcripts:
        clients[transcript.token].append(transcript)
    for game in tables["games"]:
        token, its_clients = game["token"], clients.pop(game["token"], [])
        try:
            histories.append(History(game, rounds))
        except ValueError as error:
            yield "illegal move", f"game {token}: {error}"
            continue
        for kind, detail in _check_game(histories[-1], its_clients):
            yield kind, f"game {token}: {detail}"
    for token in clients:
        yield "lost game", token
    yield from _no_stray_results(tables, histories)
    yield from _tallies_match_the_rounds(tables)
    yield from _rated_rounds_are_rated_once(tables, histories)
    yield from _ratings_follow_from_their_changes(tables)
    yield from (("traceback", log[log.find("Traceback") :]) for log in logs if "Traceback" in log)


def _check_game(history, transcripts):
    yield from _the_row_agrees_with_history(history)
    yield from _each_round_has_one_result(history)
    yield from _each_stored_move_was_asked_for(history, transcripts)
    last_pictures = []
    for transcript in transcripts:
        picture = Picture()
        for message in transcript.heard:
            before, picture = picture, picture.after(message)
            yield from _heard_in_order(message, before, picture)
            yield from _heard_only_what_is_stored(history, message, picture)
        last_pictures.append(picture)
    yield from _all_end_on_the_stored_board(history, last_pictures)


def _heard_in_order(message, before, after):
    told = f"{message} after revision {before.revision}"
    if message["type"] in ("move", "new-round"):
        if after.revision <= before.revision:
            yield "announced twice", told
        elif after.revision > before.revision + 1:
            yield "skipped", told
    elif message["type"] == "end" and before.result:
        yield "announced twice", told
    elif (after.revision, bool(after.result)) < (before.revision, bool(before.result)):
        yield "taken back", told
    elif message["type"] == "error" and message["code"] not in FAIR_REFUSALS:
        yield "unfair refusal", told


def _heard_only_what_is_stored(history, message, picture):
    if message["type"] == "move" or "board" in message:
        step = history.step(picture.revision)
        if not step or (step.round, step.board) != (picture.round, picture.board):
            yield "lost move", f"{message} was heard, and {step} is stored"
    if message.get("roundId"):
        rows = history.results.get(picture.round, [])
        if picture.result not in [(row["id"], row["winner"], row["reason"]) for row in rows]:
            yield "lost result", f"{picture.result} was heard, and {rows} is stored"
    if (key := message.get("key")) and all(key != seat["key"] for seat in history.game["seats"]):
        yield "lost seat", f"no seat has the key {key}"


def _all_end_on_the_stored_board(history, pictures):
    game = history.game
    if game["quick"] and game["closed"] and game["status"] == "waiting":
        return  # It was called off, as it must be when its players are late.
    if any(picture.status != "ended" for picture in pictures):
        yield "stuck", f"its clients were left at {pictures}"
    elif pictures:
        stored = history.replays.get(pictures[0].round)
        if {picture.board for picture in pictures} != {stored and stored.board}:
            yield "boards differ", f"its clients ended at {pictures}"


def _each_stored_move_was_asked_for(history, transcripts):
    """A move that lands twice is, the second time, one that nobody sent for that revision."""
    sent = (message for transcript in transcripts for message in transcript.sent)
    asked = {(m["revision"] + 1, m["cell"]) for m in sent if m["type"] == "move"}
    for revision, step in enumerate(history.steps):
        if step.cell is not None and (revision, step.cell) not in asked:
            yield "doubled move", f"nobody asked for {step} at revision {revision}"


def _the_row_agrees_with_history(history):
    game = history.game
    stored = game["revision"], game["position"]["board"]
    if stored != (replayed := (len(history.steps) - 1, history.steps[-1].board)):
        yield "wrong row", f"it is at {stored}, and its moves lead to {replayed}"

    rows = [row for rows in history.results.values() for row in rows]
    winners = Counter(_player(row, row["winner"]) for row in rows if row["winner"] != "draw")
    wins = [winners[seat["holder"].get("id")] for seat in game["seats"]]
    score = [seat.get("wins", 0) for seat in game["seats"]], game["draws"]
    if score != (wins, len(rows) - winners.total()):
        yield "wrong score", f"it is {score} after {rows}"


def _each_round_has_one_result(history):
    game = history.game
    forfeits = {"resigned", "timeout"} if game["settings"]["clock"] else {"resigned"}
    for number, rows in history.results.items():
        is_over = number < game["round"] or game["status"] == "ended"
        if len(rows) != is_over:
            yield "not one result", f"round {number} has {rows}"
        replay = history.replays[number]
        for row in rows:
            by_the_board = (row["winner"], row["reason"]) == replay.outcome
            by_forfeit = replay.outcome is None and row["reason"] in forfeits
            if row["moves"] != replay.moves or not (by_the_board or by_forfeit):
                yield "wrong result", f"round {number} is {row}, and replays to {replay.outcome}"


def _no_stray_results(tables, histories):
    known = {row["id"] for h in histories for rows in h.results.values() for row in rows}
    yield from (("stray result", str(row)) for row in tables["rounds"] if row["id"] not in known)


def _tallies_match_the_rounds(tables):
    """In a run every row of `players` is an account, and none plays itself or the CPU."""
    counted = Counter(
        (_player(row, mark), _fate(row, mark)) for row in tables["rounds"] for mark in "XO"
    )
    for player in tables["players"]:
        for fate in ("wins", "draws", "losses"):
            if player[fate] != (count := counted[player["id"], fate]):
                yield "wrong tally", f"{player} has {count} {fate} in history"


def _rated_rounds_are_rated_once(tables, histories):
    due = Counter(
        (row["id"], _player(row, mark))
        for history in histories
        if history.game["rated"]
        for rows in history.results.values()
        for row in rows
        if len(row["moves"]) >= 2  # A round is rated only once both have moved.
        for mark in "XO"
    )
    made = Counter((change["round"], change["player"]) for change in tables["rating_changes"])
    for round_and_player in (due - made) + (made - due):
        yield "not rated once", str(round_and_player)


def _ratings_follow_from_their_changes(tables):
    """Each change starts where another ended, so none was applied twice or written over."""
    chains = defaultdict(list)
    for change in tables["rating_changes"]:
        chains[change["player"], change["variant"]].append(change)
    for rating in tables["ratings"]:
        chain = chains.pop((rating["player"], rating["variant"]), [])
        starts = sorted([rating["rating"], *(change["before"] for change in chain)])
        ends = sorted([NEWCOMERS_RATING, *(change["after"] for change in chain)])
        if starts != ends or rating["rounds"] != len(chain):
            yield "wrong rating", f"{rating} does not follow from its {len(chain)} changes"
    yield from (("wrong rating", f"{whose} has changes and no rating") for whose in chains)


def _player(row, mark):
    return row[f"{mark.lower()}_player"]


def _fate(row, mark):
    return {mark: "wins", "draw": "draws"}.get(row["winner"], "losses")
