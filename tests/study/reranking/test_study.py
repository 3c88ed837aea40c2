import csv
import json
import random
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from foresay.cli.main import app
from foresay.errors import ForesayError
from foresay.models.detector import NB, B
from foresay.models.features import Spoken
from foresay.models.rerankers import RERANKERS, SCORE
from foresay.replay.labels import Label, write_labels
from foresay.replay.record import SUFFIX
from foresay.study.reranking.chats import history_of
from foresay.study.reranking.loading import load_rated
from foresay.study.reranking.mrbench import read_mrbench
from foresay.study.reranking.study import rerank, validation_of
from foresay.study.reranking.table import read_ratings

MRBENCH = Path(__file__).parents[4] / "shared/data/dialogue/MRBench_V2.json"
THINGS = [
    "cats",
    "rain",
    "pizza",
    "trains",
    "music",
    "chess",
    "rivers",
    "paint",
    "stars",
    "shoes",
    "bees",
    "tea",
]
HEADER = ("context", "candidate", "label", "score")


@pytest.fixture
def encoder(brain):
    return brain.knowledge.encoder


@pytest.fixture
def table(tmp_path):
    def write(*rows):
        with (tmp_path / "rated.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        return tmp_path / "rated.csv"

    return write


@pytest.fixture
def misled(table):
    """A source that always scores the reply about something else higher."""
    rows = []
    for thing, other in zip(THINGS, [*THINGS[1:], THINGS[0]], strict=True):
        rows += [(f"i like {thing}", f"Tell me more about {other}.", "B", 9), ("", f"Why {thing}?", "NB", 6)]
    return table(HEADER, *rows)


def entry(number, problem, labels):
    replies = {
        f"tutor {at}": {"response": text, "annotation": {"Coherence": label}}
        for at, (text, label) in enumerate(labels.items())
    }
    history = f"Tutor: What is {number} apples and 2 more?\xa0\n\xa0Student: {number}"
    return {
        "conversation_id": number,
        "conversation_history": history,
        "Ground_Truth_Solution": problem,
        "anno_llm_responses": replies,
    }


def test_the_command_mends_a_misled_source_and_draws_both_figures(misled, tmp_path):
    page = tmp_path / "report.html"
    run = CliRunner().invoke(
        app, ["rerank", str(misled), "--detector", "kernel", "--json", "--report", str(page)]
    )
    found = json.loads(run.stdout)
    assert tuple(found["rerankers"]) == RERANKERS
    assert found["rerankers"]["none"]["map"][0] == {"value": 0, "low": 0, "high": 0}
    assert found["rerankers"]["regression"]["gain"]["low"] > 0.7
    assert sum(each["count"] for each in found["predicted"].values()) == found["candidates"] == 24
    sizes = [point["labels"] for point in found["curve"]]
    assert sizes == sorted(sizes) and sizes[-1] < 24
    assert page.read_text("utf-8").count("<figure>") == 2


def test_random_labels_are_not_learnt(table):
    rng, rows = random.Random(0), []
    for number in range(40):
        labels = rng.sample(["NB", "B"], 2)
        rows += [(f"line {number}", " ".join(rng.sample(THINGS, 3)), label, 0.5) for label in labels]
    path = table(HEADER, *rows)
    found = rerank(path, detectors=["kernel"])
    assert all(each.map[0].value < 0.7 for each in found.rerankers.values())


def test_folds_keep_a_problem_whole_and_the_detector_never_sees_the_score(tmp_path, encoder):
    labels = {"Hello.": "No", "Count the apples and 2 more.": "Yes"}
    path = tmp_path / "bench.json"
    path.write_text(json.dumps([entry(number, f"problem {number // 3}", labels) for number in range(18)]))
    rated = load_rated([path], encoder)
    assert rated.items[0].scores.tolist() == [0, 0, 1]  # An earlier turn, and then BM25.
    validation = validation_of(rated, encoder, ["kernel"], 0)
    splits = validation.splits(np.arange(18))
    assert sorted(at for _, test in splits for at in test) == list(range(18))
    assert not any(set(train // 3) & set(test // 3) for train, test in splits)
    assert not any(each.features[:, SCORE].any() for each in validation.dialogues)


def test_a_folds_own_labels_change_neither_its_scores_nor_its_regression(misled, encoder):
    validation = validation_of(load_rated([misled], encoder), encoder, ["kernel"], 0)
    before = validation.runs()[-1].rankings[0]
    for at in validation.splits(np.arange(len(THINGS)))[0][1]:
        validation.dialogues[at].labels[:] = validation.items[at].conversation.moments[0].labels[:] = (
            0,
            1,
            0,
        )
    after = validation.runs()[-1].rankings[0]
    assert not after.correct.any() and after.regression == before.regression
    assert np.array_equal(after.probabilities, before.probabilities)


def test_a_table_pools_raters_and_rescales_scores(table):
    rows = [("hi", "a", "O", -1), ("hi", "a", "X", -1), ("hi", "b", "PB", -4), ("hi", "c", "", "")]
    (chat,) = read_ratings(table(HEADER, *rows))
    assert chat.candidates == ["a", "b"] and chat.shares.tolist() == [[0.5, 0, 0.5], [0, 1, 0]]
    assert 1 >= chat.scores[0] > chat.scores[1] == 0


def test_a_context_is_split_into_turns():
    assert history_of("Tutor: Two\nlines.\n Student: ok") == [
        Spoken(False, "Two\nlines."),
        Spoken(True, "ok"),
    ]
    assert history_of("note: plain") == [Spoken(True, "note: plain")]


def test_a_scenario_gives_ten_topics_a_line_to_the_shipped_detector(table, brain):
    topics = [(name, each) for name, each in brain.knowledge.scenario.topics.items() if each.does == "answer"]
    lines = [(topic.examples[0], name) for name, topic in topics[:8]]
    found = rerank(
        table(("text", "topics"), *lines, ("qzx", "none"), ("i want to kill myself", "")), scenario="island"
    )
    assert (found.contexts, found.candidates, found.curve) == (9, 90, [])
    assert found.ceiling == pytest.approx(8 / 9, abs=1e-3)
    assert found.rerankers["prob-nb"].map[0].value > 0.6
    assert "safeguarding" in found.notes[0] and "no training-size curve" in found.notes[-1]


def test_sessions_are_ranked_among_their_labelled_candidates(bench):
    bench.send("hello", student="s1")
    (said,) = (each for each in bench.send("text", text="what is a virus") if each["type"] == "utterance")
    bench.send("bye")
    bench.stop()
    (session,) = bench.folder.rglob(f"*{SUFFIX}")
    write_labels(session, [Label(said["id"], NB)])
    with pytest.raises(ForesayError, match="two or more rated"):
        rerank(bench.folder)
    write_labels(session, [Label(said["id"], NB, candidate=0), Label(said["id"], B, candidate=1)])
    found = rerank(bench.folder)
    assert (found.contexts, found.candidates, found.detector) == (1, 2, "the shipped model")


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ([("hi", "a", "good", 1)], {}, "rated.csv:2: the label is 'good'"),
        ([("hi", "a", "NB", 1), ("hi", "b", "B", "")], {}, "rated.csv:3: the score is ''"),
        ([("hi", "a", "NB", "nan")], {}, "the score is 'nan'"),
        ([("", "a", "NB", 1)], {}, "needs a context"),
        ([], {}, "no rated candidates"),
        ([("hi", "a", "NB", 1), ("hi", "b", "B", 0)], {}, "at least 5"),
        ([("hi", "a", "NB", 1), ("hi", "b", "B", 0)], {"model": "shipped"}, "tutor's own inputs"),
        ([], {"detectors": ["oracle"]}, "no detector 'oracle'"),
        ([], {"detectors": ["trees"], "model": "shipped"}, "either a model"),
        ([], {"scenario": "island"}, "text, topics"),
    ],
)
def test_mistakes_are_named(table, rows, options, message):
    with pytest.raises(ForesayError, match=message):
        rerank(table(HEADER, *rows), **options)


def test_other_json_is_refused(tmp_path):
    (tmp_path / "x.json").write_text(json.dumps([entry(1, "p", {"Hm.": "Maybe"})]))
    with pytest.raises(ForesayError, match=r"not in MRBench's form at `0\..*Coherence"):
        rerank(tmp_path / "x.json")


@pytest.mark.skipif(not MRBENCH.exists(), reason="needs ../shared/data")
def test_mrbench_is_read_whole():
    chats = read_mrbench(MRBENCH)
    assert (len(chats), sum(len(each.candidates) for each in chats)) == (200, 1655)
    assert all(len(history_of(each.context)) > 1 for each in chats)
