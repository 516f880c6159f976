"""Review seeded losses by random play, and have much longer searches judge the coach's advice."""

import argparse
import asyncio
import math
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable
from typing import Any, Literal

from noughts.cpu.engines import ENGINES
from noughts.cpu.review import Review, estimated
from noughts.cpu.search import LEVELS, Budget
from noughts.rules import Board, Position, Variant, replay

VARIANTS: tuple[Variant, ...] = ("ultimate", "gomoku")
OPPONENT_BUDGET = Budget(math.inf, 2_000)
TIMES_AS_LONG = 10
TARGET = 0.9

Verdict = Literal["better", "loses later", "no better"]


def random_loss(board: Board, seed: int) -> Position:
    """The end of a round that random play lost. Seeds take each level and each mark in turn."""
    rules, rng = board.rules, random.Random(seed)
    level, loser = LEVELS[seed % len(LEVELS)], "XO"[seed // len(LEVELS) % 2]
    while True:
        position = rules.start
        while not position.outcome:
            if position.turn == loser:
                cell = rng.choice(rules.legal(position))
            else:
                choose = ENGINES[board.variant].choose
                cell = choose(rules, position.moves, level, rng, OPPONENT_BUDGET)
            position = rules.play(position, cell)
        if position.outcome.winner not in (loser, "draw"):
            return position


def timed_review(board: Board, end: Position) -> tuple[Review, list[float]]:
    """The review of a round, and the processor time of each call that a worker would get."""
    seconds = []

    async def run(work: Callable[[], Any]) -> Any:
        started = time.process_time()
        result = work()
        seconds.append(time.process_time() - started)
        return result

    assert end.outcome
    return asyncio.run(estimated(board, end.moves, end.outcome.winner, run)), seconds


def judge(board: Board, position: Position, played: int, suggested: int, nodes: int) -> Verdict:
    """Whether the suggestion is strictly better, by a new search of the position after each."""
    old, new = (_worth(board, position, cell, nodes) for cell in (played, suggested))
    if new <= old:
        return "no better"
    return "loses later" if new[0] == -1 else "better"


def _worth(board: Board, position: Position, cell: int, nodes: int) -> tuple[float, float]:
    """A sort key: the advantage to the mover, and then a quick win or a slow loss."""
    after, search = board.rules.play(position, cell), ENGINES[board.variant].search
    if after.outcome:
        return float(after.outcome.winner == position.turn), 0
    assert search
    # Not the coach's seed, so that ties are broken afresh.
    reply = search(board.rules, after.moves, Budget(math.inf, nodes), random.Random(1))
    return -reply.advantage, reply.advantage * (reply.plies or 0)


def measure(board: Board, seeds: range) -> bool:
    """Print the figures for one board, and say whether they meet the target."""
    nodes = TIMES_AS_LONG * ENGINES[board.variant].review_nodes
    tallies = {kind: Counter[Verdict]() for kind in ("costliest moves", "other mistakes")}
    named, totals, longest_call = Counter[int](), [], 0.0
    for seed in seeds:
        end = random_loss(board, seed)
        review, seconds = timed_review(board, end)
        named[len(review.costliest)] += 1
        totals.append(sum(seconds))
        longest_call = max(longest_call, *seconds)
        print(f"{board.variant} seed {seed}: {len(end.moves)} moves, {totals[-1]:.1f} s")
        positions = replay(board.rules, end.moves)
        for index, move in enumerate(review.moves):
            if move.better is not None:
                verdict = judge(board, positions[index], move.cell, move.better, nodes)
                kind = "costliest moves" if index in review.costliest else "other mistakes"
                tallies[kind][verdict] += 1
                if verdict != "better":
                    print(f"  move {index + 1} ({move.why}, of the {kind}): {verdict}", flush=True)

    print(f"{board.variant}: rounds by costliest moves named: {dict(sorted(named.items()))}")
    for kind, tally in tallies.items():
        print(
            f"  {kind}: {tally.total() - tally['no better']} of {tally.total()} agreed,",
            f"{tally['loses later']} of them because the suggestion loses later",
        )
    print(
        f"  processor time: median {statistics.median(totals):.1f} s, most {max(totals):.1f} s,",
        f"longest call of a worker {longest_call:.2f} s",
        flush=True,
    )
    costliest = tallies["costliest moves"]
    return not named[0] and 1 - costliest["no better"] / costliest.total() >= TARGET


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, help="instead of both")
    parser.add_argument("--rounds", type=int, default=20, help="of each variant")
    parser.add_argument("--seed", type=int, default=0, help="of the first round; the rest count up")
    args = parser.parse_args()

    seeds = range(args.seed, args.seed + args.rounds)
    met = [measure(Board(each), seeds) for each in ([args.variant] if args.variant else VARIANTS)]
    if not all(met):
        raise SystemExit("The coach missed its target.")


if __name__ == "__main__":
    main()
