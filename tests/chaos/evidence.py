"""All that the checker is given: what clients heard, what the run did, and what is stored."""

from dataclasses import dataclass, field

from tests.chaos.transcript import Transcript

GRACE_SECONDS = 2
"""The servers' `--grace`."""


@dataclass
class RoomUse:
    """Three accounts' race for a room's name, and the series that followed."""

    name: str
    transcripts: list[Transcript]
    closed: bool = False
    """The server confirmed that the room was closed afterwards."""


@dataclass
class Notice:
    """A push notice that reached the browser of the account named `to`."""

    to: str
    at: float
    content: dict


@dataclass
class DueNotice:
    """News for somebody who was offline since before `since`, and stayed away to wait for it."""

    to: str
    token: str
    kind: str
    since: float

    def is_met_by(self, notice):
        about = notice.to, notice.content["token"], notice.content["kind"]
        return about == (self.to, self.token, self.kind) and notice.at >= self.since


@dataclass
class Challenge:
    """A challenge, with each answer to it that the server confirmed."""

    token: str
    to: str
    answers: set[str]
    """Of "accepted" and "declined"."""
    listed_before: bool
    listed_after: bool


@dataclass
class Tournament:
    """A tournament that was started, with each overview of it that was heard."""

    code: str
    overviews: list[dict] = field(default_factory=list)


@dataclass
class Ban:
    """A ban that the command confirmed, of the host of the game with this token."""

    name: str
    token: str
    ways_in: list[str] = field(default_factory=list)
    """Whatever let the account in although it should not have."""
    lifted: bool = False


@dataclass
class PollingLog:
    """One long-polling connection."""

    pings: int = 0
    """Each was posted twice, under one number."""
    replies: list[tuple[int, list[tuple[str, int]], int]] = field(default_factory=list)
    """The `received` that was sent, each message's type and hash, and the `received` that came."""


@dataclass
class Evidence:
    transcripts: list[Transcript] = field(default_factory=list)
    tables: dict[str, list[dict]] = field(default_factory=dict)
    logs: list[str] = field(default_factory=list)
    outages: list[tuple[float, float]] = field(default_factory=list)
    """The start and end of each spell, longer than the grace, in which nobody could be served."""
    rooms: list[RoomUse] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    due_notices: list[DueNotice] = field(default_factory=list)
    challenges: list[Challenge] = field(default_factory=list)
    tournaments: list[Tournament] = field(default_factory=list)
    bans: list[Ban] = field(default_factory=list)
    polling: list[PollingLog] = field(default_factory=list)
