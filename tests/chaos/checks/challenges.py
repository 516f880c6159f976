"""A challenge is listed until it is answered. It takes one answer, and keeps it."""


def check(evidence, histories):
    for challenge in evidence.challenges:
        if len(challenge.answers) != 1:
            yield "not one answer", str(challenge)
        if not challenge.listed_before:
            yield "challenge not listed", str(challenge)
        if challenge.listed_after:
            yield "answered and listed", str(challenge)
        history = histories.get(challenge.token)
        if (
            stored := history and _stored_answer(history.game, challenge.to)
        ) not in challenge.answers:
            yield "lost answer", f"{challenge} is stored as {stored}"


def _stored_answer(game, to):
    guests = [seat["holder"].get("name") for seat in game["seats"][1:]]
    if guests == [to] and not game["closed"] and not game["challenged"]:
        return "accepted"
    return "declined" if not guests and game["closed"] and game["dismissed"] else None
