import os
import subprocess
import sys
from pathlib import Path

import pytest

from foresay.errors import ForesayError
from foresay.sensors.gaze import lsl

ROOT = Path(__file__).resolve().parents[3]


def run(code, **environment):
    inherited = {key: value for key, value in os.environ.items() if key != "LSLAPICFG"}
    return subprocess.run(
        [sys.executable, "-c", code], env=inherited | environment, cwd=ROOT, capture_output=True, text=True
    )


def test_importing_loads_neither_pylsl_nor_pyxdf():
    done = run(
        "import sys; from foresay.sensors.gaze import hub, outlet, recording, scenes\n"
        "with hub.GazeHub(): assert not {'pylsl', 'pyxdf'} & set(sys.modules)"
    )
    assert done.returncode == 0, done.stderr


def test_the_file_to_copy_holds_the_built_in_settings():
    text = (ROOT / "config" / "lsl_api.cfg").read_text(encoding="utf-8")
    assert text.endswith(lsl.LOOPBACK_CONFIG)
    assert "SessionID" not in text


def test_the_users_own_file_is_respected(tmp_path):
    path = tmp_path / "own.cfg"
    text = (ROOT / "config" / "lsl_api.cfg").read_text(encoding="utf-8")
    path.write_text(text.replace("[lab]", "[lab]\nSessionID = room-4"), encoding="utf-8")
    done = run(
        "from foresay.sensors.gaze import description as d, outlet\n"
        "print(outlet.open_outlet(d.SCREEN_FRACTIONS, 'own').get_info().session_id())",
        LSLAPICFG=str(path),
    )
    assert (done.stdout.strip(), done.stderr) == ("room-4", "")


def test_a_process_with_open_feeds_exits_cleanly_and_quietly(source_id):
    done = run(
        "from foresay.events import GazeSource; from foresay.sensors.gaze import hub, outlet\n"
        f"with outlet.GazeOutlet('{source_id}') as gaze, hub.GazeHub() as h:\n"
        f"    h.attach(GazeSource(source_id='{source_id}'))\n"
        f"    h.attach(GazeSource(source_id='{source_id}-no'))\n"
        "    assert gaze._outlet.wait_for_consumers(10)"
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


@pytest.mark.parametrize(
    "text",
    [
        None,
        "[lab]\n# a comment\n",
        "[lab]\n  ; an indented comment\n",
        "[lab]\nKnownPeers = {127.0.0.1}\nKnownPeers = {127.0.0.1}\n",
        "[lab]\nKnownPeers =\n",
        "[lab]\nKnownPeers: {127.0.0.1}\n",
        " [lab]\n",
        "[multicast]\nResolveScope = machine ; only here\n",
        "[tuning]\nMulticastMinRTT = soon\n",
    ],
)
def test_a_file_that_liblsl_would_ignore_is_an_error(text, tmp_path, monkeypatch):
    path = tmp_path / "bad.cfg"
    if text is not None:
        path.write_text(text, encoding="utf-8")
    monkeypatch.setenv("LSLAPICFG", str(path))
    with pytest.raises(ForesayError, match=r"bad\.cfg"):
        lsl._load.__wrapped__()


def test_missing_liblsl_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pylsl", None)
    with pytest.raises(ForesayError, match="conda install -c conda-forge liblsl"):
        lsl._load.__wrapped__()
