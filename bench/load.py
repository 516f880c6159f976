"""The load of match_load.py, run from this process against servers that are already up."""

import gc
import sys
import time
from collections.abc import Sequence

import psutil

from bench.match_load import Figures, Match, play


async def run(
    matches: Sequence[Match], watched: Sequence[psutil.Process], warmup: float, seconds: float
) -> Figures:
    """Play, hang up, and exit if anything went wrong."""
    # Paced games all begin together, and take a longest pause to spread out.
    longest_pause = 2 * matches[0].think
    gc.disable()  # A pause of ours would be counted as the server's.
    try:
        figures = await play(matches, watched, max(warmup, longest_pause), seconds)
    finally:
        gc.enable()
    if figures.faults:
        sys.exit(f"the load went wrong: {figures.faults}")
    # A lost message stops its game, and would otherwise only flatter the latencies.
    long_ago = time.perf_counter() - longest_pause - 2
    if stalled := sum(match.sent_at < long_ago for match in matches):
        sys.exit(f"{stalled} games stalled")
    for match in matches:
        for seat in match.seats:
            seat.transport.disconnect(graceful=False)
    return figures
