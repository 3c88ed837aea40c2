"""A seat as a game sees it: plain JSON over paho, with none of Foresay's own client."""

import json
import socket
import threading
import time
import uuid

from paho.mqtt.client import CallbackAPIVersion, Client

from tests.support.waiting import PATIENCE_S


def message(kind, **fields):
    return {"type": kind, "id": uuid.uuid4().hex} | fields


def encode(sent):
    return sent if isinstance(sent, bytes) else json.dumps(sent).encode()


def matching(replies, **fields):
    return [reply for reply in replies if fields.items() <= reply.items()]


class Wire:
    def __init__(self, port, seat):
        self.seat = seat
        self.replies = []
        self.subscribed = threading.Event()
        self._arrived = threading.Condition()
        self._mqtt = Client(CallbackAPIVersion.VERSION2)
        self._mqtt.on_connect = self._on_connect
        self._mqtt.on_subscribe = lambda *_: self.subscribed.set()
        self._mqtt.on_disconnect = lambda *_: self.subscribed.clear()
        self._mqtt.on_message = self._on_message
        self._mqtt.reconnect_delay_set(1, 1)
        self._mqtt.max_inflight_messages_set(200)
        self._mqtt.connect("127.0.0.1", port)
        self._mqtt.loop_start()

    def __enter__(self):
        assert self.subscribed.wait(PATIENCE_S)
        return self

    def __exit__(self, *_):
        self._mqtt.disconnect()  # Its thread ends by itself. With the broker gone, joining takes a second.

    def publish(self, sent, retain=False):
        return self._mqtt.publish(f"foresay/v1/{self.seat}/in", encode(sent), qos=1, retain=retain)

    def expect(self, timeout_s=PATIENCE_S, **fields):
        found = self._wait(timeout_s, fields)
        assert found, f"No reply with {fields}. The last were {self.replies[-5:]}"
        return found[0]

    def deliver(self, sent):
        """Send it each second until its reply comes, as the protocol asks, and give the reply."""
        kind = {"text": "utterance", "ping": "pong"}.get(sent["type"], "ack")
        deadline = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline:
            if self.subscribed.is_set():
                self.publish(sent)
            if self._wait(1, {"type": kind, "reply_to": sent["id"]}):
                break
        return self.expect(0, type=kind, reply_to=sent["id"])

    def send(self, kind, **fields):
        return self.deliver(message(kind, **fields))

    def _wait(self, timeout_s, fields):
        with self._arrived:
            return self._arrived.wait_for(lambda: matching(self.replies, **fields), timeout_s)

    def _on_connect(self, *_):
        self._mqtt.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._mqtt.subscribe(
            [(f"foresay/v1/{self.seat}/{leaf}", 1) for leaf in ("out", "alert", "presenter")]
        )

    def _on_message(self, _client, _data, received):
        with self._arrived:
            self.replies.append(json.loads(received.payload) | {"leaf": received.topic.rpartition("/")[2]})
            self._arrived.notify_all()
