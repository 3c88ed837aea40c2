"""The demo: a private runtime, and a person or a simulated student at its one seat."""

import contextlib
import uuid
from pathlib import Path

from foresay.agent.scenario.schema import Scenario
from foresay.cli.transcript import Transcript
from foresay.events import GazeSource
from foresay.runtime.launch import running
from foresay.runtime.settings import Settings
from foresay.runtime.stand_in import StandIn
from foresay.sensors.client import SeatClient
from foresay.sensors.gaze.outlet import GazeOutlet
from foresay.sensors.gaze.recording import RecordingPlayer, read_recording
from foresay.sensors.protocol import SeatName
from foresay.sim.body import Setup
from foresay.sim.island.rules import Island
from foresay.sim.kinds import Kind, built_in_wording
from foresay.sim.student import Student

HEADLESS_S = 40.0
# Chatty and quick, so that a short run has something to show.
STUDENT = Kind(talks=0.55, drifts=0, off_topic=0.18, social=0.08)
SETUP = Setup(pace=0.12, speaks_first=True)


def run_demo(
    *,
    headless: bool,
    seconds: float | None,
    seed: int,
    gaze: Path | None,
    out: Path | None,
    config: Path | None,
) -> None:
    settings = Settings.load(config, out=out).for_one_seat("demo")
    recording = read_recording(gaze) if gaze else None
    if not headless and not _has_display():
        print("There is no display, so a simulated student will play.")
        headless = True
    source = GazeSource(source_id=f"foresay-demo-{uuid.uuid4().hex}")
    with contextlib.ExitStack() as stack:
        address, brain = stack.enter_context(running(settings))
        stack.callback(print, f"\nRecorded. To run it through the tutor again: foresay replay {settings.out}")
        player = stack.enter_context(RecordingPlayer(recording, source.source_id)) if recording else None
        client = stack.enter_context(SeatClient(address, SeatName("demo", "seat1")))
        stack.enter_context(contextlib.suppress(KeyboardInterrupt))
        if headless:
            stream = player or stack.enter_context(GazeOutlet(source.source_id))
            _simulate(
                client,
                brain.knowledge.scenario,
                stream,
                source,
                seed,
                HEADLESS_S if seconds is None else seconds,
            )
        else:
            from foresay.game.app import play

            play(client, student="visitor", seed=seed, gaze=source if player else None, seconds=seconds)


def _has_display() -> bool:
    from foresay.game.display import has_display

    return has_display()


def _simulate(
    client: SeatClient,
    scenario: Scenario,
    stream: GazeOutlet | RecordingPlayer,
    source: GazeSource,
    seed: int,
    seconds: float,
) -> None:
    outlet = stream if isinstance(stream, GazeOutlet) else None
    print(
        f"A simulated student plays for {seconds:g} s, with {'simulated' if outlet else 'recorded'} gaze.\n"
    )
    student = Student(scenario, built_in_wording(), STUDENT, seed, Island(seed), SETUP)
    stand_in = StandIn(student, client, outlet, Transcript(scenario.agent, risks=True).show)
    stand_in.play("simulated", source, seconds, stream.have_consumers)
