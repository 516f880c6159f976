"""Waiting for a condition, and the time after which any wait fails."""

import time

PATIENCE = 15
"""Seconds before a wait is a failure. No test depends on how much of this it uses."""


def wait_until(condition, patience=PATIENCE):
    """Poll until the condition gives something true, and return that."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value
