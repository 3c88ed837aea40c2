"""Commands that fit a model and score with it."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Argument, Option, prompt

from foresay.cli.options import Encoder, Genders, Part, Vectors, Without
from foresay.errors import ForesayError

Result = TypeVar("Result")
DATA_HELP = "Labelled sessions, or DBDC *.log.json files in a folder tree or zip."


def train(
    out: Annotated[Path, Option(help="A new folder for the model.")],
    data: Annotated[list[Path] | None, Argument(help=DATA_HELP)] = None,
    part: Part = None,
    detector: Annotated[
        list[str] | None, Option(help="lstm, crf, svm, trees, kernel or logistic. Several are averaged.")
    ] = None,
    start: Annotated[
        str | None,
        Option(help="A model to fine-tune, `shipped` or `scratch`.  [default: shipped, for sessions]"),
    ] = None,
    words: Annotated[str | None, Option(help="The words themselves as: none, bow, glove or encoder.")] = None,
    vectors: Vectors = None,
    without: Without = None,
    objects: Annotated[
        bool, Option("--objects", help="Also learn from which objects were looked at.")
    ] = False,
    genders: Genders = None,
    system: Annotated[str | None, Option(help="Train on one chatbot's dialogues only.")] = None,
    encoder: Encoder = None,
    seed: Annotated[int, Option(min=0, max=2**32 - 1)] = 0,
    simulated: Annotated[
        bool, Option("--simulated", help="Instead of DATA: make the shipped model again.")
    ] = False,
) -> None:
    """Train a breakdown detector."""
    if bool(data) == simulated:
        raise ForesayError("Give either DATA to train on, or --simulated.")
    from foresay import api
    from foresay.cli.progress import progress_bars
    from foresay.models.encoder import DEFAULT_ENCODER

    def on_data(part: str | None) -> None:
        with progress_bars() as progress:
            card = api.train(
                data or [],
                out,
                part=part,
                detectors=detector or (),
                start=start,
                words=words,
                vectors=vectors,
                without=without or (),
                objects=objects,
                genders=genders,
                system=system,
                encoder=encoder or DEFAULT_ENCODER,
                seed=seed,
                progress=progress,
            )
        print(f"Trained {' + '.join(card.detectors.values())} on {card.trained_on['labels']:,} labels.")

    if simulated:
        api.need_training_extra()
        from foresay.study.shipped import Plan, train_shipped

        with progress_bars() as progress:
            train_shipped(Plan(seed, encoder=encoder or DEFAULT_ENCODER), out, progress)
    else:
        asking_which(on_data, part)
    print(f"The model is in {out}, and card.json there says how it was made.")


def predict(
    model: Annotated[str, Argument(help="A folder from `train`, or `shipped`.")],
    data: Annotated[list[Path], Argument(help=DATA_HELP)],
    out: Annotated[Path, Option(help="The folder to write to.")],
    part: Part = None,
    genders: Genders = None,
    encoder: Encoder = None,
) -> None:
    """Score every agent utterance. For DBDC data, write the challenge's labels files."""
    from foresay import api
    from foresay.cli.progress import progress_bars

    def on_data(part: str | None) -> list[api.Prediction]:
        with progress_bars() as progress:
            return api.predict(
                model, data, out, part=part, genders=genders, encoder=encoder, progress=progress
            )

    predictions = asking_which(on_data, part)
    print(f"Scored {len({each.dialogue for each in predictions}):,} dialogues into {out}.")


def asking_which(work: Callable[[str | None], Result], part: str | None) -> Result:
    """At a terminal, asks which part of the data is meant. Otherwise the error lists the choices."""
    from foresay.study.corpus.loading import WhichPart

    try:
        return work(part)
    except WhichPart as question:
        if not sys.stdin.isatty():
            raise
        print(question, file=sys.stderr)
        return work(prompt("Part", err=True).removeprefix("--part").strip())
