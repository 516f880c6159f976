"""A tournament at one moment.

These structs are also its stored form. A new field needs a default. Renaming or removing one, or
changing its default, needs a migration.
"""

from hashlib import sha256
from typing import Literal

from msgspec import Struct

from noughts.game.settings import Settings
from noughts.game.state import Status, ThinkTime, Verdict

Format = Literal["round-robin", "knockout"]
"""The name of a format. Its rules are in `formats.FORMATS`."""
Departure = Literal["withdrew", "removed"]
"""Whether an entrant left by their own choice, or by the organiser's."""


class Entrant(Struct, frozen=True, omit_defaults=True):
    """Somebody who has entered. Their `key` opens their seat in each of their matches."""

    name: str
    name_key: str
    key: str
    nonce: str | None = None
    """The fingerprint of a secret sent with their entry, by which a repeat is recognised."""
    removed: bool = False
    """They have gone, for either reason."""
    departure: Departure | None = None
    """Which reason. A tournament stored by an older version may not say."""


class Result(Struct, frozen=True, omit_defaults=True):
    """How a match ended, with each side's rounds won and time spent thinking."""

    verdict: Verdict
    score: tuple[int, int] = (0, 0)
    efforts: tuple[ThinkTime, ThinkTime] = (ThinkTime(), ThinkTime())
    came: frozenset[int] = frozenset()
    """The sides that were seen online. A result stored by an older version has none."""
    both_removed: bool = False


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
    removed_keys: tuple[str, ...] = ()
    """The keys of the latest entrants to be removed before the start, so that they can be told."""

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

    def random_bytes(self, purpose: str) -> bytes:
        """Bytes that nobody can foresee, and that are the same each time for the same purpose."""
        return sha256(f"{self.seed} {purpose}".encode()).digest()
