"""Replay notices what differs, and says what it cannot read."""

import dataclasses
import json
import shutil
from pathlib import Path

import pytest

from foresay.agent.brain import Recipe
from foresay.errors import ForesayError
from foresay.replay.reader import find_sessions
from foresay.replay.record import DECISION, FORMAT
from foresay.replay.rerun import replay
from tests.support.lesson import LAB, QUESTION
from tests.support.recordings import alter, recorded

FIRST_LINE = "n = (SELECT min(n) FROM log WHERE type = 'text')"


@pytest.fixture(autouse=True)
def loaded_once(brain, monkeypatch):
    """Assets are still found and checked. The command's own tests load them as well."""
    monkeypatch.setattr(
        Recipe, "load", lambda recipe, _: dataclasses.replace(brain, max_risk=recipe.policy.max_risk)
    )


def converse(bench, seat="lab/1"):
    bench.send("hello", seat, student=seat)
    bench.send("scene", seat, objects=LAB)
    for text in (QUESTION, "what is this", "ウイルス é"):
        bench.send("text", seat, text=text)


@pytest.fixture
def session(bench):
    converse(bench)
    bench.stop()
    return find_sessions(bench.folder)[0]


def test_a_long_session_with_prompts_comes_out_the_same(bench, fix_risk):
    fix_risk(0.1)
    converse(bench)
    bench.send("event", name="entered", data={"place": "kitchen"})
    prompts = bench.wait(500)
    report = replay(find_sessions(bench.folder))
    assert prompts and (report.sessions, report.turns) == (1, 3 + len(prompts))
    assert (report.changes, report.near_ties, report.largest_drift) == ([], 0, 0)


def test_a_changed_reply_is_found(session):
    alter(
        session,
        f"UPDATE log SET decision = json_set(decision, '$.utterance.text', 'Forged.') WHERE {FIRST_LINE}",
    )
    [change] = replay([session]).changes
    assert (change.line, change.recorded) == (QUESTION, "Forged.") and change.replayed != "Forged."


def test_a_changed_line_is_found(session):
    alter(session, f"UPDATE log SET event = json_set(event, '$.text', 'where is the lab') WHERE {FIRST_LINE}")
    assert replay([session]).changes[0].line == "where is the lab"


def test_a_missing_decision_is_found(session):
    alter(session, f"UPDATE log SET decision = NULL WHERE {FIRST_LINE}")
    assert replay([session]).changes[0].recorded is None


@pytest.mark.parametrize(("rounding", "near_ties", "changed"), [(0.005, 1, 0), (0.2, 0, 1)])
def test_a_near_tie_follows_the_record_and_a_wide_one_is_a_change(
    bench, brain, fix_risk, rounding, near_ties, changed
):
    fix_risk(brain.max_risk - 0.001)
    bench.send("hello", student="s1")
    assert bench.send("text", text=QUESTION)[1]["kind"] == "answer"
    fix_risk(brain.max_risk - 0.001 + rounding)
    report = replay(find_sessions(bench.folder))
    assert (report.near_ties, len(report.changes)) == (near_ties, changed)
    assert report.largest_drift == pytest.approx(rounding, abs=1e-3)


def test_a_choice_that_the_recorded_scores_do_not_support_is_no_near_tie(session):
    decision = recorded(session.parent)[0].of_type("text")[0].decision
    other = next(at for at in range(len(decision.candidates)) if at not in decision.spoken)
    said = decision.utterance.model_copy(update={"text": decision.candidates[other].text})
    forged = DECISION.dump_json(dataclasses.replace(decision, spoken=(other,), utterance=said)).decode()
    alter(session, f"UPDATE log SET decision = ? WHERE {FIRST_LINE}", forged)
    report = replay([session])
    assert report.near_ties == 0 and report.changes[0].line == QUESTION


def test_a_session_copied_alone_opens_with_the_built_in_assets(session, tmp_path):
    report = replay([Path(shutil.copy(session, tmp_path))])
    assert (report.sessions, report.unreadable) == (1, [])


@pytest.mark.parametrize("what", ["scenario", "model"])
def test_a_missing_asset_is_named(session, what):
    alter(
        session, f"UPDATE session SET value = json_set(value, '$.{what}', ?) WHERE key = 'header'", "ab" * 32
    )
    [problem] = replay([session]).unreadable
    assert f"{what}-{'ab' * 8}.zip" in problem


def test_a_damaged_asset_is_named_and_the_next_runtime_mends_it(bench, session):
    [asset] = session.parent.glob("assets/model-*")
    asset.write_bytes(asset.read_bytes()[:1000])
    assert f"{asset} is damaged" in replay([session]).unreadable[0]
    bench.restart()
    assert replay([session]).unreadable == []


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (f"PRAGMA user_version = {FORMAT + 1}", "Upgrade"),
        ("PRAGMA application_id = 7", "not a Foresay session"),
        ("DROP TABLE log", "cannot be read"),
        ("DELETE FROM session WHERE key = 'header'", "damaged"),
        ("UPDATE session SET value = '{' WHERE key = 'start'", "damaged"),
        ("UPDATE log SET event = 'nonsense'", "damaged"),
        ("UPDATE log SET at = 'noon'", "damaged"),
        (
            f"UPDATE log SET decision = json_set(decision, '$.spoken', json('[99]')) WHERE {FIRST_LINE}",
            "damaged",
        ),
        (lambda data: data[: len(data) // 2], "cannot be read"),
        (lambda data: b"", "not a Foresay session"),
        (lambda data: json.dumps({"a": 1}).encode() * 99, "cannot be read"),
    ],
)
def test_a_damaged_file_is_reported_beside_good_ones(session, damage, reason):
    bad = Path(shutil.copy(session, session.with_name("0-bad.session")))
    if callable(damage):
        bad.write_bytes(damage(bad.read_bytes()))
    else:
        alter(bad, damage)
    report = replay(find_sessions(session.parent))
    [problem] = report.unreadable
    assert bad.name in problem and reason in problem
    assert (report.sessions, report.turns, report.changes) == (1, 3, [])


def test_a_log_cut_mid_record_replays_up_to_the_cut(bench, tmp_path, monkeypatch):
    monkeypatch.setattr("foresay.replay.writer.SessionWriter.sync", lambda _: None)
    converse(bench)
    [live] = find_sessions(bench.folder)
    copy = Path(shutil.copy(live, tmp_path))
    Path(f"{copy}-wal").write_bytes(Path(f"{live}-wal").read_bytes()[:-100])
    report = replay([copy])
    assert (report.turns, report.changes, report.unreadable) == (2, [], [])


def test_a_folder_with_no_sessions_is_an_error(tmp_path):
    with pytest.raises(ForesayError, match="no recorded sessions"):
        find_sessions(tmp_path)
