"""In any game, nothing that was announced is lost or doubled, and each round has one result."""

from collections import Counter

from tests.chaos.transcript import Picture

FAIR_REFUSALS = {"unavailable", "stale-revision", "game-over", "waiting-for-opponent", "expired"}
"""What faults, races and repeats can earn a client that plays by the rules."""
FAIR_AFTER_UNDO = {"nothing-to-undo", "bad-cell"}
"""An undo keeps the revision, so a message that crosses one is not refused as stale."""
FAIR_AFTER_BAN = {"not-seated", "not-found", "sign-in-required"}


def check(evidence, histories):
    for token, history in histories.items():
        for kind, detail in _check_game(history):
            yield kind, f"game {token}: {detail}"
    known = {row["id"] for history in histories.values() for row in history.rows}
    for row in evidence.tables["rounds"]:
        if row["id"] not in known:
            yield "stray result", str(row)


def _check_game(history):
    yield from _the_row_agrees_with_history(history)
    yield from _each_round_has_one_result(history)
    if not history.game["settings"]["cpu"]:
        yield from _each_stored_move_was_asked_for(history)
    last_pictures = []
    for transcript in history.transcripts:
        picture, fair = Picture(), _fair_refusals(transcript)
        for message, before, picture in transcript.pictures():
            yield from _heard_in_order(message, before, picture)
            yield from _heard_only_what_is_stored(history, message, picture)
            if message["type"] == "error" and message["code"] not in fair:
                yield "unfair refusal", f"{message} after revision {before.revision}"
        if not transcript.banned:
            last_pictures.append(picture)
    yield from _all_end_on_the_stored_board(history, last_pictures)


def _fair_refusals(transcript):
    if transcript.banned:
        return FAIR_REFUSALS | FAIR_AFTER_BAN
    undid = any(message["type"] == "undo" for message in transcript.sent)
    return FAIR_REFUSALS | FAIR_AFTER_UNDO if undid else FAIR_REFUSALS


def _heard_in_order(message, before, after):
    kind = None
    if message["type"] in ("move", "new-round"):
        if after.revision != before.revision + 1:
            kind = "skipped" if after.revision > before.revision else "announced twice"
    elif message["type"] == "end" and before.status == "ended":
        kind = "announced twice"
    elif _progress(after) < _progress(before):
        kind = "taken back"
    if kind:
        yield kind, f"{message} after revision {before.revision}"


def _progress(picture):
    return picture.revision, picture.status in ("ended", "closed"), bool(picture.result)


def _heard_only_what_is_stored(history, message, picture):
    was_undone = history.undone.get(picture.round) and (
        picture.revision - picture.move_count < history.origins[picture.round]
    )
    if (message["type"] == "move" or "board" in message) and not was_undone:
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
    if game["closed"] and game["status"] == "waiting" and (game["quick"] or game["challenged"]):
        return  # It was declined, or called off, as a quick match is when its players are late.
    if any(picture.status != "ended" for picture in pictures):
        yield "stuck", f"its clients were left at {pictures}"
    elif pictures:
        stored = history.replays.get(pictures[0].round)
        if {picture.board for picture in pictures} != {stored and stored.board}:
            yield "boards differ", f"its clients ended at {pictures}"


def _each_stored_move_was_asked_for(history):
    """A move that lands twice is, the second time, one that nobody sent for that revision."""
    sent = (message for transcript in history.transcripts for message in transcript.sent)
    asked = {(m["revision"] + 1, m["cell"]) for m in sent if m["type"] == "move"}
    for revision, step in enumerate(history.steps):
        if step.cell is not None and (revision, step.cell) not in asked:
            yield "doubled move", f"nobody asked for {step} at revision {revision}"


def _the_row_agrees_with_history(history):
    game = history.game
    stored = game["revision"], game["position"]["board"]
    if stored != (replayed := (len(history.steps) - 1, history.steps[-1].board)):
        yield "wrong row", f"it is at {stored}, and its moves lead to {replayed}"

    winners = Counter(map(history.winning_seat, history.rows))
    score = [seat.get("wins", 0) for seat in game["seats"]], game["draws"]
    if score != ([winners[seat] for seat in range(len(game["seats"]))], winners[None]):
        yield "wrong score", f"it is {score} after {history.rows}"


def _each_round_has_one_result(history):
    game = history.game
    forfeits = {"resigned", "left"} | ({"timeout"} if game["settings"]["clock"] else set())
    for number, rows in history.results.items():
        is_over = number < game["round"] or game["status"] == "ended"
        if len(rows) != (is_over and not history.is_void(number)):
            yield "not one result", f"round {number} has {rows}"
        replay = history.replays[number]
        for row in rows:
            by_the_board = (row["winner"], row["reason"]) == replay.outcome
            by_forfeit = replay.outcome is None and row["reason"] in forfeits
            if row["moves"] != replay.moves or not (by_the_board or by_forfeit):
                yield "wrong result", f"round {number} is {row}, and replays to {replay.outcome}"
