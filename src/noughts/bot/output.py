"""Printing that leaves a progress bar whole."""

import sys

from tqdm import tqdm


def say(text: str, end: str = "\n") -> None:
    """Print to standard output."""
    tqdm.write(text, sys.stdout, end)
    sys.stdout.flush()


def warn(text: str) -> None:
    """Print to standard error."""
    tqdm.write(text, sys.stderr)
