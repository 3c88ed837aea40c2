"""Putting a careful client's messages back in the order of their `seq`."""

from typing import Generic, NamedTuple, TypeVar

WAIT_S = 2.5  # For a missing message: time for the client to resend it twice.
MAX_HELD = 300  # What a seat may send in that time.
MAX_SKIPPED = 1000

Item = TypeVar("Item")


class Held(NamedTuple, Generic[Item]):
    since: float
    items: list[Item]  # Empty for a number that was passed over; several if it was sent again.


class Sequencer(Generic[Item]):
    def __init__(self, expected: int | None = None) -> None:
        self._expected = expected
        self._held: dict[int, Held[Item]] = {}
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
        self._held.setdefault(seq, Held(now, [])).items.append(item)
        return self._release(now)

    def pass_over(self, seq: int | None, now: float) -> list[Item]:
        """This number's message was refused, so nothing need wait for it."""
        if seq is None or self._expected is None or not 0 <= seq - self._expected < MAX_HELD:
            return []
        self._held.setdefault(seq, Held(now, []))
        return self._release(now)

    def reopen(self, seq: int | None) -> None:
        """This number's message could not be handled, so it is taken as it comes if it is sent again."""
        if seq is not None:
            if len(self._skipped) > MAX_SKIPPED:
                self._skipped.remove(min(self._skipped))
            self._skipped.add(seq)

    def overdue(self, now: float) -> list[Item]:
        """Gives up waiting. A message that turns up after this is taken as it comes."""
        held = self._held.values()
        if (
            all(now - each.since < WAIT_S for each in held)
            and sum(len(each.items) for each in held) < MAX_HELD
        ):
            return []
        last = max(self._held)
        first = self._expected if self._expected is not None and self._expected <= last else 0
        missing = self._skipped | set(range(max(first, last - MAX_SKIPPED), last)) - self._held.keys()
        self._skipped = {seq for seq in missing if last - MAX_SKIPPED <= seq < last}
        ready = [item for seq in sorted(self._held) for item in self._held[seq].items]
        self._held, self._expected = {}, last + 1
        return ready

    def _release(self, now: float) -> list[Item]:
        ready: list[Item] = []
        while self._expected in self._held:
            ready += self._held.pop(self._expected).items
            self._expected += 1
        return ready + self.overdue(now)
