"""A room's name leads to one game until the room is closed."""

from collections import Counter


def check(evidence, histories):
    for use in evidence.rooms:
        snapshots = [m for one in use.transcripts for m in one.heard if "board" in m]
        tokens = {snapshot["token"] for snapshot in snapshots}
        if len(tokens) > 1:
            yield "room split", f"{use.name} led to {tokens}"
        keys = [transcript.key for transcript in use.transcripts if transcript.key]
        if len(keys) != 2 or len(set(keys)) != 2:
            yield "room not for two", f"{use.name} gave out the keys {keys}"
        for token in tokens & histories.keys():
            if histories[token].game["closed"] != use.closed:
                yield "room's closing lost", f"{use.name} is game {token}; closed: {use.closed}"

    games = [game for game in evidence.tables["games"] if game["room"] and not game["closed"]]
    open_rooms = Counter((game["room"].casefold(), game["token"]) for game in games)
    names = Counter((row["name_key"], row["token"]) for row in evidence.tables["rooms"])
    for name_and_token in (open_rooms - names) + (names - open_rooms):
        yield "room's name astray", str(name_and_token)
