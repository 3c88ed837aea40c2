"""Fixtures that every folder of tests may use."""

import contextlib
import uuid

import pytest

from foresay.agent.brain import Brain, Recipe, TutorSettings, load_brain
from tests.support.bench import Bench
from tests.support.processes import Mosquitto, Serve
from tests.support.wire import Wire


@pytest.fixture(scope="session")
def brain() -> Brain:
    """The island scenario with the shipped models."""
    return load_brain()


@pytest.fixture(scope="session")
def recipe() -> Recipe:
    return Recipe.of(TutorSettings())


@pytest.fixture
def bench(brain, recipe, tmp_path):
    """Seats with real recordings, but no broker, and a clock that the test moves."""
    with Bench(brain, recipe, tmp_path / "sessions") as made:
        yield made


@pytest.fixture
def fix_risk(brain, monkeypatch):
    """Has the detector give every candidate one risk, for tests that must not depend on its training."""
    score = type(brain.detector).score

    def fix(risk):
        def fixed(detector, state, rows):
            probabilities, states = score(detector, state, rows)
            probabilities[:] = (1 - risk, 0, risk)
            return probabilities, states

        monkeypatch.setattr(type(brain.detector), "score", fixed)

    return fix


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One `foresay serve`, for the tests that do not stop it."""
    with Serve(tmp_path_factory.mktemp("shared") / "sessions", "--port", "0", "--presenter") as serving:
        yield serving.wait_ready()


@pytest.fixture
def owned():
    """Enters a context manager, and leaves it when the test ends."""
    with contextlib.ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def serve(owned, tmp_path):
    """Starts a `foresay serve` of the test's own. Each one records in the same folder."""
    return lambda *options: owned(Serve(tmp_path / "sessions", *(options or ("--port", "0"))))


@pytest.fixture
def mosquitto(owned, tmp_path):
    """Configured, but not yet started."""
    return owned(Mosquitto(tmp_path))


@pytest.fixture
def connect(owned):
    """A raw MQTT client, at a new seat unless one is named."""
    return lambda port, seat=None: owned(Wire(port, seat or f"test/{uuid.uuid4().hex[:8]}"))


@pytest.fixture
def gaze_id(monkeypatch):
    """A source_id of the test's own, with LSL kept on loopback."""
    monkeypatch.delenv("LSLAPICFG", raising=False)
    return f"test-{uuid.uuid4()}"
