"""A simulated student at a real seat: they act in real time, over MQTT, with their gaze on LSL."""

import math
import random
import threading
import time
from collections.abc import Callable

from foresay.events import Bye, GazeSource, Hello, News, SeatMessage, Utterance
from foresay.sensors.client import SeatClient
from foresay.sensors.gaze.outlet import GazeOutlet
from foresay.sim.acts import AwaitReply, Rest
from foresay.sim.lesson import Tracker
from foresay.sim.student import Student

TREMOR = 0.002  # Of the screen, from one sample to the next.
GAZE_WAIT_S = 3.0  # For the runtime to find the stream. After that they start without it.
LAST_REPLY_S = 1.0  # How long past the end to wait for the answer to a line already sent.

Watcher = Callable[[SeatMessage | News], None]


class Eyes:
    """Where a student's eyes rest, as their tracker would put it on LSL: offset, noisy and with gaps."""

    def __init__(self, outlet: GazeOutlet, tracker: Tracker, seed: int) -> None:
        self._outlet, self._tracker, self._rng = outlet, tracker, random.Random(seed)
        self._point = (math.nan, math.nan)

    def rest(self, rest: Rest) -> None:
        self._point = next(((f.x, f.y) for f in self._tracker.fixations(rest, 0)), (math.nan, math.nan))

    def sample(self) -> None:
        self._outlet.push(*(self._rng.gauss(at, TREMOR) for at in self._point))


class StandIn:
    def __init__(
        self, student: Student, client: SeatClient, eyes: Eyes | None, watch: Watcher, rate_hz: float
    ) -> None:
        self._student, self._client, self._eyes, self._watch = student, client, eyes, watch
        self._sample_s = 1 / rate_hz
        self._stopped = threading.Event()
        self._last_sent = self._last_answered = ""

    def play(self, name: str, gaze: GazeSource, seconds: float, gaze_flows: Callable[[], bool]) -> None:
        """Until `seconds` have passed, the mystery is solved, or `stop` is called."""
        self._client.send(Hello(student=name, gaze=gaze))
        try:
            give_up = time.monotonic() + GAZE_WAIT_S
            while not gaze_flows() and self._left_s(give_up):
                self._take(self._sample_s)
            self._act(time.monotonic() + seconds)
            self._take(0.1)
        finally:
            self._client.send(Bye())

    def stop(self) -> None:
        """May be called from another thread."""
        self._stopped.set()

    def _act(self, end: float) -> None:
        island = self._student.island
        for act in self._student.acts():
            if isinstance(act, AwaitReply):
                while self._last_answered != self._last_sent and self._left_s(end + LAST_REPLY_S):
                    self._take(self._sample_s)
            elif isinstance(act, Rest):
                self._rest(act, min(time.monotonic() + act.seconds, end))
            else:
                self._last_sent = self._client.send(act)
                self._watch(act)
                continue
            if not self._left_s(end) or (island and island.solved):
                return

    def _left_s(self, until: float) -> float:
        return 0 if self._stopped.is_set() else max(until - time.monotonic(), 0)

    def _rest(self, rest: Rest, until: float) -> None:
        if self._eyes:
            self._eyes.rest(rest)
        while left_s := self._left_s(until):
            if self._eyes:
                self._eyes.sample()
            self._take(min(self._sample_s, left_s))

    def _take(self, timeout_s: float) -> None:
        for reply in self._client.receive(timeout_s):
            if isinstance(reply, Utterance):
                self._student.hear(reply)
                self._last_answered = reply.reply_to or self._last_answered
            self._watch(reply)
