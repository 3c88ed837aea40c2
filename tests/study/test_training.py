import json
import random
import zipfile

import numpy as np
import pytest

from foresay import api
from foresay.agent.brain import TutorSettings, load_brain
from foresay.agent.tutor import Tutor
from foresay.errors import ForesayError
from foresay.events import Text
from foresay.guard import Guard
from foresay.models.folder import Model
from foresay.models.word_vectors import WordVectors
from foresay.study.metrics import dbdc_metrics

THINGS = ["pizza", "football", "dogs", "music", "rain", "trains", "books", "the beach", "robots", "tea"]


def log(name, letters="OX"):
    """The bot either stays on the subject, or jumps to another."""
    rng, turns = random.Random(name), [{"speaker": "S", "utterance": f"Hello, {name}.", "annotations": []}]
    for _ in range(5):
        thing, other = rng.sample(THINGS, 2)
        jumps = rng.random() < 0.5
        votes = [{"breakdown": letters[jumps], "annotator-id": letters}] * 3
        turns.append({"speaker": "U", "utterance": f"do you like {thing}?"})
        turns.append(
            {"speaker": "S", "utterance": f"I love {other if jumps else thing}.", "annotations": votes}
        )
    return {"dialogue-id": name, "turns": [turn | {"turn-index": at} for at, turn in enumerate(turns)]}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    path = tmp_path_factory.mktemp("dbdc") / "data.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for version, letters in (("first", "OX"), ("second", "OT")):
            for split, count in (("dev", 24), ("eval", 4)):
                for name in (f"{split}{number}" for number in range(count)):
                    archive.writestr(
                        f"{version}/en/{split}/BOT_9/{name}.log.json", json.dumps(log(name, letters))
                    )
        archive.writestr("__MACOSX/first/en/dev/._dev0.log.json", b"\0")
    return path


@pytest.fixture(scope="module")
def model(data):
    api.train(data, data.parent / "model", part="en/dev")
    return data.parent / "model"


