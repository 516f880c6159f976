"""Play the CPU against OpenSpiel's MCTS bot, or each of its levels against the one below."""

import argparse
import os
import random
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Protocol

from bench.openspiel import GAMES, Mcts
from noughts.cpu.engines import choose
from noughts.cpu.search import LEVELS, Level
from noughts.rules import Board, Position, Rules, Variant


class Player(Protocol):
    def choose(self, position: Position) -> int: ...

    def follow(self, position: Position) -> None:
        """Called after every move, whoever made it, and off the clock."""


class Cpu:
    def __init__(self, variant: Variant, seed: int, level: Level, seconds: float) -> None:
        self._board, self._level, self._seconds = Board(variant), level, seconds
        self._chance = random.Random(f"{level} {seed}")

    def choose(self, position: Position) -> int:
        seed = self._chance.randbytes(16)
        return choose(self._board, position.moves, self._level, seed, self._seconds)

    def follow(self, position: Position) -> None:
        pass


@dataclass
class Side:
    """One side of a match, and the time that it has taken."""

    name: str
    player_for_seed: Callable[[int], Player]
    moves: int = 0
    seconds: float = 0
    cpu_seconds: float = 0

    def time_move(self, player: Player, position: Position) -> int:
        started, cpu_started = time.perf_counter(), time.process_time()
        cell = player.choose(position)
        self.seconds += time.perf_counter() - started
        self.cpu_seconds += time.process_time() - cpu_started
        self.moves += 1
        return cell


def play(rules: Rules, seats: dict[str, Side], seed: int) -> Position:
    players = {mark: side.player_for_seed(seed) for mark, side in seats.items()}
    position = rules.start
    while not position.outcome:
        side = seats[position.turn]
        cell = side.time_move(players[position.turn], position)
        if cell not in rules.legal(position):
            raise SystemExit(f"{side.name} played {cell}, which is illegal after {position.moves}")
        position = rules.play(position, cell)
        for player in players.values():
            player.follow(position)
    return position


def match(rules: Rules, ours: Side, theirs: Side, seeds: range) -> None:
    print(f"{ours.name} against {theirs.name}")
    tally: Counter[str] = Counter()
    for number, seed in enumerate(seeds, 1):
        mark, other = "XO" if number % 2 else "OX"
        end = play(rules, {mark: ours, other: theirs}, seed)
        assert end.outcome
        result = {mark: "won", other: "lost", "draw": "drew"}[end.outcome.winner]
        tally[result] += 1
        print(f"{number:>4}  seed {seed}  {result} as {mark} in {len(end.moves)} moves", flush=True)

    share = (tally["won"] + tally["drew"] / 2) / len(seeds)
    print(f"won {tally['won']}, drew {tally['drew']}, lost {tally['lost']}: {share:.1%} of points")
    # A busy machine shows as less CPU than wall time, and weakens whoever plays by the clock.
    for side in (ours, theirs):
        wall, cpu = side.seconds / side.moves, side.cpu_seconds / side.moves
        print(f"{side.name}: {wall:.3f} s a move, {cpu:.3f} s of it on a CPU")
    print(f"load average {os.getloadavg()[2]:.1f} on {os.cpu_count()} cores", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=GAMES)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=1.0, help="the budget for a move")
    parser.add_argument("--seed", type=int, default=1, help="of the first game; the rest count up")
    opponent = parser.add_mutually_exclusive_group()
    opponent.add_argument("--simulations", type=int, help="for MCTS, instead of equal time")
    opponent.add_argument("--levels", action="store_true", help="each level against the one below")
    args = parser.parse_args()

    def cpu(level: Level) -> Side:
        return Side(level, lambda seed: Cpu(args.variant, seed, level, args.seconds))

    def mcts() -> Side:
        limit = f"{args.simulations:,} simulations" if args.simulations else "equal time"
        return Side(
            f"MCTS at {limit}",
            lambda seed: Mcts(args.variant, seed, args.simulations, args.seconds),
        )

    if args.levels:
        pairs = [(cpu(above), cpu(below)) for below, above in pairwise(LEVELS)]
    else:
        pairs = [(cpu("master"), mcts())]
    for ours, theirs in pairs:
        match(Board(args.variant).rules, ours, theirs, range(args.seed, args.seed + args.games))


if __name__ == "__main__":
    main()
