"""Commands that measure detectors, and make data to try them on."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from foresay.cli.options import Encoder, Genders, Json, Part, Vectors, Without
from foresay.cli.training import DATA_HELP, asking_which

if TYPE_CHECKING:
    from foresay.study.report.parts import Report

Seed = Annotated[int, Option(min=0, max=2**32 - 1)]


def evaluate(
    data: Annotated[list[Path], Argument(help=DATA_HELP)],
    part: Part = None,
    model: Annotated[
        str | None, Option(help="Score this trained model, or `shipped`, instead of cross-validating.")
    ] = None,
    by_system: Annotated[
        bool, Option("--by-system", help="Compare training by system with pooled training.")
    ] = False,
    detector: Annotated[
        list[str] | None,
        Option(
            help="lstm, crf, svm, trees, kernel or logistic.  [default: the first three; by system, trees]"
        ),
    ] = None,
    words: Annotated[
        list[str] | None,
        Option(help="bow, glove, encoder or none.  [default: the first three; glove needs --vectors]"),
    ] = None,
    vectors: Vectors = None,
    without: Without = None,
    genders: Genders = None,
    folds: Annotated[int | None, Option(min=2, max=10_000, help="[default: 10]")] = None,
    seed: Seed = 0,
    encoder: Encoder = None,
    report: Annotated[Path | None, Option(help="Also write an HTML page, with plots and ablations.")] = None,
    as_json: Json = False,
) -> None:
    """Cross-validate breakdown detectors on labelled data, or score a trained one."""
    from foresay import api
    from foresay.cli.progress import progress_bars
    from foresay.study.report.page import check_page

    if report:
        check_page(report)

    def on_data(part: str | None) -> "Report":
        with progress_bars() as progress:
            return api.evaluate(
                data,
                part=part,
                model=model,
                by_system=by_system,
                detectors=detector or (),
                words=words or (),
                vectors=vectors,
                without=without or (),
                genders=genders,
                folds=folds,
                ablations=report is not None,
                encoder=encoder,
                seed=seed,
                progress=progress,
            )

    _show(asking_which(on_data, part), report, as_json)


def simulate(
    out: Annotated[Path, Option(help="A new folder to record in.")],
    students: Annotated[int, Option(min=1, max=9999)] = 92,
    utterances: Annotated[int, Option(min=1, max=200, help="How often the agent speaks to each.")] = 13,
    seed: Seed = 0,
) -> None:
    """Record labelled sessions of simulated students, to try `train` and `evaluate` on."""
    from foresay.cli.progress import progress_bars
    from foresay.models.detector import NB
    from foresay.study.recordings import record_students

    with progress_bars() as progress:
        labels = record_students(out, students, utterances=utterances, seed=seed, progress=progress)
    breakdowns = sum(each.label != NB for each in labels)
    print(
        f"Recorded {students:,} simulated students in {out}: {len(labels):,} labels, {breakdowns:,} of them PB or B."
    )


def _show(found: "Report", page: Path | None, as_json: bool) -> None:
    from foresay.study.report.page import write_page
    from foresay.study.report.terminal import print_report

    if as_json:
        print(json.dumps(found.to_json()))
    else:
        print_report(found)
    if page:
        write_page(page, found)
        print(f"The report is in {page}.", file=sys.stderr)
