"""The demo's simulated students: who they are, how they take a seat, and how they got on."""

import contextlib
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field

from foresay.agent.scenario.schema import Scenario
from foresay.cli.transcript import Transcript
from foresay.errors import ForesayError
from foresay.events import Error, GameEvent, GazeSource, News, SeatMessage, Text, Utterance
from foresay.runtime.stand_in import Eyes, StandIn
from foresay.sensors.client import SeatClient
from foresay.sensors.gaze.outlet import GazeOutlet
from foresay.sensors.gaze.recording import RecordingPlayer
from foresay.sensors.protocol import Address, SeatName
from foresay.sim.body import Setup
from foresay.sim.island.rules import Island
from foresay.sim.kinds import Kind, built_in_kinds, built_in_wording
from foresay.sim.lesson import Tracker
from foresay.sim.student import Student

# Chatty and quick, so that a short run has something to show.
CHATTY = Kind(talks=0.55, drifts=0, off_topic=0.18, social=0.08, chars_per_s=9)
QUICK = Setup(pace=0.12, speaks_first=True)
SHOWN_HZ, CLASS_HZ = 60, 30  # Each sample wakes a thread, so the rest of a class has the slowest trackers.


@dataclass
class Pupil:
    number: int
    kind_name: str
    kind: Kind
    seed: int
    transcript: Transcript | None = None
    _counts: Counter[str] = field(default_factory=Counter)

    @property
    def seat(self) -> SeatName:
        return SeatName("demo", f"seat{self.number}")

    @property
    def name(self) -> str:
        return "simulated" if self.number == 1 else f"simulated-{self.number}"

    def student(self, scenario: Scenario, island: Island, setup: Setup = QUICK) -> Student:
        return Student(scenario, built_in_wording(), self.kind, self.seed, island, setup)

    def note(self, message: SeatMessage | News) -> None:
        if isinstance(message, Text | GameEvent | Error):
            self._counts[message.type] += 1
        if isinstance(message, Utterance):
            self._counts[message.kind] += 1
        if isinstance(message, GameEvent) and message.data.get("result") == "correct":
            self._counts["solved"] += 1
        if self.transcript:
            self.transcript.show(message)

    def summary(self) -> str:
        counts = self._counts
        labels = {"text": "lines", "answer": "answers", "repair": "repairs", "initiative": "prompts"}
        labels |= {"event": "game events"} | {key: key for key in ("safety", "error") if counts[key]}
        figures = "  ".join(f"{label} {counts[key]:<3}" for key, label in labels.items())
        return f"{self.seat.seat:<8}{self.kind_name:<14}{figures}{' solved' * counts['solved']}".rstrip()


def enrol(count: int, kind: str | None, seed: int) -> list[Pupil]:
    """A class takes the built-in kinds in turn, unless one is named."""
    kinds = built_in_kinds()
    if kind is not None and kind not in kinds:
        raise ForesayError(f"There is no kind of student {kind!r}. The kinds are {', '.join(kinds)}.")
    if kind is None and count == 1:
        return [Pupil(1, "chatty", CHATTY, seed)]
    names = [kind] if kind else list(kinds)
    turns = (names[index % len(names)] for index in range(count))
    return [Pupil(index + 1, name, kinds[name], seed + index) for index, name in enumerate(turns)]


def new_source_id() -> str:
    return f"foresay-demo-{uuid.uuid4().hex}"


class Desk:
    """A pupil with no window. Their gaze is simulated, unless a `player` is streaming a recording."""

    def __init__(
        self, pupil: Pupil, broker: Address, scenario: Scenario, player: RecordingPlayer | None = None
    ) -> None:
        self._pupil = pupil
        self._client = SeatClient(broker, pupil.seat)
        self._stream = stream = player or GazeOutlet(new_source_id())
        tracker = Tracker(pupil.kind, pupil.seed)
        eyes = Eyes(stream, tracker, pupil.seed) if isinstance(stream, GazeOutlet) else None
        student = pupil.student(scenario, Island(pupil.seed))
        rate_hz = SHOWN_HZ if pupil.number == 1 else CLASS_HZ
        self._stand_in = StandIn(student, self._client, eyes, pupil.note, rate_hz)

    def play(self, seconds: float) -> None:
        stream = self._stream
        with stream if isinstance(stream, GazeOutlet) else contextlib.nullcontext(), self._client:
            source = GazeSource(source_id=stream.source_id)
            self._stand_in.play(self._pupil.name, source, seconds, stream.have_consumers)

    def stop(self) -> None:
        self._stand_in.stop()


@contextlib.contextmanager
def playing(desks: list[Desk], seconds: float) -> Iterator[Callable[[], None]]:
    """Each plays on a thread of its own until the block is left. It is given a way to wait for them all."""
    with ThreadPoolExecutor(max(len(desks), 1), "student") as pool:
        games = [pool.submit(desk.play, seconds) for desk in desks]

        def finish() -> None:
            while wait(games, 0.1).not_done:  # In short waits, since Windows lets Ctrl-C interrupt no others.
                pass

        try:
            yield finish
        finally:
            for desk in desks:
                desk.stop()
    for game in games:
        game.result()
