"""The promises of docs/protocol.md, with time passed in."""

import sqlite3

import pytest

from foresay.agent.tutor import Tutor
from foresay.replay.reader import find_sessions
from foresay.replay.rerun import replay
from foresay.replay.writer import SessionWriter
from foresay.runtime.seat import NOBODY
from tests.support.lesson import DISCLOSURE, LAB, QUESTION
from tests.support.recordings import alter, leftovers
from tests.support.wire import matching, message

DAY_S = 24 * 3600
LONG_DISCLOSURE = "the nurse told me about the water on the island. " * 60 + f"{DISCLOSURE} and i mean it"


def types(replies):
    return [reply["type"] for reply in replies]


def acked(replies):
    return [reply["reply_to"] for reply in matching(replies, type="ack")]


def wait_for_prompt(bench):
    for _ in range(300):
        if said := bench.wait(1):
            assert (said[0]["kind"], said[0]["reply_to"]) == ("initiative", None)
            return said[0]
    raise AssertionError("The agent never spoke up.")


@pytest.fixture
def prompt(fix_risk):
    """Waits for the agent to speak unasked."""
    fix_risk(0.1)
    return wait_for_prompt


def disk_full(*_):
    raise sqlite3.OperationalError("database or disk is full")


@pytest.fixture
def seated(bench):
    bench.send("hello", id="hello", student="s1", seq=0)
    return bench


class TestSessions:
    def test_a_line_is_acknowledged_answered_and_recorded(self, seated):
        ack, answer = seated.send("text", id="q", text=QUESTION, unknown_field=1)
        assert ack == {"type": "ack", "reply_to": "q"}
        assert (answer["reply_to"], answer["kind"]) == ("q", "answer") and "virus" in answer["topic"]
        [line] = seated.sessions()[0].of_type("text")
        assert line.decision.utterance.model_dump(mode="json") == answer

    def test_nothing_is_taken_before_hello(self, bench):
        [error] = bench.send("text", id="q", text=QUESTION)
        assert error["code"] == "no_session" and not bench.sessions()
        bench.send("hello", student="s1")
        assert types(bench.send("text", id="q", text=QUESTION)) == ["ack", "utterance"]

    def test_the_same_student_goes_on_and_another_starts_afresh(self, seated):
        for student in ("s1", "s2"):
            seated.send("hello", student=student)
        seated.send("bye")
        seated.stop()
        assert [(each.header.student, each.ended) for each in seated.sessions()] == [
            ("s1", "new student"),
            ("s2", "bye"),
        ]

    def test_a_late_copy_of_a_bye_does_not_end_the_next_session(self, bench):
        assert acked(bench.send("bye", id="bye")) == ["bye"]
        bench.send("hello", student="s1")
        assert acked(bench.send("bye", id="bye")) == ["bye"]
        assert bench.seat().session

    def test_half_an_hour_of_silence_ends_a_session(self, seated):
        seated.wait(1799, step_s=1799)
        assert seated.seat().session
        seated.wait(2)
        assert seated.send("text", text=QUESTION)[0]["code"] == "no_session"
        seated.stop()
        assert seated.sessions()[0].ended == "timeout"

    @pytest.mark.parametrize(("last", "stale_s"), [("typing", 600), ("ping", 15), ("hello", 600)])
    def test_a_silent_game_gets_no_prompts_until_it_returns(self, seated, last, stale_s):
        if last == "hello":  # A game that does not ping takes over from one that did.
            seated.send("ping")
        seated.send(last, student="s1")
        seated.wait(stale_s - 1, step_s=stale_s)
        seated.wait(60, step_s=5)
        assert len(seated.sessions()[0].of_type("tick")) == 1
        seated.send("ping")
        seated.wait(3)
        assert len(seated.sessions()[0].of_type("tick")) == 4

    def test_a_silent_game_gives_up_its_tracker(self, bench, gaze_id):
        bench.send("hello", student="s1", gaze={"source_id": gaze_id})
        bench.send("ping")
        bench.wait(16)
        assert "gone silent" in bench.sessions()[0].of_type("gaze")[-1].event.detail

    @pytest.mark.parametrize(("kind", "longest_s"), [("reading", 170), ("typing", 60)])
    def test_prompts_wait_for_reading_and_typing(self, seated, prompt, kind, longest_s):
        seated.send(kind, active=True)
        assert seated.wait(longest_s) == []
        assert prompt(seated)

    def test_a_look_says_what_this_is(self, seated):
        seated.send("scene", objects=LAB)
        seated.send("look", object="scanner", dwell_s=1.5)
        assert seated.send("text", text="what is this")[1]["topic"] == "look.identify"
        assert seated.sessions()[0].of_type("text")[0].decision.looked_at == "scanner"

    def test_with_no_gaze_the_agent_asks_which_and_a_name_picks_one(self, seated, fix_risk):
        fix_risk(0.1)
        seated.send("scene", objects=LAB)
        question = seated.send("text", text="what is this")[1]
        assert (question["kind"], question["topic"]) == ("repair", "look.identify")
        assert seated.send("text", text="the scanner")[1]["kind"] == "answer"


