"""A user's mistake gives one clear message and a non-zero exit."""

import re
import signal
import sys

import pytest

from foresay.agent.brain import Recipe
from foresay.cli.main import main
from foresay.runtime.settings import Settings
from tests.support.processes import ROOT, foresay, free_port


@pytest.fixture
def mistake(monkeypatch, tmp_path, capsys, brain):
    """Runs the command in this process, where a traceback would be an exception, and gives its message."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(Recipe, "load", lambda *_: brain)
    monkeypatch.setattr("gc.freeze", lambda: None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["foresay", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsys.readouterr()
        assert stopped.value.code and out == ""
        return stopped.value.code if isinstance(stopped.value.code, str) else err.splitlines()[-1]

    return run


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("serve --port 70000", "`port` is 70000"),
        ("serve --port many", "--port"),
        ("serve --max-risk 2", "`max_risk` is 2"),
        ("serve --max-risk nan", "`max_risk` is nan"),
        ("serve --broker nonsense:x", "HOST:PORT"),
        ("serve --port 1 --broker 127.0.0.1:2", "only one"),
        ("serve --scenario atlantis", "atlantis"),
        ("serve --config absent.toml", "absent.toml"),
        ("serve --config .", "."),
        ("demo --seconds -1", "--seconds"),
        ("demo --seconds nan", "--seconds"),
        ("demo --gaze absent.xdf", "absent.xdf"),
        ("play --seat nowhere", "CLASS/SEAT"),
        ("play", "no display"),
        ("chat --broker 127.0.0.1:2 --scenario island", "to `serve` instead"),
        ("ask --json --scenario atlantis", "atlantis"),
        ("replay absent --json", "absent does not exist"),
        ("alerts", "sessions does not exist"),
    ],
)
def test_a_bad_option(mistake, arguments, expected, tmp_path):
    said = mistake(*arguments.split())
    assert said.lower().startswith("error: ") and expected in said and "\n" not in said
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"max_rsk = 0.3", "`max_rsk`.*max_risk"),
        (b"scenario = island", "not valid TOML"),
        (b'port = "high"', "`port` is 'high'"),
        (b"out = 3", "`out` is 3"),
        (b'model = "absent"', "absent"),
        (rb'out = "C:\temp"', "`out`.*single quotes"),
        (b"\xff\xfe\x00", "foresay.toml"),
    ],
)
def test_a_bad_config_file(mistake, tmp_path, content, expected):
    (tmp_path / "foresay.toml").write_bytes(content)
    assert re.match(f"error: .*{expected}", mistake("chat", "--config", "foresay.toml"))


def test_a_broker_on_another_machine_is_refused_before_anything_starts(mistake, monkeypatch):
    monkeypatch.setattr(Recipe, "of", lambda _: pytest.fail("It went on to start."))
    assert "not on this machine" in mistake("serve", "--broker", "broker.invalid")


def test_an_out_that_is_a_file(mistake, tmp_path):
    (tmp_path / "taken").touch()
    assert "cannot be recorded in taken" in mistake("chat", "--out", "taken")


def test_a_folder_that_another_runtime_records_in(mistake, server):
    assert "its own --out" in mistake("serve", "--port", 0, "--out", server.out)


def test_chat_with_no_runtime(mistake, monkeypatch):
    monkeypatch.setattr("foresay.cli.chat.PATIENCE_S", 0.1)
    assert "foresay serve" in mistake("chat", "--broker", f"127.0.0.1:{free_port()}")


def test_a_port_in_use(server, tmp_path):
    done = foresay("serve", "--port", server.port, "--out", tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(rf"error: Port {server.port} is in use.*\n", done.stderr)


def test_the_shipped_config_file_holds_the_defaults():
    assert Settings.load(ROOT / "config" / "foresay.toml").model_dump() == Settings().model_dump()


def test_paths_count_from_the_config_file_and_options_override_it(tmp_path):
    (tmp_path / "foresay.toml").write_text('out = "kept"\nport = 5\nmax_risk = 0.2')
    settings = Settings.load(tmp_path / "foresay.toml", port=6, max_risk=None)
    assert (settings.out, settings.port, settings.max_risk) == (tmp_path / "kept", 6, 0.2)
