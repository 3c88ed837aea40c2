"""The command that runs Inaba and Takahashi's study."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from foresay.cli.options import Encoder, Json

DATA_HELP = (
    "A table of context, candidate, label and perhaps score; MRBench's JSON; or sessions whose unspoken candidates "
    "are labelled. With --scenario, a table of text and topics."
)


def rerank(
    data: Annotated[list[Path], Argument(help=DATA_HELP)],
    scenario: Annotated[
        str | None,
        Option(help="Retrieve the candidates from this scenario: a folder, or a built-in one's name."),
    ] = None,
    model: Annotated[
        str | None,
        Option(
            help="A folder from `train`, used as it is.  [default: shipped, for the tutor's own candidates]"
        ),
    ] = None,
    detector: Annotated[
        list[str] | None,
        Option(
            help="A kind to cross-validate. Several are averaged.  [default: trees and kernel, for plain text]"
        ),
    ] = None,
    encoder: Encoder = None,
    report: Annotated[Path | None, Option(help="An HTML file to write, with the figures.")] = None,
    json: Json = False,
    seed: Annotated[int, Option(min=0, max=2**32 - 1)] = 0,
) -> None:
    """Measure every reranker on rated candidates."""
    from foresay.cli.progress import progress_bars
    from foresay.study.report.page import check_page, write_page
    from foresay.study.report.terminal import print_report
    from foresay.study.reranking import study
    from foresay.study.reranking.sections import report_of

    if report:
        check_page(report)
    with progress_bars() as progress:
        results = study.rerank(
            data,
            scenario=scenario,
            model=model,
            detectors=detector or (),
            encoder=encoder,
            seed=seed,
            progress=progress,
        )
    if json:
        print(results.model_dump_json())
    else:
        print_report(report_of(results))
    if report:
        write_page(report, report_of(results))
