"""Who holds each seat: taking one, returning to it, and leaving."""

from hmac import compare_digest

from msgspec.structs import replace

from noughts.game import presence, rounds
from noughts.game.clock import Moment
from noughts.game.commands import Claim, EndChallenge, Erase, Reassign, Rename, ReplaceKey, Sit
from noughts.game.events import Closed, Decision, Ended, Event, HoldersChanged, Left, SeatTaken
from noughts.game.settings import Policy
from noughts.game.state import Game, Person, Seat
from noughts.refusals import Refusal


def sit(game: Game, command: Sit, now: Moment, policy: Policy) -> Decision | Refusal:
    """Seat the asker and mark them online, which may start the game."""
    claim = command.claim
    if claim.key is None and game.seats[-1].key == command.new_key:
        # This is a second try, and the first took the seat though its answer was lost.
        claim = replace(claim, key=command.new_key)
    seat = find_seat(game, claim)
    if isinstance(seat, Refusal):
        return seat
    taken: tuple[Event, ...] = ()
    if seat == len(game.seats):
        seats, taken = (*game.seats, Seat(command.new_key, command.claim.person)), (SeatTaken(),)
        game = replace(game, challenged=None)
    else:
        if claim.person.bot and not game.seats[seat].holder.bot:
            game, taken = _mark_as_bot(game, seat), (HoldersChanged(),)
        seats = _set_left(game, seat, left=False)
    report = command.others.with_socket(seat, hidden=command.hidden)
    game = replace(game, touched_at=now.wall)
    decision = presence.apply_presence(game, seats, report, now, policy)
    return Decision(decision.game, taken + decision.events, seat)


def leave(game: Game, seat: int, now: Moment, *, away_too_long: bool = False) -> Decision:
    """Mark a seat as left and end any round in play, or close a game that has no opponent yet.

    The seat stays the leaver's, so that they may come back for another round.
    """
    if game.has_free_seat or (game.quick and game.status == "waiting"):
        return close(game, now)
    game = replace(game, seats=_set_left(game, seat, left=True), offer=None, touched_at=now.wall)
    if away_too_long:
        game = replace(game, absentee=seat)
    elif game.absentee == seat:
        game = replace(game, absentee=None)  # They have come back, and now leave on purpose.
    if game.status != "playing":
        return Decision(game, (Left(seat),))
    if not game.both_moved:
        return Decision(rounds.end(game, None, now), (Left(seat),))
    return Decision(rounds.forfeit(game, seat, "left", now), (Ended(), Left(seat)))


def close(game: Game, now: Moment) -> Decision:
    """Close the game for good."""
    return Decision(replace(game, closed=True, touched_at=now.wall), (Closed(),))


def end_challenge(game: Game, command: EndChallenge, now: Moment) -> Decision | Refusal:
    """Close a challenge that has not been accepted."""
    if game.challenged is None:
        return Refusal.NO_SUCH_CHALLENGE
    return close(replace(game, dismissed=command.declined), now)


def close_room(game: Game, player: str, now: Moment) -> Decision | Refusal:
    """Close a room for either of its players, but not as a way out of a round."""
    if game.room is None or not game.seats_held_by(player):
        return Refusal.NO_SUCH_ROOM
    if game.status == "playing":
        return Refusal.ROOM_IN_PLAY
    return close(replace(game, dismissed=True), now)


def why_closed(game: Game) -> Refusal:
    """What anybody is told who is in a closed game, or asks for it."""
    if game.dismissed:
        return Refusal.CHALLENGE_DECLINED if game.challenged else Refusal.ROOM_CLOSED
    return Refusal.PLAYER_DELETED if game.erased else Refusal.EXPIRED


def reassign(game: Game, command: Reassign, now: Moment) -> Decision:
    """Put the new holder in each seat that the player holds, or is challenged to take."""
    seats = tuple(
        replace(seat, holder=replace(command.to, bot=command.to.bot or seat.holder.bot))
        if seat.holder.id == command.player
        else seat
        for seat in game.seats
    )
    challenged = command.to if game.is_challenge_to(command.player) else game.challenged
    if (seats, challenged) == (game.seats, game.challenged):
        return Decision(game)
    game = replace(game, seats=seats, challenged=challenged)
    if game.is_challenge_to(seats[0].holder.id) and not game.closed:
        return close(game, now)  # Its two players are now one, so nobody could accept it.
    return Decision(game, () if game.closed else (HoldersChanged(),))


def rename(game: Game, command: Rename) -> Decision:
    """Change the player's name in each seat that they hold, or are challenged to take."""

    def renamed(person: Person) -> Person:
        return replace(person, name=command.name) if person.id == command.player else person

    seats = tuple(replace(seat, holder=renamed(seat.holder)) for seat in game.seats)
    after = replace(game, seats=seats, challenged=game.challenged and renamed(game.challenged))
    return Decision(game) if after == game else Decision(after, (HoldersChanged(),))


def replace_key(game: Game, command: ReplaceKey) -> Decision:
    """Change a seat's key. Each node then unseats whoever sat down with the old one."""
    seat = replace(game.seats[command.seat], key=command.key)
    return Decision(replace(game, seats=_seats_with(game, command.seat, seat)))


def erase(game: Game, command: Erase, now: Moment) -> Decision:
    """Take the player's name off the game and close it, since nobody could fill their seat."""
    anonymous = reassign(game, Reassign(command.player, Person()), now).game
    if game.closed:
        return Decision(anonymous)
    return close(replace(anonymous, erased=True), now)


def find_seat(game: Game, claim: Claim) -> int | Refusal:
    """The index of the seat that a claim gets, which may be the free one, or why it gets none."""
    if claim.key is not None:
        for index, seat in enumerate(game.seats):
            if compare_digest(seat.key.encode(), claim.key.encode()):
                return index
        return Refusal.NO_SUCH_GAME

    held = game.seats_held_by(claim.person.id)
    is_free = game.is_challenge_to(claim.person.id) if game.challenged else game.has_free_seat
    if claim.wants == "free" and game.room is None:
        # The second seat may be theirs already, if the answer to an earlier try was lost.
        return 1 if is_free or 1 in held else Refusal.ROOM_FULL
    if held:
        # Somebody who holds both seats has come back for the empty one.
        return min(held, key=lambda index: game.seats[index].online)
    if game.room is not None and not claim.person.account:
        return Refusal.SIGN_IN_REQUIRED
    if claim.wants == "held":
        return Refusal.NOT_SEATED
    return 1 if is_free else Refusal.ROOM_FULL


def _mark_as_bot(game: Game, index: int) -> Game:
    seat = game.seats[index]
    seat = replace(seat, holder=replace(seat.holder, bot=True))
    return replace(game, seats=_seats_with(game, index, seat))


def _set_left(game: Game, index: int, *, left: bool) -> tuple[Seat, ...]:
    return _seats_with(game, index, replace(game.seats[index], left=left))


def _seats_with(game: Game, index: int, seat: Seat) -> tuple[Seat, ...]:
    """The game's seats, with this one at `index`."""
    return (*game.seats[:index], seat, *game.seats[index + 1 :])
