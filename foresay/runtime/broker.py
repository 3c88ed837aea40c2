"""The embedded MQTT broker. It checks no passwords, so it only ever listens on loopback."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import AsyncIterator

from amqtt.broker import Broker

from foresay.errors import ForesayError
from foresay.sensors.protocol import LOOPBACK, Address

SHUTDOWN_S = 0.4


@contextlib.asynccontextmanager
async def embedded_broker(port: int) -> AsyncIterator[Address]:
    address = Address(LOOPBACK, _claim(port))
    logging.getLogger("amqtt").setLevel(logging.CRITICAL)  # It logs every client that drops, with a trace.
    broker = Broker(
        {
            "listeners": {"default": {"type": "tcp", "bind": str(address)}},
            "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
        }
    )
    await broker.start()
    try:
        yield address
    finally:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(broker.shutdown(), SHUTDOWN_S)


def _claim(port: int) -> int:
    try:
        with socket.create_server((LOOPBACK, port)) as probe:
            return int(probe.getsockname()[1])
    except OSError:
        raise ForesayError(
            f"Port {port} is in use or not allowed. Choose another with --port, or if a broker is running "
            f"there, join it with --broker {LOOPBACK}:{port}."
        ) from None
