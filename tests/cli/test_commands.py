"""The commands, as a user runs them."""

import json
import re
import signal

import pytest

from foresay.agent.tutor import Tutor
from foresay.models.features import Gaze
from foresay.replay.reader import find_sessions
from foresay.replay.rerun import follow
from tests.support.lesson import DISCLOSURE, QUESTION
from tests.support.processes import FORESAY, ROOT, Process, foresay, posix_only
from tests.support.recordings import alter, leftovers, recorded
from tests.support.waiting import until

XDF = ROOT.parent / "shared" / "data" / "gaze" / "xdf-gazepoint-opensync" / "OpenSyncTest.xdf"


def test_ask_gives_one_json_reply_a_line_and_records_nothing(tmp_path):
    lines = [f"\ufeff{QUESTION}", "", "a" * 2001, DISCLOSURE, QUESTION]
    done = foresay("ask", "--json", stdin="\n".join(lines), cwd=tmp_path)
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert [each["type"] for each in replies] == ["utterance", "utterance", "error", "utterance", "utterance"]
    assert "virus" in replies[0]["topic"] and replies[0]["text"] == replies[4]["text"]
    assert replies[3]["kind"] == "safety" and "SAFEGUARDING ALERT: line 4" in done.stderr
    assert (done.returncode, list(tmp_path.iterdir())) == (0, [])


def test_chat_answers_and_records_and_alerts_shows_the_disclosure(tmp_path):
    lines = [QUESTION, "", "a" * 2001, f"{DISCLOSURE} \x1b[2J"]
    done = foresay("chat", "--risks", stdin="\n".join(lines), cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert re.search(r"\[answer, breakdown risk .*error: The text is 2,001.*\[safety", done.stdout, re.S)
    [path] = find_sessions(tmp_path / "sessions")
    assert (recorded(path.parent)[0].ended, leftovers(path.parent)) == ("bye", [])

    shown = foresay("alerts", cwd=tmp_path).stdout
    assert DISCLOSURE in shown and shown.endswith("alerts: 1\n")
    assert QUESTION not in shown and "\x1b" not in shown


def test_chat_joins_a_running_serve(server):
    done = foresay("chat", "--broker", f"127.0.0.1:{server.port}", stdin=QUESTION)
    [session] = [each for each in recorded(server.out) if each.header.classroom == "chat"]
    assert session.of_type("text")[0].decision.utterance.text in done.stdout


def test_demo_with_no_display_lets_a_simulated_student_play(tmp_path):
    done = foresay("demo", "--seconds", 5, "--out", tmp_path)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    for expected in ("There is no display", "student: ", "breakdown risk", "turned down", "foresay replay"):
        assert expected in done.stdout
    [session] = recorded(tmp_path)
    assert session.ended == "bye" and session.of_type("fixation")


@pytest.mark.skipif(not XDF.exists(), reason="the gaze recordings in ../shared/data are absent")
def test_a_real_recording_reaches_the_detector_and_replays_unchanged(tmp_path, brain):
    done = foresay("demo", "--headless", "--seconds", 8, "--gaze", XDF, "--out", tmp_path)
    assert done.returncode == 0, done.stderr
    assert "changed: 0\n" in foresay("replay", tmp_path).stdout

    [session] = recorded(tmp_path)
    turns = [
        (entry, now) for entry, now in follow(Tutor(brain, session.start), session.entries) if entry.decision
    ]
    assert any(entry.decision.gaze.tracked and entry.decision.gaze.fixations for entry, _ in turns)
    for entry, now in turns:
        gaze, row = pytest.approx(list(entry.decision.gaze), abs=1e-6), now.features[0].tolist()
        assert any(row[at : at + len(Gaze._fields)] == gaze for at in range(len(row)))


@posix_only
@pytest.mark.parametrize(
    ("command", "stop"),
    [(("demo", "--headless"), signal.SIGINT), (("chat",), signal.SIGTERM)],
    ids=["demo", "chat"],
)
def test_an_interrupt_ends_the_session_and_leaves_a_whole_file(tmp_path, command, stop):
    with Process(*FORESAY, *command, "--out", tmp_path) as running:
        running.wait_for("A simulated student plays|Type a line")
        until(lambda: any(each.of_type("tick") for each in recorded(tmp_path)), every_s=0.2)
        assert running.interrupt(stop) < 2
    assert leftovers(tmp_path) == []
    assert recorded(tmp_path)[0].ended == "bye"


def test_replay_json_counts_changes_and_a_damaged_file_goes_to_standard_error(bench):
    bench.send("hello", student="s1")
    bench.send("text", text=QUESTION)
    bench.stop()
    alter(
        find_sessions(bench.folder)[0],
        "UPDATE log SET decision = json_set(decision, '$.utterance.text', 'Forged.')",
    )
    (bench.folder / "junk.session").write_text("not a database")
    done = foresay("replay", bench.folder, "--json")
    assert json.loads(done.stdout).items() >= {"sessions": 1, "turns": 1, "changed": 1}.items()
    assert done.returncode == 1 and re.fullmatch(r"error: .*junk\.session.*\n", done.stderr)
