"""Who holds each seat, who is in it, and what follows when somebody goes."""

from hmac import compare_digest
from typing import Any

from msgspec.structs import replace

from noughts.game import rounds
from noughts.game.commands import Attend, Claim, Sit
from noughts.game.events import (
    Closed,
    Decision,
    Ended,
    Event,
    Left,
    PresenceChanged,
    SeatTaken,
    Started,
)
from noughts.game.settings import Policy
from noughts.game.state import Game, Seat
from noughts.refusals import Refusal
from noughts.rules import Outcome

RECONNECT_ALLOWANCE = 3.0
"""The least grace after a restart, so that being the slower to reconnect never loses a round."""


def sit(game: Game, command: Sit, now: float, policy: Policy) -> Decision | Refusal:
    seat = _find_seat(game, command.claim)
    if isinstance(seat, Refusal):
        return seat
    taken: tuple[Event, ...] = ()
    if seat == len(game.seats):
        seats, taken = (*game.seats, Seat(command.new_key, command.claim.player)), (SeatTaken(),)
    else:
        seats = _amend(game.seats, seat, left=False)
    report = replace(command.others, seats=command.others.seats | {seat})
    decision = _take_attendance(replace(game, touched_at=now), seats, report, now, policy)
    return Decision(decision.game, taken + decision.events, seat)


def attend(game: Game, report: Attend, now: float, policy: Policy) -> Decision:
    decision = _take_attendance(game, game.seats, report, now, policy)
    return Decision(game) if decision.game == game else decision


def leave(game: Game, seat: int, now: float) -> Decision:
    """The seat stays the leaver's, so that they may come back for another round."""
    if game.is_open_invite:
        return close(game, now)
    game = replace(game, seats=_amend(game.seats, seat, left=True), touched_at=now)
    if game.status != "playing":
        return Decision(game, (Left(seat),))
    if len(game.position.moves) < 2:
        return Decision(rounds.end(game, None, now), (Left(seat),))
    forfeit = Outcome(game.mark_of(1 - seat), "left")
    return Decision(rounds.end(game, forfeit, now), (Ended(), Left(seat)))


def close(game: Game, now: float) -> Decision:
    return Decision(replace(game, closed=True, grace_until=None, touched_at=now), (Closed(),))


def _find_seat(game: Game, claim: Claim) -> int | Refusal:
    if claim.key is not None:
        for index, seat in enumerate(game.seats):
            if compare_digest(seat.key.encode(), claim.key.encode()):
                return index
        return Refusal.NOT_FOUND

    held = [i for i, seat in enumerate(game.seats) if claim.player and seat.player == claim.player]
    if claim.wants == "free":
        # The second seat may be theirs already, if the answer to an earlier try was lost.
        return 1 if game.is_open_invite or 1 in held else Refusal.ROOM_FULL
    if held:
        # Somebody who holds both seats has come back for the empty one.
        return min(held, key=lambda index: game.seats[index].online)
    if claim.wants == "held":
        return Refusal.NOT_SEATED
    return 1 if game.is_open_invite else Refusal.ROOM_FULL


def _take_attendance(
    game: Game, seats: tuple[Seat, ...], report: Attend, now: float, policy: Policy
) -> Decision:
    """Put `seats` in the game as the report finds them; then start play, or the countdown."""
    before, here = game.seats, {report.node}
    seats = tuple(
        replace(
            seat, nodes=seat.nodes - report.lost - here | (here if i in report.seats else set())
        )
        for i, seat in enumerate(seats)
    )
    events: tuple[Event, ...] = tuple(
        PresenceChanged(index)
        for index, old in enumerate(before)
        if (old.online, old.left) != (seats[index].online, seats[index].left)
    )
    game = replace(game, seats=seats)

    if game.status == "waiting" and game.both_online:
        return Decision(replace(game, status="playing"), (*events, Started()))
    if game.status == "playing" and events:
        dropped = all(seat.online for seat in before) and not report.lost
        grace = policy.grace if dropped else max(policy.grace, RECONNECT_ALLOWANCE)
        somebody_waits = seats[0].online != seats[1].online
        game = replace(game, grace_until=now + grace if somebody_waits else None)
    return Decision(game, events)


def _amend(seats: tuple[Seat, ...], index: int, **changes: Any) -> tuple[Seat, ...]:
    return (*seats[:index], replace(seats[index], **changes), *seats[index + 1 :])
