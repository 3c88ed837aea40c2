import pytest

from foresay.agent.tutor import Tutor
from foresay.events import Fixation, GameEvent, GazeStatus, Text, Tick


class Pupil:
    """Drives a tutor, with a clock that moves only when told to."""

    def __init__(self, brain, memory=None):
        self.tutor, self.now, self.decision = Tutor(brain, memory), 0.0, None

    def send(self, event):
        self.decision = self.tutor.handle(event, self.now)
        return self.decision and self.decision.utterance

    def say(self, text, after_s=15):
        self.now += after_s
        return self.send(Text(text=text))

    def do(self, name, **data):
        self.send(GameEvent(name=name, data=data))

    def look(self, name, seconds, role="thing"):
        self.send(GazeStatus(tracked=True))
        for _ in range(round(seconds / 0.25)):
            self.now += 0.25
            self.send(
                Fixation(start=self.now - 0.25, end=self.now - 0.02, x=0.5, y=0.5, object=name, role=role)
            )

    def wait(self, seconds, looking_at=None, role="text"):
        """The prompts spoken meanwhile."""
        spoken = []
        for _ in range(seconds):
            if looking_at:
                self.look(looking_at, 1, role)
            else:
                self.now += 1
            spoken.append(self.send(Tick()))
        return [each for each in spoken if each]

    @property
    def spoken(self):
        return self.decision.candidates[self.decision.spoken[0]]


@pytest.fixture
def pupil_with():
    return Pupil


@pytest.fixture
def pupil(brain):
    return Pupil(brain)
