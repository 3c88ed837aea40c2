"""A session under way: a tutor, its recording and its gaze, on one clock."""

import contextlib
import logging
import re
import sqlite3
from dataclasses import dataclass
from typing import Self

from foresay.agent.brain import Brain
from foresay.agent.decision import Decision
from foresay.agent.generative import Request
from foresay.agent.tutor import Tutor
from foresay.events import (
    Correction,
    Event,
    Fixation,
    Focus,
    GazeSource,
    GazeStatus,
    Generated,
    Hello,
    Scene,
    SeatMessage,
    Target,
    Text,
    Tick,
)
from foresay.replay.archive import Archive, Filed
from foresay.replay.reader import SessionReader, open_session
from foresay.replay.record import Entry, Header
from foresay.replay.rerun import follow
from foresay.replay.writer import SessionWriter
from foresay.runtime.disk import Disk
from foresay.sensors.gaze.accuracy import GazeCorrector
from foresay.sensors.gaze.feed import GazeFeed
from foresay.sensors.gaze.hub import GazeHub
from foresay.sensors.gaze.scenes import SceneMapper
from foresay.sensors.protocol import SeatName

SAVE_S = 60.0
TICK_S = 1.0
FOCUS_S = 0.6  # A fixation that ended longer ago than a blink and a saccade is not where the eyes are.

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Services:
    """What all sessions share."""

    brain: Brain
    archive: Archive
    hub: GazeHub
    disk: Disk


