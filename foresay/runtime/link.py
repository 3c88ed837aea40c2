"""The runtime's connection to the broker. It reconnects for as long as it runs; seats resend what was missed."""

import asyncio
import logging
import socket
from collections.abc import Callable

import aiomqtt

from foresay.sensors.protocol import ROOT, Address, SeatName

RETRY_S = 0.5
# Several seconds of replies for a full building. A seat asks again for any that is dropped.
MAX_UNSENT = 5000
IN_FLIGHT = 200

log = logging.getLogger(__name__)


class Link:
    def __init__(self, broker: Address, on_message: Callable[[SeatName, bytes], None]) -> None:
        self.subscribed = asyncio.Event()
        self._broker, self._on_message = broker, on_message
        self._client: aiomqtt.Client | None = None
        self._unsent: set[asyncio.Task[None]] = set()
        self._dropped = 0
        self._away = False

    def publish(self, topic: str, payload: str) -> None:
        """Returns at once: awaiting each confirmation in turn would cap the rate at one a round trip."""
        if self._client is None or len(self._unsent) >= MAX_UNSENT:
            self._dropped += 1
            return
        if self._dropped:
            log.warning("%d replies could not be sent. Seats get them when they ask again.", self._dropped)
            self._dropped = 0
        task = asyncio.create_task(self._send(self._client, topic, payload))
        self._unsent.add(task)
        task.add_done_callback(self._unsent.discard)

    async def run(self) -> None:
        while True:
            try:
                await self._listen()
            except aiomqtt.MqttError as error:
                if (task := asyncio.current_task()) and task.cancelling():
                    raise asyncio.CancelledError from error  # The client failed while it was being closed.
                if not self._away:
                    log.warning("No connection to the broker at %s (%s). Trying again.", self._broker, error)
                self._away = True
                self.subscribed.clear()
            await asyncio.sleep(RETRY_S)

    async def _listen(self) -> None:
        client = aiomqtt.Client(
            *self._broker,
            keepalive=10,
            timeout=3,
            max_inflight_messages=IN_FLIGHT,
            socket_options=[(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)],  # Or each reply waits 40 ms.
        )
        client.pending_calls_threshold = 2 * MAX_UNSENT
        async with client:
            try:
                self._client = client
                await client.subscribe(f"{ROOT}/+/+/in", qos=1)
                self.subscribed.set()
                if self._away:
                    log.info("Connected to the broker at %s.", self._broker)
                self._away = False
                async for message in client.messages:
                    if not message.retain:  # The broker kept it from before we came, so it is not news.
                        self._on_message(SeatName.of_topic(message.topic.value), message.payload)
            finally:
                self._client = None
                for task in self._unsent:
                    task.cancel()

    async def _send(self, client: aiomqtt.Client, topic: str, payload: str) -> None:
        try:
            await client.publish(topic, payload, qos=1)
        except aiomqtt.MqttError:
            self._dropped += 1
