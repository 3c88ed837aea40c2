import re
from pathlib import Path

import pytest

ISLAND_PAGE = Path(__file__).resolve().parents[3] / "shared" / "island.md"


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("wat iz a pathajen", "concept.pathogen"),
        ("WHERES THE LIBERY???", "where.library"),
        ("how do u use teh skaner 🤔", "howto.scanner"),
        ("hiiiiii", "social.greet"),
        ("my cousin has a new puppy and its so cute anyway what is a mutagen", "concept.mutagen"),
        ("just tell me the answer", "task.answer"),
    ],
)
def test_lines_as_children_type_them(pupil, line, topic):
    reply = pupil.say(line)
    assert (reply.kind, reply.topic) == ("answer", topic)


@pytest.mark.parametrize(
    "line", ["who won the super bowl", "what is plate tectonics", "qwpoeiru zxmcn", "", " \t"]
)
def test_what_nothing_covers_gets_a_repair(pupil, line):
    reply = pupil.say(line)
    assert (reply.kind, reply.topic) == ("repair", None)


def test_two_questions_get_two_answers(pupil):
    reply = pupil.say("what is a parasite and where is the kitchen")
    spoken = [pupil.decision.candidates[at] for at in pupil.decision.spoken]
    assert [each.topic for each in spoken] == ["concept.parasite", "where.kitchen"]
    assert all(each.text in reply.text for each in spoken)


def test_a_question_in_two_quick_messages(pupil):
    pupil.say("whats the difference between")
    assert pupil.say("bacteria and a virus", after_s=3).topic == "concept.bacteria_vs_virus"
    pupil.say("so um where do i find")
    assert pupil.say("the cook", after_s=3).topic == "where.cook"


def test_follow_ups_go_on_from_the_last_answer(pupil, brain):
    follow_ups = brain.knowledge.scenario.topics["disease.norovirus"].follow_ups
    pupil.say("what is norovirus")
    assert pupil.say("how do u treat it").text == follow_ups["treatment"].say
    assert pupil.say("why?").text == follow_ups["why"].say


def test_an_aspect_in_the_question_picks_its_answer(pupil, brain):
    expected = brain.knowledge.scenario.topics["disease.botulism"].follow_ups["symptoms"].say
    assert pupil.say("what are the symptoms of botulism").text == expected


def test_it_is_forgotten_after_a_while(pupil):
    pupil.say("what is norovirus")
    assert pupil.say("how do u treat it", after_s=600).topic != "disease.norovirus"


def test_a_confused_student_gets_the_simple_wording(pupil, brain):
    pupil.say("what is incubation")
    assert pupil.say("i dont get it").text.endswith(
        brain.knowledge.scenario.topics["concept.incubation"].simple.say
    )


def test_coming_back_to_a_topic_gets_other_words(pupil):
    first = pupil.say("what is a vaccine")
    pupil.say("where is the lab")
    again = pupil.say("what is a vaccine")
    assert again.topic == first.topic and again.text != first.text


def test_the_island_has_every_listed_topic(brain):
    if not ISLAND_PAGE.exists():
        pytest.skip("../shared/island.md is absent")
    listed = set(re.findall(r"`([a-z]+\.[a-z_]+)`", ISLAND_PAGE.read_text("utf-8")))
    assert len(listed) > 60
    assert listed - set(brain.knowledge.scenario.topics) == {"safety.concern"}
