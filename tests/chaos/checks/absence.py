"""A round ends by absence only if that player left, or was away for the grace, outages apart."""

import math

from tests.chaos.evidence import GRACE_SECONDS

COUNTDOWN_SECONDS = 10
"""What a tournament's match gives in place of so short a grace."""
LAG_SECONDS = 0.5
"""A client may read its last message this long after its connection ended."""


def check(evidence, histories):
    for token, history in histories.items():
        for number, rows in history.results.items():
            for kind, detail in _check_round(history, number, rows, evidence.outages):
                yield kind, f"game {token}, round {number}: {detail}"


def _check_round(history, number, rows, outages):
    game = history.game
    if history.is_void(number):
        suspects, ended_at = game["seats"], math.inf
        if not game["match"] and (count := _most_moves(history, number)) >= 2:
            yield "void too late", f"it had {count} moves"
    elif rows and rows[0]["reason"] == "left":
        suspects = [game["seats"][history.winning_seat(rows[0]) == 0]]
        ended_at = rows[0]["ended_at"]
        if len(rows[0]["moves"]) < 2:
            yield "forfeit too early", str(rows[0])
    else:
        return

    by_key = {transcript.key: transcript for transcript in history.transcripts}
    transcripts = [by_key.get(seat["key"]) for seat in suspects]
    if any(one and _gave_up(one, number) for one in transcripts):
        return
    spells = [_spell_away(game, one, number, ended_at) for one in transcripts]
    needed = _grace(game) - LAG_SECONDS
    if all(end - start < needed for start, end in spells):
        yield "not absent", f"the spells away were {spells}"
    elif all(end - start - overlap(outages, start, end) < needed for start, end in spells):
        yield "outage counted", f"the spells away were {spells}"


def _most_moves(history, number):
    pictures = (after for one in history.transcripts for _, _, after in one.pictures())
    heard = [picture.move_count for picture in pictures if picture.round == number]
    return max([len(history.replays[number].moves), *heard])


def _gave_up(transcript, number):
    """A `leave` that was held up may land in the round after the one in which it was sent."""
    rounds = {message["round"] for message in transcript.sent if message["type"] == "leave"}
    return transcript.banned or bool(rounds & {number - 1, number})


def _grace(game):
    if game["settings"].get("correspondence"):
        return math.inf
    return COUNTDOWN_SECONDS if game["match"] else GRACE_SECONDS


def _spell_away(game, transcript, number, ended_at):
    """From the last that a player heard before a round's end, to that end.

    It is empty if they were there to hear the end. A void round's end is not stored, so for that
    the spell runs until they came back.
    """
    since = game["created_at"]
    for message, _, picture in transcript.pictures() if transcript else ():
        if picture.is_past(number):
            return since, min(message["at"], ended_at) if message["type"] == "joined" else since
        if message["type"] != "error":
            since = message["at"]
    return since, ended_at


def overlap(outages, start, end):
    """The seconds of outage between these two times."""
    return sum(max(0, min(end, up) - max(start, down)) for down, up in outages)
