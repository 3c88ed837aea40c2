"""Times a turn, in process and over MQTT with recording, beside its floors: python benchmarks/turn.py"""

import contextlib
import json
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion
from timing import encoder_pass_ms, row, unseen_lines

from foresay.agent.brain import load_brain
from foresay.agent.tutor import Tutor
from foresay.events import MAX_MESSAGES_PER_S, Text

SEAT = "foresay/v1/bench/seat1"
ECHO = "bench/echo"


@contextlib.contextmanager
def served() -> Iterator[int]:
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "foresay", "serve", "--port", "0", "--out", out]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                yield int(server.stdout.readline().split()[2].rpartition(":")[2])
            finally:
                server.terminate()


class Seat:
    def __init__(self, port: int) -> None:
        self.received: list[dict] = []
        self.client = Client(CallbackAPIVersion.VERSION2)
        self.client.on_message = lambda _client, _data, message: self.received.append(
            json.loads(message.payload)
        )
        self.client.connect("127.0.0.1", port)
        self.client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.client.subscribe([(f"{SEAT}/out", 1), (ECHO, 1)])

    def round_trip_ms(self, topic: str, awaited: str, **fields: str) -> float:
        name = uuid.uuid4().hex
        payload = json.dumps({"id": name, **fields})
        self.received.clear()
        started = time.perf_counter()
        self.client.publish(topic, payload, qos=1)
        while not any(
            each["type"] == awaited and each.get("reply_to", name) == name for each in self.received
        ):
            self.client.loop(1)
            if time.perf_counter() - started > 10:
                raise TimeoutError(f"no {awaited} in reply to {payload}: {self.received}")
        took_ms = (time.perf_counter() - started) * 1000
        self.client.loop(0)
        return took_ms


def main() -> None:
    brain, lines = load_brain(), unseen_lines()
    tutor = Tutor(brain)
    passes, in_process, echoes, over_mqtt = [], [], [], []
    for number, line in enumerate(lines):
        started = time.perf_counter()
        tutor.handle(Text(id=str(number), text=line), 20.0 * number)
        in_process.append((time.perf_counter() - started) * 1000)
        passes.append(encoder_pass_ms(brain.knowledge.encoder, line))
    with served() as port:
        seat = Seat(port)
        seat.round_trip_ms(f"{SEAT}/in", "ack", type="hello", student="bench")
        for line in lines:
            over_mqtt.append(seat.round_trip_ms(f"{SEAT}/in", "utterance", type="text", text=line))
            time.sleep(1 / MAX_MESSAGES_PER_S)
            echoes.append(seat.round_trip_ms(ECHO, "echo", type="echo"))
    print(f"{len(lines):,} distinct lines in one session\n")
    print("| | Median, ms | p99, ms | Encoder passes |\n|---|---|---|---|")
    print(row("A bare encoder pass", passes, passes))
    print(row("A bare MQTT echo through the embedded broker", echoes, passes))
    print(row("A turn in process", in_process, passes))
    print(row("A turn over MQTT, recorded", over_mqtt, passes))
    print(row("The same, first 200 turns", over_mqtt[:200], passes[:200]))
    print(row("The same, last 200 turns", over_mqtt[-200:], passes[-200:]))


if __name__ == "__main__":
    main()