class TestRepeats:
    def test_a_repeat_gets_the_same_replies_and_is_handled_once(self, seated):
        line = message("text", text=QUESTION, seq=1)
        assert seated.deliver(line) == seated.deliver(line | {"t": 5})
        assert seated.sessions()[0].ids == ["hello", line["id"]]

    def test_an_id_used_again_is_refused_and_holds_nothing_up(self, seated):
        [error] = seated.send("typing", id="hello", seq=1)
        assert error["code"] == "invalid" and "already used" in error["message"]
        assert acked(seated.send("typing", id="next", seq=2)) == ["next"]

    def test_the_last_five_thousand_ids_are_remembered(self, seated):
        for number in range(5001):
            seated.send("typing", id=str(number))
        seated.restart()
        for number in (1, 0):
            seated.send("typing", id=str(number))
        ids = seated.sessions()[0].ids
        assert (ids.count("1"), ids.count("0")) == (1, 2)


class TestOrder:
    def test_an_early_message_waits_for_those_before_it(self, seated):
        early = message("text", id="b", text=QUESTION, seq=2)
        assert seated.deliver(early) == seated.deliver(early) == acked(seated.wait(2)) == []
        assert acked(seated.send("typing", id="a", seq=1)) == ["a", "b", "b"]
        assert seated.sessions()[0].ids == ["hello", "a", "b"]

    def test_the_wait_ends_and_a_straggler_is_still_taken(self, seated):
        seated.send("typing", id="b", seq=2)
        assert acked(seated.wait(2.6)) == ["b"]
        assert acked(seated.send("typing", id="a", seq=1) + seated.send("typing", id="c", seq=3)) == [
            "a",
            "c",
        ]

    def test_a_line_may_overtake_its_hello(self, bench):
        assert bench.send("text", id="q", text=QUESTION, seq=1) == []
        assert acked(bench.send("hello", id="h", student="s1", seq=0)) == ["h", "q"]

    @pytest.mark.parametrize("seq", [1, -4, 10**30])
    def test_a_refused_message_holds_nothing_up_however_often_it_comes(self, seated, seq):
        bad = message("look", seq=seq)
        following = 2 if seq == 1 else 1
        seated.deliver(bad)
        assert acked(seated.send("typing", id="a", seq=following)) == ["a"]
        assert types(seated.deliver(bad)) == ["error"]
        seated.wait(3)
        assert acked(seated.send("typing", id="b", seq=following + 1)) == ["b"]

    @pytest.mark.parametrize(
        ("offset", "early_s", "counted_s"), [(True, 3, 3), (False, 3, 0), (True, -3, 0), (True, 500, 0)]
    )
    def test_t_places_a_message_once_there_is_an_offset(self, seated, offset, early_s, counted_s):
        seated.wait(10, step_s=10)
        [pong] = seated.send("ping", id="p")
        assert pong == {"type": "pong", "reply_to": "p", "t": seated.now}
        if offset:
            seated.send("ping", offset_s=pong["t"] - 1000)
        seated.send("scene", objects=LAB, t=1000 - early_s)
        session = seated.sessions()[0]
        [scene] = session.of_type("scene")
        assert scene.arrived - scene.at == pytest.approx(counted_s, abs=0.01)
        assert "p" not in session.ids


