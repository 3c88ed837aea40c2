"""What a simulated student does, and what they mean by it. Only the judge ever sees the meaning."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from foresay.events import SeatMessage


class Rest(NamedTuple):
    """The eyes rest on a point for a while. NaN is off the screen."""

    x: float
    y: float
    seconds: float


class AwaitReply:
    """Nothing more happens until the last line has been answered."""


@dataclass(frozen=True)
class Intent:
    act: Literal["ask", "identify", "follow_up", "puzzled", "decline", "explain"]
    topics: tuple[str, ...] = ()  # Empty where nothing covers the line.
    aspect: str | None = None
    object: str | None = None
    missed: bool = False  # They are trying again after a wrong answer.


Acts = Iterator[Rest | SeatMessage | AwaitReply]
