"""Reads the gaze stream of an XDF file."""

import contextlib
import io
import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np

from foresay.errors import ForesayError
from foresay.sensors.gaze.description import Description
from foresay.sensors.gaze.fixations import CLOCK_STEP_S
from foresay.sensors.gaze.formats import Recording, Request
from foresay.sensors.gaze.formats.cells import MAX_NUMBER
from foresay.sensors.gaze.profiles import ScreenSizeError, recognise

MAGIC = b"XDF:"

log = logging.getLogger(__name__)


def read_xdf(data: bytes, request: Request) -> Recording:
    path = request.path
    streams, damaged = _load(path, data)
    recording = _choose(request, [stream for stream in streams if _timed(stream).any()])
    if resets := np.count_nonzero(np.diff(recording.times) < -CLOCK_STEP_S):
        log.warning("%s: the gaze clock steps back %d time(s); the parts are put end to end.", path, resets)
    if damaged:
        log.warning(
            "%s is truncated or damaged; using the %.1f s of gaze that it holds.", path, recording.seconds
        )
    return recording


def _load(path: Path, data: bytes) -> tuple[list[Any], bool]:
    import pyxdf

    whole = _whole_chunks(data)
    try:
        with _pyxdf_faults() as faults, np.errstate(all="ignore"):
            # Dejittering would smear the gaps that blinks leave.
            streams, _ = pyxdf.load_xdf(io.BytesIO(data[:whole]), dejitter_timestamps=False)
    except Exception as error:  # pyxdf has no exception type of its own.
        raise ForesayError(f"{path} is too damaged to read as XDF ({error!r}). Use another copy.") from error
    return streams, whole < len(data) or bool(faults)


def _whole_chunks(data: bytes) -> int:
    """Where the last complete chunk ends. pyxdf survives a cut only inside a chunk of samples."""
    end = len(MAGIC)
    while end < len(data) and data[end] in (1, 4, 8):
        body = end + 1 + data[end]
        following = body + int.from_bytes(data[end + 1 : body], "little")
        if following > len(data):
            return end
        end = following
    return len(data)


@contextlib.contextmanager
def _pyxdf_faults() -> Iterator[set[int]]:
    """Holds back pyxdf's log, tracebacks and all, and notes which of its lines reported errors."""
    faults: set[int] = set()

    def note(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.ERROR:
            faults.add(record.lineno)
        return False

    logger = logging.getLogger("pyxdf.pyxdf")
    logger.addFilter(note)
    try:
        yield faults
    finally:
        logger.removeFilter(note)


def _choose(request: Request, streams: list[Any]) -> Recording:
    found, refusals = [], []
    for stream in streams:
        description = Description.from_xml(_element("info", stream["info"]))
        try:
            found.append(_recording(request, description, stream))
        except ScreenSizeError:
            request.resolution()  # Raises, in words that suit a file.
        except ForesayError as error:
            if _says_gaze(description):
                refusals.append(str(error))
    # Beside a stream that calls itself gaze, even a refused one, a bare x and y is likely the mouse.
    found = [r for r in found if _says_gaze(r.description)] or ([] if refusals else found)
    if not found:
        listed = ", ".join(repr(stream["info"]["name"][0]) for stream in streams) or "none"
        reason = refusals[0] if refusals else f"Streams with samples: {listed}."
        raise ForesayError(f"{request.path} holds no screen gaze. {reason}")
    names = [recording.description.name for recording in found]
    if len(set(names)) < len(names):
        names = [f"{name}/{number}" for number, name in enumerate(names, 1)]
    return request.choose(dict(zip(names, found, strict=True)), "gaze streams")


def _timed(stream: Any) -> Any:
    return np.abs(stream["time_stamps"]) < MAX_NUMBER


def _recording(request: Request, description: Description, stream: Any) -> Recording:
    layout = recognise(description, request.profiles, request.screen)
    timed = _timed(stream)
    stamps = stream["time_stamps"][timed]
    return Recording(description, layout, stamps - stamps[0], stream["time_series"][timed], "XDF")


def _says_gaze(description: Description) -> bool:
    return description.type.lower() == "gaze"


def _element(tag: str, content: Any) -> ElementTree.Element:
    """Turns pyxdf's nested dictionaries back into the XML that they came from."""
    element = ElementTree.Element(tag)
    if isinstance(content, dict):
        for name, children in content.items():
            if isinstance(children, list):
                element.extend([_element(name, child) for child in children])
    elif isinstance(content, str):
        element.text = content
    return element
