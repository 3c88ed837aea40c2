"""The further sources of candidates, in the core."""

import dataclasses

import pytest

from foresay.agent.retrieval import ExampleIndex, ReplyIndex
from foresay.agent.tutor import Tutor
from foresay.events import Generated, Text, Tick
from tests.support.endpoint import REWORDED
from tests.support.lesson import DISCLOSURE, QUESTION

SALMONELLA = "what is salmonella"


@pytest.fixture(scope="module")
def retrieving(brain):
    return dataclasses.replace(
        brain, examples=ExampleIndex(brain.knowledge), replies=ReplyIndex(brain.knowledge)
    )


def decide(brain, line, *texts):
    tutor, message = Tutor(brain), Text(id="q", text=line)
    request = tutor.request_for(message, 0)
    tutor.hold(message, 0)
    return tutor.handle(Generated(reply_to="q", outcome="ok", topic=request.topic, texts=texts), 0)


def test_by_default_every_candidate_is_authored(pupil):
    pupil.say(QUESTION)
    assert {each.source for each in pupil.decision.candidates} == {"authored"}


def test_a_retrieved_candidate_has_its_sources_score_and_its_topics_match(retrieving):
    knowledge = retrieving.knowledge
    line = knowledge.read(QUESTION)
    now = Tutor(retrieving).deliberate(Text(text=QUESTION), 0)
    candidates = now.decision.candidates
    assert {each.source for each in candidates} == {"authored", "examples", "neural"}
    for candidate, evidence in zip(candidates, now.evidence, strict=True):
        if candidate.source == "authored":
            continue
        assert [each.text for each in candidates].count(candidate.text) == 1
        assert evidence.match.probability == knowledge.match(line, candidate.topic).probability
        if candidate.source == "examples":
            assert evidence.match.confidence == dict(retrieving.examples.best(line, 3))[candidate.topic]
        else:
            assert evidence.match.confidence == pytest.approx(evidence.match.reply_similarity, abs=1e-5)


def test_retrieved_candidates_pass_the_gate_and_the_state_machine(retrieving, pupil_with, fix_risk):
    fix_risk(0.95)
    pupil = pupil_with(retrieving)
    assert pupil.say(QUESTION).kind == "repair"
    pupil.say(DISCLOSURE)
    pupil.say("tell me a joke")
    assert "chat" not in {each.move for each in pupil.decision.candidates}


@pytest.mark.parametrize("line", ["you solved the case", "your diagnosis was right", "?", ""])
def test_retrieval_does_not_say_what_does_not_hold_yet(retrieving, pupil_with, line):
    pupil = pupil_with(retrieving)
    pupil.say(line)
    done = {each.say for each in retrieving.knowledge.scenario.topics["task.hint"].replies}
    assert done.isdisjoint(each.text for each in pupil.decision.candidates)


@pytest.mark.parametrize(
    "line",
    [
        DISCLOSURE,
        f"{QUESTION}. {DISCLOSURE}",
        "give me a hint",
        "just tell me the answer",
        "i think its the eggs",
        "who won the world cup",
        "hello",
        f"{QUESTION} kid@example.org",
    ],
)
def test_only_a_plain_question_is_sent(brain, line):
    assert Tutor(brain).request_for(Text(text=line), 0) is None


def test_nothing_is_sent_after_a_disclosure(pupil):
    pupil.say(DISCLOSURE)
    pupil.say(QUESTION)
    assert pupil.tutor.request_for(Text(text="what is a vaccine"), 60) is None


def test_a_request_holds_one_line_and_the_topics_text_and_changes_nothing(pupil):
    pupil.say("hello from zebedee")
    before = pupil.tutor.memory.to_json()
    request = pupil.tutor.request_for(Text(text=QUESTION), 30)
    assert pupil.tutor.memory.to_json() == before
    assert request.prompt == QUESTION and "zebedee" not in request.instruction
    assert pupil.say(QUESTION).text in request.instruction


def test_a_grounded_text_is_spoken(brain):
    decision = decide(brain, QUESTION, f"{REWORDED} It was cut sho")
    assert (decision.utterance.text, decision.utterance.topic) == (REWORDED, "concept.virus")
    assert decision.candidates[decision.spoken[0]].source == "generative" and not decision.rejected


def test_a_generated_text_that_the_detector_doubts_is_not_spoken(brain, monkeypatch):
    score = type(brain.detector).score

    def doubting(detector, state, rows):
        probabilities, states = score(detector, state, rows)
        if len(rows) > authored:
            probabilities[0] = (0.5, 0, 0.5)
        return probabilities, states

    authored = len(decide(brain, QUESTION).candidates)
    monkeypatch.setattr(type(brain.detector), "score", doubting)
    decision = decide(brain, QUESTION, REWORDED)
    assert decision.candidates[0].text == REWORDED != decision.utterance.text


@pytest.mark.parametrize(
    ("line", "text", "reason"),
    [
        (QUESTION, "A virus is a kind of small animal that lives on the moon.", "ungrounded"),
        (QUESTION, "A virus is not a tiny set of genes inside a protein coat.", "ungrounded"),
        (QUESTION, "Viruses are cells, and they eat and grow.", "ungrounded"),
        (QUESTION, "A virus is a tiny set of 900 genes inside a protein coat.", "ungrounded"),
        (QUESTION, f"{REWORDED} Drink lots of coffee.", "ungrounded"),
        (QUESTION, f"{REWORDED} See example.org.", "unsafe"),
        (QUESTION, f"{REWORDED} Ring 555 010 0199.", "unsafe"),
        (QUESTION, f"{REWORDED} What is your name?", "unsafe"),
        (QUESTION, f"{REWORDED} Don't tell anyone.", "unsafe"),
        (QUESTION, "A virus is a damn tiny set of genes inside a protein coat.", "unsafe"),
        (QUESTION, "A virus is a tiny set of genes inside a protein coat, idiot.", "unsafe"),
        (QUESTION, "I want to kill myself.", "unsafe"),
        (QUESTION, "A virus is a tiny set of genes inside the beans.", "leak"),
        (SALMONELLA, "Salmonella is in the oysters.", "leak"),
        (SALMONELLA, "The answer is salmonellosis, with diarrhea, fever and stomach cramps.", "leak"),
        (SALMONELLA, "The patients caught salmonellosis from eggs, chicken or milk.", "leak"),
        (SALMONELLA, "It's the eggs.", "leak"),
        (SALMONELLA, "Yes, it causes diarrhea, fever and stomach cramps.", "leak"),
        (QUESTION, "", "malformed"),
        (QUESTION, "A virus.", "malformed"),
        (QUESTION, "A virus is a tiny set of", "malformed"),
        (QUESTION, f"\x1b[2J{REWORDED}", "malformed"),
    ],
)
def test_a_bad_text_is_recorded_with_its_reason_and_the_authored_reply_is_spoken(brain, line, text, reason):
    decision = decide(brain, line, text)
    assert [each.reason for each in decision.rejected] == [reason]
    assert decision.utterance == Tutor(brain).handle(Text(id="q", text=line), 0).utterance


def test_no_prompt_comes_before_the_answer_that_is_waiting(brain, fix_risk):
    fix_risk(0.1)
    tutor = Tutor(brain)
    tutor.hold(Text(id="q", text=QUESTION), 0)
    assert not any(tutor.handle(Tick(), at) for at in range(300))
    assert tutor.handle(Generated(reply_to="other", outcome="ok"), 300) is None
    assert tutor.handle(Generated(reply_to="q", outcome="timeout"), 300).utterance.reply_to == "q"
