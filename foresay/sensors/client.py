"""A careful client of the public protocol: it numbers, times and resends, and never blocks its caller."""

import itertools
import queue
import socket
import threading
import time
import uuid
from collections import deque
from typing import Any, Self

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from pydantic import ValidationError

from foresay.events import Ack, Error, Hello, News, Ping, Pong, Scene, SeatMessage, Text, Utterance
from foresay.sensors.protocol import MAX_PARSED_BYTES, Address, SeatName, parse_reply, too_big

RESEND_S = 1.0
OFFLINE_AFTER_S = 3.5  # Three pings in a row went unanswered.
WINDOW = 50  # Messages in flight: half the seat's rate limit, so a backlog drains without being refused.
MAX_PENDING = 20_000  # More than a whole lesson with the runtime away.
CLOCK_SAMPLES = 8  # The quickest of these round trips sets the offset.
REMEMBERED_UTTERANCES = 200  # More than a runtime ever sends again.


class SeatClient:
    def __init__(self, broker: Address, seat: SeatName) -> None:
        self._broker = broker
        self._seat = seat
        self._lock = threading.Condition()
        self._closing = threading.Event()
        self._inbox: queue.SimpleQueue[News] = queue.SimpleQueue()
        self._pending: dict[str, SeatMessage] = {}
        self._sent_at: dict[str, float] = {}
        self._setting: dict[str, SeatMessage] = {}  # The last hello and scene, to open a session again.
        self._seq = itertools.count()
        self._heard: deque[str] = deque(maxlen=REMEMBERED_UTTERANCES)
        self._clock: deque[tuple[float, float]] = deque(maxlen=CLOCK_SAMPLES)
        self._pings: deque[Ping] = deque(maxlen=CLOCK_SAMPLES)
        self._answered_at = -float("inf")
        self._subscribed = False
        self._greeted = False  # Until our hello is acknowledged, the seat's session may be someone else's.
        self._failed_hello: str | None = None
        self._keeper = threading.Thread(target=self._keep_up, name="seat-client", daemon=True)
        self._mqtt = Client(CallbackAPIVersion.VERSION2)
        self._mqtt.on_socket_open = _send_at_once
        self._mqtt.on_connect = self._on_connect
        self._mqtt.on_subscribe = self._on_subscribe
        self._mqtt.on_disconnect = self._on_disconnect
        self._mqtt.on_message = self._on_message
        self._mqtt.reconnect_delay_set(1, 2)
        self._mqtt.max_inflight_messages_set(2 * WINDOW)

    def __enter__(self) -> Self:
        self._mqtt.connect_async(*self._broker, keepalive=10)
        self._mqtt.loop_start()
        self._keeper.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._lock.wait_for(lambda: not self._pending or not self.online, timeout=0.7)
        self._closing.set()
        self._keeper.join()
        self._mqtt.disconnect()
        self._mqtt.loop_stop()

    @property
    def online(self) -> bool:
        """Whether the runtime is answering."""
        return self._subscribed and time.monotonic() - self._answered_at < OFFLINE_AFTER_S

    def wait_online(self, timeout_s: float) -> bool:
        with self._lock:
            return self._lock.wait_for(lambda: self.online, timeout_s)

    def send(self, message: SeatMessage) -> str:
        """Queue a message, and return the id that replies to it will carry."""
        with self._lock:
            stamped = message.model_copy(update={"id": uuid.uuid4().hex, "t": time.monotonic()})
            if (size := len(stamped.model_dump_json().encode())) > MAX_PARSED_BYTES:
                # A broker may drop the connection over it, each time that it is sent again.
                self._inbox.put(Error(reply_to=stamped.id, message=too_big(size)))
                return stamped.id
            if isinstance(stamped, Hello):
                self._greeted = False
            if isinstance(stamped, Hello | Scene):
                self._setting[stamped.type] = stamped
            self._enqueue(stamped)
            return stamped.id

    def receive(self, timeout_s: float = 0.0) -> list[News]:
        """Everything that has arrived, after waiting up to `timeout_s` for the first."""
        try:
            first = self._inbox.get(timeout=timeout_s)
        except queue.Empty:
            return []
        return [first, *(self._inbox.get() for _ in range(self._inbox.qsize()))]

    def _enqueue(self, message: SeatMessage) -> None:
        if len(self._pending) >= MAX_PENDING:
            reason = f"{MAX_PENDING:,} messages are waiting for the runtime, so this one was not sent."
            self._inbox.put(Error(reply_to=message.id, message=reason, code="failed"))
            return
        self._pending[message.id] = message.model_copy(update={"seq": next(self._seq)})
        if len(self._pending) <= WINDOW:
            self._publish(self._pending[message.id])

    def _publish(self, message: SeatMessage | Ping) -> None:
        if self._subscribed:
            if message.id in self._pending:
                self._sent_at[message.id] = time.monotonic()
            payload = message.model_dump_json(exclude=None if self._greeted else {"heard"})
            self._mqtt.publish(self._seat.topic("in"), payload, qos=1)

    def _keep_up(self) -> None:
        while not self._closing.wait(RESEND_S):
            self._ping_and_resend(older_than_s=RESEND_S / 2)

    def _ping_and_resend(self, older_than_s: float) -> None:
        with self._lock:
            now = time.monotonic()
            offset_s = min(self._clock)[1] if self._clock else None
            heard = self._heard[-1] if self._heard else None
            self._pings.append(Ping(id=uuid.uuid4().hex, t=now, offset_s=offset_s, heard=heard))
            self._publish(self._pings[-1])
            for message in itertools.islice(self._pending.values(), WINDOW):
                if now - self._sent_at.get(message.id, -float("inf")) >= older_than_s:
                    self._publish(message)

    def _on_connect(self, *_: object) -> None:
        self._mqtt.subscribe([(self._seat.topic("out"), 1), (self._seat.topic("presenter"), 0)])

    def _on_subscribe(self, *_: object) -> None:
        self._subscribed = True
        self._ping_and_resend(older_than_s=0)

    def _on_disconnect(self, *_: object) -> None:
        self._subscribed = False

    def _on_message(self, _client: Client, _userdata: object, message: MQTTMessage) -> None:
        try:
            reply = parse_reply(bytes(message.payload))
        except ValidationError:
            return  # A newer runtime may send types that this client does not know.
        with self._lock:
            self._answered_at = time.monotonic()
            self._take(reply)
            self._lock.notify_all()

    def _take(self, reply: Ack | Pong | News) -> None:
        match reply:
            case Pong():
                self._time_round_trip(reply)
            case Ack():
                self._greeted |= self._is_hello(reply.reply_to)
                if not isinstance(self._pending.get(reply.reply_to), Text):
                    self._settle(reply.reply_to)
            case Error(code="rate"):
                pass  # It stays pending, and goes again.
            case Error(code="no_session") if "hello" in self._setting:
                self._open_session_again()
            case Error(code="failed") if self._is_hello(reply.reply_to):
                # Nothing works without it, so it stays pending, and the caller is told once.
                if self._failed_hello != reply.reply_to:
                    self._failed_hello = reply.reply_to
                    self._inbox.put(reply)
            case Error():
                self._settle(reply.reply_to)
                self._inbox.put(reply)
            case Utterance():
                self._settle(reply.reply_to)
                if reply.id in self._heard:
                    self._heard.remove(reply.id)
                else:
                    self._inbox.put(reply)
                self._heard.append(reply.id)  # A repeat too, or the runtime would go on sending it.
            case _:
                self._inbox.put(reply)

    def _is_hello(self, message_id: str | None) -> bool:
        return "hello" in self._setting and self._setting["hello"].id == message_id

    def _settle(self, message_id: str | None) -> None:
        self._pending.pop(message_id or "", None)
        self._sent_at.pop(message_id or "", None)

    def _time_round_trip(self, pong: Pong) -> None:
        for ping in self._pings:
            if ping.id == pong.reply_to and ping.t is not None:
                self._clock.append((self._answered_at - ping.t, pong.t - (ping.t + self._answered_at) / 2))

    def _open_session_again(self) -> None:
        waiting = list(self._pending.values())
        if any(isinstance(message, Hello) for message in waiting):
            return
        self._pending.clear()
        for kind in ("hello", "scene"):
            if kind in self._setting:
                self.send(self._setting[kind])
        for message in waiting:
            self._enqueue(message)


def _send_at_once(_client: Client, _userdata: object, connection: Any) -> None:
    # Left on, Nagle's algorithm holds each small message for about 40 ms.
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