def test_a_zip_with_dev_and_eval_asks_which(data, tmp_path):
    with pytest.raises(ForesayError, match=r"(?s)both development and evaluation.*--part en/dev"):
        api.train(data, tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_annotation_versions_are_pooled_into_one_dialogue(data, brain):
    conversations = api.read(data, brain.knowledge.encoder, part="en/eval").conversations
    labels = {tuple(moment.labels[0]) for each in conversations for moment in each.moments}
    assert (len(conversations), conversations[0].system) == (4, "BOT")
    assert labels == {(0, 0, 0), (1, 0, 0), (0, 0.5, 0.5)}


def test_an_annotator_who_never_varies_counts_less_in_training_only(brain, tmp_path):
    for name in map(str, range(30)):
        dialogue = log(name)
        for turn in dialogue["turns"][2::2]:
            turn["annotations"] = [turn["annotations"][0], {"breakdown": "T", "annotator-id": "always T"}]
        (tmp_path / f"{name}.log.json").write_text(json.dumps(dialogue))
    plain, weighed = (
        api.read(tmp_path, brain.knowledge.encoder, weigh=weigh).conversations[0].moments[-1].labels[0, 1]
        for weigh in (False, True)
    )
    assert plain == 0.5 and weighed < 0.1


def test_predict_writes_the_challenges_files_and_gets_them_right(model, data, tmp_path):
    api.predict(model, data, tmp_path, part="first/en/eval")
    right = []
    for name in (f"eval{number}" for number in range(4)):
        written = json.loads((tmp_path / f"{name}.labels.json").read_text())
        rated = [turn for turn in log(name)["turns"] if turn.get("annotations")]
        assert [turn["turn-index"] for turn in written["turns"]] == [turn["turn-index"] for turn in rated]
        for turn, truth in zip(written["turns"], rated, strict=True):
            (label,) = turn["labels"]
            assert label["prob-O"] + label["prob-T"] + label["prob-X"] == pytest.approx(1)
            right.append((label["breakdown"] == "O") == (truth["annotations"][0]["breakdown"] == "O"))
    assert np.mean(right) >= 0.9


def test_a_model_says_what_it_saw_and_will_not_be_scored_on_it(model, data):
    assert Model.find(model).card.trained_on["dialogues"] == {"BOT": 24}
    with pytest.raises(ForesayError, match="trained on 24 of these 24"):
        api.predict(model, data, part="second/en/dev")


def test_a_model_is_never_overwritten(model, data):
    with pytest.raises(ForesayError, match="already has files"):
        api.train(data, model, part="en/dev")


def test_a_damaged_model_is_named(model, tmp_path):
    Model.find(model).save(tmp_path)
    (tmp_path / "trees.safetensors").write_bytes(b"")
    with pytest.raises(ForesayError, match=r"trees\.safetensors is damaged"):
        Model.find(tmp_path)


def test_a_guard_ranks_another_chatbots_candidates(model):
    history = [("bot", "Hello."), ("user", "do you like dogs?")]
    best, worst = Guard(model).rank(history, ["I love trains.", "I love dogs."])
    assert (best.text, best.position) == ("I love dogs.", 1) and best.p_breakdown < 0.5 < worst.p_breakdown
    assert Guard(model, "none").rank(history, ["I love trains.", "I love dogs."], [0.9, 0.2])[0].position == 0


def test_a_guard_gives_the_same_scores_as_predict(model, data):
    turns = log("eval0")["turns"]
    history = [("user" if turn["speaker"] == "U" else "bot", turn["utterance"]) for turn in turns[:-1]]
    last = [each for each in api.predict(model, data, part="first/en/eval") if each.dialogue == "eval0"][-1]
    assert Guard(model).rank(history, [turns[-1]["utterance"]])[0].probabilities == pytest.approx(
        last[2:], abs=2e-3
    )


@pytest.mark.parametrize(
    "arguments", [(["hi"], ["a"]), ([], "a"), ([], ["a"], [7]), ([("cat", "hi")], ["a"])]
)
def test_a_guard_explains_bad_arguments(model, arguments):
    with pytest.raises(ForesayError, match="must"):
        Guard(model).rank(*arguments)


def test_any_trained_model_runs_in_the_tutor(model):
    decision = Tutor(load_brain(TutorSettings(model=model))).handle(Text(text="what is a virus"), 0)
    assert decision.utterance.text and len(set(decision.probabilities)) > 1


def test_word_vectors_travel_with_the_model(data, tmp_path):
    rng, vectors = random.Random(0), tmp_path / "vectors.txt"
    vectors.write_text(
        "".join(f"{word} {rng.random():.3f} {rng.random():.3f}\n" for word in THINGS if " " not in word)
    )
    card = api.train(
        data,
        tmp_path / "model",
        part="en/dev",
        detectors=["logistic"],
        vectors=vectors,
        without=["sentiment"],
    )
    vectors.unlink()
    assert (card.inputs.words, card.inputs.without) == ("glove", ("sentiment",))
    assert len(api.predict(tmp_path / "model", data, part="en/eval")) == 4 * 6


@pytest.mark.parametrize("text", ["cat 1 2\ndog 1\n", "cat 1 2\ndog 1 2 3\n", "cat 1 2\ndog 1 x\n"])
def test_a_bad_vector_names_its_line(tmp_path, text):
    (tmp_path / "v.txt").write_text(text)
    with pytest.raises(ForesayError, match=r"v\.txt:2"):
        WordVectors.read(tmp_path / "v.txt")


def test_the_challenges_measures():
    truth = np.array([[1, 0, 0], [0, 0.5, 0.5]], np.float32)
    found = dbdc_metrics(truth, np.array([[0, 0, 1], [0, 0.5, 0.5]], np.float32))
    assert found["accuracy"] == 0.5 and found["JSD (O,T,X)"] == pytest.approx(0.5)
    assert found["MSE (O,T,X)"] == pytest.approx(1 / 3) and found["MSE (O,T+X)"] == pytest.approx(0.5)
    assert (found["F1 (X)"], found["recall (T+X)"], found["precision (T+X)"]) == (0, 1, 0.5)
