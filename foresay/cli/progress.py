"""Progress bars, on standard error."""

import contextlib
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.progress import Progress, TaskID


@contextlib.contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function of a stage's name, how much of it is done, and how much there is."""
    stages: dict[str, TaskID] = {}
    with Progress(console=Console(stderr=True), redirect_stdout=False) as bars:

        def update(stage: str, done: int, total: int) -> None:
            if stage not in stages:
                stages[stage] = bars.add_task(stage)
            bars.update(stages[stage], completed=done, total=total)

        yield update