class TestMissedUtterances:
    def test_heard_brings_the_later_ones(self, seated):
        first, second = (seated.send("text", text=text)[1] for text in (QUESTION, "what are bacteria"))
        assert seated.send("ping", heard=None)[1:] == []  # They may still be on their way.
        seated.wait(1.5)
        assert seated.send("ping", heard=None)[1:] == [first, second]
        assert seated.send("ping", heard=first["id"])[1:] == [second]
        assert seated.send("ping", heard=second["id"])[1:] == seated.send("ping")[1:] == []

    def test_an_initiative_goes_stale(self, seated, prompt):
        said = prompt(seated)
        seated.wait(2)
        assert seated.send("ping", heard=None)[1:] == [said]
        seated.wait(20)
        assert said not in seated.send("ping", heard=None)

    def test_another_hello_brings_them_too(self, seated, prompt):
        said = prompt(seated)
        assert said in seated.send("hello", student="s1")

    def test_a_restart_remembers_initiatives(self, seated, prompt):
        said = prompt(seated)
        seated.restart(after_s=2)
        assert seated.send("ping", heard=None)[1:] == [said]

    def test_the_next_student_never_gets_them(self, seated):
        seated.send("text", text=QUESTION)
        seated.wait(1.5)
        assert types(seated.send("hello", student="s2") + seated.send("ping", heard=None)) == ["ack", "pong"]

    def test_nor_do_they_outlive_a_session_that_timed_out_during_a_restart(self, seated):
        seated.send("text", text=QUESTION)
        seated.restart(after_s=2000)
        assert types(seated.send("ping", heard=None)) == ["pong"]


class TestDisclosures:
    def test_the_alert_names_the_seat_and_never_the_words(self, seated, caplog):
        _, answer, alert = seated.send("text", text=DISCLOSURE)
        assert answer["kind"] == "safety"
        assert alert == {
            "type": "alert",
            "seat": "lab/1",
            "student": "s1",
            "session": seated.sessions()[0].header.id,
        }
        assert "SAFEGUARDING" in caplog.text and DISCLOSURE not in caplog.text

    @pytest.mark.parametrize(
        "fields",
        [
            {"text": LONG_DISCLOSURE},
            {"text": DISCLOSURE, "padding": "x" * 2_000_000},
            {"text": DISCLOSURE, "id": "hello"},
        ],
        ids=["over-long", "oversized", "id used again"],
    )
    def test_one_in_a_refused_message_is_heard_once(self, seated, fields):
        line = message("text", **fields)
        replies = seated.deliver(line)
        assert types(replies) == ["ack", "utterance", "alert", "error"] and replies[1]["kind"] == "safety"
        assert types(seated.deliver(line)).count("alert") == 0
        assert len(seated.sessions()[0].of_type("text")) == 1

    def test_one_with_no_hello_is_heard_once(self, bench):
        line = message("text", text=LONG_DISCLOSURE[-600:])
        assert types(bench.deliver(line)) == ["ack", "utterance", "alert"]
        assert types(bench.deliver(line)) == ["ack", "utterance"]
        bench.stop()
        assert [(each.header.student, each.ended) for each in bench.sessions()] == [(NOBODY, "no hello")]

    def test_one_that_cannot_be_recorded_still_alerts_once(self, seated, monkeypatch):
        monkeypatch.setattr(SessionWriter, "append", disk_full)
        line = message("text", text=DISCLOSURE)
        assert types(seated.deliver(line) + seated.deliver(line)) == ["error", "alert", "error"]


class TestCarryOver:
    @pytest.fixture
    def played(self, seated):
        seated.send("event", name="picked_up", data={"item": "milk"})
        return seated

    @pytest.mark.parametrize(("later_s", "day"), [(60, 1), (DAY_S, 2)])
    def test_progress_survives_and_a_new_date_is_a_new_day(self, played, later_s, day):
        played.send("bye")
        played.restart(after_s=later_s)
        played.send("hello", "lab/2", student="s1")
        task = played.sessions()[-1].start.task
        assert (task.facts["samples"], task.day) == (["milk"], day)

    @pytest.mark.parametrize(("seat", "student"), [("lab/1", "s2"), ("annex/1", "s1")])
    def test_it_belongs_to_one_student_of_one_class(self, played, seat, student):
        played.send("bye")
        played.send("hello", seat, student=student)
        assert played.sessions()[-1].start.task.facts == {}

    def test_it_follows_a_student_whose_computer_died(self, played):
        played.send("ping")
        played.wait(16)
        played.send("hello", "lab/2", student="s1")
        assert played.sessions()[-1].start.task.facts["samples"] == ["milk"]

    def test_an_abandoned_session_does_not_replace_a_later_one(self, played):
        played.send("hello", "lab/2", student="s1")
        played.send("event", "lab/2", name="picked_up", data={"item": "eggs"})
        played.send("bye", "lab/2")
        played.restart(after_s=DAY_S)
        played.send("hello", "lab/3", student="s1")
        assert "eggs" in played.sessions()[-1].start.task.facts["samples"]

    def test_started_clears_it_and_an_event_sets_the_day(self, played):
        played.send("event", name="started")
        played.send("event", name="anything", data={"day": 3})
        played.send("bye")
        played.send("hello", student="s1")
        task = played.sessions()[-1].start.task
        assert ("samples" in task.facts, task.day) == (False, 3)


