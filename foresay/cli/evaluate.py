"""The command that measures detectors."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from foresay.cli.options import Encoder, Genders, Json, Part
from foresay.cli.training import DATA_HELP, asking_which


def evaluate(
    data: Annotated[list[Path], Argument(help=DATA_HELP)],
    model: Annotated[str, Option(help="Score this trained model, or `shipped`.")],
    part: Part = None,
    genders: Genders = None,
    encoder: Encoder = None,
    seed: Annotated[int, Option(min=0, max=2**32 - 1)] = 0,
    report: Annotated[Path | None, Option(help="Also write an HTML page, with plots.")] = None,
    as_json: Json = False,
) -> None:
    """Measure breakdown detectors on labelled data."""
    from foresay import api
    from foresay.cli.progress import progress_bars
    from foresay.models.folder import Model
    from foresay.study.detection.held_out import evaluate_model
    from foresay.study.report.page import check_page, write_page
    from foresay.study.report.parts import Report
    from foresay.study.report.terminal import print_report

    if report:
        check_page(report)
    trained = Model.find(None if model == api.SHIPPED else Path(model))
    encoding = trained.card.inputs_encoder.load(encoder, remember=None)

    def on_data(part: str | None) -> Report:
        with progress_bars() as progress:
            corpus = api.read(data, encoding, part=part, genders=genders, progress=progress)
            return evaluate_model(corpus, encoding, trained, seed=seed, progress=progress)

    found = asking_which(on_data, part)
    if as_json:
        print(json.dumps(found.to_json()))
    else:
        print_report(found)
    if report:
        write_page(report, found)
