"""Judges every LSL stream in reach as a source of gaze."""

import re
from collections.abc import Iterator

from foresay.errors import ForesayError
from foresay.runtime.doctor.findings import Finding, Level, StreamReport
from foresay.sensors.gaze.choice import WHERE_TO_LOOK, lost
from foresay.sensors.gaze.directory import Directory, Listing
from foresay.sensors.gaze.equipment import Equipment
from foresay.sensors.gaze.feed import ANCHORED
from foresay.sensors.gaze.profiles import ScreenSizeError
from foresay.sensors.gaze.survey import Measurement, survey

SEARCHES = 2  # Discovery is UDP, and a busy machine can miss one round.
MIN_RATE_HZ = 25  # A 30 Hz tracker that drops a few samples still passes.
MIN_VALID_SHARE = 0.7  # Blinks alone take about a tenth.
RATE_TOLERANCE = 0.2
# The types that connectors give gaze. Any other refused stream, such as EEG or markers, is no fault.
GAZE_TYPE = re.compile(r"gaze|et|eye.?track\w*", re.IGNORECASE)

Verdicts = Iterator[tuple[Level, str]]


def check_streams(equipment: Equipment, seconds: float) -> tuple[list[StreamReport], list[Finding]]:
    try:
        listings = _listings()
    except ForesayError as error:
        return [], [Finding(subject="LSL", level="problem", message=str(error))]
    outcomes = survey(listings, equipment, seconds)
    streams = [
        _report(listing, outcome, listings) for listing, outcome in zip(listings, outcomes, strict=True)
    ]
    findings = [
        Finding(subject=f"{stream.source_id} on {stream.hostname}", level=level, message=message)
        for stream, outcome in zip(streams, outcomes, strict=True)
        for level, message in _judge(stream, outcome, streams)
    ]
    if not findings:
        message = f"No gaze stream was found; everything but gaze will work. {WHERE_TO_LOOK}"
        findings.append(Finding(subject="LSL", level="note", message=message))
    return streams, [*findings, *_duplicates(streams)]


def _listings() -> list[Listing]:
    directory = Directory()
    found = {listing.uid: listing for _ in range(SEARCHES) for listing in directory.streams()}
    return sorted(found.values(), key=lambda listing: (listing.hostname, listing.source_id))


def _report(listing: Listing, outcome: Measurement | ForesayError, listings: list[Listing]) -> StreamReport:
    stream = StreamReport(
        name=listing.info.name(),
        type=listing.info.type(),
        hostname=listing.hostname,
        source_id=listing.source_id,
        declared_hz=listing.info.nominal_srate(),
        duplicate=sum(other.source_id == listing.source_id for other in listings) > 1,
    )
    if isinstance(outcome, ForesayError):
        stream.refused = str(outcome)
        return stream
    stream.profile = outcome.profile.name
    if outcome.samples:
        stream.measured_hz = outcome.rate_hz
        stream.valid_share = outcome.valid / outcome.samples
        stream.clock_offset_s = outcome.clock_offset_s
    return stream


def _judge(
    stream: StreamReport, outcome: Measurement | ForesayError, streams: list[StreamReport]
) -> Verdicts:
    if isinstance(outcome, ScreenSizeError):
        yield "problem", str(outcome)
    elif isinstance(outcome, ForesayError):
        if GAZE_TYPE.fullmatch(stream.type):
            # A head-worn tracker's own stream stays up beside the mapped one.
            spare = any(other.valid_share and other.hostname == stream.hostname for other in streams)
            yield "note" if spare else "problem", str(outcome)
    elif outcome.lost:
        yield "problem", lost(stream.source_id, stream.hostname)
    elif not outcome.samples:
        advice = "Check that the tracker is plugged in and calibrated, and have someone look at the screen."
        yield "problem", f"It sent no samples. {advice}"
    elif not outcome.valid:
        advice = (
            "Have someone look at the screen, and check the calibration, the units and the screen's size."
        )
        yield "problem", f"Every sample was lost or off the screen. {advice}"
    else:
        yield "ok", f"Gaze arrives, read as {outcome.profile.name}."
        yield from (("note", remark) for remark in _remarks(stream, outcome))


def _remarks(stream: StreamReport, measured: Measurement) -> Iterator[str]:
    if measured.valid < MIN_VALID_SHARE * measured.samples:
        yield (
            f"Only {stream.valid_share:.0%} of samples are valid. Check the seat's height and distance, "
            "sunlight and glasses, and calibrate again."
        )
    if (rate_hz := measured.rate_hz or 0) < MIN_RATE_HZ:
        yield f"At {rate_hz:.0f} Hz short looks are missed. Set the tracker to 30 Hz or more."
    elif stream.declared_hz and abs(rate_hz / stream.declared_hz - 1) > RATE_TOLERANCE:
        advice = (
            "This connector declares one rate whatever the tracker does, which is harmless here."
            if measured.profile.fixed_rate
            else "If the declared rate is the tracker's own, samples are being lost: check the cable and network."
        )
        yield f"It declares {stream.declared_hz:g} Hz and sends {rate_hz:.0f}. {advice}"
    if measured.anchored:
        yield ANCHORED.detail


def _duplicates(streams: list[StreamReport]) -> Iterator[Finding]:
    for source_id in sorted({stream.source_id for stream in streams if stream.duplicate and stream.profile}):
        hosts = [stream.hostname for stream in streams if stream.source_id == source_id]
        shared = f"{len(hosts)} streams have this source_id, on {', '.join(sorted(set(hosts)))}."
        if len(set(hosts)) < len(hosts):
            advice = (
                "A seat cannot tell them apart. Stop the extra connector, or give each its own source_id."
            )
            yield Finding(subject=source_id, level="problem", message=f"{shared} {advice}")
        else:
            advice = "Each seat must give its `hostname` with the source_id, or it gets no gaze."
            yield Finding(subject=source_id, level="note", message=f"{shared} {advice}")
