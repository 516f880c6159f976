"""The CPU makes one legal move on each of its turns, and only an undo takes a move back."""


def check(_evidence, histories):
    for token, history in histories.items():
        if history.game["settings"]["cpu"]:
            for kind, detail in _check_game(history):
                yield kind, f"game {token}: {detail}"


def _check_game(history):
    sent = [message for transcript in history.transcripts for message in transcript.sent]
    marks = {}
    for transcript in history.transcripts:
        for message, before, after in transcript.pictures():
            if after.you:
                marks[after.round] = after.you
            # The stored moves have been replayed. This also judges those that were undone.
            if message["type"] == "move" and (
                message["mark"] != before.turn or message["cell"] not in before.playable
            ):
                yield "illegal in a CPU game", f"{message} was heard at {before}"

    for number, replay in history.replays.items():
        in_round = [message for message in sent if message["round"] == number]
        undos = sum(message["type"] == "undo" for message in in_round)
        if history.undone[number] > 2 * undos:
            yield "undone unasked", f"{undos} undos took {history.undone[number]} moves back"
        # A CPU that moved twice would have made a move with the person's mark.
        asked = {message["cell"] for message in in_round if message["type"] == "move"}
        if number in marks and not asked >= set(replay.moves["XO".index(marks[number]) :: 2]):
            yield "CPU moved twice", f"round {number} is {replay.moves}, and {asked} were sent"
