"""`foresay gaze`: the quality and fixations of a gaze file."""

import json
import re
import statistics
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from foresay.cli.options import Config, Json
from foresay.errors import ForesayError

if TYPE_CHECKING:
    from foresay.sensors.gaze.formats.quality import Quality
    from foresay.sensors.gaze.profiles import Profile
    from foresay.sensors.gaze.screen import Screen

SHOWN_FIXATIONS = 10


def gaze(
    file: Annotated[Path, Argument(help="XDF, Tobii, EyeLink ASC, Gazepoint, Pupil surface, or time,x,y.")],
    screen: Annotated[
        str | None, Option(metavar="WxH", help="The screen in pixels, if the file needs it and does not say.")
    ] = None,
    screen_cm: Annotated[
        str | None, Option(metavar="WxH", help="The screen in centimetres.  [default: 53x30]")
    ] = None,
    distance_cm: Annotated[float | None, Option(help="From the eyes to the screen.  [default: 65]")] = None,
    recording: Annotated[str | None, Option(help="Which one, in a file that holds several.")] = None,
    plot: Annotated[Path | None, Option(help="Draw the gaze in this PNG, SVG or PDF file.")] = None,
    csv: Annotated[Path | None, Option(help="Write the samples to this file as time,x,y.")] = None,
    config: Config = None,
    as_json: Json = False,
) -> None:
    """Quality and fixations of a gaze file."""
    from foresay.sensors.gaze.formats.plain import write_plain
    from foresay.sensors.gaze.formats.plot import check_plot, write_plot
    from foresay.sensors.gaze.formats.quality import assess
    from foresay.sensors.gaze.recording import read_recording

    configured, profiles = _configured(config)
    geometry = _geometry(configured, screen, screen_cm, distance_cm)
    if plot:
        check_plot(plot)
    if any(output and output.exists() and output.samefile(file) for output in (plot, csv)):
        raise ForesayError(f"{file} would be overwritten. Name another file for the output.")
    read = read_recording(file, geometry, recording, profiles)
    quality = assess(read, geometry)
    if plot:
        title = (
            f"{file.name}: {len(quality.fixations):,} fixations, {quality.valid / quality.samples:.0%} valid"
        )
        write_plot(plot, title, read, quality, geometry)
    if csv:
        write_plain(csv, read)
    print(_json(quality) if as_json else _summary(quality, geometry))


def _configured(config: Path | None) -> tuple["Screen", Sequence["Profile"]]:
    if config is None:
        from foresay.sensors.gaze.screen import DESKTOP

        return DESKTOP, ()
    from foresay.runtime.settings import Settings

    settings = Settings.load(config)
    return settings.screen, settings.profiles


def _size(text: str, option: str, example: str) -> tuple[float, float]:
    number = r"\s*([1-9]\d{0,4}(?:\.\d+)?)\s*"
    if not (found := re.fullmatch(f"{number}[xX×]{number}", text.replace(",", "."))):
        raise ForesayError(f"{option} takes a width and a height, such as {example}, not {text!r}.")
    return float(found[1]), float(found[2])


def _geometry(base: "Screen", pixels: str | None, cm: str | None, distance_cm: float | None) -> "Screen":
    from pydantic import TypeAdapter, ValidationError

    fields = asdict(base)
    if pixels is not None:
        fields["pixels"] = _size(pixels, "--screen", "1920x1080")
    if cm is not None:
        fields["width_cm"], fields["height_cm"] = _size(cm, "--screen-cm", "53x30")
    if distance_cm is not None:
        fields["distance_cm"] = distance_cm
    try:
        return TypeAdapter(type(base)).validate_python(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        option = {"pixels": "--screen", "distance_cm": "--distance-cm"}.get(
            str(fault["loc"][0]), "--screen-cm"
        )
        raise ForesayError(f"{option} cannot take {fault['input']:g}. {fault['msg']}.") from None


def _json(quality: "Quality") -> str:
    fields = {name: round(v, 6) if isinstance(v, float) else v for name, v in vars(quality).items()}
    fields["fixations"] = [
        {name: round(getattr(fixation, name), 6) for name in ("start", "end", "x", "y")}
        for fixation in quality.fixations
    ]
    return json.dumps(fields)


def _summary(quality: "Quality", screen: "Screen") -> str:
    rate = "" if quality.rate_hz is None else f", at {quality.rate_hz:.0f} Hz"
    lines = [
        f"format       {quality.format}",
        f"samples      {quality.samples:,} in {quality.seconds:.1f} s{rate}",
        f"valid        {quality.valid:,} ({quality.valid / quality.samples:.1%})",
        f"off screen   {quality.off_screen:,} more, counted as lost",
        f"longest gap  {quality.longest_gap_s:.3f} s",
        f"screen       taken as {screen.width_cm:g} x {screen.height_cm:g} cm, {screen.distance_cm:g} cm away",
    ]
    if quality.precision_deg is not None:
        lines.append(f"precision    {quality.precision_deg:.2f} degrees from sample to sample (RMS)")
    if not (fixations := quality.fixations):
        return "\n".join([*lines, "fixations    0"])
    median_ms = 1000 * statistics.median(each.end - each.start for each in fixations)
    lines += [f"fixations    {len(fixations):,}, with a median of {median_ms:.0f} ms", ""]
    lines.append(f"{'start':>9}{'end':>9}{'x':>7}{'y':>7}")
    lines += [f"{f.start:9.3f}{f.end:9.3f}{f.x:7.3f}{f.y:7.3f}" for f in fixations[:SHOWN_FIXATIONS]]
    if len(fixations) > SHOWN_FIXATIONS:
        lines.append(f"and {len(fixations) - SHOWN_FIXATIONS:,} more: --json lists them all.")
    return "\n".join(lines)
