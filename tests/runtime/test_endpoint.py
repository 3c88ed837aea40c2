"""The generative source against servers on loopback: a mock, and a real one if FORESAY_TEST_ENDPOINT names it."""

import asyncio
import json
import os

import pytest

from foresay.agent.generative import Request
from foresay.errors import ForesayError
from foresay.replay.reader import find_sessions
from foresay.replay.rerun import replay
from foresay.runtime import generator
from foresay.runtime.endpoint import Endpoint
from foresay.runtime.settings import Settings
from foresay.runtime.single import generating
from tests.support.endpoint import REWORDED, MockEndpoint, completion, config_for
from tests.support.lesson import DISCLOSURE, QUESTION
from tests.support.processes import foresay, posix_only
from tests.support.recordings import recorded
from tests.support.waiting import until
from tests.support.wire import message

REQUEST = Request("q", "concept.virus", "Be brief.", QUESTION)
KEY = "not-a-real-key-123"


@pytest.fixture
def mock(owned):
    return owned(MockEndpoint())


@pytest.fixture
def asking(owned, mock):
    return lambda **more: owned(
        generating(Endpoint(**{"url": mock.url, "model": "m", "timeout_s": 20} | more))
    )


@pytest.mark.parametrize(
    ("url", "allowed", "refusal"),
    [
        ("http://localhost:8080/v1", False, None),
        ("http://[::1]:8080/v1/", False, None),
        ("https://llm.invalid/v1", True, None),
        ("https://llm.invalid/v1", False, "not on this machine"),
        ("http://llm.invalid/v1", True, "not on this machine"),
        ("http://127.0.0.1.invalid/v1", False, "not on this machine"),
        ("http://127.0.0.1:hunter2@llm.invalid/v1", False, "no password"),
        ("http://127.0.0.1:99999/v1", False, "must be like"),
        ("127.0.0.1:8080", False, "must be like"),
    ],
)
def test_words_stay_on_the_machine_unless_allowed_out(url, allowed, refusal):
    endpoint = Endpoint(url=url, model="m", words_may_leave_machine=allowed)
    if refusal is None:
        endpoint.check()  # It connects to nothing.
    else:
        with pytest.raises(ForesayError, match=refusal) as raised:
            endpoint.check()
        assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('sources = ["generative"]', r"under \[endpoint\]"),
        ('sources = ["magic"]', "`sources` is 'magic'"),
        ('reranker = "best"', "prob-nb"),
        ('[endpoint]\nmodel = "m"', "`endpoint.url` is missing"),
        ('[endpoint]\nurl = "u"\nmodel = "m"\ntimeout = 1', "endpoint.timeout_s"),
    ],
)
def test_a_mistake_in_the_settings_is_named(tmp_path, text, advice):
    (tmp_path / "c.toml").write_text(text)
    with pytest.raises(ForesayError, match=advice):
        Settings.load(tmp_path / "c.toml").asked()


@pytest.mark.parametrize(
    ("status", "body"),
    [
        (500, completion(REWORDED)),
        (200, b"<html>"),
        (200, completion()),
        (200, completion(None)),
        (200, completion("\ud800")),
        (200, b"[" * 50_000),
        (200, completion("virus " * 1_000_000)),
        (200, completion(f"Your key is {KEY}.")),
    ],
    ids=["error", "html", "empty", "null", "surrogate", "deep", "huge", "key"],
)
def test_a_bad_answer_is_a_failure(mock, asking, monkeypatch, caplog, status, body):
    monkeypatch.setenv("TEST_KEY", KEY)
    mock.status, mock.body = status, body
    generated = asking(key_variable="TEST_KEY")(REQUEST)
    assert (generated.outcome, generated.texts) == ("failed", ()) and KEY not in caplog.text


def test_neither_a_proxy_nor_a_redirect_is_followed(mock, asking, owned, monkeypatch):
    other = owned(MockEndpoint())
    for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
        monkeypatch.setenv(name, other.url.removesuffix("/v1"))
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    mock.status, mock.headers = 307, {"Location": f"{other.url}/chat/completions"}
    assert asking()(REQUEST).outcome == "failed"
    assert (len(mock.requests), other.requests) == (1, [])


