"""The wheel, installed away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_demo_runs_from_a_wheel_without_the_training_libraries(tmp_path, brain):
    site = tmp_path / "site"
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT], check=True
    )
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site]
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True)
    for name in ("torch", "sklearn", "onnx"):
        (site / f"{name}.py").write_text("raise ImportError('only for training')")

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site)}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment, text=True)

    assert str(site) in python("-c", "import foresay; print(foresay.__file__)")
    assert "breakdown risk" in python("-m", "foresay", "demo", "--headless", "--seconds", "6")
    assert "changed: 0" in python("-m", "foresay", "replay", "sessions")
