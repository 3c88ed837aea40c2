"""From a teacher's table to a scenario that answers."""

import os
import subprocess
import sys

import pytest

from foresay.agent.authoring.new import create
from foresay.agent.scenario.references import MAX_TOPICS
from foresay.agent.scenario.source import Source
from foresay.errors import ForesayError

HEADER = "topic,example,reply\n"
WATER = """\
clouds,how do clouds form,Clouds are vapor that has cooled into droplets.
,what are clouds made of,
,where do clouds come from,
,why are there clouds in the sky,
,what is a cloud,
melting,why does ice melt,Heat loosens the particles.
,what makes ice melt,
,how does ice turn into water,
,why does snow melt,
thawing,why does ice thaw,Warmth thaws it.
,what makes the ice melt away,
,how does ice become water,
,why is the snow melting,
"""


def from_table(folder, rows):
    (folder / "table.csv").write_text(HEADER + rows, "utf-8")
    create(folder / "water", folder / "table.csv")
    return Source.find(folder / "water").layers()[1]


def test_a_topics_rows_are_pooled(tmp_path):
    scenario = from_table(tmp_path, "Purée,a,One.\n,b,Two.\nnone,z,\npure\u0301e.,c,One.\n")
    (topic,) = scenario.topics.values()
    assert topic.examples == ("a", "b", "c")
    assert [reply.say for reply in topic.replies] == ["One.", "Two."]
    assert scenario.off_topic == ("z",)


def test_text_that_means_something_in_yaml_survives(tmp_path):
    topic = from_table(tmp_path, 'no,- yes,"Note: it is #1, in {braces}."\n').topics["no"]
    assert (topic.examples, topic.replies[0].say) == (("- yes",), "Note: it is #1, in {{braces}.")


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("", "no topics"),
        (",a,b\n", ":2: the first row"),
        ("a,b,c\nice,b,\n", ":3: topic `ice` has no reply"),
        ("safety.concern,a,b\n", "built in"),
        pytest.param("a,b," + "c" * 2001, "limit of 2,000", id="long"),
        pytest.param("".join(f"t{at},a,b\n" for at in range(MAX_TOPICS + 1)), "limits are", id="many"),
    ],
)
def test_a_faulty_table_writes_nothing(tmp_path, rows, words):
    with pytest.raises(ForesayError, match=words):
        from_table(tmp_path, rows)
    assert not (tmp_path / "water").exists()


def test_the_template_loads_and_is_never_overwritten(tmp_path):
    create(tmp_path)
    assert Source.find(tmp_path).layers()[1].topics
    with pytest.raises(ForesayError, match="already has files"):
        create(tmp_path)


@pytest.fixture(scope="module")
def foresay(tmp_path_factory):
    """Runs the command beside a table, with a cache of its own. Standard error lists every import."""
    folder = tmp_path_factory.mktemp("lesson")
    (folder / "water.csv").write_text(HEADER + WATER, "utf-8")

    def run(*arguments, typed=""):
        return subprocess.run(
            [sys.executable, "-X", "importtime", "-m", "foresay", *arguments],
            cwd=folder,
            env=os.environ | {"FORESAY_CACHE": str(folder / "cache")},
            input=typed,
            capture_output=True,
            text=True,
            check=True,
        )

    return run


@pytest.fixture(scope="module")
def made(foresay):
    return foresay("scenario", "new", "water", "--from", "water.csv")


def test_confused_and_thin_topics_are_listed(made):
    (confused,) = [line for line in made.stdout.splitlines() if "confused with each other" in line]
    assert confused.startswith("topics.yaml:")
    assert "`melting`" in confused
    assert "`thawing`" in confused
    assert "`melting` has only 4 examples" in made.stdout


def test_a_new_scenario_answers_without_the_training_packages(foresay, made):
    asked = foresay("ask", "--scenario", "water", typed="how does a cloud form\n")
    assert asked.stdout == "Clouds are vapor that has cooled into droplets.\n"
    imported = {line.rpartition("|")[2].strip() for line in (made.stderr + asked.stderr).splitlines()}
    assert "numpy" in imported
    assert not imported & {"torch", "sklearn"}
