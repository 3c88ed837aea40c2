"""What a seat has had handled and been told, so that a repeat is handled once and nothing is missed."""

from collections import deque
from typing import NamedTuple

from foresay.events import SeatMessage, Utterance

MAX_IDS = 5000  # Most of a minute at the rate limit, and a whole lesson at a real game's rate.
MAX_UTTERANCES = 50
STALE_INITIATIVE_S = 20.0
IN_FLIGHT_S = 1.0  # An utterance this new may yet arrive, so a ping does not bring it again.


class Handled(NamedTuple):
    fingerprint: int
    reply: Utterance | None


def fingerprint(message: SeatMessage) -> int:
    return hash(message.model_dump_json(exclude={"seq", "t"}))


class Ledger:
    def __init__(self) -> None:
        self.handled: dict[str, Handled] = {}
        self._spoken: deque[tuple[float, Utterance]] = deque(maxlen=MAX_UTTERANCES)
        self._message_at = 0.0

    def note(self, message: SeatMessage, reply: Utterance | None, now: float) -> None:
        self._message_at = now
        self.handled[message.id] = Handled(fingerprint(message), reply)
        if len(self.handled) > MAX_IDS:
            del self.handled[next(iter(self.handled))]

    def note_late_reply(self, reply: Utterance) -> None:
        if reply.reply_to in self.handled:
            self.handled[reply.reply_to] = self.handled[reply.reply_to]._replace(reply=reply)

    def note_spoken(self, utterance: Utterance, now: float) -> None:
        self._spoken.append((now, utterance))

    def forget_spoken(self) -> None:
        """The next student at this seat is never sent the last one's conversation."""
        self._spoken.clear()

    def missed_after(self, heard: str | None, now: float) -> list[Utterance]:
        ids = [utterance.id for _, utterance in self._spoken]
        later = list(self._spoken)[ids.index(heard) + 1 if heard in ids else 0 :]
        return [each for at, each in later if now - at >= IN_FLIGHT_S and _still_apt(each, now - at)]

    def missed_since_last_message(self, now: float) -> list[Utterance]:
        return [each for at, each in self._spoken if at >= self._message_at and _still_apt(each, now - at)]


def _still_apt(utterance: Utterance, age_s: float) -> bool:
    return utterance.kind != "initiative" or age_s < STALE_INITIATIVE_S
