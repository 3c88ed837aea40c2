"""A running `foresay serve`, through a real broker."""

import json
import stat
import sys

import pytest

from tests.support.lesson import DISCLOSURE, LAB, ON_MICROSCOPE, ON_SCANNER, QUESTION, Eyes
from tests.support.processes import ROOT, posix_only, run
from tests.support.recordings import recorded
from tests.support.waiting import until
from tests.support.wire import matching, message


@pytest.fixture
def seat(server, connect):
    wire = connect(server.port)
    wire.send("hello", id="hello", student=wire.seat, seq=0)
    return wire


def check_the_example(serving):
    done = run(sys.executable, ROOT / "examples" / "minimal_client.py", f"127.0.0.1:{serving.port}")
    assert done.returncode == 0, done.stderr
    [session] = recorded(serving.out, "example/seat-1")
    virus, *looks = (line.decision for line in session.of_type("text"))
    assert "virus" in virus.utterance.topic
    assert [(each.utterance.kind, each.looked_at) for each in looks] == [
        ("answer", "microscope"),
        ("answer", "scanner"),
    ]
    assert looks[0].utterance.text != looks[1].utterance.text
    assert all(done.stdout.count(each.utterance.text) == 1 for each in (virus, *looks))


def test_the_example_with_the_embedded_broker(server):
    check_the_example(server)


def test_the_example_with_mosquitto(mosquitto, serve):
    check_the_example(serve("--broker", mosquitto.start().address).wait_ready())


@pytest.mark.parametrize(
    ("payload", "reply_to", "reason"),
    [
        (b"", None, "not JSON"),
        (b"\xff\xfe{", None, "not JSON"),
        (b"[" * 50_000, None, "not JSON"),
        (message("dance", id="bad"), "bad", "`type` must be"),
        (message("text", id="bad", text="a " * 1001), "bad", "2,000"),
        (message("typing", id="bad", padding="x" * 70_000), "bad", "65,536"),
        (message("typing", id="bad", padding="x" * 1_500_000), "bad", "65,536"),
        (message("scene", id="bad", objects=LAB * 251), "bad", "500"),
        (
            message("event", id="bad", name="e", data=json.loads('{"a":' * 17 + "1" + "}" * 17)),
            "bad",
            "16 deep",
        ),
    ],
    ids=["empty", "binary", "bottomless", "unknown", "long", "big", "huge", "crowded", "deep"],
)
def test_a_bad_message_gets_an_error_and_the_seat_goes_on(server, seat, payload, reply_to, reason):
    seat.publish(payload)
    assert reason in seat.expect(type="error", reply_to=reply_to, code="invalid")["message"]
    seat.send("text", id="q", text=QUESTION)
    assert recorded(server.out, seat.seat)[0].ids == ["hello", "q"]
    assert "Traceback" not in server.output


def test_extreme_but_allowed_values_are_taken(server, seat):
    seat.send("scene", objects=[{"id": "x" * 200, "rect": [-1e308, 1e308, 1e308, 1e308], "depth": -1e308}])
    seat.send("event", name="entered", data={"place": [None], "day": 10**400})
    for text in ("", "\x00\x1b[2J", "ウイルスって何？ é 🦠", "a" * 2000):
        seat.send("text", text=text)
        assert recorded(server.out, seat.seat)[0].of_type("text")[-1].event.text == text
    assert not matching(seat.replies, type="error")


def test_a_flood_is_limited_and_other_seats_go_on(server, seat, connect):
    flooder = connect(server.port)
    flooder.send("hello", student="flooder")
    sent = [flooder.publish(message("typing", id=str(number))) for number in range(2000)]
    assert seat.send("text", text=QUESTION)["kind"] == "answer"
    until(sent[-1].is_published)
    flooder.send("text", text=QUESTION)
    refused = {each["reply_to"] for each in matching(flooder.replies, code="rate")}
    accepted = {each["reply_to"] for each in matching(flooder.replies, type="ack")}
    assert refused - accepted and len(accepted) >= 100
    assert accepted == set(recorded(server.out, flooder.seat)[0].ids)
    assert not matching(seat.replies, type="error")


def test_shuffled_and_repeated_messages_are_handled_once_in_order(server, seat):
    for seq in (3, 2, 3, 1, 2):
        seat.publish(message("text", id=str(seq), text=QUESTION, seq=seq))
    seat.send("typing", id="4", seq=4)
    assert recorded(server.out, seat.seat)[0].ids == ["hello", "1", "2", "3", "4"]
    assert len({each["id"] for each in matching(seat.replies, type="utterance", reply_to="3")}) == 1


def test_the_alert_and_presenter_topics(server, seat):
    answer = seat.send("text", text=QUESTION)
    insight = seat.expect(leaf="presenter", utterance=answer["id"])
    assert [each["text"] for each in insight["candidates"] if each["spoken"]] == [answer["text"]]
    assert seat.send("text", text=DISCLOSURE)["kind"] == "safety"
    assert seat.expect(leaf="alert")["seat"] == seat.seat
    server.wait_for(f"SAFEGUARDING ALERT at seat {seat.seat}")
    assert DISCLOSURE not in server.output


def test_a_late_scene_meets_gaze_as_it_was_then(server, seat, owned, gaze_id):
    eyes = owned(Eyes(gaze_id, ON_SCANNER))
    seat.send("hello", student=seat.seat, gaze={"source_id": gaze_id})
    then = seat.send("ping", offset_s=0)["t"]
    until(
        lambda: seat.send("ping", offset_s=0) and recorded(server.out, seat.seat)[0].dwell_s(None) > 1,
        every_s=0.1,
    )
    eyes.point = (0.5, 0.9)
    seat.send("scene", objects=LAB, t=then)
    assert recorded(server.out, seat.seat)[0].dwell_s("scanner") > 1


def test_a_lost_tracker_is_reported_and_text_goes_on(server, seat, owned, gaze_id):
    def tracked():
        return [each.event.tracked for each in recorded(server.out, seat.seat)[0].of_type("gaze")][-1:]

    seat.send("hello", student=seat.seat, gaze={"source_id": gaze_id})
    with Eyes(gaze_id, ON_MICROSCOPE):
        until(lambda: tracked() == [True])
    until(lambda: tracked() == [False])
    assert seat.send("text", text=QUESTION)["kind"] == "answer"
    owned(Eyes(gaze_id, ON_MICROSCOPE))
    until(lambda: tracked() == [True])


@posix_only
def test_recordings_are_for_their_owner_alone(server, seat):
    paths = [server.out, *server.out.rglob("*")]
    assert any(path.name.endswith("-wal") for path in paths)
    assert [path for path in paths if path.exists() and stat.S_IMODE(path.stat().st_mode) & 0o077] == []
