"""A seat's waiting messages, and its limit on rate."""

import asyncio

from foresay.events import MAX_MESSAGES_PER_S

MAX_WAITING = 2 * MAX_MESSAGES_PER_S


class Inbox:
    def __init__(self, now: float) -> None:
        self.waiting: asyncio.Queue[tuple[bytes, float]] = asyncio.Queue(MAX_WAITING)
        self._allowance = float(MAX_MESSAGES_PER_S)
        self._counted_at = now

    def admit(self, payload: bytes, now: float) -> bool:
        earned = (now - self._counted_at) * MAX_MESSAGES_PER_S
        self._allowance, self._counted_at = min(self._allowance + earned, MAX_MESSAGES_PER_S), now
        if self._allowance < 1 or self.waiting.full():
            return False
        self._allowance -= 1
        self.waiting.put_nowait((payload, now))
        return True
