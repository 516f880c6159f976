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

CAPACITY: dict[Format, int] = {"round-robin": 40, "knockout": 512}
USUAL_BEST_OF: dict[Format, int] = {"round-robin": 1, "knockout": 3}


class Entrant(Struct, frozen=True, omit_defaults=True):
    name: str
    name_key: str
    key: str
    nonce: str | None = None
    """By which a repeat of their entry is known."""
    removed: bool = False


class Result(Struct, frozen=True, omit_defaults=True):
    verdict: Verdict
    score: tuple[int, int] = (0, 0)
    efforts: tuple[ThinkTime, ThinkTime] = (ThinkTime(), ThinkTime())


class Pairing(Struct, frozen=True, omit_defaults=True):
    """A place in the draw. Its sides, 0 and 1, are the seats of its game."""

    stage: int
    entrants: tuple[int | None, int | None] = (None, None)
    """In a knockout, None until an earlier match has a winner."""
    bye: bool = False
    """The first entrant has no opponent."""
    token: str | None = None
    result: Result | None = None

    @property
    def is_settled(self) -> bool:
        return self.bye or self.result is not None

    @property
    def winner(self) -> int | None:
        side = 0 if self.bye else self.result.verdict.winner if self.result else None
        return None if side is None else self.entrants[side]

    @property
    def players(self) -> list[int]:
        return [entrant for entrant in self.entrants if entrant is not None]


class Tournament(Struct, frozen=True, omit_defaults=True, kw_only=True):
    code: str
    key: str
    """The organiser's."""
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
    """The whole draw, stage by stage. A match's id is its index here."""
    stage: int = 0
    next_stage_at: float | None = None
    """In play time."""
    paused: bool = False
    stopped: bool = False

    @property
    def is_knockout(self) -> bool:
        return self.format == "knockout"

    @property
    def stages(self) -> int:
        return self.pairings[-1].stage if self.pairings else 0

    def in_stage(self, stage: int) -> dict[int, Pairing]:
        return {i: pairing for i, pairing in enumerate(self.pairings) if pairing.stage == stage}

    def random_bytes(self, purpose: str) -> bytes:
        """Bytes that nobody can foresee, and that are the same however often we decide."""
        return sha256(f"{self.seed} {purpose}".encode()).digest()