class TestRestart:
    def test_a_session_goes_on_with_its_ids_and_its_count(self, seated):
        line = message("text", text=QUESTION, seq=1)
        replies = seated.deliver(line)
        seated.restart()
        assert seated.deliver(line) == replies
        assert seated.send("text", text="what are bacteria", seq=2)[1]["id"] != replies[1]["id"]
        seated.stop()
        report = replay(find_sessions(seated.folder))
        assert (report.sessions, report.turns, report.changes) == (1, 2, [])

    def test_new_settings_open_a_new_session_with_the_same_scene(self, seated):
        seated.send("scene", id="scene", objects=LAB)
        seated.restart(max_risk=0.123)
        assert types(seated.send("text", id="q", text=QUESTION)) == ["ack", "utterance"]
        seated.stop()
        old, new = seated.sessions()
        assert (old.ended, new.header.policy.max_risk, new.ids) == (
            "settings changed",
            0.123,
            ["hello", "scene", "q"],
        )
        assert leftovers(seated.folder) == []

    def test_a_clock_that_was_set_back_does_not_turn_the_session_back(self, seated):
        seated.wait(30, step_s=10)
        seated.restart(after_s=-3600)
        seated.send("typing")
        times = [entry.at for entry in seated.sessions()[0].entries]
        assert times == sorted(times)

    def test_a_damaged_session_stops_nobody(self, seated, caplog):
        seated.stop()
        alter(find_sessions(seated.folder)[0], "UPDATE log SET event = '{}'")
        (seated.folder / "junk.session").write_text("not a database")
        seated.restart()
        assert seated.send("typing")[0]["code"] == "no_session"
        seated.send("hello", student="s1")
        assert types(seated.send("text", text=QUESTION)) == ["ack", "utterance"]
        assert "junk.session" in caplog.text and "damaged" in caplog.text


class TestFailures:
    def test_a_failed_write_is_not_acknowledged_and_leaves_no_trace(self, seated, monkeypatch):
        line = message("text", text=QUESTION, seq=1)
        with monkeypatch.context() as patch:
            patch.setattr(SessionWriter, "append", disk_full)
            [error] = seated.deliver(line)
            assert seated.wait(5) == []
        assert error["code"] == "failed" and "disk is full" in error["message"]
        assert seated.deliver(line)[1]["id"].endswith("-1")
        assert types(seated.send("text", text=QUESTION, seq=2)) == ["ack", "utterance"]
        report = replay(find_sessions(seated.folder))
        assert (report.turns, report.changes) == (2, [])

    def test_a_locked_file_stays_at_its_seat(self, seated):
        blocker = sqlite3.connect(find_sessions(seated.folder)[0])
        blocker.execute("BEGIN IMMEDIATE")
        assert seated.send("typing")[0]["code"] == "failed"
        assert types(seated.send("hello", "lab/2", student="s2")) == ["ack"]
        blocker.close()
        assert types(seated.send("typing")) == ["ack"]

    def test_a_bug_in_the_tutor_stays_at_its_seat(self, seated, monkeypatch):
        handle = Tutor.handle

        def handle_then_fail(tutor, event, at):
            decision = handle(tutor, event, at)
            return 1 / 0 if getattr(event, "id", None) == "poison" else decision

        monkeypatch.setattr(Tutor, "handle", handle_then_fail)
        seated.send("hello", "lab/2", student="s2")
        [error] = seated.send("text", id="poison", text=QUESTION)
        assert error["code"] == "failed" and "ZeroDivisionError" in error["message"]
        for seat in ("lab/2", "lab/1"):
            assert seated.send("text", seat, text=QUESTION)[1]["id"].endswith("-1")

    def test_a_session_that_ends_just_after_a_failure_is_still_marked_ended(self, seated, monkeypatch):
        with monkeypatch.context() as patch:
            patch.setattr(SessionWriter, "append", disk_full)
            seated.send("typing")
        seated.send("hello", student="s2")
        assert seated.sessions()[0].ended == "new student"
