"""A round, from its first move to its result and on to the next."""

from msgspec.structs import replace

from noughts.game import clock
from noughts.game.clock import Moment
from noughts.game.commands import Move, NewRound
from noughts.game.events import Decision, Ended, Moved, Offered, RoundBegan, Undone
from noughts.game.state import Game
from noughts.refusals import Refusal
from noughts.rules import Outcome, replay
from noughts.rules.position import Reason

NOT_IN_PLAY = {"waiting": Refusal.WAITING_FOR_OPPONENT, "ended": Refusal.GAME_OVER}


def set_up(game: Game) -> Game:
    """Reset the board, fill the clocks and choose sides for the game's current round."""
    match game.settings.sides:
        case "alternate":
            x_seat = (game.round - 1) % 2
        case "random":
            x_seat = game.random_bytes("sides")[0] % 2
        case sides:
            x_seat = 0 if sides == "host" else 1
    return replace(
        game,
        x_seat=x_seat,
        position=replay(game.rules, game.opening)[-1],
        clocks=clock.full(game.settings),
        result=None,
        round_id=None,
        offer=None,
        absentee=None,
    )


def start(game: Game, now: Moment) -> Game:
    """Put a round that has been set up into play, and start the mover's clock."""
    return replace(
        game,
        status="playing",
        seats=tuple(replace(seat, left=False) for seat in game.seats),
        turn_began=now.play,
        absent_until=None,
        touched_at=now.wall,
    )


def move(game: Game, command: Move, now: Moment) -> Decision | Refusal:
    """Place a mark if that is legal, and end the round if it wins or draws."""
    if game.status != "playing":
        return NOT_IN_PLAY[game.status]
    if command.revision is not None and command.revision != game.revision:
        return Refusal.STALE_REVISION
    if command.seat != game.mover:
        return Refusal.NOT_YOUR_TURN
    rules = game.rules
    if not rules.allows(game.position, command.cell):
        return Refusal.BAD_CELL

    position = rules.play(game.position, command.cell)
    game = replace(
        game,
        position=position,
        revision=game.revision + 1,
        clocks=clock.after_move(game, now),
        turn_began=now.play,
        touched_at=now.wall,
    )
    if position.outcome:
        return Decision(end(game, position.outcome, now), (Moved(command.seat), Ended()))
    return Decision(game, (Moved(command.seat),))


def undo(game: Game, seat: int, now: Moment) -> Decision | Refusal:
    """Go back to the player's last turn. The revision stays as it is, so that it never falls."""
    if game.settings.cpu is None:
        return Refusal.CPU_ONLY
    if game.status != "playing":
        return NOT_IN_PLAY[game.status]
    moves, plies = game.position.moves, 2 if game.mover == seat else 1
    if len(moves) - plies < len(game.opening):
        return Refusal.NOTHING_TO_UNDO
    position = replay(game.rules, moves[:-plies])[-1]
    game = replace(game, position=position, clocks=clock.read(game, now), turn_began=now.play)
    return Decision(game, (Undone(),))


def resign(game: Game, seat: int, now: Moment) -> Decision | Refusal:
    """End the round in play as a loss for this seat."""
    if game.status != "playing":
        return NOT_IN_PLAY[game.status]
    return Decision(forfeit(game, seat, "resigned", now), (Ended(),))


def forfeit(game: Game, loser: int, reason: Reason, now: Moment) -> Game:
    """End the round as a loss for `loser`, whatever is on the board."""
    return end(game, Outcome(game.mark_of(1 - loser), reason), now)


def end(game: Game, result: Outcome | None, now: Moment) -> Game:
    """End the round and score it. With no result it is void, and counts for nobody."""
    winner = result.winner if result else None
    round_id = new_round_id(now.wall, game.random_bytes("id").hex())
    return replace(
        game,
        status="ended",
        result=result,
        round_id=round_id if result else None,
        seats=tuple(
            replace(seat, wins=seat.wins + 1) if game.mark_of(index) == winner else seat
            for index, seat in enumerate(game.seats)
        ),
        draws=game.draws + (winner == "draw"),
        draw_offer=None,
        draw_declined=(),
        clocks=clock.read(game, now),
        absent_until=None,
        touched_at=now.wall,
    )


def new_round_id(ended_at: float, random_hex: str) -> str:
    """A round's id: the time, so that ids sort in the order of play, then what nobody can guess."""
    return f"{int(ended_at * 1000):011x}{random_hex[:13]}"


def ask_for_next(game: Game, command: NewRound, now: Moment) -> Decision | Refusal:
    """Begin the next round. An offer, and any request in a rated game, waits for the other seat."""
    seat = command.seat
    needs_both = (game.rated or command.offer) and not game.settings.cpu
    if game.status == "playing" or (needs_both and game.offer == seat):
        # Both pressed Play Again, or one pressed it twice: there is nothing more to do.
        return Decision(game)
    if game.match and game.match.verdict:
        return Refusal.GAME_OVER
    if not _has_both_players(game, seat):
        return Refusal.WAITING_FOR_OPPONENT
    if needs_both and game.offer is None:
        return Decision(replace(game, offer=seat, touched_at=now.wall), (Offered(seat),))
    return begin_next(game, now)


def begin_next(game: Game, now: Moment) -> Decision:
    """Set up the next round and start it."""
    game = set_up(replace(game, round=game.round + 1, revision=game.revision + 1))
    return Decision(start(game, now), (RoundBegan(),))


def _has_both_players(game: Game, asker: int) -> bool:
    """Whether a round could begin. Even by correspondence, none is forced on one who has left."""
    if game.settings.correspondence:
        return not game.has_free_seat and not game.seats[1 - asker].left
    return game.both_online
