"""A turn's clock runs out only once it has run for its full time, outages apart."""

from tests.chaos.checks.absence import overlap

SKEW_SECONDS = 0.05
"""How far a node's idea of the time may be from the clients'."""


def check(evidence, histories):
    for token, history in histories.items():
        allowed = (history.game["settings"]["clock"] or {}).get("turn")
        for number, rows in history.results.items():
            if allowed and rows and rows[0]["reason"] == "timeout" and rows[0]["moves"]:
                start, end = _before_the_last_move(history, number), rows[0]["ended_at"]
                if end - start - overlap(evidence.outages, start, end) < allowed - SKEW_SECONDS:
                    yield "timeout too early", f"game {token}: {rows[0]}, in a turn since {start}"


def _before_the_last_move(history, number):
    """When the position was first heard in which this round's last move was made."""
    last = max(revision for revision, step in enumerate(history.steps) if step.round == number)
    times = (
        message["at"]
        for transcript in history.transcripts
        for message, _, picture in transcript.pictures()
        if picture.revision == last - 1
    )
    return min(times, default=history.game["created_at"])
