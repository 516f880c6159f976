"""Every notice that was due arrives, and each that arrives is true and for its own player."""

from collections import defaultdict


def check(evidence, histories):
    by_game = defaultdict(list)
    for notice in evidence.notices:
        by_game[notice.content["token"]].append(notice)
        yield from _check_notice(notice, histories.get(notice.content["token"]))
    for due in evidence.due_notices:
        if not any(map(due.is_met_by, by_game[due.token])):
            yield "lost notice", str(due)


def _check_notice(notice, history):
    content, names = notice.content, _names(history.game) if history else []
    if sorted(names) != sorted([notice.to, content["opponent"]["name"]]):
        yield "misdirected notice", f"{notice} is about a game between {names}"
        return
    seat = names.index(notice.to)
    outcomes = {None: "drawn", seat: "won", 1 - seat: "lost"}
    is_true = {
        "joined": seat == 0 and len(history.game["seats"]) == 2,
        "challenge": seat == 1,
        "turn": history.game["status"] != "waiting",
        "result": content.get("outcome")
        in [outcomes[history.winning_seat(r)] for r in history.rows],
    }
    if not is_true.get(content["kind"]):
        yield "false notice", str(notice)


def _names(game):
    people = [seat["holder"] for seat in game["seats"]] + [game["challenged"]]
    return [person.get("name", "") for person in people if person]
