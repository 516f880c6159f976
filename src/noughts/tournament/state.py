"""A tournament's state at one moment: its entrants, pairings and results.

These structs are also its stored form. A new field needs a default. Renaming or removing one, or
changing its default, needs a migration.
"""

from hashlib import sha256
from typing import Literal

from msgspec import Struct

from noughts.game.settings import Settings
from noughts.game.state import Status, ThinkTime, Verdict

Format = Literal["arena", "round-robin", "knockout"]
"""The name of a format. Its rules are in `formats.FORMATS`."""
Departure = Literal["withdrew", "removed"]
"""Whether an entrant left by their own choice, or by the organiser's."""
Nicknames = Literal["typed", "approved", "dealt"]
"""Whether nicknames are shown as typed, shown once approved, or dealt by the server."""


BREAK_SECONDS = 5.0
PRESENT_SECONDS = 10.0
"""An entrant is present while in a match, and for this long after asking how they stand."""


class Tally(Struct, frozen=True, omit_defaults=True):
    """The sum of some of an entrant's finished matches."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    forfeits: int = 0
    round_difference: int = 0
    think_time: ThinkTime = ThinkTime()
    came: bool = False
    """They came to at least one."""
    side_balance: int = 0
    """The matches that they began as X, less those that they began as O."""
    opponents: tuple[int, ...] = ()
    """The latest of them, oldest first."""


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
    browser: str | None = None
    """The fingerprint of the guest cookie that came with their entry."""
    requested_name: str | None = None
    """What they typed, while it waits for approval. Until then `name` is a dealt one."""
    rerolls: int = 0
    """How many more times they may ask for another dealt nickname."""
    on_break: bool = False
    """They have asked an arena not to pair them for now."""
    archived: Tally = Tally()
    """The sum of their matches that have been moved out of `pairings`."""
    bot: bool = False


class Block(Struct, frozen=True):
    """An entrant whom the organiser has removed, and the browser that may not enter again."""

    entrant: int
    name: str
    browser: str | None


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
    id: int | None = None
    """Its match's id in an arena. In the other formats that is its index in `pairings`."""
    ended_at: float | None = None
    """When an arena learned of its result, in play time."""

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
    duration: float | None = None
    """For how many seconds an arena makes matches."""
    pause: float | None = None
    """The seconds between rounds and between matches, if the organiser chose them."""
    nicknames: Nicknames = "typed"

    entrants: dict[int, Entrant] = {}
    """By id, in order of entry."""
    last_id: int = 0
    removed_keys: tuple[str, ...] = ()
    """The keys of the latest entrants to be removed before the start, so that they can be told."""
    blocks: tuple[Block, ...] = ()
    locked: bool = False
    """The organiser has closed the entries."""
    successor: str | None = None
    """The code of the tournament that runs this one again."""

    status: Status = "waiting"
    pairings: tuple[Pairing, ...] = ()
    """Every pairing that is known, stage by stage, except an arena's that have been archived."""
    stage: int = 0
    next_stage_at: float | None = None
    """When the break ends, in play time."""
    paused: bool = False
    stopped: bool = False
    ends_at: float | None = None
    """When an arena stops making matches, in play time."""
    time_up: bool = False
    matches_made: int = 0
    """How many matches an arena has made, which is also the next one's id."""

    @property
    def stages(self) -> int:
        """The number of stages, which is 0 before the start."""
        return self.pairings[-1].stage if self.pairings else self.stage

    @property
    def seconds_between_matches(self) -> float:
        """The break after a stage, or in an arena after a match."""
        return BREAK_SECONDS if self.pause is None else self.pause

    @property
    def deadline(self) -> float | None:
        """When it must next be advanced even if nothing else happens, in play time."""
        is_running = self.status == "playing" and not self.time_up
        return (self.ends_at or self.next_stage_at) if is_running else None

    @property
    def playing(self) -> set[int]:
        """The entrants who have a match to play now."""
        return {n for p in self.pairings if p.token and not p.result for n in p.players}

    def match_id(self, index: int) -> int:
        """The public id of the pairing at this index."""
        return index if (own := self.pairings[index].id) is None else own

    def in_stage(self, stage: int) -> dict[int, Pairing]:
        """The pairings of one stage, by index."""
        return {i: pairing for i, pairing in enumerate(self.pairings) if pairing.stage == stage}

    def random_bytes(self, purpose: str) -> bytes:
        """Bytes that nobody can foresee, and that are the same each time for the same purpose."""
        return sha256(f"{self.seed} {purpose}".encode()).digest()
