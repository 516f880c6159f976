"""Games as lines in a list."""

from msgspec import Struct

from noughts.game.settings import Settings
from noughts.game.state import Game, Person, Status
from noughts.protocol import views
from noughts.rules import Mark, Winner


class Named(Struct):
    """A person as others see them. Their id never leaves the server."""

    name: str | None
    account: bool


class HeldSeat(Struct, rename="camel"):
    token: str
    key: str
    you: Mark
    opponent: Named | None
    status: Status
    turn: Mark
    accepted: bool
    score: dict[Winner, int]
    settings: Settings
    room: str | None
    touched_at: float


class ListedGame(Struct):
    token: str
    players: dict[Mark, Named]
    board: list[str | None]
    rows: int
    columns: int
    rated: bool
    spectators: int
    settings: Settings


def named(person: Person) -> Named:
    return Named(person.name, person.account)


def held_seat(game: Game, seat: int) -> HeldSeat:
    return HeldSeat(
        token=game.token,
        key=game.seats[seat].key,
        you=game.mark_of(seat),
        opponent=None if game.has_free_seat else named(game.seats[1 - seat].holder),
        status=game.status,
        turn=game.position.turn,
        accepted=not game.has_free_seat,
        score=views.score(game),
        settings=game.settings,
        room=game.room,
        touched_at=game.touched_at,
    )


def live_game(game: Game) -> ListedGame:
    return ListedGame(
        token=game.token,
        players={game.mark_of(i): named(seat.holder) for i, seat in enumerate(game.seats)},
        board=views.cells(game.position.board),
        rows=game.rules.rows,
        columns=game.rules.columns,
        rated=game.rated,
        spectators=sum(game.watchers.values()),
        settings=game.settings,
    )
