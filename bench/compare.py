"""Run match_load.py against Noughts and the Node baseline in turn, and print the ratios."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from bench.servers import SERVE

HERE = Path(__file__).parent
NOUGHTS = [*SERVE, "--port", "{port}", "--database", "{data}/games.db"]
BASELINE = ["node", str(HERE / "baseline.js")]
STORES = ("memory", "sqlite", "sqljs")
COLUMNS = ("moves_per_s", "cpu_us_per_move", "p99_ms", "kib_per_game")


def load(server: str, games: int) -> dict[str, float]:
    command = NOUGHTS if server == "noughts" else BASELINE
    run = subprocess.run(
        [sys.executable, HERE / "match_load.py", "--games", str(games), "--", *command],
        env={**os.environ, "STORE": server},
        stdout=subprocess.PIPE,
        text=True,
    )
    if run.returncode:
        sys.exit(f"{server} failed under load: {run.stdout}")
    report: dict[str, float] = json.loads(run.stdout)
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--stores", nargs="+", choices=STORES, default=STORES)
    args = parser.parse_args()

    servers = ["noughts", *args.stores]
    runs = [{server: load(server, args.games) for server in servers} for _ in range(args.runs)]

    print(f"Medians of {args.runs} paired runs, {args.games} games")
    print(f"{'server':<14}", *(f"{column:>16}" for column in COLUMNS), f"{'noughts / this':>16}")
    for server in servers:
        figures = [median(run[server][column] for run in runs) for column in COLUMNS]
        ratio = median(run["noughts"]["moves_per_s"] / run[server]["moves_per_s"] for run in runs)
        name = server if server == "noughts" else f"node, {server}"
        print(f"{name:<14}", *(f"{figure:>16,.1f}" for figure in figures), f"{ratio:>15.2f}x")


if __name__ == "__main__":
    main()
