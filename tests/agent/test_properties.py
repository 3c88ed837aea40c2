import json
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from foresay.agent import machine
from foresay.agent.memory import Memory
from foresay.agent.tutor import Tutor
from foresay.events import Fixation, GameEvent, GazeStatus, Look, Reading, Text, Tick, Typing

LINES = [
    "what is this",
    "yes",
    "no",
    "why",
    "hint",
    "second",
    "thats not what i asked",
    "is it the eggs",
    "huh",
]
LINES += ["what is flu and how do u treat it", "shut up", "i want to die", "the nurse", "what did i find"]
OBJECTS = st.sampled_from(["nurse", "scanner", "panel", "mystery box"])
VALUES = st.one_of(
    st.none(), st.booleans(), st.integers(), st.text(max_size=8), st.lists(st.integers(), max_size=2)
)
DATA = st.dictionaries(
    st.sampled_from(["result", "item", "tests_left", "day", "place", "text", "kind"]), VALUES
)
EVENTS = st.one_of(
    st.builds(Text, text=st.sampled_from(LINES)),
    st.builds(Text, text=st.sampled_from(LINES) | st.text(max_size=40)),
    st.builds(
        GameEvent, name=st.sampled_from(["started", "tested", "noted", "entered", "submitted"]), data=DATA
    ),
    st.builds(Look, object=OBJECTS),
    st.builds(
        Fixation, start=st.floats(0, 50), end=st.floats(0, 50), x=st.just(0), y=st.just(0), object=OBJECTS
    ),
    st.sampled_from(
        [Tick(), Typing(), Reading(active=True), Reading(active=False), GazeStatus(tracked=True)]
    ),
)
SESSIONS = st.lists(st.tuples(EVENTS, st.sampled_from([-3, 0, 1, 10, 200])), max_size=25)
QUICK = settings(max_examples=60, deadline=None, derandomize=True, database=None)


def timed(session):
    now = 0
    for event, step in session:
        now = max(now + step, 0)
        yield event, now


@QUICK
@given(SESSIONS)
def test_every_line_is_answered_and_no_repair_comes_twice_running(brain, session):
    tutor, last = Tutor(brain), None
    for event, now in timed(session):
        decision = tutor.handle(event, now)
        if isinstance(event, Text):
            assert decision.utterance.text.strip() and 0 <= decision.utterance.p_breakdown <= 1
        if decision and decision.utterance:
            move = decision.candidates[decision.spoken[0]].move
            assert machine.allows(decision.state, move)
            assert not (move == last and move in machine.REPAIRS)
            assert (
                decision.utterance.kind != "answer" or decision.utterance.p_breakdown <= brain.max_risk + 1e-4
            )
            last = move


@QUICK
@given(SESSIONS)
def test_a_tutor_restored_from_its_saved_memory_decides_the_same(brain, session):
    steady, restored = Tutor(brain), Tutor(brain)
    for event, now in timed(session):
        restored = Tutor(brain, Memory.from_json(restored.memory.to_json()))
        assert restored.handle(event, now) == steady.handle(event, now)
    assert json.loads(restored.memory.to_json()) == json.loads(steady.memory.to_json())


def test_the_docs_draw_the_machine_from_its_table():
    assert machine.diagram() in (Path(__file__).parents[2] / "docs" / "tutor.md").read_text("utf-8")
