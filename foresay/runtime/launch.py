"""Starting the runtime: in the foreground until interrupted, or on a thread beside a game or a chat."""

import asyncio
import contextlib
import gc
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from foresay.agent.brain import Brain, Recipe
from foresay.runtime.server import serve
from foresay.runtime.settings import Settings
from foresay.sensors.protocol import Address

OPEN_FILES = 8192  # A seat takes about eight, and macOS allows a process 256 unless it asks.


def selector_runner() -> asyncio.Runner:
    # Windows' default loop cannot watch sockets for the MQTT client.
    return asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)


def _prepare(settings: Settings) -> tuple[Recipe, Brain]:
    settings.joined()  # A wrong address is refused before the slow part.
    settings.asked()
    recipe = Recipe.of(settings)
    brain = recipe.load(settings.encoder)
    gc.freeze()  # The models never become garbage, and going through them would stall a turn for 50 ms.
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(OPEN_FILES, hard)), hard))
    return recipe, brain


def run_until_interrupted(settings: Settings, on_ready: Callable[[Address], None]) -> None:
    recipe, brain = _prepare(settings)
    with selector_runner() as runner, contextlib.suppress(asyncio.CancelledError):
        loop = runner.get_loop()
        task = loop.create_task(serve(settings, recipe, brain, on_ready))
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, lambda *_: task.cancelling() or loop.call_soon_threadsafe(task.cancel))
        loop.run_until_complete(task)


@contextlib.contextmanager
def running(settings: Settings) -> Iterator[tuple[Address, Brain]]:
    recipe, brain = _prepare(settings)
    ready: Future[Address] = Future()
    runner = selector_runner()
    loop = runner.get_loop()
    task = loop.create_task(serve(settings, recipe, brain, ready.set_result))

    def run() -> None:
        with contextlib.suppress(asyncio.CancelledError), runner:
            loop.run_until_complete(task)

    with ThreadPoolExecutor(1, "runtime") as pool:
        finished = pool.submit(run)
        try:
            while not ready.done():  # In short waits, since Windows lets Ctrl-C interrupt no others.
                with contextlib.suppress(TimeoutError):
                    finished.result(0.02)
            yield ready.result(), brain
        finally:
            with contextlib.suppress(RuntimeError):  # The loop has closed, and `finished` says why.
                loop.call_soon_threadsafe(task.cancel)
            finished.result()
