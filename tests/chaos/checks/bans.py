"""A ban that was confirmed holds until it is lifted, and gives up the round in play."""


def check(evidence, histories):
    banned = {player["name"] for player in evidence.tables["players"] if player["banned"]}
    for ban in evidence.bans:
        if ban.ways_in:
            yield "ban evaded", str(ban)
        if (ban.name in banned) == ban.lifted:
            yield "ban not as confirmed", str(ban)
        if history := histories.get(ban.token):
            results = [(row["reason"], history.winning_seat(row)) for row in history.rows]
            if history.game["status"] != "ended" or results not in ([], [("left", 1)]):
                yield "banned and playing", f"{ban} left its game with {results}"
