"""The server in this process, where its limits can be made small."""

import pytest

from foresay.runtime import launch, server
from foresay.runtime.settings import Settings
from tests.support.wire import matching, message


@pytest.fixture
def port(brain, recipe, tmp_path, monkeypatch, owned):
    monkeypatch.setattr(launch, "_prepare", lambda _: (recipe, brain))
    address, _ = owned(launch.running(Settings(out=tmp_path, port=0)))
    return address.port


def test_a_seat_past_the_limit_is_refused_until_an_idle_one_is_forgotten(port, connect, monkeypatch):
    monkeypatch.setattr(server, "MAX_SEATS", 2)
    busy, idle, late = (connect(port) for _ in range(3))
    busy.send("hello", student="s1")
    idle.send("ping")
    hello = message("hello", student="s3")
    late.publish(hello)
    assert "limit of 2 seats" in late.expect(reply_to=hello["id"], code="rate")["message"]
    monkeypatch.setattr(server, "FORGET_S", 0.2)
    late.deliver(hello)
    busy.send("typing")
    assert not matching(busy.replies, type="error")
