import random
from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest

from foresay.events import Utterance
from foresay.models.detector import MatchScore
from foresay.sim.judge import Fault
from foresay.sim.kinds import built_in_kinds, built_in_wording
from foresay.sim.talk import NONE
from foresay.study import simulate, worlds
from foresay.study.answers import rates
from foresay.study.arms import Trial


def test_lessons_hold_every_kind_of_breakdown(brain):
    lax = replace(brain, detector=MatchScore(), max_risk=0.8)
    turns = [
        turn
        for seed in range(12)
        for turn in simulate.play_island(lax, built_in_wording(), built_in_kinds(), seed, 40)
    ]
    assert {fault for turn in turns for fault in turn.faults} == {None, *get_args(Fault)}


def test_a_lesson_depends_only_on_its_seed(brain):
    first, again, other = (
        [
            turn.decision
            for turn in simulate.play_island(brain, built_in_wording(), built_in_kinds(), seed, 10)
        ]
        for seed in (3, 3, 4)
    )
    assert first == again != other


def test_the_detector_breaks_down_less_than_a_threshold_and_answers_as_much(brain):
    trial = Trial(brain, built_in_wording(), built_in_kinds(), students=12)
    threshold, detector = trial.run(MatchScore(), 0.5), trial.run(brain.detector, brain.max_risk)
    assert detector.right >= threshold.right
    assert detector.breakdowns_against(threshold)[0] < 0.5


@pytest.mark.parametrize("number", range(8))
def test_students_in_a_world_hardly_ever_type_its_examples(number):
    world = worlds.make_world(number, random.Random(number))
    examples = {line for topic in world.own.topics.values() for line in topic.examples}
    known = Counter(line in examples for name in world.own.topics for line in world.wording.topics[name])
    assert known[True] < 0.1 * known[False]  # Two writers can hit on the same short line.
    assert set(world.wording.topics) <= {*world.own.topics, *world.common.topics, NONE}


def test_right_and_wrong_follow_their_definitions():
    def reply(kind, topic):
        return Utterance(id="u", reply_to="1", text="", kind=kind, topic=topic, p_breakdown=0)

    found = rates(
        [
            (reply("answer", "a"), {"a", "b"}),
            (reply("repair", "look.identify"), {"look.identify"}),
            (reply("repair", None), {"a"}),
            (reply("safety", "safety.concern"), {"a"}),
            (reply("answer", "a"), set()),
            (reply("repair", None), set()),
        ]
    )
    assert found == (0.5, 0.25, 0.5, 2 / 6)
    assert found.wrong_at(0.18) == pytest.approx(0.82 * 0.25 + 0.18 * 0.5)
