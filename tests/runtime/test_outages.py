"""Stopping and starting the runtime and the broker."""

import signal

from foresay.replay.reader import find_sessions
from foresay.replay.rerun import replay
from tests.support.lesson import LAB, ON_MICROSCOPE, ON_SCANNER, QUESTION, Eyes
from tests.support.processes import free_port, posix_only
from tests.support.recordings import leftovers, recorded
from tests.support.waiting import PATIENCE_S, until
from tests.support.wire import matching, message

EXIT_S = 2


def test_a_killed_runtime_loses_nothing_and_goes_on_with_gaze(serve, connect, owned, gaze_id):
    port = free_port()
    first = serve("--port", port).wait_ready()
    eyes, seat = owned(Eyes(gaze_id, ON_MICROSCOPE)), connect(port)
    seat.send("hello", id="hello", student="s1", gaze={"source_id": gaze_id}, seq=0)
    seat.send("scene", id="scene", objects=LAB, seq=1)
    until(lambda: recorded(first.out)[0].dwell_s("microscope"))
    lines = [message("text", text=QUESTION, seq=seq) for seq in range(2, 42)]
    for line in lines[:30]:
        seat.publish(line)
    seat.expect(type="ack", reply_to=lines[5]["id"])
    first.kill()
    assert {each["reply_to"] for each in matching(seat.replies, type="ack")} <= set(
        recorded(first.out)[0].ids
    )

    eyes.point = ON_SCANNER
    second = serve("--port", port).wait_ready()
    assert seat.subscribed.wait(PATIENCE_S)
    for line in lines:
        seat.deliver(line)
    until(lambda: recorded(second.out)[0].dwell_s("scanner") > 1.5)
    assert seat.send("text", id="this", text="what is this", seq=42)["topic"] == "look.identify"

    [session] = recorded(second.out)
    assert session.ids == ["hello", "scene", *(line["id"] for line in lines), "this"]
    assert session.of_type("text")[-1].decision.looked_at == "scanner"
    for line in lines:
        assert (
            len(
                {
                    (each["id"], each["text"])
                    for each in matching(seat.replies, type="utterance", reply_to=line["id"])
                }
            )
            == 1
        )
    report = replay(find_sessions(second.out))
    assert (report.changes, report.unreadable) == ([], [])


@posix_only
def test_ctrl_c_with_thirty_seats_and_dead_trackers_leaves_whole_files(serve, connect, owned, gaze_id):
    serving = serve().wait_ready()
    seats = [connect(serving.port) for _ in range(30)]
    dying, _alive = (owned(Eyes(f"{gaze_id}-{number}", ON_SCANNER)) for number in range(2))
    for number, seat in enumerate(seats):  # Most of these trackers never existed.
        seat.send("hello", student=f"s{number}", gaze={"source_id": f"{gaze_id}-{number}"})
        seat.send("text", id="q", text=QUESTION)
    for seat in seats[:2]:
        serving.wait_for(f"{seat.seat}: gaze tracked")
    dying.close()

    assert serving.interrupt() < EXIT_S
    assert leftovers(serving.out) == []
    assert [(each.ids[-1], each.ended) for each in recorded(serving.out)] == [("q", None)] * 30
    assert leftovers(serving.out) == []  # Reading them made none either.


def test_it_waits_for_a_broker_and_outlives_its_restart(mosquitto, serve, connect):
    serving = serve("--broker", mosquitto.address)
    serving.wait_for("No connection to the broker")
    assert "ready" not in serving.output
    seat = connect(mosquitto.start().port)
    serving.wait_ready()
    seat.send("hello", id="hello", student="s1")
    mosquitto.stop()
    mosquitto.start()
    assert seat.send("text", id="q", text=QUESTION)["kind"] == "answer"
    assert recorded(serving.out)[0].ids == ["hello", "q"]
    assert not matching(seat.replies, leaf="presenter")


@posix_only
def test_a_retained_message_is_not_news_and_a_frozen_broker_does_not_delay_the_exit(
    mosquitto, serve, connect
):
    seat = connect(mosquitto.start().port)
    seat.publish(message("hello", student="yesterday"), retain=True).wait_for_publish(PATIENCE_S)
    serving = serve("--broker", mosquitto.address).wait_ready()
    seat.send("hello", student="today")
    mosquitto.running.process.send_signal(signal.SIGSTOP)
    assert serving.interrupt(signal.SIGTERM) < EXIT_S
    assert [each.header.student for each in recorded(serving.out)] == ["today"]
    assert leftovers(serving.out) == []


@posix_only
def test_ctrl_c_while_waiting_for_a_broker(mosquitto, serve):
    serving = serve("--broker", mosquitto.address)
    serving.wait_for("No connection to the broker")
    assert serving.interrupt() < EXIT_S
