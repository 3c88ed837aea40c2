"""Commands that talk to a student as they play or type."""

import math
import signal
import socket
from pathlib import Path
from typing import Annotated

from typer import Option

from foresay.cli.options import Config, LiveReranker, MaxRisk, Out, Scenario, Seed, Sources
from foresay.errors import ForesayError

MAX_STUDENTS = 100  # Each takes several threads and sockets, all in the runtime's own process.

Tracker = Annotated[str | None, Option(help="An LSL stream's source_id.  [default: the mouse]")]


def serve(
    port: Annotated[int | None, Option(help="The embedded broker's port.  [default: 1883]")] = None,
    broker: Annotated[str | None, Option(help="Join the broker at HOST:PORT instead.")] = None,
    scenario: Scenario = None,
    config: Config = None,
    out: Out = None,
    max_risk: MaxRisk = None,
    reranker: LiveReranker = None,
    source: Sources = None,
    presenter: Annotated[
        bool | None, Option("--presenter", help="Also publish every seat's gaze point and candidates.")
    ] = None,
    presenter_seat: Annotated[
        list[str] | None, Option(help="Publish them for this CLASS/SEAT only. Repeat for more.")
    ] = None,
) -> None:
    """Run the tutor for any number of seats, until Ctrl-C."""
    from foresay.runtime.launch import run_until_interrupted
    from foresay.runtime.settings import Settings

    if port is not None and broker is not None:
        raise ForesayError("--port starts a broker and --broker joins one. Give only one of them.")
    settings = Settings.load(
        config,
        port=port,
        broker=broker,
        scenario=scenario,
        out=out,
        max_risk=max_risk,
        reranker=reranker,
        sources=source or None,
        presenter=presenter_seat or presenter,
    )
    run_until_interrupted(
        settings, lambda address: print(f"ready on {address} and recording in {settings.out}")
    )


def demo(
    headless: Annotated[
        bool, Option("--headless", help="Let a simulated student play, with no window.")
    ] = False,
    seconds: Annotated[
        float | None, Option(min=0, help="Stop after this long.  [headless default: 40]")
    ] = None,
    seed: Seed = 0,
    gaze: Annotated[Path | None, Option(help="A gaze recording to stream over LSL.")] = None,
    tracker: Tracker = None,
    students: Annotated[
        int | None, Option(min=1, max=MAX_STUDENTS, help="Fill a class with this many simulated students.")
    ] = None,
    kind: Annotated[
        str | None, Option(help="Of simulated student: diligent, lost, off_task, rude or poor_speller.")
    ] = None,
    watch: Annotated[bool, Option("--watch", help="Show a simulated student playing in the window.")] = False,
    out: Out = None,
    config: Config = None,
) -> None:
    """Broker, runtime, game and gaze together."""
    from foresay.cli.demo import Demo, run_demo
    from foresay.runtime.settings import Settings

    if seconds is not None and math.isnan(seconds):
        raise ForesayError("--seconds takes a number, such as 40.")
    if watch and headless:
        raise ForesayError("--watch opens a window and --headless does not. Give only one of them.")
    if tracker is not None and (gaze or headless or watch or students or kind):
        raise ForesayError("--tracker is for a person playing. Give it without --gaze or simulated students.")
    if len(tracker or "") > 200:
        raise ForesayError("--tracker takes 1 to 200 characters.")
    _stop_on_signals()
    chosen = Demo(headless, watch, students, kind, seconds, seed, gaze, tracker or None)
    run_demo(chosen, Settings.load(config, out=out))


def play(
    broker: Annotated[str, Option(help="Where `foresay serve` is listening.")] = "127.0.0.1:1883",
    seat: Annotated[str, Option(help="CLASS/SEAT.")] = "lab/seat1",
    student: Annotated[str, Option(help="A pseudonym. Progress is kept under it.")] = "guest",
    seed: Seed = 0,
    tracker: Tracker = None,
    tracker_host: Annotated[
        str | None, Option(help="The machine that it is on.  [default: this one]")
    ] = None,
) -> None:
    """The island game alone, against a running `serve`."""
    from foresay.events import GazeSource
    from foresay.game.app import play as play_game
    from foresay.game.display import has_display
    from foresay.game.saves import save_path
    from foresay.sensors.client import SeatClient
    from foresay.sensors.protocol import Address, SeatName

    name, address = SeatName.parse(seat), Address.parse(broker)
    if not 0 < len(student) <= 200 or max(len(tracker or ""), len(tracker_host or "")) > 200:
        raise ForesayError("--student, --tracker and --tracker-host each take 1 to 200 characters.")
    if not has_display():
        raise ForesayError("There is no display to play on. Try `foresay chat` or `foresay demo --headless`.")
    # Several desks' trackers can share one source_id, so the machine is always named.
    gaze = GazeSource(source_id=tracker, hostname=tracker_host or socket.gethostname()) if tracker else None
    _stop_on_signals()
    with SeatClient(address, name) as client:
        save = save_path(name.classroom, student)
        play_game(client, student=student, seed=seed, gaze=gaze, save=save, offer_check=gaze is not None)


def chat(
    scenario: Scenario = None,
    config: Config = None,
    out: Out = None,
    max_risk: MaxRisk = None,
    reranker: LiveReranker = None,
    source: Sources = None,
    broker: Annotated[str | None, Option(help="Talk to the `serve` at HOST:PORT instead.")] = None,
    risks: Annotated[bool, Option("--risks", help="Show risks and the candidates turned down.")] = False,
) -> None:
    """Talk to the agent in the terminal."""
    from foresay.cli.chat import chat_alone, chat_with
    from foresay.runtime.settings import Settings
    from foresay.sensors.protocol import Address

    _stop_on_signals()
    if broker is not None:
        if any(each is not None for each in (scenario, config, out, max_risk, reranker, source or None)):
            raise ForesayError(
                "With --broker, give --scenario, --config, --out, --max-risk, --reranker and --source "
                "to `serve` instead."
            )
        chat_with(Address.parse(broker), "agent", risks=risks)
    else:
        settings = Settings.load(
            config, scenario=scenario, out=out, max_risk=max_risk, reranker=reranker, sources=source or None
        )
        chat_alone(settings, risks=risks)


def _stop_on_signals() -> None:
    """Each acts as Ctrl-C, so that the session is ended and its recording left whole."""
    for each in (signal.SIGINT, signal.SIGTERM):  # A shell starts background jobs with SIGINT ignored.
        signal.signal(each, signal.default_int_handler)
