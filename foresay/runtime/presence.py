"""What a seat's signs of life tell: whether its game is still there, and how its clock stands to ours."""

from foresay.events import Ping, SeatMessage

TIMEOUT_S = 30 * 60  # Of silence, which ends a session: longer than a break, shorter than a class period.
STALE_S = 10 * 60  # Of silence, after which prompts and gaze stop.
STALE_AFTER_PINGS_S = 15.0
MAX_LATE_S = 120.0  # A message that claims to be older has a wrong clock.


class Presence:
    def __init__(self, now: float) -> None:
        self.heard_at = now
        self._pings = False
        self._offset_s: float | None = None

    def note_ping(self, ping: Ping) -> None:
        self._pings, self._offset_s = True, ping.offset_s

    def note_hello(self) -> None:
        """It may come from another game, which does not ping."""
        self._pings = False

    def stale(self, now: float) -> bool:
        return now - self.heard_at > (STALE_AFTER_PINGS_S if self._pings else STALE_S)

    def timed_out(self, now: float) -> bool:
        return now - self.heard_at > TIMEOUT_S

    def happened(self, message: SeatMessage, arrived: float) -> float:
        if message.t is None or self._offset_s is None:
            return arrived
        claimed = message.t + self._offset_s
        return claimed if arrived - MAX_LATE_S < claimed < arrived else arrived
