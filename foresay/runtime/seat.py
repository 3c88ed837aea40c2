"""One seat's side of the protocol: each message is checked, ordered, handled once, recorded, then answered."""

import contextlib
import logging
import sqlite3
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pydantic import BaseModel

from foresay.agent.decision import Decision
from foresay.agent.generative import Request
from foresay.errors import ForesayError, ProtocolError
from foresay.events import (
    MAX_TEXT_CHARS,
    Accuracy,
    Ack,
    Alert,
    Bye,
    Error,
    Generated,
    Hello,
    Ping,
    Pong,
    SeatMessage,
    Text,
)
from foresay.replay.archive import Filed
from foresay.runtime import recovery
from foresay.runtime.ledger import Ledger, fingerprint
from foresay.runtime.order import Sequencer
from foresay.runtime.presence import Presence
from foresay.runtime.session import Services, Session
from foresay.sensors.protocol import SeatName, parse_message

NOBODY = "(no hello)"

log = logging.getLogger(__name__)

Publish = Callable[[str, BaseModel], None]
Ask = Callable[[Request], None]  # It returns at once, and `Seat.receive_generated` is called later.


class Arrival(NamedTuple):
    message: SeatMessage
    at: float


class Seat:
    def __init__(
        self,
        name: SeatName,
        services: Services,
        publish: Publish,
        now: float,
        *,
        presenter: bool,
        ask: Ask | None = None,
    ) -> None:
        self.name = name
        self.session: Session | None = None
        self.presence = Presence(now)
        self._services, self._publish, self._presenter = services, publish, presenter
        self._ask = ask
        self._generated: Generated | None = None  # Kept until it is recorded.
        self._ledger = Ledger()
        self._order: Sequencer[Arrival] = Sequencer()
        self._now = now  # As of the last message or poll.
        self._failed = False
        self._unrecorded: Text | None = None  # The last disclosure that could not be recorded.
        if last := services.archive.last_at_seat.get(name):
            with self._guard():
                self._order = Sequencer(recovery.recall(last, self._ledger))

    def receive(self, payload: bytes, arrived: float, now: float) -> None:
        self._now = self.presence.heard_at = now
        with self._guard():
            try:
                self._accept(parse_message(payload), arrived, now)
            except ProtocolError as error:
                self._refuse(error, now)
                self._handle_all(self._order.pass_over(error.seq, now), now)

    def receive_generated(self, generated: Generated, now: float) -> None:
        """It is dropped if its line has been answered meanwhile."""
        if self.session and self.session.waiting == generated.reply_to:
            self._generated = generated
            with self._guard():
                self._settle(now)

    def poll(self, now: float) -> None:
        self._now = now
        self._handle_all(self._order.overdue(now), now)
        if self.session is None:
            return
        if self._generated:
            with self._guard():
                self._settle(now)
        with self._guard():
            if self.presence.timed_out(now):
                self.close("timeout")
            elif self.presence.stale(now):
                self.session.rest(now)
            else:
                self._tell(self.session.poll(now, flush=self._presenter), now)
                if self._presenter and (focus := self.session.focus(now)):
                    self._publish("presenter", focus)

    def pick_up(self, filed: Filed, now: float) -> None:
        """Go on with a session that an earlier runtime left open."""
        with self._guard():
            self.session = recovery.pick_up(self._services, filed, now)
        if self.session and self.session.waiting:
            self.receive_generated(Generated(reply_to=self.session.waiting, outcome="interrupted"), now)
        if self.session is None and filed == self._services.archive.last_at_seat[self.name]:
            self._ledger.forget_spoken()

    def close(self, ended: str | None = None) -> None:
        with self._guard():
            self._settle(self._now)
        session, self.session, self._generated = self.session, None, None
        if session:
            self._ledger.forget_spoken()
            with self._guard():
                session.close(ended)

    def _accept(self, message: SeatMessage | Ping, arrived: float, now: float) -> None:
        if isinstance(message, Ping):
            self.presence.note_ping(message)
            self._publish("out", Pong(reply_to=message.id, t=now))
            if "heard" in message.model_fields_set:
                self._send(*self._ledger.missed_after(message.heard, now))
        elif not self._repeated(message):
            arrival = Arrival(message, self.presence.happened(message, arrived))
            ready = self._order.push(message.seq, arrival, now, restarts=isinstance(message, Hello))
            self._handle_all(ready, now)

    def _repeated(self, message: SeatMessage) -> bool:
        """If it was handled before, it gets the same replies again."""
        handled = self._ledger.handled.get(message.id)
        if handled is None:
            return False
        if handled.fingerprint != fingerprint(message):
            raise ProtocolError(
                f"The id {message.id!r} was already used on this seat, for another message. Use a new one.",
                message.id,
                seq=message.seq,
                text=message.text if isinstance(message, Text) else None,
            )
        waiting = self.session is not None and self.session.waiting == message.id
        if isinstance(message, Text) and handled.reply is None and not waiting:
            return False  # Its session died while it waited for a language model, and was not picked up.
        self._send(self._accuracy_for(message), Ack(reply_to=message.id), handled.reply)
        return True

    def _refuse(self, error: ProtocolError, now: float) -> None:
        if error.text:
            with self._guard(Text(id=error.reply_to or NOBODY, text=error.text)):
                self._screen_refused(error.text, error.reply_to, now)
        self._send(Error(reply_to=error.reply_to, message=str(error)))

    def _screen_refused(self, text: str, reply_to: str | None, now: float) -> bool:
        """A disclosure is answered and recorded even in a message that is otherwise refused."""
        concern = self._services.brain.screen.concern_in(text)
        if concern is None:
            return False
        message = Text(id=reply_to or NOBODY, text=text if len(text) <= MAX_TEXT_CHARS else concern)
        if (handled := self._ledger.handled.get(message.id)) and handled.fingerprint == fingerprint(message):
            return self._repeated(message)
        anonymous = self.session is None
        self.session = self.session or Session.begin(self._services, self.name, NOBODY, now)
        try:
            self._take(message, now, now)
        finally:
            if anonymous:
                self.close("no hello")
        return True

    def _handle_all(self, arrivals: list[Arrival], now: float) -> None:
        for message, at in arrivals:
            with self._guard(message):
                try:
                    if not self._repeated(message):  # It may have been resent while it was held.
                        self._handle(message, at, now)
                except ProtocolError as error:
                    self._refuse(error, now)

    def _handle(self, message: SeatMessage, at: float, now: float) -> None:
        if isinstance(message, Hello):
            self._greet(message, now)
        if self.session:
            self._take(message, at, now)
        elif isinstance(message, Bye):
            self._ledger.note(message, None, now)  # So that a late copy cannot end the next session.
            self._send(Ack(reply_to=message.id))
        elif not (isinstance(message, Text) and self._screen_refused(message.text, message.id, now)):
            self._order.reopen(message.seq)
            reason = "There is no session on this seat. Send `hello` first."
            self._send(Error(reply_to=message.id, message=reason, code="no_session"))
        if isinstance(message, Bye):
            self.close("bye")

    def _greet(self, hello: Hello, now: float) -> None:
        self.presence.note_hello()
        if self.session and self.session.header.student == hello.student:
            self._send(*self._ledger.missed_since_last_message(now))
        else:
            self.close("new student")
            self.session = Session.begin(self._services, self.name, hello.student, now)

    def _take(self, message: SeatMessage, at: float, now: float) -> None:
        assert self.session is not None
        if isinstance(message, Text | Bye):
            self._settle(now)
        request = self.session.hold(message, at, now) if self._ask and isinstance(message, Text) else None
        decision = None if request else self.session.take(message, at, now)
        self._ledger.note(message, decision.utterance if decision else None, now)
        self._failed = False
        self._send(self._accuracy_for(message), Ack(reply_to=message.id))
        self._tell(decision, now)
        if self._ask and request:
            self._ask(request)

    def _accuracy_for(self, message: SeatMessage) -> Accuracy | None:
        """It goes before the ack, so a client that resends until it is acknowledged cannot miss it."""
        report = self.session.correction.report if self.session else None
        return report if report and report.reply_to == message.id else None

    def _settle(self, now: float) -> None:
        """Answer the line that is waiting for a language model, if one is, with whatever has come."""
        if self.session is None or self.session.waiting is None:
            return
        generated = self._generated or Generated(reply_to=self.session.waiting, outcome="interrupted")
        decision = self.session.settle(generated, now)
        self._generated = None
        if decision and decision.utterance:
            self._ledger.note_late_reply(decision.utterance)
        self._tell(decision, now)

    def _tell(self, decision: Decision | None, now: float) -> None:
        if decision is None:
            return
        if decision.utterance:
            self._send(decision.utterance)
            self._ledger.note_spoken(decision.utterance, now)
        if decision.alert:
            self._alert(f"To read it: foresay alerts {self._services.archive.folder}")
        if self._presenter:
            self._publish("presenter", decision.insight())

    def _alert(self, advice: str) -> None:
        student, session = (
            (self.session.header.student, self.session.header.id) if self.session else (NOBODY, "")
        )
        self._publish("alert", Alert(seat=str(self.name), student=student, session=session))
        log.critical("SAFEGUARDING ALERT at seat %s. Check on the student. %s", self.name, advice)

    def _send(self, *replies: BaseModel | None) -> None:
        for reply in filter(None, replies):
            self._publish("out", reply)

    @contextlib.contextmanager
    def _guard(self, message: SeatMessage | None = None) -> Iterator[None]:
        """Whatever goes wrong at this seat stays at this seat."""
        try:
            yield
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
            if message:
                self._report_failure(message, reason.rstrip("."))

    def _report_failure(self, message: SeatMessage, reason: str) -> None:
        self._order.reopen(message.seq)
        self._send(
            Error(reply_to=message.id, message=f"The message was not handled. {reason}.", code="failed")
        )
        if isinstance(message, Text) and message != self._unrecorded:
            with self._guard():  # A full disk must not hide a disclosure from the teacher.
                if self._services.brain.screen.concern_in(message.text) is not None:
                    self._unrecorded = message
                    self._alert("What they wrote could not be recorded.")
