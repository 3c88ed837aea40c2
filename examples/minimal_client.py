"""A whole Foresay client: it looks at two objects in turn, and asks what each one is.

    foresay serve
    python examples/minimal_client.py [HOST:PORT]

It needs only paho-mqtt and pylsl. docs/protocol.md describes the messages.
"""

import json
import os
import queue
import socket
import sys
import time
import uuid
from typing import Any

import paho.mqtt.client as mqtt
import pylsl
from paho.mqtt.enums import CallbackAPIVersion

SEAT = "foresay/v1/example/seat-1"
OBJECTS = {"microscope": [0.1, 0.2, 0.2, 0.3], "scanner": [0.6, 0.2, 0.2, 0.3]}  # x, y, width, height
PATIENCE_S = 30

LSL_ON_LOOPBACK = """
[ports]
IPv6 = disable
[multicast]
ResolveScope = machine
ListenAddress = 127.0.0.1
MachineAddresses = {127.0.0.1}
AddressesOverride = {127.0.0.1}
Interfaces = {127.0.0.1}
TTLOverride = 0
[lab]
KnownPeers = {127.0.0.1}
[log]
level = -3
"""


class Seat:
    """One student's connection to the runtime."""

    def __init__(self, host: str, port: int) -> None:
        self.inbox: queue.Queue[dict[str, Any]] = queue.Queue()
        self.heard: set[str] = set()
        self.client = mqtt.Client(CallbackAPIVersion.VERSION2)
        self.client.on_connect = self.subscribe  # On every connection: a restarted broker has forgotten us.
        self.client.on_message = lambda _client, _data, message: self.inbox.put(json.loads(message.payload))
        self.client.connect_async(host, port)
        self.client.loop_start()

    def subscribe(self, *_: object) -> None:
        connection = self.client.socket()
        if isinstance(connection, socket.socket):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.client.subscribe(f"{SEAT}/out", qos=1)

    def send(self, kind: str, **fields: object) -> None:
        """Send a message each second until it is acknowledged or, if it is a text, answered."""
        message = {"type": kind, "id": str(uuid.uuid4()), **fields}
        for _ in range(PATIENCE_S):
            if self.client.is_connected():
                self.client.publish(f"{SEAT}/in", json.dumps(message), qos=1)
            if self.wait_for("utterance" if kind == "text" else "ack", message["id"]):
                return
        sys.exit("No reply. Is `foresay serve` running?")

    def wait_for(self, kind: str, reply_to: object) -> bool:
        """Show what the agent says for up to a second, and tell whether the reply came."""
        deadline = time.monotonic() + 1
        while (left_s := deadline - time.monotonic()) > 0:
            try:
                reply = self.inbox.get(timeout=left_s)
            except queue.Empty:
                break
            if reply["type"] == "error" and reply["code"] not in ("rate", "failed"):
                sys.exit(reply["message"])
            if reply["type"] == "utterance" and reply["id"] not in self.heard:
                self.heard.add(reply["id"])
                print("agent:", reply["text"])
            if reply["type"] == kind and reply["reply_to"] == reply_to:
                return True
        return False

    def say(self, text: str) -> None:
        print("student:", text)
        self.send("text", text=text)

    def close(self) -> None:
        self.send("bye")
        self.client.disconnect()
        self.client.loop_stop()


def open_gaze(source_id: str) -> pylsl.StreamOutlet:
    if "LSLAPICFG" not in os.environ:
        pylsl.set_config_content(LSL_ON_LOOPBACK)  # Before any other LSL call.
    info = pylsl.StreamInfo("Example gaze", "Gaze", 2, 60, "float32", source_id)
    info.set_channel_labels(["x", "y"])
    return pylsl.StreamOutlet(info)


def look_at(gaze: pylsl.StreamOutlet, name: str) -> None:
    """Rest the eyes on the middle of an object for a second and a half."""
    print(f"(looks at the {name})")
    x, y, width, height = OBJECTS[name]
    for _ in range(90):
        gaze.push_sample([x + width / 2, y + height / 2])
        time.sleep(1 / 60)


def main(address: str = "127.0.0.1:1883") -> None:
    host, _, port = address.rpartition(":")
    source_id = f"example-{uuid.uuid4()}"
    gaze = open_gaze(source_id)
    seat = Seat(host, int(port))
    seat.send("hello", student="s017", gaze={"source_id": source_id})
    seat.send("scene", objects=[{"id": name, "rect": rect} for name, rect in OBJECTS.items()])
    seat.send("event", name="entered", data={"place": "lab"})
    if not gaze.wait_for_consumers(PATIENCE_S):
        sys.exit("The runtime did not connect to the gaze stream.")

    seat.say("what is a virus")
    for name in OBJECTS:
        look_at(gaze, name)
        seat.say("what is this")
    seat.close()


if __name__ == "__main__":
    main(*sys.argv[1:2])
