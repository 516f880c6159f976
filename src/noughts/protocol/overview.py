"""The overview of a player's games, which the menu shows."""

from msgspec import Struct

from noughts.game import clock
from noughts.game.clock import Moment
from noughts.game.state import Game, Person
from noughts.protocol import views
from noughts.protocol.accounts import Identity, identity_of
from noughts.protocol.games import HeldSeat, held_seat
from noughts.protocol.opponents import Challenge
from noughts.rules import Mark, Winner


class MyGame(HeldSeat, rename="camel"):
    """A seat that you hold, and how its game stands.

    `needsYou` says that a person is waiting for you to come, to move or to answer an offer.
    `timeLeft` is on the clock that is running, or null. `declined` marks a challenge of yours that
    was declined, and is closed. The other fields are as in a snapshot.
    """

    needs_you: bool
    time_left: float | None
    offer: Mark | None
    draw_offer: Mark | None
    result: Winner | None
    absentee: Mark | None
    opponent_online: bool
    challenged: Identity | None
    declined: bool


class Overview(Struct):
    """Your games, each in one list, and the open challenges to you, the latest first.

    `games` are the unfinished ones and any that need you. Those that need you come first, by least
    time left. `rooms` are your other rooms. `finished` are the five latest series against people
    that can be played on, and challenges of yours that were declined in the last day.
    """

    games: list[MyGame]
    rooms: list[MyGame]
    finished: list[MyGame]
    challenges: list[Challenge]


def is_opponent_online(game: Game, seat: int, alive: frozenset[str]) -> bool:
    """`alive` are the running nodes: a game that nobody has opened since may still name others."""
    return not game.has_free_seat and not alive.isdisjoint(game.seats[1 - seat].nodes)


def my_game(game: Game, seat: int, holder: Person, now: Moment, alive: frozenset[str]) -> MyGame:
    """One seat as the overview lists it."""
    opponent_online = is_opponent_online(game, seat, alive)
    runs_out_at = clock.runs_out_at(game)
    return held_seat(
        MyGame,
        game,
        seat,
        holder,
        needs_you=game.needs(seat, opponent_online=opponent_online),
        time_left=None if runs_out_at is None else round(max(0.0, runs_out_at - now.play), 2),
        offer=views.mark(game, game.offer),
        draw_offer=views.mark(game, game.draw_offer),
        result=game.result.winner if game.result else None,
        absentee=views.mark(game, game.absentee),
        opponent_online=opponent_online,
        challenged=identity_of(game.challenged) if game.challenged else None,
        declined=game.dismissed,
    )
