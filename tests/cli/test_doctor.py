"""The doctor sees only each test's own streams, and never the default broker port."""

import dataclasses
import json
import socket
import subprocess
import sys

import pytest

from foresay.cli.main import main
from foresay.runtime.doctor import installation
from foresay.sensors.gaze.directory import Directory
from foresay.sensors.gaze.lsl import LOOPBACK_CONFIG
from tests.support.processes import FORESAY, environment, free_port
from tests.support.trackers import HEAD_WORN, PLAIN, SCREEN_BASED, SURFACE, UNIX_S, Sending
from tests.support.waiting import PATIENCE_S

LOOK = PLAIN.look(0.5, 0.5)


@pytest.fixture
def doctor(monkeypatch, tmp_path, capsys, gaze_id):
    """Gives the exit code and output. Only the checks that are named run beside that of the streams."""
    monkeypatch.chdir(tmp_path)
    search, checks = Directory._search, {}

    def own(directory):
        """A stream's name may end in @ and the desk that it is to be on."""
        found = [each for each in search(directory) if each.source_id.startswith(gaze_id)]
        return [
            dataclasses.replace(each, hostname=each.info.name().partition("@")[2] or "desk") for each in found
        ]

    monkeypatch.setattr(Directory, "_search", own)
    for name in ("broker", "encoder", "scenario"):
        checks[name] = getattr(installation, f"_{name}")

    def run(*arguments, config="port = 0", slow=()):
        for name, check in checks.items():
            monkeypatch.setattr(installation, f"_{name}", check if name in slow else lambda _: ("ok", ""))
        (tmp_path / "lab.toml").write_text(config)
        monkeypatch.setattr(
            sys, "argv", ["foresay", "doctor", "--config=lab.toml", "--seconds=1", *arguments]
        )
        with pytest.raises(SystemExit) as stopped:
            main()
        out = capsys.readouterr().out
        return stopped.value.code, json.loads(out) if "--json" in arguments else " ".join(out.split())

    return run


@pytest.fixture
def send(owned, gaze_id):
    def start(suffix, connector, rows, rate_hz=60, **changes):
        owned(Sending(dataclasses.replace(connector, **changes), f"{gaze_id} {suffix}", rows, rate_hz))

    return start


def said(report, subject, level):
    found = [f for f in report["findings"] if subject in f["subject"] and f["level"] == level]
    return " ".join(finding["message"] for finding in found)


def test_a_sound_installation_with_no_tracker_passes_and_leaves_nothing_behind(tmp_path, gaze_id):
    (tmp_path / "lsl.cfg").write_text(LOOPBACK_CONFIG.replace("[lab]", f"[lab]\nSessionID = {gaze_id}"))
    (tmp_path / "lab.toml").write_text("port = 0")
    done = subprocess.run(
        [*FORESAY, "doctor", "--config", "lab.toml", "--json"],
        env=environment() | {"LSLAPICFG": "lsl.cfg"},
        cwd=tmp_path,
        capture_output=True,
        timeout=PATIENCE_S,
    )
    report = json.loads(done.stdout)
    assert (done.returncode, report["streams"], report["problems"]) == (0, [], 0)
    passed = {finding["subject"] for finding in report["findings"] if finding["level"] == "ok"}
    assert passed == {"broker", "model", "encoder", "scenario", "recording"}
    assert "KnownPeers, and check the firewall" in said(report, "LSL", "note")
    assert {path.name for path in tmp_path.iterdir()} == {"lsl.cfg", "lab.toml"}


def test_streams_that_work_are_measured_and_their_quirks_are_no_problem(doctor, send, gaze_id):
    tobii = SCREEN_BASED["Tobii Pro"]
    send("tobii", tobii, [tobii.look(0.5, 0.5), tobii.lost[0]], clock_s=0)
    send("unix", PLAIN, [LOOK], clock_s=UNIX_S)
    send("neon", HEAD_WORN["Neon"], [LOOK])
    send("surface", SURFACE, [SURFACE.look(0.5, 0.5)])
    send("eeg", PLAIN, [], type="EEG", channels=["Cz", "Pz"])
    for desk in "ab":
        send("shared", PLAIN, [LOOK], name=f"Plain@desk-{desk}")
    code, report = doctor("--json")
    streams = {stream["source_id"].removeprefix(f"{gaze_id} "): stream for stream in report["streams"]}
    assert (code, len(report["streams"])) == (0, 7)
    expected = {"declared_hz": 600, "measured_hz": 60, "valid_share": 0.5, "clock_offset_s": 0}
    assert {name: streams["tobii"][name] for name in expected} == pytest.approx(expected, abs=0.05, rel=0.05)
    assert streams["tobii"]["profile"] == "Tobii Pro connector"
    assert "harmless" in said(report, "tobii", "note") and "calibrate again" in said(report, "tobii", "note")
    assert streams["unix"]["clock_offset_s"] == pytest.approx(UNIX_S, abs=1)
    assert "not on the LSL clock" in said(report, "unix", "note")
    assert "head-worn" in said(report, "neon", "note")
    assert "no profile fits" in streams["eeg"]["refused"]
    assert streams["shared"]["duplicate"] and "desk-a, desk-b" in said(report, "shared", "note")


