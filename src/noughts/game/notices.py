"""Notices: what a player who is not looking at a game should be told about it by push."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, assert_never

from noughts.game.state import Game

NoticeKind = Literal["joined", "turn", "draw-offer", "rematch", "challenge", "result"]
OwnOutcome = Literal["won", "lost", "drawn"]


class Notice(NamedTuple):
    """News for the holder of a seat. A challenge is for the seat that is reserved."""

    seat: int
    kind: NoticeKind
    outcome: OwnOutcome | None = None


CHALLENGE = Notice(1, "challenge")


def due(before: Game, after: Game) -> Sequence[Notice]:
    """The notices that a change calls for: at most one for each seat.

    A tournament's match has none, since its entrants are known by key and cannot subscribe.
    """
    seats = after.seats
    if len(seats) == 1 or (seats[0].is_looking and seats[1].is_looking):
        return ()  # This is all that most moves pay for push.
    if after.closed or after.settings.cpu or after.match:
        return ()
    return [notice for notice in _news(before, after) if _wants_notices(after, notice.seat)]


def is_still_true(notice: Notice, game: Game, player: str) -> bool:
    """Whether a notice that was queued earlier may be sent to this player now."""
    if game.closed:
        return False
    seat, kind = notice.seat, notice.kind
    if kind == "challenge":
        return game.challenged is not None and game.challenged.id == player
    if game.seats[seat].holder.id != player or not _wants_notices(game, seat):
        return False
    match kind:
        case "joined":
            return game.round == 1 and game.status != "ended" and not game.both_moved
        case "turn":
            return game.status == "playing" and game.mover == seat
        case "draw-offer":
            return game.draw_offer == 1 - seat
        case "rematch":
            return game.offer == 1 - seat
        case "result":
            return True
        case _:
            assert_never(kind)


def _news(before: Game, after: Game) -> Iterator[Notice]:
    """What has happened that concerns each seat, whether or not its holder saw it."""
    if before.has_free_seat:
        yield Notice(0, "joined")
    elif after.result and not before.result:
        for seat in (0, 1):
            yield Notice(seat, "result", _outcome(after, seat))
    elif after.status == "playing" and (
        before.status != "playing" or after.revision != before.revision
    ):
        yield Notice(after.mover, "turn")
    elif after.draw_offer is not None and after.draw_offer != before.draw_offer:
        yield Notice(1 - after.draw_offer, "draw-offer")
    elif after.offer is not None and after.offer != before.offer:
        yield Notice(1 - after.offer, "rematch")


def _outcome(game: Game, seat: int) -> OwnOutcome:
    assert game.result
    if game.result.winner == "draw":
        return "drawn"
    return "won" if game.result.winner == game.mark_of(seat) else "lost"


def _wants_notices(game: Game, index: int) -> bool:
    """Whether the seat is a player's who is away, has not left on purpose, and has an opponent."""
    seat, other = game.seats[index], game.seats[1 - index]
    left_on_purpose = seat.left and game.absentee != index
    return not (seat.is_looking or left_on_purpose or seat.holder.id in (None, other.holder.id))
