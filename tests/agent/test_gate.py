import itertools
from dataclasses import replace

import numpy as np
import pytest

from foresay.agent.machine import REPAIRS
from foresay.events import Text
from foresay.models.detector import Masked, MatchScore
from foresay.models.features import CHANNELS


@pytest.fixture
def strict(brain, pupil_with):
    """No answer passes, so the student meets every repair."""
    return pupil_with(replace(brain, detector=MatchScore(), max_risk=0))


def test_the_detector_changes_what_is_said(brain, pupil_with):
    """The match alone takes an explanation for a new question. The detector knows that one was asked for."""
    moves = {}
    for name, detector in {"match": MatchScore(), "lstm": brain.detector}.items():
        pupil = pupil_with(brain)
        pupil.say("i think its salmonella")
        pupil.tutor.brain = replace(brain, detector=detector)
        reply = pupil.say("the scanner said the eggs were contaminated")
        moves[name] = (pupil.spoken.move, reply.text, [each.text for each in pupil.decision.candidates])
    assert moves["match"][2] == moves["lstm"][2], "both chose among the same candidates"
    assert (moves["match"][0], moves["lstm"][0]) == ("answer", "feedback")
    assert moves["match"][1] != moves["lstm"][1]


def test_one_setting_trades_answers_for_repairs(brain, pupil_with):
    lines = [
        "what is a virus",
        "the little bugs thing",
        "is the doctor around",
        "what about mushrooms on pizza",
        "zzz ok hm",
    ]
    answered = [
        sum(pupil_with(replace(brain, max_risk=limit)).say(line).kind == "answer" for line in lines)
        for limit in (0.02, 0.45, 1)
    ]
    assert answered == sorted(answered) and answered[0] < answered[-1]


def test_every_candidate_is_scored_and_only_the_spoken_one_advances_the_state(pupil):
    deliberation = pupil.tutor.deliberate(Text(text="what is a germ"), 1)
    decision = deliberation.decision
    assert len(decision.candidates) == len(decision.probabilities) > 2
    assert np.allclose(np.sum(decision.probabilities, axis=1), 1, atol=1e-3)
    assert pupil.tutor.memory.detector_state == []
    pupil.tutor.commit(deliberation, decision)
    assert pupil.tutor.memory.detector_state == deliberation.states[decision.spoken[0]].tolist()


@pytest.mark.parametrize("channel", ["text", "sentiment", "gaze", "moves", "task"])
def test_every_channel_reaches_the_detector_and_moves_its_scores(pupil, brain, channel):
    pupil.say("hello")
    pupil.look("microscope", 1)
    rows = pupil.tutor.deliberate(Text(text="ugh i hate this whats that"), pupil.now).features
    assert rows[:, channel == CHANNELS].any()
    whole, masked = (
        each.score(brain.detector.start(), rows)[0]
        for each in (brain.detector, Masked(brain.detector, channel != CHANNELS))
    )
    assert np.abs(whole - masked).max() > 1e-4


def test_repairs_offer_then_ask_for_other_words_then_redirect(strict):
    moves = []
    for line in ["what is a virus", "no", "what is a virus", "what is a virus", "nope", "hmm virus"]:
        assert strict.say(line).kind == "repair"
        moves.append(strict.spoken.move)
    assert moves[:3] == ["offer", "rephrase", "redirect"]
    assert all(first != second and first in REPAIRS for first, second in itertools.pairwise(moves))


def test_the_same_repair_is_not_repeated_even_after_a_long_pause(pupil):
    first = pupil.say("who won the super bowl"), pupil.spoken.move
    second = pupil.say("what is plate tectonics", after_s=900), pupil.spoken.move
    assert first[0].kind == second[0].kind == "repair" and first[1] != second[1]


@pytest.mark.parametrize(("answer", "position"), [("the second one", 1), ("first", 0), (None, 1)])
def test_an_offered_meaning_can_be_picked(brain, strict, answer, position):
    offer = strict.say("where is the lab or the kitchen")
    wanted = strict.spoken.choices[position].topic
    strict.tutor.brain = brain
    reply = strict.say(answer or offer.choices[position])
    assert (reply.kind, reply.topic) == ("answer", wanted)


def test_yes_takes_a_single_offer(brain, strict):
    assert len(strict.say("what is a carcinogen").choices) == 1
    strict.tutor.brain = brain
    assert strict.say("yes").topic == "concept.carcinogen"


def test_a_miss_is_owned_and_not_made_again(brain, pupil_with):
    pupil = pupil_with(replace(brain, max_risk=0.95))
    first = pupil.say("where is the lab or the kitchen")
    second = pupil.say("thats not what i asked")
    assert {first.topic, second.topic} == {"where.lab", "where.kitchen"}
    assert pupil.spoken.pieces[0] in [each.say for each in brain.knowledge.scenario.wording["sorry"]]


def test_the_same_question_again_does_not_get_the_same_answer(pupil):
    first, second = pupil.say("what is a cell"), pupil.say("what is a cell")
    assert first.text not in second.text and pupil.spoken.move == "simplify"


def test_a_prompt_that_fails_the_gate_ends_in_silence(brain, pupil_with):
    pupil = pupil_with(replace(brain, max_risk=0))
    assert pupil.wait(2) == []
    assert pupil.decision.candidates[0].trigger == "greeting" and pupil.decision.spoken == ()