def test_streams_that_do_not_work_fail_with_advice(doctor, send):
    send("silent", PLAIN, [])
    send("pixels", PLAIN, [PLAIN.look(900, 500)])
    send("eyelink", SCREEN_BASED["EyeLink"], [])
    send("core", HEAD_WORN["Pupil Core"], [], name="pupil_capture@desk-b")
    send("twice", PLAIN, [LOOK])
    send("twice", PLAIN, [LOOK])
    code, text = doctor()
    assert code == 1 and text.endswith("problems: 5")
    for advice in ("plugged in", "the units", "pixels = [1920, 1080]", "x_norm", "Stop the extra connector"):
        assert advice in text


def test_each_broken_part_is_reported_in_one_run(doctor, tmp_path):
    (tmp_path / "taken").touch()
    (tmp_path / "empty").mkdir()
    config = f'broker = "127.0.0.1:{free_port()}"\nout = "taken/in"\nencoder = "empty"\nscenario = "atlantis"'
    code, report = doctor("--json", config=config, slow=("broker", "encoder", "scenario"))
    assert (code, report["problems"]) == (1, 4)
    for subject, advice in {"broker": "mosquitto", "recording": "`out`", "encoder": "tokenizer.json"}.items():
        assert advice in said(report, subject, "problem")
    code, report = doctor("--json", config='port = 0\nmodel = "empty"', slow=("encoder",))
    assert (code, report["problems"]) == (1, 1) and "foresay train" in said(report, "model", "problem")


def test_a_running_serve_is_no_problem(doctor, server):
    code, text = doctor(config=f"port = {server.port}", slow=("broker",))
    assert code == 0 and "already running" in text
    code, text = doctor(f"--broker=127.0.0.1:{server.port}", slow=("broker",))
    assert code == 0 and "passes messages" in text


def test_a_port_that_something_else_holds(doctor, monkeypatch):
    monkeypatch.setattr(installation, "PATIENCE_S", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as other:
        code, text = doctor(config=f"port = {other.getsockname()[1]}", slow=("broker",))
    assert code == 1 and "another program" in text


def test_another_machines_broker_is_not_contacted(doctor, monkeypatch):
    monkeypatch.setattr(installation, "_round_trip", lambda _: pytest.fail("It tried to connect."))
    code, text = doctor("--broker=broker.invalid", slow=("broker",))
    assert code == 1 and "not on this machine" in text


def test_without_liblsl_help_and_replay_work_and_the_doctor_says_how_to_install_it(bench, tmp_path):
    bench.send("hello", student="s1")
    bench.send("text", text="what is a virus")
    bench.stop()
    (tmp_path / "pylsl.py").write_text("raise RuntimeError('LSL binary library file was not found.')")
    (tmp_path / "lab.toml").write_text('port = 0\nscenario = "circuits"')

    def run(*arguments):
        broken = environment() | {"PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            [*FORESAY, *arguments], env=broken, cwd=tmp_path, capture_output=True, text=True
        )
        return done.returncode, done.stdout

    assert run("--help")[0] == 0
    code, out = run("replay", str(bench.folder), "--json")
    assert (code, json.loads(out)["turns"], json.loads(out)["changed"]) == (0, 1, 0)
    code, out = run("doctor", "--config", "lab.toml", "--json")
    assert code == 1 and "conda-forge liblsl" in said(json.loads(out), "LSL", "problem")


def test_the_broker_is_reached_where_the_default_loop_cannot_watch_sockets(doctor, monkeypatch):
    """As on Windows. `serve` gets its loop from the same place."""
    monkeypatch.setattr("asyncio.events.new_event_loop", lambda: pytest.fail("It took the default loop."))
    code, text = doctor(slow=("broker",))
    assert code == 0 and "passes messages" in text
