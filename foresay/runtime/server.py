"""The asyncio loop: messages go to their seats, seats take turns, and a timer brings gaze and ticks."""

import asyncio
import contextlib
import functools
import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from pydantic import BaseModel

from foresay.agent.brain import Brain, Recipe
from foresay.agent.generative import Request
from foresay.events import MAX_MESSAGES_PER_S, Error, Generated
from foresay.replay.archive import Archive
from foresay.runtime import clock
from foresay.runtime.broker import embedded_broker
from foresay.runtime.disk import Disk
from foresay.runtime.inbox import Allowance, Inbox
from foresay.runtime.link import Link
from foresay.runtime.seat import Seat
from foresay.runtime.session import Services
from foresay.runtime.settings import Settings
from foresay.sensors.gaze.hub import GazeHub
from foresay.sensors.protocol import Address, SeatName, id_of

POLL_S = 0.25  # A line flushes its own seat's gaze, so this sets only how much piles up in between.
MAX_SEATS = 1000
FORGET_S = 60.0  # A seat with no session that has been silent this long is dropped.
# A seat whose message took longer than this rests as long again, to leave time for the others.
HEAVY_S = 0.01

log = logging.getLogger(__name__)

Generate = Callable[[Request], Awaitable[Generated]]


class Served(NamedTuple):
    seat: Seat
    inbox: Inbox
    task: asyncio.Task[None]


class Server:
    def __init__(
        self,
        services: Services,
        broker: Address,
        tasks: asyncio.TaskGroup,
        *,
        presenter: bool | tuple[str, ...],
        generate: Generate | None = None,
    ) -> None:
        self.link = Link(broker, self._on_message)
        self._services, self._tasks, self._presenter = services, tasks, presenter
        self._seats: dict[SeatName, Served] = {}
        self._generate = generate
        self._asking: dict[SeatName, asyncio.Task[None]] = {}
        self._refusals = Allowance(clock.now())  # Of seats past the limit.

    async def run(self) -> None:
        try:
            for filed in self._services.archive.left_open:
                self._serve(filed.seat).seat.pick_up(filed, clock.now())
            self._tasks.create_task(self.link.run())
            while True:
                await asyncio.sleep(POLL_S)
                await self._poll_seats()
        finally:
            for served in self._seats.values():
                served.task.cancel()
                served.seat.close()

    async def _poll_seats(self) -> None:
        for name, (seat, inbox, task) in list(self._seats.items()):
            seat.poll(clock.now())
            if (
                seat.session is None
                and inbox.waiting.empty()
                and clock.now() - seat.presence.heard_at > FORGET_S
            ):
                task.cancel()
                del self._seats[name]
                self._asking.pop(name, None)
            await asyncio.sleep(0)

    def _on_message(self, name: SeatName, payload: bytes) -> None:
        now = clock.now()
        if name not in self._seats and len(self._seats) >= MAX_SEATS:
            refusals, reason = self._refusals, f"The runtime is serving its limit of {MAX_SEATS:,} seats."
        elif not (inbox := self._serve(name).inbox).admit(payload, now):
            refusals = inbox.refusals
            reason = f"Too many messages: the limit is {MAX_MESSAGES_PER_S} a second for a seat. Send it again later."
        else:
            return
        if refusals.spend(now):
            error = Error(reply_to=id_of(payload), message=reason, code="rate")
            self.link.publish(name.topic("out"), error.model_dump_json())

    def _serve(self, name: SeatName) -> Served:
        def publish(leaf: str, message: BaseModel) -> None:
            self.link.publish(name.topic(leaf), message.model_dump_json())

        if name not in self._seats:
            ask = functools.partial(self._ask, self._generate, name) if self._generate else None
            shown = self._presenter if isinstance(self._presenter, bool) else str(name) in self._presenter
            seat = Seat(name, self._services, publish, clock.now(), presenter=shown, ask=ask)
            inbox = Inbox(clock.now())
            self._seats[name] = Served(seat, inbox, self._tasks.create_task(_work(seat, inbox)))
        return self._seats[name]

    def _ask(self, generate: Generate, name: SeatName, request: Request) -> None:
        async def relay(seat: Seat) -> None:
            generated = await generate(request)
            seat.receive_generated(generated, clock.now())

        if earlier := self._asking.get(name):  # Its line has been answered, and a seat gets only one turn.
            earlier.cancel()
        self._asking[name] = self._tasks.create_task(relay(self._seats[name].seat))


async def _work(seat: Seat, inbox: Inbox) -> None:
    while True:
        payload, arrived = await inbox.waiting.get()
        started = clock.now()
        seat.receive(payload, arrived, started)
        took_s = clock.now() - started
        await asyncio.sleep(took_s if took_s > HEAVY_S and not inbox.waiting.empty() else 0)


async def serve(
    settings: Settings, recipe: Recipe, brain: Brain, on_ready: Callable[[Address], None]
) -> None:
    """Runs until it is cancelled. Sessions are then left whole, and open for the next runtime to pick up."""
    async with contextlib.AsyncExitStack() as stack:
        archive = stack.enter_context(Archive(settings.out, recipe, brain.knowledge.scenario.title))
        hub = stack.enter_context(GazeHub(settings))
        services = Services(brain, archive, hub, stack.enter_context(Disk()))
        broker = settings.joined() or await stack.enter_async_context(embedded_broker(settings.port))
        generate = None
        if endpoint := settings.asked():
            from foresay.runtime.generator import Generator  # Only then is an HTTP client worth importing.

            generate = (await stack.enter_async_context(Generator(endpoint))).generate
        tasks = await stack.enter_async_context(asyncio.TaskGroup())
        server = Server(services, broker, tasks, presenter=settings.presenter, generate=generate)
        tasks.create_task(server.run())
        await server.link.subscribed.wait()
        on_ready(broker)
