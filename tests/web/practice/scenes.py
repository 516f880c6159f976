"""Rounds against the CPU, and attempts at puzzles, for the tests in this folder."""

import secrets

from tests.harness.match import X_WINS


def send_round(visitor, moves=X_WINS, **fields):
    body = {"moves": moves, "nonce": secrets.token_hex(8), **fields}
    return visitor.request("POST", "/api/me/rounds", body)


def reached(visitor):
    levels = visitor.get("/api/me/progress")["levels"]
    return [(each["variant"], each["level"]) for each in levels if each["reached"]]


def attempt(visitor, puzzle, moves, date=None, route="moves"):
    body = {"moves": moves, "date": date and str(date)}
    return visitor.request("POST", f"/api/puzzles/{puzzle.id}/{route}", body)


def winning_line(puzzle, choose=min):
    moves, winning = [], puzzle.solution
    while winning:
        moves.append(choose(winning))
        winning = winning[moves[-1]].then
    return moves


def wrong_move(visitor, puzzle):
    legal = visitor.get(f"/api/puzzles/{puzzle.id}")["position"]["legal"]
    return min(set(legal) - set(puzzle.solution))


def fault(reply):
    return reply.status, reply.json["cause"]
