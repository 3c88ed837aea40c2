"""Putting a careful client's messages back in the order of their `seq`."""

from typing import Generic, TypeVar

WAIT_S = 2.5  # For a missing message: time for the client to resend it twice.
MAX_HELD = 300  # What a seat may send in that time.
MAX_SKIPPED = 1000

Item = TypeVar("Item")


class Sequencer(Generic[Item]):
    def __init__(self, expected: int | None = None) -> None:
        self._expected = expected
        self._held: dict[int, list[Item]] = {}
        self._held_since = 0.0
        self._skipped: set[int] = set()

    def push(self, seq: int | None, item: Item, now: float, *, restarts: bool = False) -> list[Item]:
        """Whatever is now ready. A hello `restarts` the count, unless it is ahead of messages still to come."""
        if seq is None:
            return [item]
        if restarts and (self._expected is None or seq <= self._expected):
            self._expected, self._skipped = seq, set()
        if seq in self._skipped:
            self._skipped.remove(seq)
            return [item]
        # One with too low a number is held as well: it may belong to a hello that has yet to arrive.
        if not self._held:
            self._held_since = now
        self._held.setdefault(seq, []).append(item)
        ready: list[Item] = []
        while self._expected in self._held:
            ready += self._held.pop(self._expected)
            self._expected += 1
        return ready + self.overdue(now)

    def overdue(self, now: float) -> list[Item]:
        """Gives up waiting. A message that turns up after this is taken as it comes."""
        if not self._held or (
            now - self._held_since < WAIT_S and sum(map(len, self._held.values())) < MAX_HELD
        ):
            return []
        last = max(self._held)
        first = self._expected if self._expected is not None and self._expected <= last else 0
        self._skipped = {seq for seq in self._skipped if seq > last - MAX_SKIPPED}
        self._skipped |= set(range(max(first, last - MAX_SKIPPED), last)) - self._held.keys()
        ready = [item for seq in sorted(self._held) for item in self._held[seq]]
        self._held, self._expected = {}, last + 1
        return ready
