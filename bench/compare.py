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


def load(server: str, options: list[str]) -> dict[str, float]:
    command = NOUGHTS if server == "noughts" else BASELINE
    run = subprocess.run(
        [sys.executable, HERE / "match_load.py", *options, "--", *command],
        env={**os.environ, "STORE": server},
        stdout=subprocess.PIPE,
        text=True,
    )
    if run.returncode:
        sys.exit(f"{server} failed under load: {run.stdout}")
    report: dict[str, float] = json.loads(run.stdout)
    return report


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other options, such as --games, go to match_load.py."
    )
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--stores", nargs="+", choices=STORES, default=STORES)
    args, options = parser.parse_known_args()

    servers = ["noughts", *args.stores]
    runs = [{server: load(server, options) for server in servers} for _ in range(args.runs)]

    print(f"Medians of {args.runs} paired runs, {runs[0]['noughts']['games']} games")
    print(f"{'server':<18}", *(f"{column:>16}" for column in COLUMNS))
    for server in servers:
        figures = [median(run[server][column] for run in runs) for column in COLUMNS]
        name = server if server == "noughts" else f"node, {server}"
        print(f"{name:<18}", *(f"{figure:>16,.1f}" for figure in figures))
        if server != "noughts":
            ratios = [median(run["noughts"][c] / run[server][c] for run in runs) for c in COLUMNS]
            print(f"{'  noughts / this':<18}", *(f"{ratio:>15.2f}x" for ratio in ratios))


if __name__ == "__main__":
    main()
