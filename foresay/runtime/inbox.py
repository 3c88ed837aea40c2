"""A seat's waiting messages, and its limit on rate."""

import asyncio

from foresay.events import MAX_MESSAGES_PER_S

MAX_WAITING = 2 * MAX_MESSAGES_PER_S


class Allowance:
    """So many a second, in bursts of up to as many."""

    def __init__(self, now: float) -> None:
        self._left = float(MAX_MESSAGES_PER_S)
        self._counted_at = now

    def spend(self, now: float) -> bool:
        earned = (now - self._counted_at) * MAX_MESSAGES_PER_S
        self._left, self._counted_at = min(self._left + earned, MAX_MESSAGES_PER_S), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Inbox:
    def __init__(self, now: float) -> None:
        self.waiting: asyncio.Queue[tuple[bytes, float]] = asyncio.Queue(MAX_WAITING)
        self.refusals = Allowance(now)  # An error for every message of a flood would crowd out other seats.
        self._messages = Allowance(now)

    def admit(self, payload: bytes, now: float) -> bool:
        if self.waiting.full() or not self._messages.spend(now):
            return False
        self.waiting.put_nowait((payload, now))
        return True
