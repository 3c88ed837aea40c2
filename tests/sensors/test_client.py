"""Foresay's own client, against a real runtime."""

import sqlite3
import uuid

import pytest

from foresay.events import Bye, Error, Hello, Scene, Text, Typing, Utterance
from foresay.replay.writer import SessionWriter
from foresay.runtime import launch
from foresay.runtime.settings import Settings
from foresay.sensors.client import SeatClient
from foresay.sensors.protocol import Address, SeatName
from tests.support.lesson import LAB, QUESTION
from tests.support.processes import free_port
from tests.support.recordings import recorded
from tests.support.waiting import PATIENCE_S, until
from tests.support.wire import matching


@pytest.fixture
def name():
    return SeatName("client", uuid.uuid4().hex[:8])


@pytest.fixture
def client(server, name, owned):
    return owned(SeatClient(Address(port=server.port), name))


@pytest.fixture
def runtime(brain, recipe, tmp_path, monkeypatch):
    """Starts a runtime in this process, on a port."""
    monkeypatch.setattr(launch, "_prepare", lambda _: (recipe, brain))
    return lambda port: launch.running(Settings(out=tmp_path, port=port))


def replies_up_to(client, message_id):
    """Errors and answers, until one for this message."""
    got = []

    def arrived():
        got.extend(each for each in client.receive(0.1) if getattr(each, "reply_to", None))
        return any(each.reply_to == message_id for each in got)

    until(arrived, f"a reply to {message_id}")
    return got


def test_it_holds_a_conversation_and_times_its_messages(server, client, name):
    client.send(Hello(student=name.seat))
    [answer] = replies_up_to(client, client.send(Text(text=QUESTION)))
    assert client.online and "virus" in answer.topic

    def placed_by_its_own_clock():
        replies_up_to(client, client.send(Text(text=QUESTION)))
        line = recorded(server.out, str(name))[0].of_type("text")[-1]
        return line.event.seq and 0 < line.arrived - line.at < PATIENCE_S

    until(placed_by_its_own_clock, every_s=0.2)


def test_what_it_sends_during_outages_arrives_once_and_in_order(runtime, name, owned, tmp_path):
    port = free_port()
    with runtime(port):
        client = owned(SeatClient(Address(port=port), name))
        sent = [client.send(Hello(student="s1")), client.send(Text(text=QUESTION))]
        replies_up_to(client, sent[-1])
    until(lambda: not client.online)
    sent += [*(client.send(Typing()) for _ in range(120)), client.send(Text(text=QUESTION))]
    with runtime(port):
        assert [type(each) for each in replies_up_to(client, sent[-1])] == [Utterance]
    assert recorded(tmp_path)[0].ids == sent


def test_it_opens_an_ended_session_again_with_its_scene(server, client, name, connect):
    client.send(Hello(student=name.seat))
    client.send(Scene(objects=LAB))
    replies_up_to(client, client.send(Text(text=QUESTION)))
    connect(server.port, str(name)).send("bye")
    assert [type(each) for each in replies_up_to(client, client.send(Text(text=QUESTION)))] == [Utterance]
    session = recorded(server.out, str(name))[1]
    assert [each.event.type for each in session.entries if each.event.type != "tick"] == [
        "hello",
        "scene",
        "text",
    ]


def test_it_is_never_sent_the_last_students_conversation(server, name, connect, owned):
    last = connect(server.port, str(name))
    last.send("hello", student="left without a bye")
    answer = last.send("text", text=QUESTION)
    until(
        lambda: last.send("ping", heard=None) and len(matching(last.replies, id=answer["id"])) > 1,
        every_s=0.2,
    )
    last.send("ping")  # Every copy has now been delivered.
    client = owned(SeatClient(Address(port=server.port), name))
    assert client.wait_online(PATIENCE_S)
    client.send(Hello(student=name.seat))
    assert len(replies_up_to(client, client.send(Text(text=QUESTION)))) == 1


@pytest.mark.parametrize("length", [2001, 3_000_000])
def test_a_refused_message_is_reported_and_holds_nothing_up(client, name, length):
    client.send(Hello(student=name.seat))
    client.send(Text(text="a" * length))
    assert [type(each) for each in replies_up_to(client, client.send(Text(text=QUESTION)))] == [
        Error,
        Utterance,
    ]


def test_a_hello_that_cannot_be_recorded_is_reported_once_and_kept(runtime, name, owned, monkeypatch):
    attempts, create = [], SessionWriter.create

    def full_at_first(*arguments):
        attempts.append(arguments)
        if len(attempts) < 3:
            raise sqlite3.OperationalError("database or disk is full")
        return create(*arguments)

    monkeypatch.setattr(SessionWriter, "create", full_at_first)
    client = owned(SeatClient(owned(runtime(0))[0], name))
    client.send(Hello(student="s1"))
    assert [type(each) for each in replies_up_to(client, client.send(Text(text=QUESTION)))] == [
        Error,
        Utterance,
    ]


def test_a_bye_sent_on_the_way_out_arrives(server, name):
    with SeatClient(Address(port=server.port), name) as client:
        client.send(Hello(student=name.seat))
        replies_up_to(client, client.send(Text(text=QUESTION)))
        client.send(Bye())
    assert until(lambda: recorded(server.out, str(name))[0].ended) == "bye"
