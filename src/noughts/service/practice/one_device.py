"""Refereeing moves that were made on one device, and storing the rounds that they finish."""

from collections.abc import Sequence
from itertools import pairwise

import msgspec

from noughts.cpu import solver
from noughts.cpu.search import Level
from noughts.game.rounds import new_round_id
from noughts.game.settings import Settings
from noughts.game.state import CPU, Person
from noughts.protocol.one_device import DeviceRound
from noughts.refusals import Refusal, Refused
from noughts.rules import Board, Mark, Position, Rules
from noughts.service import identifiers
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.service.limits.rates import Limits
from noughts.store import rounds

DEVICE_CPU_BOARDS = (Board("classic"), Board("misere"))
"""The boards on which the page plays the CPU's moves itself, from a table of solved positions."""


def play_out(rules: Rules, start: Position, moves: Sequence[int]) -> list[Position]:
    """`start`, and the position after each move. Raises `Refused` at one that is not legal."""
    positions = [start]
    for number, cell in enumerate(moves, 1):
        if not rules.allows(positions[-1], cell):
            raise Refused(Refusal.ILLEGAL_MOVE, "moves", number=number)
        positions.append(rules.play(positions[-1], cell))
    return positions


class DeviceRounds:
    """Stores rounds that were played on one device. It is told their moves, never their result."""

    def __init__(self, node: Node, limits: Limits) -> None:
        self._node = node
        self._limits = limits

    async def store(self, caller: Caller, person: Person, sent: DeviceRound) -> str:
        """Check a round and store it, unless it is stored already. Returns its id."""
        self._limits.device_rounds.spend(caller.address)
        board, you = sent.board, sent.you
        positions = play_out(board.rules, board.rules.start, sent.moves)
        if (outcome := positions[-1].outcome) is None:
            raise Refused(Refusal.ROUND_NOT_OVER, "moves")
        players: tuple[str | None, str | None] = (None, None)
        if sent.cpu and you:
            _check_cpu_moves(board, positions, sent.cpu, you)
            players = (person.id, CPU.id) if you == "X" else (CPU.id, person.id)

        ended_at = self._node.now().wall - sent.age
        finished = rounds.FinishedRound(
            id=new_round_id(ended_at, identifiers.new_token()),
            settings=Settings(
                *board, sides="guest" if you == "O" else "host", spectators=False, cpu=sent.cpu
            ),
            players=players,
            moves=positions[-1].moves,
            result=outcome,
            ended_at=ended_at,
        )
        same_round = msgspec.json.encode((sent.nonce, finished.settings, sent.moves)).decode()
        key = identifiers.fingerprint(same_round)
        return await self._node.database.write(rounds.record_from_device, finished, key)


def _check_cpu_moves(board: Board, positions: Sequence[Position], level: Level, you: Mark) -> None:
    """Refuse a round in which the CPU's side made a move that this level never would."""
    if board not in DEVICE_CPU_BOARDS:
        raise Refused(Refusal.NO_DEVICE_CPU, "cpu")
    rules, depth = board.rules, solver.DEPTHS[level]
    for number, (before, after) in enumerate(pairwise(positions), 1):
        if before.turn != you and after.moves[-1] not in solver.best_moves(rules, before, depth):
            raise Refused(Refusal.NOT_CPU_MOVE, "moves", number=number)
