"""Conversations written as data."""

import pytest

from foresay.agent.authoring.conversations import run_tests
from foresay.agent.brain import TutorSettings, load_brain
from foresay.agent.scenario.source import locate
from foresay.errors import ForesayError


@pytest.mark.parametrize(("name", "at_least"), [("island", 20), ("circuits", 6)])
def test_a_built_in_scenario_passes_its_conversations(brain, name, at_least):
    loaded = brain if name == "island" else load_brain(TutorSettings(scenario=name))
    results = list(run_tests(locate(name), loaded))
    assert [f"{title}: {failure}" for title, failure in results if failure] == []
    assert len(results) >= at_least


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        ("{say: what is a pathogen, expect: {topic: task.hint}}", "expected topic task.hint"),
        ("{say: what is a pathogen, expect: {kind: safety}}", "expected kind safety"),
        ("{say: what is a pathogen, expect: {has: volcano}}", "expected the words 'volcano'"),
        ("{say: what is a pathogen, expect: {lacks: Pathogen}}", "expected no 'Pathogen'"),
        ("{say: what is a pathogen, expect: {silent: true}}", "expected silence"),
        ("{wait: 1, expect: {has: hello}}", "the agent said nothing"),
    ],
)
def test_a_failing_conversation_fails_with_its_line(brain, tmp_path, turn, words):
    write(tmp_path, "{say: hello}", turn)
    (result,) = run_tests(tmp_path, brain)
    assert result.failure.startswith(f"tests/talk.yaml:5: {words}")


def test_a_conversation_that_expects_nothing_fails(brain, tmp_path):
    write(tmp_path, "{say: hello}")
    (result,) = run_tests(tmp_path, brain)
    assert "tests nothing" in result.failure


def test_no_conversations_is_not_a_pass(brain, tmp_path):
    with pytest.raises(ForesayError, match="no conversations"):
        list(run_tests(tmp_path, brain))


def write(folder, *turns):
    (folder / "tests").mkdir()
    text = "conversations:\n  - name: talk\n    turns:\n" + "".join(f"      - {turn}\n" for turn in turns)
    (folder / "tests" / "talk.yaml").write_text(text, "utf-8")
