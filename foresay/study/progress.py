"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]  # A stage's name, how much of it is done, and how much there is.


def silent(stage: str, done: int, total: int) -> None:
    """For callers that show no progress."""
