"""The demo: a private runtime, and a person or simulated students at its seats."""

import contextlib
import logging
import math
import socket
from dataclasses import dataclass
from pathlib import Path

from foresay.agent.scenario.schema import Scenario
from foresay.cli.pupils import Desk, Pupil, enrol, new_source_id, playing
from foresay.cli.transcript import Transcript
from foresay.events import GazeSource, News, Utterance
from foresay.runtime.launch import running
from foresay.runtime.settings import Settings
from foresay.sensors.client import SeatClient
from foresay.sensors.gaze.recording import RecordingPlayer, read_recording
from foresay.sensors.protocol import Address
from foresay.sim.body import Setup

HEADLESS_S = 40.0
WATCHED = Setup(pace=0.4, speaks_first=True)  # Slow enough for an audience to read along.


@dataclass(frozen=True)
class Demo:
    headless: bool
    watch: bool
    students: int | None
    kind: str | None
    seconds: float | None
    seed: int
    gaze: Path | None
    tracker: str | None


def run_demo(demo: Demo, settings: Settings) -> None:
    pupils = enrol(demo.students or 1, demo.kind, demo.seed)
    settings = settings.for_one_seat("demo").model_copy(update={"presenter": (str(pupils[0].seat),)})
    recording = read_recording(demo.gaze, settings.screen, profiles=settings.profiles) if demo.gaze else None
    simulated = bool(demo.headless or demo.watch or demo.students or demo.kind)
    windowed = demo.watch or not simulated
    if windowed and not _has_display():
        print("There is no display, so a simulated student will play in the terminal.")
        windowed, simulated = False, True
    if len(pupils) > 1:  # Or every glance at a keyboard in the class would break into the first's transcript.
        logging.getLogger("foresay.runtime.session").setLevel(logging.WARNING)
    with contextlib.ExitStack() as stack:
        address, brain = stack.enter_context(running(settings))
        stack.callback(print, f"\nRecorded. To run it through the tutor again: foresay replay {settings.out}")
        player = stack.enter_context(RecordingPlayer(recording, new_source_id())) if recording else None
        if simulated:
            stack.callback(lambda: print("", *(pupil.summary() for pupil in pupils), sep="\n"))
        stack.enter_context(contextlib.suppress(KeyboardInterrupt))
        if not simulated:
            _visit(demo, address, pupils[0], player)
        elif windowed:
            _watch(demo, address, brain.knowledge.scenario, pupils, player)
        else:
            _simulate(demo, address, brain.knowledge.scenario, pupils, player)


def _has_display() -> bool:
    from foresay.game.display import has_display

    return has_display()


def _source(demo: Demo, player: RecordingPlayer | None) -> GazeSource | None:
    named = player.source_id if player else demo.tracker
    return GazeSource(source_id=named, hostname=socket.gethostname()) if named else None


def _visit(demo: Demo, address: Address, first: Pupil, player: RecordingPlayer | None) -> None:
    from foresay.game.app import play

    with SeatClient(address, first.seat) as client:
        gaze, offer = _source(demo, player), demo.tracker is not None
        play(client, student="visitor", seed=demo.seed, gaze=gaze, seconds=demo.seconds, offer_check=offer)


def _simulate(
    demo: Demo, address: Address, scenario: Scenario, pupils: list[Pupil], player: RecordingPlayer | None
) -> None:
    seconds = HEADLESS_S if demo.seconds is None else demo.seconds
    first, *others = pupils
    first.transcript = Transcript(scenario.agent, risks=True)
    desks = [Desk(first, address, scenario, player), *(Desk(each, address, scenario) for each in others)]
    who = f"{len(pupils)} simulated students play" if others else "A simulated student plays"
    shown = "The first is shown, with" if others else "They have"
    print(f"{who} for {seconds:g} s. {shown} {'recorded' if player else 'simulated'} gaze.\n")
    with playing(desks, seconds) as finish:
        finish()


def _watch(
    demo: Demo, address: Address, scenario: Scenario, pupils: list[Pupil], player: RecordingPlayer | None
) -> None:
    from foresay.game.app import play
    from foresay.game.puppet import Puppet, ShadowIsland

    first, *others = pupils
    island = ShadowIsland(first.seed)
    student = first.student(scenario, island, WATCHED)

    def hear(news: News) -> None:
        first.note(news)
        if isinstance(news, Utterance):
            student.hear(news)

    puppet = Puppet(student.acts(), island, first.note, hear)
    desks = [Desk(each, address, scenario) for each in others]
    with playing(desks, math.inf), SeatClient(address, first.seat) as client:
        gaze = _source(demo, player)
        play(client, student=first.name, seed=first.seed, gaze=gaze, seconds=demo.seconds, puppet=puppet)
