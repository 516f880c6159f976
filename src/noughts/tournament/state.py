"""A tournament at one moment.

These structs are also its stored form. A new field needs a default. Renaming or removing one, or
changing its default, needs a migration.
"""

from collections.abc import Iterator
from hashlib import sha256
from typing import Literal, NamedTuple

from msgspec import Struct

from noughts.game.settings import Settings
from noughts.game.state import Status, ThinkTime, Verdict

Format = Literal["round-robin", "knockout"]
"""The name of a format. Its rules are in `formats.FORMATS`."""


class Entrant(Struct, frozen=True, omit_defaults=True):
    """Somebody who has entered. Their `key` opens their seat in each of their matches."""

    name: str
    name_key: str
    key: str
    nonce: str | None = None
    """The fingerprint of a secret sent with their entry, by which a repeat is recognised."""
    removed: bool = False


class Result(Struct, frozen=True, omit_defaults=True):
    """How a match ended, with each side's rounds won and time spent thinking."""

    verdict: Verdict
    score: tuple[int, int] = (0, 0)
    efforts: tuple[ThinkTime, ThinkTime] = (ThinkTime(), ThinkTime())


class Pairing(Struct, frozen=True, omit_defaults=True):
    """A match, played or still to come, or a bye. Its sides, 0 and 1, are its game's seats."""

    stage: int
    entrants: tuple[int | None, int | None] = (None, None)
    """In a knockout, None until an earlier match has a winner."""
    bye: bool = False
    """The first entrant has no opponent."""
    token: str | None = None
    result: Result | None = None

    @property
    def is_finished(self) -> bool:
        """Whether it needs no more play."""
        return self.bye or self.result is not None

    @property
    def winner(self) -> int | None:
        """The id of the entrant who won it or has the bye, if any."""
        side = 0 if self.bye else self.result.verdict.winner if self.result else None
        return None if side is None else self.entrants[side]

    @property
    def players(self) -> list[int]:
        """The ids of those of its entrants who are known."""
        return [entrant for entrant in self.entrants if entrant is not None]


class PlayedMatch(NamedTuple):
    """A finished match from one entrant's side. It is worked out, and never stored."""

    entrant: int
    opponent: int
    outcome: Literal["won", "drawn", "lost"]
    round_difference: int
    think_time: ThinkTime


class Tournament(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A tournament: the organiser's choices, the entrants, and the matches so far."""

    code: str
    key: str
    """The organiser's key."""
    seed: str
    name: str
    format: Format
    best_of: int
    settings: Settings

    entrants: dict[int, Entrant] = {}
    """By id, in order of entry."""
    last_id: int = 0

    status: Status = "waiting"
    pairings: tuple[Pairing, ...] = ()
    """Every pairing that is known, stage by stage. A match's id is its index here."""
    stage: int = 0
    next_stage_at: float | None = None
    """When the break ends, in play time."""
    paused: bool = False
    stopped: bool = False

    @property
    def stages(self) -> int:
        """The number of stages, which is 0 before the start."""
        return self.pairings[-1].stage if self.pairings else 0

    def in_stage(self, stage: int) -> dict[int, Pairing]:
        """The pairings of one stage, by index."""
        return {i: pairing for i, pairing in enumerate(self.pairings) if pairing.stage == stage}

    def played(self) -> Iterator[PlayedMatch]:
        """Each match that counts, once from each side. A bye or a stopped match does not."""
        for pairing in self.pairings:
            if (result := pairing.result) is None or result.verdict.reason == "stopped":
                continue
            winner, players = result.verdict.winner, pairing.players
            drawn = winner is None and result.verdict.reason == "score"
            for side in (0, 1):
                yield PlayedMatch(
                    entrant=players[side],
                    opponent=players[1 - side],
                    outcome="won" if winner == side else "drawn" if drawn else "lost",
                    round_difference=result.score[side] - result.score[1 - side],
                    think_time=result.efforts[side],
                )

    def random_bytes(self, purpose: str) -> bytes:
        """Bytes that nobody can foresee, and that are the same each time for the same purpose."""
        return sha256(f"{self.seed} {purpose}".encode()).digest()
