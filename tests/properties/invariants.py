"""What the docs promise of every decision, said without the referee's help."""

from collections import Counter

import msgspec

from noughts.game import commands, events
from noughts.game.state import Game
from noughts.refusals import Refusal
from tests.harness.reference_rules import Replay


class Onlooker:
    """Follows one game by its events, keeping a board and a score of its own."""

    def __init__(self, game):
        self._game, self._stored = game, _stored_and_loaded(game)
        self._settings = msgspec.to_builtins(game.settings)
        self._replay = Replay(self._settings)
        self._revision, self._round = 0, 1
        self._results = {}
        """By round: its id, and the seat that won or None."""
        self._wants_a_draw = set()
        """The seats that have offered a draw in this round, and have not been turned down."""

    def see(self, command, answer, now):
        before = self._game
        assert before == self._stored, "the game was changed in place"
        if isinstance(command, commands.Move):
            refusal = answer if isinstance(answer, Refusal) else None
            assert refusal == self._fault_of(command)
        if isinstance(answer, Refusal):
            return
        game = answer.game
        match command:
            case commands.OfferDraw(seat):
                self._wants_a_draw.add(seat)
            case commands.DeclineDraw(seat) | commands.Move(seat):
                self._wants_a_draw.discard(1 - seat)
        for event in answer.events:
            self._hear(event, command, game)
        self._board_and_revision_follow_from_the_events(game)
        self._results_stand_and_add_up(game)
        _seats_keep_their_holders(before, command, game)
        _clocks_are_honest(before, command, game, now)
        _closing_is_final(before, game)
        if game.match:
            _a_match_has_one_verdict(before, command, game)
        self._game, self._stored = game, _stored_and_loaded(game)
        assert self._stored == game

    def _fault_of(self, move):
        """In the order of docs/protocol.md."""
        game = self._game
        faults = {
            Refusal.PLAYER_DELETED: game.erased,
            Refusal.EXPIRED: game.closed,
            Refusal.WAITING_FOR_OPPONENT: game.status == "waiting",
            Refusal.GAME_OVER: game.status == "ended",
            Refusal.STALE_REVISION: move.revision not in (None, self._revision),
            Refusal.NOT_YOUR_TURN: (move.seat == game.x_seat) != (self._replay.turn == "X"),
            Refusal.BAD_CELL: not self._replay.allows(move.cell),
        }
        return next((refusal for refusal, applies in faults.items() if applies), None)

    def _hear(self, event, command, game):
        match event:
            case events.Moved():
                self._replay.play(command.cell)
                self._revision += 1
            case events.RoundBegan():
                assert self._game.status == "ended"
                self._replay = Replay(self._settings)
                self._revision += 1
                self._round += 1
                self._wants_a_draw.clear()
            case events.Undone():
                assert game.settings.cpu
                *kept, _ = self._replay.moves
                was_theirs = (len(kept) % 2 == 0) == (command.seat == game.x_seat)
                self._replay = Replay(self._settings, kept if was_theirs else kept[:-1])
            case events.Ended():
                assert self._round not in self._results, "a second result"
                winner = {"X": game.x_seat, "O": 1 - game.x_seat}.get(game.result.winner)
                self._results[self._round] = game.round_id, winner
                self._the_result_has_a_cause(command, game.result, winner)

    def _the_result_has_a_cause(self, command, result, winner):
        before = self._game
        match command, result.reason:
            case commands.Move(), _:
                assert (result.winner, result.reason) == self._replay.outcome
            case commands.Resign(seat), "resigned":
                assert winner == 1 - seat
            case commands.Leave(seat), "left":
                assert winner == 1 - seat
                assert len(self._replay.moves) >= 2
            case commands.OfferDraw(), "agreed":
                assert (result.winner, self._wants_a_draw) == ("draw", {0, 1})
            case commands.Tick(), "left":
                assert not before.settings.correspondence
                assert before.seats[winner].nodes, "nobody loses to an opponent who is away too"
                assert not before.seats[1 - winner].nodes
                assert len(self._replay.moves) >= 2
            case commands.Tick(), "timeout":
                assert result.winner not in (self._replay.turn, "draw")
            case _:
                raise AssertionError(f"{command} gave {result}")

    def _board_and_revision_follow_from_the_events(self, game):
        replay = self._replay
        assert (game.position.board, list(game.position.moves)) == (replay.board, replay.moves)
        assert (game.round, game.revision) == (self._round, self._revision)
        assert not replay.outcome or game.status == "ended"
        x_seats = {"host": 0, "guest": 1, "alternate": (self._round + 1) % 2}
        assert game.x_seat == x_seats.get(game.settings.sides, game.x_seat)

    def _results_stand_and_add_up(self, game):
        round_id, _ = self._results.get(self._round, (None, None))
        assert (game.round_id, bool(game.result)) == (round_id, bool(round_id))
        assert not game.result or game.status == "ended"
        assert len(dict(self._results.values())) == len(self._results), "two rounds share an id"
        score = Counter({index: seat.wins for index, seat in enumerate(game.seats)})
        score[None] = game.draws
        assert score == Counter(winner for _, winner in self._results.values())


