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
from foresay.sensors.gaze.formats import Recording
from foresay.sensors.gaze.profiles import recognise

MAGIC = b"XDF:"

log = logging.getLogger(__name__)


def read_xdf(path: Path) -> Recording:
    streams, damaged = _load(path)
    recording = _choose(path, [stream for stream in streams if np.isfinite(stream["time_stamps"]).any()])
    if damaged:
        log.warning(
            "%s is truncated or damaged; using the %.1f s of gaze that it holds.", path, recording.seconds
        )
    return recording


def _load(path: Path) -> tuple[list[Any], bool]:
    import pyxdf

    data = path.read_bytes()
    if not data.startswith(MAGIC):
        raise ForesayError(f"{path} is not an XDF file: it does not start with 'XDF:'.")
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


def _choose(path: Path, streams: list[Any]) -> Recording:
    found, refusals = [], []
    for stream in streams:
        description = Description.from_xml(_element("info", stream["info"]))
        try:
            found.append(_recording(description, stream))
        except ForesayError as error:
            if _says_gaze(description):
                refusals.append(str(error))
    # Beside a stream that calls itself gaze, even a refused one, a bare x and y is likely the mouse.
    found = [r for r in found if _says_gaze(r.description)] or ([] if refusals else found)
    if len(found) > 1:
        names = ", ".join(repr(recording.description.name) for recording in found)
        raise ForesayError(f"{path} holds several gaze streams ({names}). Save the one you want on its own.")
    if not found:
        names = ", ".join(repr(stream["info"]["name"][0]) for stream in streams) or "none"
        reason = refusals[0] if refusals else f"Streams with samples: {names}."
        raise ForesayError(f"{path} holds no screen gaze. {reason}")
    return found[0]


def _recording(description: Description, stream: Any) -> Recording:
    layout = recognise(description)
    timed = np.isfinite(stream["time_stamps"])
    stamps = stream["time_stamps"][timed]
    return Recording(description, layout, stamps - stamps[0], stream["time_series"][timed])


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
