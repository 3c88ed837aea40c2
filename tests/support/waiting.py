"""Waiting on a condition."""

import time

PATIENCE_S = 60  # Only a failing test waits this long.


def until(condition, what="the condition", every_s=0.02):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + PATIENCE_S
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(every_s)
    return value
