"""What a seat has had handled and been told, so that a repeat is handled once and nothing is missed."""

from collections import deque
from typing import NamedTuple

from foresay.events import SeatMessage, Utterance

MAX_IDS = 5000  # Most of a minute at the rate limit, and a whole lesson at a real game's rate.
MAX_UTTERANCES = 50
STALE_INITIATIVE_S = 20.0


class Handled(NamedTuple):
    fingerprint: int
    reply: Utterance | None


def fingerprint(message: SeatMessage) -> int:
    return hash(message.model_dump_json(exclude={"seq", "t"}))


class Ledger:
    def __init__(self) -> None:
        self.handled: dict[str, Handled] = {}
        self._spoken: deque[tuple[float, Utterance]] = deque(maxlen=MAX_UTTERANCES)

    def note(self, message: SeatMessage, reply: Utterance | None) -> None:
        self.handled[message.id] = Handled(fingerprint(message), reply)
        if len(self.handled) > MAX_IDS:
            del self.handled[next(iter(self.handled))]

    def note_spoken(self, utterance: Utterance, now: float) -> None:
        self._spoken.append((now, utterance))

    def forget_spoken(self) -> None:
        """The next student at this seat is never sent the last one's conversation."""
        self._spoken.clear()

    def missed(
        self, now: float, *, heard: str | None = None, since: float = 0, until: float
    ) -> list[Utterance]:
        """Utterances after the one `heard` and between two times, less initiatives that have gone stale."""
        ids = [utterance.id for _, utterance in self._spoken]
        later = list(self._spoken)[ids.index(heard) + 1 if heard in ids else 0 :]
        return [
            utterance
            for at, utterance in later
            if since <= at <= until and (utterance.kind != "initiative" or now - at < STALE_INITIATIVE_S)
        ]
