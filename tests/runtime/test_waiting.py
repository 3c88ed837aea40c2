"""A seat whose line waits for a language model. Every text gets one utterance, in order."""

import dataclasses
import sqlite3

import pytest

from foresay.agent.brain import Policy, Recipe, TutorSettings
from foresay.events import Generated
from foresay.models.rerankers import RERANKERS
from foresay.replay.reader import find_sessions
from foresay.replay.rerun import replay
from foresay.replay.writer import SessionWriter
from foresay.runtime.seat import Seat
from tests.support.bench import Bench
from tests.support.endpoint import REWORDED
from tests.support.lesson import DISCLOSURE, QUESTION
from tests.support.wire import matching


def order(replies):
    return [(each["type"], each.get("reply_to")) for each in replies]


def replays(bench):
    report = replay(find_sessions(bench.folder))
    return report.turns and not (report.changes or report.unreadable or report.largest_drift)


@pytest.fixture
def waiting(brain, recipe, owned, tmp_path):
    recipe = dataclasses.replace(recipe, policy=Policy(sources=["generative"]))
    bench = owned(Bench(dataclasses.replace(brain, generative=True), recipe, tmp_path))
    bench.requests = []
    bench.send("hello", student="s017")
    assert order(bench.send("text", id="q", text=QUESTION)) == [("ack", "q")]
    return bench


def kill(bench, monkeypatch, **options):
    with monkeypatch.context() as patch:
        patch.setattr(Seat, "_settle", lambda *_: None)
        bench.stop()
    bench._seats.clear()
    bench.restart(**options)


def test_the_line_is_recorded_at_once_and_answered_when_the_text_comes(waiting):
    [line] = waiting.sessions()[0].of_type("text")
    assert line.decision is None
    assert order(waiting.send("text", id="q", text=QUESTION)) == [("ack", "q")]
    assert order(waiting.send("event", id="e", name="entered", data={"place": "lab"})) == [("ack", "e")]
    assert waiting.wait(1) == [] and len(waiting.requests) == 1
    [answer] = waiting.generate(REWORDED)
    assert (answer["reply_to"], answer["text"]) == ("q", REWORDED)
    assert waiting.generate(REWORDED) == []
    assert waiting.send("text", id="q", text=QUESTION)[1:] == [answer]
    waiting.restart()
    assert waiting.send("text", id="q", text=QUESTION)[1:] == [answer]
    assert replays(waiting)


def test_another_line_has_the_first_answered_first(waiting):
    replies = waiting.send("text", id="r", text="what is a vaccine")
    assert order(replies) == [("utterance", "q"), ("ack", "r")]
    waiting.seat().receive_generated(Generated(reply_to="q", outcome="ok", texts=(REWORDED,)), waiting.now)
    assert order(waiting.generate("Ripe bananas are yellow.")) == [("utterance", "r")]
    assert waiting.sessions()[0].of_type("generated")[-1].decision.rejected[0].reason == "ungrounded"
    assert replays(waiting)


def test_a_disclosure_does_not_wait_and_is_not_sent(waiting):
    replies = waiting.send("text", id="d", text=DISCLOSURE)
    assert order(replies) == [("utterance", "q"), ("ack", "d"), ("utterance", "d"), ("alert", None)]
    assert len(waiting.requests) == 1


def test_a_line_with_the_pseudonym_is_not_sent(waiting):
    replies = waiting.send("text", id="p", text="S017 what is a vaccine")
    assert matching(replies, type="utterance", reply_to="p") and len(waiting.requests) == 1


@pytest.mark.parametrize("fields", [{"kind": "bye"}, {"kind": "hello", "student": "s2"}])
def test_the_end_of_the_session_answers_the_line(waiting, fields):
    assert order(waiting.send(id="end", **fields)) == [("utterance", "q"), ("ack", "end")]
    assert waiting.generate(REWORDED) == []


@pytest.mark.parametrize("killed", [False, True])
def test_a_restart_answers_the_line_once(waiting, monkeypatch, killed):
    kill(waiting, monkeypatch) if killed else waiting.restart()
    said = matching(waiting.send("text", id="q", text=QUESTION), type="utterance")
    assert {(each["id"], each["reply_to"]) for each in said} == {(said[0]["id"], "q")}
    [settled] = waiting.sessions()[0].of_type("generated")
    assert settled.event.outcome == "interrupted" and len(waiting.requests) == 1
    assert replays(waiting)


def test_a_line_that_died_with_its_session_is_answered_in_the_next(waiting, monkeypatch):
    waiting._recipe = dataclasses.replace(
        waiting._recipe, policy=Policy(max_risk=0.5, sources=["generative"])
    )
    kill(waiting, monkeypatch)
    assert order(waiting.send("text", id="q", text=QUESTION)) == [("ack", "q")]
    assert order(waiting.generate(REWORDED)) == [("utterance", "q")]


def test_an_answer_that_cannot_be_recorded_waits_until_it_can(waiting, monkeypatch):
    def disk_full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(SessionWriter, "append", disk_full)
        assert waiting.generate(REWORDED) == waiting.wait(1) == []
    assert [each["text"] for each in waiting.wait(1)] == [REWORDED]


@pytest.mark.parametrize("reranker", RERANKERS)
def test_each_reranker_runs_live_with_the_retrieval_sources_and_replays(tmp_path, reranker):
    recipe = Recipe.of(TutorSettings(reranker=reranker, sources=["neural", "examples"]))
    brain = recipe.load()
    with Bench(brain, recipe, tmp_path) as bench:
        bench.send("hello", student="s1")
        for line in (QUESTION, "why", "who won the world cup", "hint please"):
            assert matching(bench.send("text", text=line), type="utterance")
    [session] = bench.sessions()
    assert session.header.policy == Policy(reranker=brain.reranker.name, sources=("examples", "neural"))
    assert brain.reranker.name == reranker
    assert "neural" in {each.source for each in session.of_type("text")[0].decision.candidates}
    assert replays(bench)