class Session:
    def __init__(
        self, services: Services, writer: SessionWriter, header: Header, tutor: Tutor, now: float
    ) -> None:
        self.header = header
        self._services, self._writer, self._tutor = services, writer, tutor
        # The second is for a clock that was set back while the runtime was away.
        self._origin = min(header.started, now - tutor.memory.now)
        self._mapper = SceneMapper()
        self._corrector = GazeCorrector()
        self._latest: Fixation | None = None
        self._source: GazeSource | None = None
        self._feed: GazeFeed | None = None
        self._saved_at = self._ticked_at = now
        self._resting = False
        self._sound = True  # The tutor knows just what the log holds.
        # The id of the line that the log holds with no answer yet.
        self.waiting = tutor.memory.waiting.id if tutor.memory.waiting else None
        services.disk.watch(writer)

    @classmethod
    def begin(cls, services: Services, seat: SeatName, student: str, now: float) -> Self:
        writer, header, memory = services.archive.create(seat, student, now)
        return cls(services, writer, header, Tutor(services.brain, memory), now)

    @classmethod
    def resume(cls, services: Services, filed: Filed, now: float) -> Self:
        with open_session(filed.path) as recorded:
            tutor = _catch_up(services.brain, recorded)
            hello, scene, correction = map(recorded.last, ("hello", "scene", "correction"))
        session = cls(services, SessionWriter(filed.path), filed.header, tutor, now)
        if scene and isinstance(scene.event, Scene):
            session._mapper.show(scene.at, scene.event.objects)
        if hello and isinstance(hello.event, Hello):
            session._source = hello.event.gaze
        if correction and isinstance(correction.event, Correction):
            session._corrector.adopt(correction.event)
        return session

    @property
    def correction(self) -> Correction:
        return self._corrector.correction

    def inherit(self, correction: Correction, now: float) -> None:
        """From the session that this one replaces, for the same student at the same tracker."""
        if any(correction.shift):
            self._run([(correction, now - self._origin)], now)

    def focus(self, now: float) -> Focus | None:
        """None at a seat that has named no gaze stream."""
        look, state = self._latest, self._tutor.memory.state
        if self._source is None:
            return None
        if look is None or now - self._origin - look.end > FOCUS_S:
            return Focus(state=state)
        return Focus(state=state, x=round(look.x, 3), y=round(look.y, 3), object=look.object)

    def take(self, message: SeatMessage, happened: float, now: float) -> Decision | None:
        """Decide and record. Gaze that is still pending goes first, since a line may be about it."""
        at = max(happened - self._origin, 0)
        before: list[Event] = []
        if isinstance(message, Hello):
            before += self._greet(message, now)
        if isinstance(message, Hello | Text | Target):
            before += self._gaze(now, flush=True)
        if isinstance(message, Target) and message.x is None:
            before.append(self._corrector.measure(at, message.id))
        if isinstance(message, Scene):
            before += self._mapper.show(at, message.objects)
        decision = self._run([*((event, now - self._origin) for event in before), (message, at)], now)
        if isinstance(message, Target):
            self._corrector.show(at, message)
        return decision

    def hold(self, message: Text, happened: float, now: float) -> Request | None:
        """If a language model should be asked about the line, record it unanswered. `settle` must follow."""
        at = max(happened - self._origin, 0)
        if re.search(rf"(?<!\w){re.escape(self.header.student)}(?!\w)", message.text, re.IGNORECASE):
            return None
        self._run([(event, now - self._origin) for event in self._gaze(now, flush=True)], now)
        if request := self._tutor.request_for(message, at):
            self._sound = False
            self._tutor.hold(message, at)
            self._writer.append([Entry(at, now - self._origin, message)])
            self._sound, self.waiting = True, message.id
        return request

    def settle(self, generated: Generated, now: float) -> Decision | None:
        decision = self._run([(generated, now - self._origin)], now)
        self.waiting = None
        return decision

    def poll(self, now: float, *, flush: bool = False) -> Decision | None:
        """The open fixation is taken in with each tick, or at once with `flush`."""
        self._resting = False
        if tick := now - self._ticked_at >= TICK_S:
            self._ticked_at = max(self._ticked_at + TICK_S, now - TICK_S / 2)
        events: list[Event] = [*self._gaze(now, flush=tick or flush), *([Tick()] if tick else [])]
        decision = self._run([(event, now - self._origin) for event in events], now) if events else None
        if self._sound and now - self._saved_at > SAVE_S:
            self._saved_at = now
            self._writer.save(self._tutor.memory)
        return decision

    def rest(self, now: float) -> None:
        """The seat has gone silent, so whoever is before its tracker may not be this student."""
        if events := self._detach("the game has gone silent"):
            self._run([(event, now - self._origin) for event in events], now)
        if self._sound and not self._resting:  # The student may carry their progress to another seat.
            self._writer.save(self._tutor.memory)
            self._resting = True

    def close(self, ended: str | None) -> None:
        """With no reason for having `ended`, the next runtime picks it up."""
        if self._feed:
            self._feed.close()
        try:
            with contextlib.suppress(sqlite3.OperationalError):  # On a full disk, the log alone must do.
                self._writer.save(self._tutor.memory if self._sound else None, ended)
        finally:
            self._services.disk.close(self._writer)

    def _greet(self, hello: Hello, now: float) -> list[Event]:
        """A game that starts again has no check under way, and another tracker has no correction."""
        self._corrector.adopt(self.correction)
        if hello.gaze == self._source:
            return []
        if any(self.correction.shift):  # Recorded first, so that no failure can leave it on the new tracker.
            self._run([(Correction(), now - self._origin)], now)
        self._source, self._latest = hello.gaze, None
        return self._detach("the game named another gaze stream, or none")

    def _gaze(self, now: float, *, flush: bool) -> list[Event]:
        if self._source is None:
            return []
        self._feed = self._feed or self._services.hub.attach(self._source)
        sensed = self._feed.poll(now - self._origin, flush)
        self._mapper.screen = self._corrector.screen = self._feed.screen
        statuses = [each for each in sensed if isinstance(each, GazeStatus)]
        for status in statuses:
            self._log(status)
        corrected = [self._corrector.correct(each) for each in sensed if isinstance(each, Fixation)]
        located = self._mapper.locate(corrected)
        self._latest = located[-1] if located else self._latest
        return [*statuses, *located]

    def _detach(self, why: str) -> list[Event]:
        if self._feed is None:
            return []
        self._feed.close()
        self._feed, status = None, GazeStatus(tracked=False, detail=why)
        self._log(status)
        return [status]

    def _log(self, status: GazeStatus) -> None:
        said = f"{'gaze tracked.' if status.tracked else 'no gaze:'} {status.detail}".strip()
        log.info("%s/%s: %s", self.header.classroom, self.header.seat, said)

    def _run(self, events: list[tuple[Event, float]], now: float) -> Decision | None:
        if not self._sound:  # The last attempt failed part-way, and the log is the truth.
            with open_session(self._writer.path) as recorded:
                self._tutor = _catch_up(self._services.brain, recorded)
        self._sound = False
        entries = [
            Entry(at, now - self._origin, event, self._tutor.handle(event, at)) for event, at in events
        ]
        self._writer.append(entries)
        self._sound = True
        for event, _ in events:
            if isinstance(event, Correction):  # It applies only once the log holds it.
                self._corrector.adopt(event)
        return entries[-1].decision if entries else None


def _catch_up(brain: Brain, recorded: SessionReader) -> Tutor:
    memory, entries = recorded.latest()
    tutor = Tutor(brain, memory)
    for _ in follow(tutor, entries):
        pass
    return tutor
