import re

import pytest

from foresay.cli.pupils import enrol
from foresay.errors import ForesayError
from foresay.replay.reader import find_sessions
from foresay.replay.rerun import replay
from foresay.sim.kinds import built_in_kinds
from tests.support.processes import foresay
from tests.support.recordings import recorded


def test_a_class_plays_each_at_a_seat_with_gaze_and_replays_unchanged(tmp_path):
    done = foresay("demo", "--students", 6, "--seconds", 4, "--out", tmp_path)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    assert re.findall(r"^seat\d +(\w+) +lines", done.stdout, re.M) == [*built_in_kinds(), "diligent"]
    sessions = recorded(tmp_path)
    assert len({each.of_type("hello")[0].event.gaze for each in sessions}) == 6
    assert all(each.ended == "bye" and each.of_type("fixation") for each in sessions)
    report = replay(find_sessions(tmp_path))
    assert report.sessions == 6 and report.turns and not report.changes


def test_a_kind_can_be_named():
    assert [(each.kind_name, each.seed) for each in enrol(2, "lost", 7)] == [("lost", 7), ("lost", 8)]
    with pytest.raises(ForesayError, match="diligent, lost"):
        enrol(1, "sleepy", 0)
