"""Servers that send notices without their usual waits, and a game whose friend is away."""

from tests.harness.match import Match
from tests.harness.waiting import wait_until

SENDER = "noughts.service.push.sender"
QUICK = {
    "noughts.service.service.PERIOD_SECONDS": 0.1,
    "noughts.store.push.queue.RELOAD_SECONDS": 0,
    f"{SENDER}.FIRST_RETRY_SECONDS": 0.05,
    f"{SENDER}.IDLE_SECONDS": 3600,
}
"""With that last one, a notice is sent only if the node that queued it remembers to."""


def hide(socket, hidden=True):
    socket.send("visibility", hidden=hidden)
    socket.state()


def friend_away(host, friend):
    """A slow game in which the host is to move, and the friend's page is hidden."""
    match = Match(host, friend, correspondence=True)
    hide(match.o)
    return match


def wait_for_empty_queue(server):
    """After this, whatever was going to be sent has arrived."""
    wait_until(lambda: server.sql("SELECT count(*) FROM push_notices") == [(0,)])
