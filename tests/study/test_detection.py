"""Cross-validation that can be believed, and its tables."""

import dataclasses
import json

import numpy as np
import pytest
from joblib import parallel_config

from foresay.errors import ForesayError
from foresay.models.chat import chat_context
from foresay.models.detector import NB, B
from foresay.models.encoder import Encoder
from foresay.models.features import Evidence, Referent, Spoken
from foresay.models.inputs import Inputs, InputSpec
from foresay.models.word_vectors import WordVectors
from foresay.study import training
from foresay.study.corpus.conversation import Conversation, Moment
from foresay.study.corpus.loading import Corpus
from foresay.study.detection import evaluate
from foresay.study.detection.intervals import Bootstrap
from foresay.study.detection.post import Post, Remembered, choose_post, keys_of
from foresay.study.detection.splits import make_splits, up_sampled
from foresay.study.detection.systems import within_systems
from foresay.study.detection.validation import Material, Trial, Variant, run_fold
from foresay.study.metrics import Ratio
from foresay.study.report.page import write_page

HARD = np.eye(3, dtype=np.float32)
QUICK = {"detectors": ["crf"], "words": ["none"], "folds": 3}


@pytest.fixture(scope="module")
def encoder():
    return Encoder()


@pytest.fixture(autouse=True)
def in_this_process():
    with parallel_config("sequential"):
        yield


def conversation(number, *, labels=HARD, gaze=True, line="what is it", **fields):
    """A breakdown is an answer about something that the student was not looking at."""
    rng, moments = np.random.default_rng(number), []
    for turn in range(10):
        wrong = rng.random() < 0.3
        evidence = Evidence(
            "answer", referent=Referent(share=gaze * (not wrong)), text=f"reply {rng.integers(5)}"
        )
        context = chat_context([Spoken(True, line)])
        moments.append(Moment(f"u{turn}", context, [evidence], labels[[B if wrong else NB]], 0))
    made = Conversation(f"c{number}", f"digest {number}", f"s{number}", "island", False, moments)
    return dataclasses.replace(made, **fields)


def corpus(conversations):
    return Corpus(list(conversations), ["made up"], True)


def material(conversations, encoder):
    inputs = Inputs(InputSpec(), encoder)
    return Material(
        [each.dialogue(inputs) for each in conversations], inputs.layout, [*map(keys_of, conversations)]
    )


