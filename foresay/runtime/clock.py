"""The runtime's clock: Unix time as of start-up, moved on by a clock that never steps."""

import time

_OFFSET = time.time() - time.perf_counter()


def now() -> float:
    return _OFFSET + time.perf_counter()