def _stored_and_loaded(game):
    return msgspec.json.decode(msgspec.json.encode(game), type=Game)


def _seats_keep_their_holders(before, command, game):
    assert len(before.seats) <= len(game.seats) <= 2
    assert len({seat.key for seat in game.seats}) == len(game.seats)
    assert len(game.seats) == len(before.seats) or isinstance(command, commands.Sit)
    renames = isinstance(command, commands.Reassign | commands.Erase)
    for old, new in zip(before.seats, game.seats, strict=False):
        assert new.key == old.key
        assert new.holder == old.holder or (renames and old.holder.id == command.player)


def _clocks_are_honest(before, command, game, now):
    clock = game.settings.clock
    assert (game.clocks is None) == (clock is None)
    if clock is None:
        return
    assert min(game.clocks) >= 0
    if game.round != before.round:
        assert game.clocks == (clock.turn or clock.total,) * 2
    elif game.revision != before.revision:
        seat, timed = command.seat, not game.seats[command.seat].is_cpu
        left = before.clocks[seat] - (now.play - before.turn_began) * timed
        assert left > 0, "a move was taken after its clock ran out"
        assert game.clocks[seat] == (clock.turn or left + (clock.increment or 0))
        assert game.clocks[1 - seat] == before.clocks[1 - seat]
    elif game.result and game.result.reason == "timeout" and not before.result:
        loser = 1 - game.seat_of(game.result.winner)
        assert now.play >= before.turn_began + before.clocks[loser]


def _closing_is_final(before, game):
    if before.closed:
        assert game.closed
        assert (game.status, game.position) == (before.status, before.position)


def _a_match_has_one_verdict(before, command, game):
    match, verdict = game.match, game.match.verdict
    wins = [seat.wins for seat in game.seats]
    lead, rounds_left = abs(wins[0] - wins[1]), match.best_of - game.round
    assert rounds_left >= 0
    if isinstance(command, commands.Overrule):
        assert verdict == command.verdict
    elif before.match.verdict:
        assert (verdict, game.revision) == (before.match.verdict, before.revision)
    elif verdict:
        assert verdict.winner is not None or not match.needs_winner
        if verdict.reason == "score":
            ahead = wins.index(max(wins)) if lead else None
            assert verdict.winner == ahead
            assert not rounds_left or lead > rounds_left, "the loser could still catch up"
        elif verdict.reason in ("pace", "lot"):
            assert (match.needs_winner, rounds_left, lead) == (True, 0, 0)
    elif game.status == "ended":
        assert rounds_left >= max(1, lead), "it is over, and has no verdict"
    assert not verdict or game.status == "ended"
