"""The agent in a terminal, as one more client of the public protocol."""

import contextlib
import queue
import sys
import threading
import uuid

from foresay.cli.transcript import Transcript
from foresay.errors import ForesayError
from foresay.events import Bye, Error, Hello, Text, Utterance
from foresay.runtime.launch import running
from foresay.runtime.settings import Settings
from foresay.sensors.client import SeatClient
from foresay.sensors.protocol import Address, SeatName

PATIENCE_S = 5.0


def chat_alone(settings: Settings, *, risks: bool) -> None:
    with running(settings.for_one_seat("chat")) as (address, brain):
        chat_with(address, brain.knowledge.scenario.agent, risks=risks)


def chat_with(broker: Address, agent: str, *, risks: bool) -> None:
    name = uuid.uuid4().hex[:8]
    transcript, done = Transcript(agent, risks=risks), threading.Event()
    answered: queue.SimpleQueue[str] = queue.SimpleQueue()

    def show_replies() -> None:
        while (replies := client.receive(0.05)) or not done.is_set():
            for reply in replies:
                transcript.show(reply)
                if isinstance(reply, Utterance | Error) and reply.reply_to:
                    answered.put(reply.reply_to)

    with SeatClient(broker, SeatName("chat", name)) as client:
        if not client.wait_online(PATIENCE_S):
            raise ForesayError(f"No runtime answered at {broker}. Start one with `foresay serve`.")
        client.send(Hello(student=f"chat-{name}"))
        shower = threading.Thread(target=show_replies, daemon=True)
        shower.start()
        print("Type a line and press Enter. Ctrl-C ends the chat.", file=sys.stderr)
        with contextlib.suppress(KeyboardInterrupt):
            for line in filter(None, map(str.strip, sys.stdin)):
                _await_answer(answered, client.send(Text(text=line)))
        client.send(Bye())
        done.set()
        shower.join()


def _await_answer(answered: queue.SimpleQueue[str], line_id: str) -> None:
    while True:
        try:
            if answered.get(timeout=PATIENCE_S) == line_id:
                return
        except queue.Empty:
            print("The runtime is not answering. Still trying.", file=sys.stderr)
