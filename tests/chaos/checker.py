"""Holds what clients heard against what is stored. It shares no code with the server."""

from collections import defaultdict
from typing import NamedTuple

from tests.chaos.checks import (
    absence,
    bans,
    challenges,
    clocks,
    cpu,
    games,
    polling,
    push,
    ratings,
    rooms,
    tournaments,
)
from tests.chaos.checks.history import History, by_ending

SUBJECTS = games, ratings, clocks, cpu, rooms, absence, push, challenges, tournaments, bans, polling


class Violation(NamedTuple):
    kind: str
    detail: str


def check(evidence):
    """Every promise that was broken."""
    return [Violation(*found) for found in _check(evidence)]


def _check(evidence):
    clients, rounds, histories = defaultdict(list), by_ending(evidence.tables["rounds"]), {}
    for transcript in evidence.transcripts:
        clients[transcript.token].append(transcript)
    for game in evidence.tables["games"]:
        token = game["token"]
        try:
            histories[token] = History(game, rounds, clients.pop(token, []))
        except ValueError as error:
            yield "illegal move", f"game {token}: {error}"
    yield from (("lost game", token) for token in clients if token)
    for subject in SUBJECTS:
        yield from subject.check(evidence, histories)
    for log in evidence.logs:
        if "Traceback" in log:
            yield "traceback", log[log.find("Traceback") :][:4000]
