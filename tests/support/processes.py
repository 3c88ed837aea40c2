"""Real processes on loopback: the `foresay` command and Mosquitto."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from tests.support.waiting import PATIENCE_S, until

ROOT = Path(__file__).resolve().parents[2]
FORESAY = (sys.executable, "-m", "foresay")

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals or permissions")


def environment():
    """No display, and the built-in LSL settings, which keep to loopback."""
    kept = {name: value for name, value in os.environ.items() if name != "LSLAPICFG"}
    return kept | {"SDL_VIDEODRIVER": "dummy", "PYTHONUTF8": "1"}


def run(*command, stdin="", cwd=None):
    return subprocess.run(
        list(map(str, command)),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=environment(),
        cwd=cwd,
        timeout=2 * PATIENCE_S,
    )


def foresay(*arguments, **options):
    return run(*FORESAY, *arguments, **options)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Process:
    """A running command, with all that it has printed so far."""

    def __init__(self, *command):
        self.output = ""
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=environment(),
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.process.stdin.close()
        self.process.stdout.close()

    def wait_for(self, pattern):
        until(lambda: re.search(pattern, self.output, re.M) or not self._reader.is_alive(), pattern)
        found = re.search(pattern, self.output, re.M)
        assert found, self.output
        return found

    def interrupt(self, with_signal=signal.SIGINT):
        """How many seconds it took to exit, which it must do cleanly."""
        started = time.monotonic()
        self.process.send_signal(with_signal)
        self.process.wait(PATIENCE_S)
        took_s = time.monotonic() - started
        self._reader.join()
        assert self.process.returncode == 0 and "Traceback" not in self.output, self.output
        return took_s

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()

    def _read(self):
        for line in self.process.stdout:
            self.output += line


class Serve(Process):
    def __init__(self, out, *options):
        super().__init__(*FORESAY, "serve", "--out", out, *options)
        self.out = out

    def wait_ready(self):
        self.port = int(self.wait_for(r"^ready on [\d.]+:(\d+)")[1])
        return self


class Mosquitto:
    """The shipped configuration, on a free port."""

    def __init__(self, folder):
        self._program = shutil.which("mosquitto") or shutil.which(
            "mosquitto", path="/usr/sbin:/usr/local/sbin"
        )
        if self._program is None:
            pytest.skip("Mosquitto is not installed")
        self.port = free_port()
        self.address = f"127.0.0.1:{self.port}"
        shipped = (ROOT / "config" / "mosquitto.conf").read_text()
        assert "listener 1883 127.0.0.1" in shipped
        self._config = folder / "mosquitto.conf"
        self._config.write_text(shipped.replace("listener 1883", f"listener {self.port}"))
        self.running = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self.running = Process(self._program, "-c", self._config)
        self.running.wait_for(r"mosquitto version .* running")
        return self

    def stop(self):
        if self.running:
            self.running.__exit__()
            self.running = None
