"""The requests and replies of the routes that make and list games."""

from typing import Any, TypeVar

from msgspec import Struct

from noughts.game import keys
from noughts.game.settings import Settings
from noughts.game.state import Game, Person, Status
from noughts.protocol import views
from noughts.protocol.accounts import Identity, identity_of
from noughts.rules import Mark, Winner


class CreatedGame(Struct):
    """A new game. `id` is the key to your seat: keep it, and share `token` or `link`."""

    id: str
    token: str
    link: str


class GameLinkRequest(Struct):
    """Which link you want: with a seat's `key`, the private link to it, and else the invite."""

    key: str | None = None


class HeldSeat(Struct, rename="camel"):
    """A seat that you hold, and its game.

    To return to it, send `join` on the socket with `token` and `key`. `accepted` says whether the
    other seat is taken, and `opponent` is null until it is.
    """

    token: str
    key: str
    you: Mark
    opponent: Identity | None
    status: Status
    turn: Mark
    accepted: bool
    score: dict[Winner, int]
    settings: Settings
    room: str | None
    touched_at: float


H = TypeVar("H", bound=HeldSeat)


class ListedGame(Struct):
    """A game in play. To follow it, send `watch` on the socket with `token`."""

    token: str
    players: dict[Mark, Identity]
    board: list[Mark | None]
    rows: int
    columns: int
    rated: bool
    spectators: int
    settings: Settings


class UnfinishedGames(Struct):
    """Your seats in up to 20 unfinished games, newest first.

    One whose `status` is `ended` is a series whose last round you stayed away from for too long.
    """

    games: list[HeldSeat]


class LiveGames(Struct):
    """The 20 newest quick matches in play."""

    games: list[ListedGame]


def created_game(game: Game, host: Person, base_url: str) -> CreatedGame:
    key = keys.key_for(game.seats[0], host)
    return CreatedGame(key, game.token, f"{base_url}/?token={game.token}")


def held_seat(kind: type[H], game: Game, seat: int, holder: Person, **more: Any) -> H:
    return kind(
        token=game.token,
        key=keys.key_for(game.seats[seat], holder),
        you=game.mark_of(seat),
        opponent=None if game.has_free_seat else identity_of(game.seats[1 - seat].holder),
        status=game.status,
        turn=game.position.turn,
        accepted=not game.has_free_seat,
        score=views.score(game),
        settings=game.settings,
        room=game.room,
        touched_at=game.touched_at,
        **more,
    )


def listed_game(game: Game) -> ListedGame:
    return ListedGame(
        token=game.token,
        players={game.mark_of(i): identity_of(seat.holder) for i, seat in enumerate(game.seats)},
        board=views.cells(game.position.board),
        rows=game.rules.rows,
        columns=game.rules.columns,
        rated=game.rated,
        spectators=sum(game.watchers.values()),
        settings=game.settings,
    )
