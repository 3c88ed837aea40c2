"""The command that checks trackers and the installation."""

from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from foresay.cli.options import Config, Json, Out, Scenario
from foresay.errors import ForesayError

if TYPE_CHECKING:
    from foresay.runtime.doctor.findings import Report, StreamReport

MIN_SECONDS, MAX_SECONDS = 0.5, 600


def doctor(
    config: Config = None,
    broker: Annotated[str | None, Option(help="Check the broker at HOST:PORT, on this machine.")] = None,
    seconds: Annotated[float, Option(help="How long to listen to each stream.")] = 3,
    scenario: Scenario = None,
    out: Out = None,
    json: Json = False,
) -> None:
    """Check trackers, broker, models and scenario, and say what to mend."""
    from foresay.runtime.doctor.findings import Report
    from foresay.runtime.doctor.installation import check_installation
    from foresay.runtime.doctor.streams import check_streams
    from foresay.runtime.settings import Settings

    if not MIN_SECONDS <= seconds <= MAX_SECONDS:
        raise ForesayError(f"--seconds is {seconds:g}. Give a number from {MIN_SECONDS} to {MAX_SECONDS}.")
    settings = Settings.load(config, broker=broker, scenario=scenario, out=out)
    streams, findings = check_streams(settings, seconds)
    report = Report(streams=streams, findings=findings + check_installation(settings))
    print(report.model_dump_json(indent=2) if json else _text(report))
    raise Exit(bool(report.problems))


def _text(report: "Report") -> str:
    import shutil
    import textwrap

    from foresay.cli.transcript import printable

    lines = [printable(line) for stream in report.streams for line in _stream_lines(stream)]
    for finding in report.findings:
        lines += textwrap.wrap(
            printable(f"{finding.level:<8} {finding.subject}: {' '.join(finding.message.splitlines())}"),
            max(shutil.get_terminal_size((110, 0)).columns, 40),
            subsequent_indent=" " * 9,
            break_long_words=False,
            break_on_hyphens=False,
        )
    return "\n".join([*lines, "", f"problems: {report.problems}"])


def _stream_lines(stream: "StreamReport") -> list[str]:
    declared = f"declared {stream.declared_hz:g} Hz" if stream.declared_hz else "no declared rate"
    if stream.refused:
        facts = stream.refused.partition(" is refused: ")[2] or stream.refused
        facts = f"not read: {facts.split('. ')[0].rstrip('.')}"
    elif stream.valid_share is None:
        facts = f"{stream.profile}; no samples ({declared})"
    else:
        facts = (
            f"{stream.profile}; {stream.measured_hz or 0:.0f} Hz ({declared}); {stream.valid_share:.0%} valid; "
            f"clock offset {stream.clock_offset_s:+z,.3f} s"
        )
    mark = " (duplicate)" if stream.duplicate else ""
    return [
        f"{stream.name} [{stream.type}] on {stream.hostname}, source_id {stream.source_id}{mark}",
        f"  {facts}",
        "",
    ]
