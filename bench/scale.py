"""Noughts on SQLite with many spectators, and with a long history."""

import argparse
import asyncio
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import uvloop

from bench import load
from bench.history import filled_database
from bench.match_load import Figures, Tally, create_games, open_match, open_matches
from bench.servers import serving
from noughts.web.http.file_limit import raise_file_limit

SPECTATORS, ROUNDS, ACCOUNTS = 1000, 1_000_000, 100_000


async def many_spectators(port: int, think: float) -> Figures:
    (game,) = create_games(port, 1)
    match = await open_match([port], game, Tally(), think)
    command = ["-m", "bench.crowd", str(port), game["token"], str(SPECTATORS)]
    pipe = asyncio.subprocess.PIPE
    crowd = await asyncio.create_subprocess_exec(sys.executable, *command, stdin=pipe, stdout=pipe)
    assert crowd.stdout
    await crowd.stdout.readline()
    figures = await load.run([match], [], warmup=1, seconds=20)
    await asyncio.sleep(1)  # for the last move to reach them all
    seen = (await crowd.communicate(b""))[0].split()
    if len(seen) != 1 or int(seen[0]) < len(match.tally.latencies):
        sys.exit(f"the spectators missed moves: they saw {seen}")
    return figures


async def flat_out(port: int) -> Figures:
    return await load.run(await open_matches([port], 500, think=0), [], warmup=2, seconds=5)


def latencies(folder: Path, runs: int) -> None:
    print(f"{'to the opponent':<40}{'moves/s':>10}{'p50 ms':>10}{'p99 ms':>10}   p99 of each run")
    for think_ms in (50, 5):
        name = f"{SPECTATORS:,} spectators, {think_ms} ms to think"
        results = []
        for run in range(runs):
            with serving(str(folder / f"{think_ms}-{run}.db")) as port:
                results.append(uvloop.run(many_spectators(port, think_ms / 1000)))
        rate, p50, p99 = map(median, zip(*(figures[:3] for figures in results), strict=True))
        each = " ".join(f"{figures.p99_ms:.1f}" for figures in results)
        print(f"{name:<40}{rate:>10,.0f}{p50:>10.1f}{p99:>10.1f}   {each}", flush=True)


def long_history(folder: Path, runs: int) -> None:
    def measure(path: Path) -> tuple[float, float]:
        began = time.perf_counter()
        with serving(str(path)) as port:
            return (time.perf_counter() - began) * 1e3, uvloop.run(flat_out(port)).moves_per_s

    empty, full = folder / "empty.db", folder / "full.db"
    filled_database(full, ROUNDS, ACCOUNTS)
    with serving(str(empty)):
        pass  # So that neither start has tables to make.
    pairs = [(measure(empty), measure(full)) for _ in range(runs)]
    print(f"{f'with {ROUNDS:,} rounds stored':<40}{'empty':>10}{'full':>10}{'ratio':>10}")
    for column, name in enumerate(("start-up, ms", "moves/s at 500 games")):
        without, with_all = (median(pair[side][column] for pair in pairs) for side in (0, 1))
        ratio = median(pair[1][column] / pair[0][column] for pair in pairs)
        print(f"{name:<40}{without:>10,.0f}{with_all:>10,.0f}{ratio:>9.2f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    raise_file_limit()
    print(f"Medians of {runs} runs")
    with tempfile.TemporaryDirectory() as folder:
        latencies(Path(folder), runs)
        long_history(Path(folder), runs)


if __name__ == "__main__":
    main()
