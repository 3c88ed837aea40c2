"""One seat's side of the protocol: each message is checked, ordered, handled once, recorded, then answered."""

import logging
import sqlite3
from collections.abc import Callable
from typing import NamedTuple

from pydantic import BaseModel

from foresay.agent.decision import Decision
from foresay.errors import ForesayError, ProtocolError
from foresay.events import Ack, Alert, Bye, Error, GazeStatus, Hello, Ping, Pong, SeatMessage, Text
from foresay.replay.archive import Filed
from foresay.replay.reader import open_session
from foresay.runtime.ledger import MAX_IDS, Ledger, fingerprint
from foresay.runtime.order import Sequencer
from foresay.runtime.session import Services, Session
from foresay.sensors.protocol import SeatName, parse_message

TIMEOUT_S = 30 * 60  # Of silence, which ends a session: longer than a break, shorter than a class period.
STALE_S = 10 * 60  # Of silence, after which prompts and gaze stop.
STALE_AFTER_PINGS_S = 15.0
MAX_LATE_S = 120.0  # A message that claims to be older has a wrong clock.
IN_FLIGHT_S = 1.0  # An utterance this new may yet arrive, so it is not sent again.
NOBODY = "(no hello)"

log = logging.getLogger(__name__)

Publish = Callable[[str, BaseModel], None]


class Arrival(NamedTuple):
    message: SeatMessage | None  # None keeps the place of one that was refused.
    at: float


