"""The runtime's seats without a broker, on a clock that the test moves."""

import contextlib
import dataclasses
from datetime import datetime

from foresay.events import Generated
from foresay.replay.archive import Archive
from foresay.runtime.disk import Disk
from foresay.runtime.seat import Seat
from foresay.runtime.session import Services
from foresay.sensors.gaze.hub import GazeHub
from foresay.sensors.protocol import SeatName
from tests.support.recordings import recorded
from tests.support.wire import encode, message

SEAT = "lab/1"


class Bench:
    """Each method gives what the runtime published because of it."""

    def __init__(self, brain, recipe, folder):
        self.folder = folder
        self.now = datetime(2026, 3, 2, 9).timestamp()
        self._brain, self._recipe = brain, recipe
        self._published = []
        self.requests = None  # Make it a list to have seats ask a language model, which `generate` plays.

    def __enter__(self):
        self._stack = contextlib.ExitStack()
        enter = self._stack.enter_context
        archive = enter(Archive(self.folder, self._recipe, self._brain.knowledge.scenario.title))
        self._services = Services(self._brain, archive, enter(GazeHub()), enter(Disk()))
        self._seats = {}
        for filed in archive.left_open:
            self.seat(str(filed.seat)).pick_up(filed, self.now)
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        for seat in self._seats.values():
            seat.close()
        self._stack.close()

    def restart(self, after_s=1, **settings):
        self.stop()
        self.now += after_s
        self._brain = dataclasses.replace(self._brain, **settings)
        policy = self._recipe.policy.model_copy(update=settings)
        self._recipe = dataclasses.replace(self._recipe, policy=policy)
        self.__enter__()

    def seat(self, name=SEAT):
        if name not in self._seats:
            self._seats[name] = Seat(
                SeatName.parse(name), self._services, self._publish, self.now, presenter=False, ask=self._ask
            )
        return self._seats[name]

    def deliver(self, sent, seat=SEAT):
        self.now += 0.001
        self.seat(seat).receive(encode(sent), self.now, self.now)
        return self._drain()

    def send(self, kind, seat=SEAT, **fields):
        return self.deliver(message(kind, **fields), seat)

    def generate(self, *texts):
        request = self.requests[-1]
        generated = Generated(reply_to=request.reply_to, topic=request.topic, outcome="ok", texts=texts)
        self.seat().receive_generated(generated, self.now)
        return self._drain()

    def wait(self, seconds, step_s=1):
        end = self.now + seconds
        while self.now < end:
            self.now = min(self.now + step_s, end)
            for seat in self._seats.values():
                seat.poll(self.now)
        return self._drain()

    def sessions(self, seat=None):
        return recorded(self.folder, seat)

    @property
    def _ask(self):
        return None if self.requests is None else self.requests.append

    def _publish(self, leaf, reply):
        self._published.append(reply.model_dump(mode="json"))

    def _drain(self):
        published, self._published = self._published, []
        return published
