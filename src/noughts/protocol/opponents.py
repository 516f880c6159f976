"""The requests and replies of the routes for recent opponents, challenges and blocks."""

from msgspec import Struct, field

from noughts.game.settings import Settings
from noughts.game.state import Game
from noughts.protocol.accounts import Identity, identity_of
from noughts.rules import Mark


class RecentOpponent(Struct, rename="camel"):
    """Somebody you have played, and your results against them in your latest 1,000 rounds.

    `round`, `settings` and `playedAt` are those of the last round between you.
    """

    player: Identity
    round: str
    settings: Settings
    played_at: float
    wins: int
    draws: int
    losses: int


class RecentOpponents(Struct):
    """Up to 20 opponents, the latest first. The CPU and anybody you have blocked are left out."""

    opponents: list[RecentOpponent]


class NewChallenge(Struct):
    """Whom to challenge: your opponent in a `round`, by its id, or an account, by its `name`."""

    round: str | None = None
    name: str | None = None
    settings: Settings = field(default_factory=Settings)

    def __post_init__(self) -> None:
        if (self.round is None) == (self.name is None):
            raise ValueError("Give either `round` or `name`")


class Challenge(Struct, rename="camel"):
    """A challenge to you. To accept it, send `join` on the socket with `token`.

    `you` is your mark in the first round, or null if sides are drawn at random.
    """

    token: str
    sender: Identity
    settings: Settings
    you: Mark | None
    sent_at: float


class DeclineChallenge(Struct):
    """With `block`, the sender can send you no more challenges."""

    block: bool = False


class Block(Struct, rename="camel"):
    """Somebody whose challenges you do not take."""

    id: str
    player: Identity
    blocked_at: float


class Blocks(Struct):
    """Everybody you have blocked, the latest first."""

    blocks: list[Block]


def challenge(game: Game) -> Challenge:
    you = None if game.settings.sides == "random" else game.mark_of(1)
    sender = identity_of(game.seats[0].holder)
    return Challenge(game.token, sender, game.settings, you, game.created_at)