class Seat:
    def __init__(
        self, name: SeatName, services: Services, publish: Publish, now: float, *, presenter: bool
    ) -> None:
        self.name = name
        self.session: Session | None = None
        self.heard_at = now
        self._services, self._publish, self._presenter = services, publish, presenter
        self._ledger = Ledger()
        self._order: Sequencer[Arrival] = Sequencer()
        self._offset_s: float | None = None
        self._stale_s: float = STALE_S
        self._message_at = self._ticked_at = now
        self._gaze_told: GazeStatus | None = None
        self._failed = False
        if last := services.archive.last_at_seat.get(name):
            self._guarded(None, lambda: self._recall(last))

    def receive(self, payload: bytes, arrived: float, now: float) -> None:
        self.heard_at = now
        try:
            message = parse_message(payload)
        except ProtocolError as error:
            self._refuse(error, now)
            return
        if isinstance(message, Ping):
            self._pong(message, now)
        elif not self._repeated(message):
            arrival = Arrival(message, self._happened(message, arrived))
            self._handle_all(
                self._order.push(message.seq, arrival, now, restarts=isinstance(message, Hello)), now
            )

    def poll(self, now: float) -> None:
        self._handle_all(self._order.overdue(now), now)
        if self.session:
            self._guarded(None, lambda: self._poll(now))

    def pick_up(self, filed: Filed, now: float) -> None:
        """Go on with a session that an earlier runtime left open."""
        self._guarded(None, lambda: self._pick_up(filed, now))

    def close(self, ended: str | None = None) -> None:
        if self.session:
            self.session.close(ended)
            self.session = None
            self._ledger.forget_spoken()

    def _recall(self, last: Filed) -> None:
        with open_session(last.path) as recorded:
            for _, arrived, message, decision in recorded.last_messages(MAX_IDS):
                assert isinstance(message, SeatMessage)
                self._ledger.note(message, decision.utterance if decision else None)
                self._message_at = last.header.started + arrived
                if decision and decision.utterance and not recorded.ended:
                    self._ledger.note_spoken(decision.utterance, self._message_at)
                if message.seq is not None:
                    self._order = Sequencer(message.seq + 1)

    def _pick_up(self, filed: Filed, now: float) -> None:
        with open_session(filed.path) as recorded:
            last, setting = recorded.last_messages(1), [recorded.last("hello"), recorded.last("scene")]
        session = Session.resume(self._services, filed, now)
        current = self._services.archive.last_at_seat[self.name] == filed
        if (
            not last
            or isinstance(last[0].event, Bye)
            or not current
            or now - filed.header.started - last[0].arrived > TIMEOUT_S
        ):
            session.close("timeout")
        elif self._services.archive.can_continue(filed.header):
            self.session = session
        else:
            session.close("settings changed")
            self.session = Session.begin(self._services, self.name, filed.header.student, now)
            for entry in setting:
                if entry and isinstance(entry.event, SeatMessage):
                    self.session.take(entry.event.model_copy(update={"seq": None}), now, now)

    def _poll(self, now: float) -> None:
        assert self.session is not None
        if now - self.heard_at > TIMEOUT_S:
            self.close("timeout")
        elif now - self.heard_at > self._stale_s:
            self.session.rest(now)
        else:
            tick = now - self._ticked_at >= 1
            self._ticked_at = max(self._ticked_at + 1, now - 1) if tick else self._ticked_at
            self._tell(self.session.poll(now, tick=tick), now)
        if self.session and (status := self.session.gaze_status) and status != self._gaze_told:
            self._gaze_told = status
            log.info(
                "%s: %s",
                self.name,
                " ".join(["gaze tracked" if status.tracked else "no gaze:", status.detail]),
            )

    def _pong(self, ping: Ping, now: float) -> None:
        self._stale_s = STALE_AFTER_PINGS_S
        self._offset_s = ping.offset_s
        self._publish("out", Pong(reply_to=ping.id, t=now))
        if "heard" in ping.model_fields_set:
            for utterance in self._ledger.missed(now, heard=ping.heard, until=now - IN_FLIGHT_S):
                self._publish("out", utterance)

    def _happened(self, message: SeatMessage, arrived: float) -> float:
        if message.t is None or self._offset_s is None:
            return arrived
        claimed = message.t + self._offset_s
        return claimed if arrived - MAX_LATE_S < claimed < arrived else arrived

    def _repeated(self, message: SeatMessage) -> bool:
        handled = self._ledger.handled.get(message.id)
        if handled is None:
            return False
        if handled.fingerprint != fingerprint(message):
            reason = (
                f"The id {message.id!r} was already used on this seat, for another message. Use a new one."
            )
            self._refuse(
                ProtocolError(reason, message.id, text=getattr(message, "text", None)), self.heard_at
            )
            return True
        self._publish("out", Ack(reply_to=message.id))
        if handled.reply:
            self._publish("out", handled.reply)
        return True

    def _refuse(self, error: ProtocolError, now: float) -> None:
        if error.text:
            self._guarded(error.reply_to, lambda: self._screen_refused(error.text or "", error.reply_to, now))
        self._publish("out", Error(reply_to=error.reply_to, message=str(error)))
        self._handle_all(self._order.push(error.seq, Arrival(None, now), now), now)

    def _screen_refused(self, text: str, reply_to: str | None, now: float) -> bool:
        """A disclosure is answered and recorded even in a message that is otherwise refused."""
        concern = self._services.brain.screen.concern_in(text)
        if concern is None:
            return False
        message = Text(id=reply_to or NOBODY, text=concern)
        if (handled := self._ledger.handled.get(message.id)) and handled.fingerprint == fingerprint(message):
            return self._repeated(message)
        anonymous = self.session is None
        self.session = self.session or Session.begin(self._services, self.name, NOBODY, now)
        self._take(message, now, now)
        if anonymous:
            self.close("no hello")
        return True

    def _handle_all(self, arrivals: list[Arrival], now: float) -> None:
        for message, at in arrivals:
            if message and not self._repeated(message):  # It may have been resent while it was held.
                self._guarded(message.id, lambda: self._handle(message, at, now))  # noqa: B023

    def _handle(self, message: SeatMessage, at: float, now: float) -> None:
        if isinstance(message, Hello):
            self._greet(message, now)
        if self.session:
            self._take(message, at, now)
        elif isinstance(message, Bye):
            self._publish("out", Ack(reply_to=message.id))
        elif not (isinstance(message, Text) and self._screen_refused(message.text, message.id, now)):
            reason = "There is no session on this seat. Send `hello` first."
            self._publish("out", Error(reply_to=message.id, message=reason, code="no_session"))
        if isinstance(message, Bye):
            self.close("bye")

    def _greet(self, hello: Hello, now: float) -> None:
        if self.session and self.session.header.student == hello.student:
            for utterance in self._ledger.missed(now, since=self._message_at, until=now):
                self._publish("out", utterance)
            return
        self.close("new student")
        self.session = Session.begin(self._services, self.name, hello.student, now)
        if hello.seq is None:
            self._stale_s, self._offset_s = STALE_S, None

    def _take(self, message: SeatMessage, at: float, now: float) -> None:
        assert self.session is not None
        decision = self.session.take(message, at, now)
        self._message_at, self._failed = now, False
        self._publish("out", Ack(reply_to=message.id))
        self._tell(decision, now)
        self._ledger.note(message, decision.utterance if decision else None)

    def _tell(self, decision: Decision | None, now: float) -> None:
        if decision is None or self.session is None:
            return
        if decision.utterance:
            self._publish("out", decision.utterance)
            self._ledger.note_spoken(decision.utterance, now)
        if decision.alert:
            header = self.session.header
            self._publish("alert", Alert(seat=str(self.name), student=header.student, session=header.id))
            log.critical(
                "SAFEGUARDING ALERT at seat %s. Check on the student. To read it: foresay alerts %s",
                self.name,
                self._services.archive.folder,
            )
        if self._presenter:
            self._publish("presenter", decision.insight())

    def _guarded(self, reply_to: str | None, work: Callable[[], object]) -> None:
        """Whatever goes wrong at this seat stays at this seat."""
        try:
            work()
        except Exception as error:
            outside = isinstance(error, OSError | sqlite3.OperationalError | ForesayError)
            reason = (
                f"It could not be recorded: {error}"
                if outside
                else f"Foresay has a bug: {type(error).__name__}"
            )
            if not self._failed:
                log.error("%s: %s", self.name, reason, exc_info=not outside)
            self._failed = True
            if reply_to:
                self._publish(
                    "out",
                    Error(
                        reply_to=reply_to, message=f"The message was not handled. {reason}.", code="failed"
                    ),
                )
