"""A mistake in a scenario's YAML is named by file and line, in plain words."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foresay.agent.authoring import conversations
from foresay.agent.scenario.document import MAX_ENTRIES, AuthoringError, Document
from foresay.agent.scenario.references import MAX_EXAMPLES
from foresay.agent.scenario.schema import Scenario
from foresay.agent.scenario.source import MAX_FILE_BYTES, Source
from foresay.errors import ForesayError

SOUND = """\
topics:
  boiling:
    examples:
      - when does water boil
      - no
    replies:
      - At 100 °C, it\u2019s hot.
      - Heat makes it boil.
    simple: It is hot.
  melting:
    examples: [why does ice melt, what is thawing]
    replies: [Ice melts when warm., Heat melts it.]
"""


def load(text):
    return Source({"scenario.yaml": "format: 1", "topics.yaml": text}).layers()[1]


@pytest.mark.parametrize(
    ("line", "typed", "words"),
    [
        (8, "      - Remember: heat boils it.", "colon"),
        (9, "    simple: Note: it is hot.", "colon"),
        (8, "\t- Heat.", "tab"),
        (8, "\xa0\xa0\xa0\xa0\xa0\xa0- Heat.", "special spaces"),
        (8, "       - Heat.", "joined to the one above"),
        (5, "        what is boiling", "joined to the one above"),
        (8, "     - Heat.", "Line it up"),
        (8, "      Heat.", "needs a dash"),
        (8, "      • Heat.", "plain dash"),
        (6, "    replies", "colon after its name"),
        (9, "    simple:It is hot.", "space is missing"),
        (8, '      - "Heat.', "does not close"),
        (8, '      - "Boiling" means bubbling.', "single quotes"),
        (8, "      - {agent} says hi.", "start with a symbol"),
        (8, "      - It is #1.", "cut the text short"),
        (11, "    examples: [why does ice melt", "closing bracket"),
        (12, "    replies: [When warm, ice melts.]", "comma would split"),
        (8, "      - {say: When hot, it boils.}", "comma would split"),
        (6, "    replys:", "Did you mean `replies`?"),
        (10, "  boiling:", "appears twice"),
        (8, "      - {say: Hot., when: [heated]}", "no fact `heated`"),
        (8, "      - You got {score}.", "no fact `score`"),
        (9, "    does: hints", "Use 'answer'"),
        (9, "    simple: [Hot., Warm.]", "not a list"),
        pytest.param(8, "      - " + "x" * 2001, "limit of 2,000", id="long"),
    ],
)
def test_a_mistake_is_named_with_its_line(line, typed, words):
    rows = SOUND.splitlines()
    rows[line - 1] = typed
    with pytest.raises(AuthoringError) as caught:
        load("\n".join(rows) + "\n")
    (mistake,) = caught.value.mistakes
    assert mistake.startswith(f"topics.yaml:{line}: ")
    assert words in mistake


def test_a_topic_in_two_files_names_both():
    with pytest.raises(AuthoringError, match=r"topics\.yaml:2: `boiling` is already at scenario\.yaml:2"):
        Source({"scenario.yaml": SOUND, "topics.yaml": SOUND}).layers()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "scenario.yaml").write_text(SOUND, encoding, newline="\r\n")
    boiling = Source.find(tmp_path).layers()[1].topics["boiling"]
    assert boiling.examples == ("when does water boil", "no")
    assert boiling.replies[0].say == "At 100 °C, it\u2019s hot."


@pytest.mark.parametrize("count", [MAX_EXAMPLES + 1, MAX_ENTRIES + 1])
def test_too_many_examples_are_refused(count):
    with pytest.raises(AuthoringError, match="limit"):
        load("off_topic:\n" + "- a\n" * count)


def test_too_large_a_file_is_refused(tmp_path):
    (tmp_path / "scenario.yaml").write_bytes(b"#" * (MAX_FILE_BYTES + 1))
    with pytest.raises(ForesayError, match="limit of 4 MiB"):
        Source.find(tmp_path)


def test_the_guides_examples_load_together(tmp_path):
    guide = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text("utf-8")
    tests, *sections = re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)
    (tmp_path / "scenario.yaml").write_text("\n".join(sections), "utf-8")
    scenario = Source.find(tmp_path).layers()[1]
    assert (list(scenario.topics), list(scenario.objects)) == (["evaporation"], ["kettle"])
    assert [trigger.id for trigger in scenario.triggers] == ["stuck", "predict"]
    assert Document("tests", tests).read(conversations.TestFile).conversations


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.integers(0, len(SOUND)),
    st.integers(0, 20),
    st.text(" \t\n-:,[]{}\"'#&*!|>?%\\a", max_size=8) | st.text(max_size=4),
)
def test_any_edit_is_read_or_refused_with_a_line(at, cut, typed):
    try:
        result = load(SOUND[:at] + typed + SOUND[at + cut :])
    except ForesayError as error:
        result = str(error)
    assert isinstance(result, Scenario) or re.match(r"topics\.yaml:\d+: ", result)
