"""What the timing benchmarks share: lines that nothing has cached, and the bare encoder pass they are set against."""

import random
import statistics
import time
from pathlib import Path

from foresay.models.encoder import Encoder
from foresay.sim.kinds import Wording

FROZEN = Path(__file__).parent / "frozen"


def frozen_wording() -> Wording:
    return Wording.parse((FROZEN / "wording.yaml").read_text("utf-8"))


def unseen_lines() -> list[str]:
    """Every distinct test line once, so that no turn finds its text in a cache."""
    lines = sorted({line for lines in frozen_wording().topics.values() for line in lines})
    random.Random(0).shuffle(lines)
    return lines


def encoder_pass_ms(encoder: Encoder, line: str) -> float:
    started = time.perf_counter()
    encoder.tokens(line)
    return (time.perf_counter() - started) * 1000


def row(name: str, times_ms: list[float], floor_ms: list[float]) -> str:
    median, p99 = statistics.median(times_ms), statistics.quantiles(times_ms, n=100)[98]
    return f"| {name} | {median:.2f} | {p99:.2f} | {median / statistics.median(floor_ms):.1f} |"
