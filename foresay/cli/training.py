"""Commands that fit and measure models."""

import importlib.util
from pathlib import Path
from typing import Annotated

from typer import Option

from foresay.errors import ForesayError


def train(
    out: Annotated[Path, Option(help="The folder to write the model to.")],
    simulated: Annotated[
        bool, Option("--simulated", help="Train on simulated lessons, as the shipped model was.")
    ],
    seed: int = 0,
    worlds: Annotated[int, Option(min=3, help="How many scenarios to simulate lessons in.")] = 64,
) -> None:
    """Train the breakdown detector and the safeguarding screen."""
    if not all(map(importlib.util.find_spec, ("torch", "onnxscript"))):
        raise ForesayError('Training needs PyTorch. In a clone of Foresay, run: pip install ".[train]"')
    from foresay.cli.progress import progress_bars
    from foresay.study.shipped import Plan, train_shipped

    out.mkdir(parents=True, exist_ok=True)
    with progress_bars() as progress:
        train_shipped(Plan(seed, worlds), out, progress)
    print(f"The model is in {out}. To use it, set `model` in a config file.")
