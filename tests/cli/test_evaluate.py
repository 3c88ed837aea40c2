"""From no data to a measured model: simulate, replay, train and evaluate."""

import json

import pytest
from joblib import parallel_config
from typer.testing import CliRunner

from foresay.agent.brain import TutorSettings, load_brain
from foresay.agent.tutor import Tutor
from foresay.cli.main import app
from foresay.errors import ForesayError
from foresay.events import Text
from foresay.replay.labels import read_labels


def run(*arguments):
    with parallel_config("sequential"):
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("study")
    for name, students, seed in (("first", 5, 0), ("again", 1, 0), ("other", 2, 1)):
        run("simulate", "--students", students, "--utterances", 8, "--seed", seed, "--out", made / name)
    run("train", made / "first", "--detector", "crf", "--detector", "svm", "--out", made / "model")
    return made


def test_simulated_sessions_replay_unchanged_and_follow_the_seed(folder):
    replayed = json.loads(run("replay", folder / "first", "--json"))
    assert (replayed["sessions"], replayed["changed"]) == (5, 0)
    first, again = (read_labels(min((folder / name).glob("*.session"))) for name in ("first", "again"))
    assert [each[:3] for each in first] == [each[:3] for each in again]
    assert {each.by for each in first} == {"simulated"}
    with pytest.raises(ForesayError, match="already has files"):
        run("simulate", "--out", folder / "first")


def test_the_table_from_simulated_sessions_has_gaze(folder):
    options = ("--detector", "svm", "--words", "bow", "--folds", 2, "--json")
    found = json.loads(run("evaluate", folder / "first", *options))
    assert list(found) == ["About", "Results"] and "simulated students" in found["About"]["notes"][1]
    assert "What gaze adds" in found["Results"]


def test_a_model_is_scored_only_on_dialogues_that_are_new_to_it(folder):
    found = json.loads(run("evaluate", folder / "other", "--model", folder / "model", "--json"))
    assert list(found["Results"]["DBDC metrics"][0]) == ["Measure", "Model", "Majority", "Mean distribution"]
    with pytest.raises(ForesayError, match="was trained on"):
        run("evaluate", folder / "again", "--model", folder / "model")
    with pytest.raises(ForesayError, match="does not go with"):
        run("evaluate", folder / "other", "--model", folder / "model", "--without", "gaze")


def test_a_crf_and_an_svm_gate_a_live_tutor(folder):
    tutor = Tutor(load_brain(TutorSettings(model=folder / "model")))
    for at, line in enumerate(("what is a virus", "what are bacteria")):
        assert tutor.handle(Text(id=str(at), text=line), 10.0 * at).utterance
    assert sum(tutor.memory.detector_state) == pytest.approx(1)
