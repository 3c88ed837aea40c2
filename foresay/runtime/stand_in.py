"""A simulated student at a real seat: they act in real time, over MQTT, with their gaze on LSL."""

import random
import time
from collections.abc import Callable

from foresay.events import Bye, Error, GazeSource, Hello, Insight, SeatMessage, Utterance
from foresay.sensors.client import SeatClient
from foresay.sensors.gaze.outlet import GazeOutlet
from foresay.sim.acts import AwaitReply, Rest
from foresay.sim.student import Student

SAMPLE_S = 1 / 60
TREMOR = 0.002  # Of the screen, from one sample to the next.
LAST_REPLY_S = 1.0  # How long past the end to wait for the answer to a line already sent.

Watcher = Callable[[SeatMessage | Utterance | Error | Insight], None]


class StandIn:
    def __init__(
        self, student: Student, client: SeatClient, outlet: GazeOutlet | None, watch: Watcher
    ) -> None:
        self._student, self._client, self._outlet, self._watch = student, client, outlet, watch
        self._rng = random.Random(0)
        self._last_sent = self._last_answered = ""

    def play(self, name: str, gaze: GazeSource, seconds: float, gaze_flows: Callable[[], bool]) -> None:
        self._client.send(Hello(student=name, gaze=gaze))
        give_up = time.monotonic() + 3
        while not gaze_flows() and time.monotonic() < give_up:
            self._take(SAMPLE_S)
        end = time.monotonic() + seconds
        try:
            for act in self._student.acts():
                if isinstance(act, AwaitReply):
                    while self._last_answered != self._last_sent and time.monotonic() < end + LAST_REPLY_S:
                        self._take(SAMPLE_S)
                elif isinstance(act, Rest):
                    self._rest(act, min(time.monotonic() + act.seconds, end))
                else:
                    self._last_sent = self._client.send(act)
                    self._watch(act)
                    continue
                if time.monotonic() >= end:
                    break
            self._take(0.1)
        finally:
            self._client.send(Bye())

    def _rest(self, rest: Rest, until: float) -> None:
        while (left_s := until - time.monotonic()) > 0:
            if self._outlet:
                self._outlet.push(self._rng.gauss(rest.x, TREMOR), self._rng.gauss(rest.y, TREMOR))
            self._take(min(SAMPLE_S, left_s))

    def _take(self, timeout_s: float) -> None:
        for reply in self._client.receive(timeout_s):
            if isinstance(reply, Utterance):
                self._student.hear(reply)
                self._last_answered = reply.reply_to or self._last_answered
            self._watch(reply)