@pytest.mark.parametrize("seed", range(5))
def test_folds_never_split_a_student_or_a_dialogue(seed):
    talks = [conversation(at, student=f"s{at % 24}", system="ab"[at // 24]) for at in range(48)]
    talks += [conversation(at, student=f"copier {at}", system="a") for at in range(4)]
    splits = make_splits(talks, 10, seed)
    assert len(splits) == 10
    for way in (splits, within_systems(talks, splits, seed)):
        assert sorted(np.concatenate([each.test for each in way])) == list(range(len(talks)))
        for split in way:
            names = [
                {name for at in part for name in (talks[at].student, talks[at].digest)} for part in split
            ]
            assert all(names) and len(set.union(*names)) == sum(map(len, names))


def test_up_sampling_evens_the_classes_and_moves_no_turn(encoder):
    dialogues = material([*map(conversation, range(6))], encoder).dialogues
    dialogues[0].labels[3] = 0
    before = np.concatenate([each.labels for each in dialogues])
    sampled = up_sampled(dialogues, 0)
    after = np.concatenate([each.labels for each in sampled])
    assert after[:, B].sum() == after[:, NB].sum() == before[:, NB].sum()
    assert np.array_equal(after > 0, before > 0)
    assert np.array_equal(before, np.concatenate([each.labels for each in dialogues]))
    assert all(one.features is other.features for one, other in zip(sampled, dialogues, strict=True))


def test_only_the_fitting_part_is_up_sampled_and_settings_are_chosen_without_the_test_fold(
    encoder, monkeypatch
):
    talks, jobs, choose = [*map(conversation, range(15))], [], training.choose_setting
    monkeypatch.setattr(training, "choose_setting", lambda kind, job: jobs.append(job) or choose(kind, job))
    arrays, splits = material(talks, encoder), make_splits(talks, 3, 0)
    run_fold(arrays, Trial(Variant("crf", "none"), splits), 0, 0)
    ((train, held_out, *_),) = jobs
    for given, positions in ((train, splits[0].fitting), (held_out, splits[0].choosing)):
        assert np.array_equal(
            [each.features for each in given], [arrays.dialogues[at].features for at in positions]
        )
    totals = sum(each.labels.sum(axis=0) for each in train)
    assert totals[NB] == totals[B]
    assert all(each.labels.max() == 1 for each in [*held_out, *arrays.dialogues])


@pytest.mark.parametrize("kind", ["crf", "svm"])
def test_nothing_in_the_test_fold_changes_what_is_learnt(encoder, kind):
    talks = [conversation(at, gaze=at % 2) for at in range(15)]
    splits = make_splits(talks, 3, 0)
    arrays, trial, (probe, *others) = (
        material(talks, encoder),
        Trial(Variant(kind, "none"), splits),
        splits[0].test,
    )
    first = run_fold(arrays, trial, 0, 0)
    for at in (probe, *others):
        arrays.dialogues[at].labels[:] = arrays.dialogues[at].labels[:, ::-1].copy()
    for at in others:
        arrays.dialogues[at].features[:] += 7
    second = run_fold(arrays, trial, 0, 0)
    assert (first.setting, first.post) == (second.setting, second.post)
    assert np.array_equal(first.plain[0], second.plain[0])
    assert np.array_equal(first.processed[0], second.processed[0])


def test_post_processing_remembers_labels_and_moves_the_threshold():
    loud, quiet = (keys_of(conversation(0, line=line))[0] for line in ("What is it?!", "what  is it"))
    votes = Remembered([([loud] * 3, HARD[[B] * 3])]).votes([quiet, ("new", "line")])
    scores = np.float32([[0.8, 0, 0.2]] * 2)
    np.testing.assert_allclose(Post().apply(scores, votes), scores)
    np.testing.assert_allclose(Post(trust=1).apply(scores, votes)[:, B], [0.8, 0.2])
    np.testing.assert_allclose(Post(threshold=0.2).apply(scores, votes)[:, B], 0.5)
    assert choose_post(scores, votes, scores) == Post()
    assert choose_post(scores, votes, HARD[[B, NB]]).trust < 1


def test_intervals_resample_students_and_differences_are_paired():
    right = Ratio(np.repeat([0, 1], 500), np.ones(1000))
    by_turn, by_student = (Bootstrap(np.arange(1000) // size, 0) for size in (1, 100))
    assert by_turn.estimate(right) == pytest.approx((0.5, 0.469, 0.531), abs=0.004)
    assert by_student.estimate(right) == pytest.approx((0.5, 0.2, 0.8))
    assert by_student.difference(right, right) == (0, 0, 0)
    assert Bootstrap(np.zeros(1000, int), 0).estimate(right) == 0.5


def test_the_table_finds_what_gaze_adds_and_keeps_gated_talk_apart(encoder, tmp_path):
    talks = corpus(conversation(at, gated=at < 4, line="<script>secret</script>") for at in range(16))
    report = evaluate(talks, encoder, ablations=True, **QUICK)
    found = report.to_json()
    assert "120 labelled" in found["Results"]["notes"][0]
    assert "40 labelled" in found["Results with the gate acting"]["notes"][1]
    crf, majority = found["Results"]["Table 1: accuracy"]
    assert list(crf) == ["Detector", "Gaze+P", "Gaze", "NoGaze+P", "NoGaze"]
    assert crf["Gaze"]["value"] == 1 > majority["Gaze"]["high"]
    assert all(row["accuracy"]["low"] > 0.1 for row in found["Results"]["What gaze adds"])
    changes = {row["Channel off"]: row["accuracy"]["value"] for row in found["Results"]["Ablations"]}
    assert changes["gaze"] < -0.1 and "DBDC metrics" not in found["Results"]
    assert "secret" not in json.dumps(found, allow_nan=False)
    write_page(tmp_path / "report.html", report)
    assert (tmp_path / "report.html").read_text("utf-8").count("<img") == 6


def test_a_corpus_with_distributions_and_no_gaze(encoder):
    talks = corpus(conversation(at, gaze=False, labels=HARD * 0.7 + 0.1) for at in range(9))
    vectors = WordVectors(["reply"], np.ones((1, 4), np.float32))
    found = evaluate(talks, encoder, detectors=["crf"], word_vectors=vectors, folds=2).to_json()["Results"]
    rows = found["Table 1: accuracy"]
    assert [row["Detector"] for row in rows] == ["CRF (BoW)", "CRF (GloVe)", "CRF (encoder)", "Majority"]
    assert list(rows[0]) == ["Detector", "NoGaze+P", "NoGaze"] and "no gaze" in found["notes"][1]
    assert found["DBDC metrics"][-1]["Detector"] == "Mean distribution"


def test_training_by_system_wins_where_systems_disagree(encoder):
    talks = corpus(
        conversation(at, system="ab"[at % 2], labels=HARD[::-1] if at % 2 else HARD) for at in range(24)
    )
    rows = evaluate(talks, encoder, by_system=True, **QUICK).to_json()["Results"]["CRF (no words)"]
    assert (rows[2]["System"], rows[2]["Training"]) == ("All", "difference") and rows[2]["accuracy"][
        "low"
    ] > 0.1


@pytest.mark.parametrize(
    ("students", "options", "message"),
    [
        (1, {}, "Too few students"),
        (2, {}, "Too few students"),
        (6, {"folds": 1}, "at least 2"),
        (6, {"by_system": True}, "only one system"),
        (6, {"detectors": ["bert"]}, "no detector 'bert'"),
        (6, {"words": ["glove"]}, "vectors"),
        (6, {"without": ["eyes"]}, "no channel 'eyes'"),
    ],
)
def test_mistakes(encoder, students, options, message):
    with pytest.raises(ForesayError, match=message):
        evaluate(corpus(map(conversation, range(students))), encoder, **QUICK | options)