def test_a_slow_endpoint_times_out_and_is_left_alone_for_a_while(mock, asking, monkeypatch):
    mock.open.clear()
    generate = asking(timeout_s=0.2)
    results = [generate(REQUEST) for _ in range(4)]
    assert [each.outcome for each in results] == ["timeout", "timeout", "timeout", "resting"]
    later = generator.clock.now() + generator.REST_S
    monkeypatch.setattr(generator.clock, "now", lambda: later)
    assert [generate(REQUEST).outcome for _ in range(2)] == ["timeout", "resting"]


def test_an_endpoint_that_is_down_is_a_failure():
    with MockEndpoint() as gone:
        endpoint = Endpoint(url=gone.url, model="m", timeout_s=20)
    with generating(endpoint) as generate:
        assert generate(REQUEST).outcome == "failed"


def test_only_so_many_requests_are_out_at_once(mock):
    async def flood():
        async with generator.Generator(
            Endpoint(url=mock.url, model="m", concurrency=2, timeout_s=20)
        ) as client:
            return await asyncio.gather(*(client.generate(REQUEST) for _ in range(4)))

    assert [each.outcome for each in asyncio.run(flood())] == ["ok", "ok", "busy", "busy"]


@pytest.mark.parametrize("command", ["ask", "chat"])
def test_the_terminal_commands_use_it(mock, tmp_path, command):
    options = ("--config", config_for(tmp_path, mock.url, timeout_s=20), "--reranker", "prob-nb")
    sources = ("--source", "generative", "--source", "examples")
    done = foresay(command, *options, *sources, stdin=f"{QUESTION}\n{DISCLOSURE}\n", cwd=tmp_path)
    assert done.returncode == 0 and REWORDED in done.stdout, done.stderr
    assert len(mock.requests) == 1


@posix_only
def test_serve_speaks_it_falls_back_and_survives_ctrl_c(mock, serve, connect, tmp_path, monkeypatch):
    monkeypatch.setenv("TEST_KEY", KEY)
    config = config_for(tmp_path, mock.url, timeout_s=3, key_variable="TEST_KEY")
    first = serve("--port", "0", "--config", config, "--reranker", "prob-nb-pb").wait_ready()
    seat = connect(first.port)
    seat.send("hello", student="pupil-017")
    assert seat.send("text", text=QUESTION)["text"] == REWORDED
    mock.open.clear()
    assert seat.send("text", text="what is a vaccine")["topic"] == "concept.vaccine"
    seat.publish(message("text", text="what is a parasite"))
    until(lambda: len(mock.requests) == 3, "the third request")
    first.interrupt()

    [session] = recorded(first.out)
    settled = session.of_type("generated")
    assert [each.event.outcome for each in settled] == ["ok", "timeout", "interrupted"]
    assert settled[-1].decision.utterance.topic == "concept.parasite"
    assert session.header.policy.reranker == "prob-nb-pb"
    path, headers, _ = mock.requests[0]
    assert (path, headers["Authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert "pupil-017" not in json.dumps(mock.requests)
    assert KEY not in first.output and KEY.encode() not in find_sessions(first.out)[0].read_bytes()
    report = replay(find_sessions(first.out))
    assert report.turns >= 3 and not report.changes and len(mock.requests) == 3


@pytest.mark.skipif(
    not os.environ.get("FORESAY_TEST_ENDPOINT"), reason="FORESAY_TEST_ENDPOINT names no real endpoint's URL"
)
def test_a_real_model(tmp_path):
    model = os.environ.get("FORESAY_TEST_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")
    config = config_for(tmp_path, os.environ["FORESAY_TEST_ENDPOINT"], model, timeout_s=60)
    done = foresay("chat", "--config", config, "--out", tmp_path / "out", stdin=f"{QUESTION}\n")
    [settled] = recorded(tmp_path / "out")[0].of_type("generated")
    assert settled.event.outcome == "ok" and settled.event.texts[0].strip(), done.stderr
    decision = settled.decision
    assert len(decision.rejected) + sum(each.source == "generative" for each in decision.candidates) == 1
    assert decision.utterance.topic == "concept.virus" and decision.utterance.text in done.stdout
    assert not replay(find_sessions(tmp_path / "out")).changes
