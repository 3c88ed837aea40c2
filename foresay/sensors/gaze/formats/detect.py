"""Tells a gaze file's format from its content, and hands it to that format's reader."""

import gzip
import io
import zlib
from pathlib import Path

from foresay.errors import ForesayError
from foresay.files import decode, read_bytes
from foresay.sensors.gaze.formats import (
    Recording,
    Request,
    eyelink,
    gazepoint,
    plain,
    pupil,
    tobii,
    tobii_sdk,
    xdf,
)
from foresay.sensors.gaze.formats.table import candidate_tables

MAX_BYTES = 256 * 2**20  # Unpacked. The file is held in memory several times over while it is read.
MAX_LINES = 4_000_000  # Short lines take memory by their number. An hour at 1000 Hz fits.
GZIP = b"\x1f\x8b"
WORKBOOK = "a workbook or a zip archive. Export, save or unpack it as TSV or CSV"
UNREAD = {
    b"PK\x03\x04": WORKBOOK,
    b"\xd0\xcf\x11\xe0": WORKBOOK,
    b"SR_RESEARCH": "an EyeLink EDF file. Convert it with SR Research's edf2asc, and give the .asc file",
    b"MATLAB": "a MATLAB file. Save its samples as CSV, under the header time,x,y",
}
TABLES = (  # The first that fits is used, so a plain table comes last.
    (pupil.is_pupil, pupil.read_pupil),
    (tobii_sdk.is_tobii_sdk, tobii_sdk.read_tobii_sdk),
    (tobii.is_tobii_export, tobii.read_tobii_export),
    (gazepoint.is_gazepoint, gazepoint.read_gazepoint),
    (plain.is_plain, plain.read_plain),
)


def read_any(request: Request) -> Recording:
    path = request.path
    data = _unpacked(path, read_bytes(path, MAX_BYTES))
    if data.startswith(xdf.MAGIC):
        return xdf.read_xdf(data, request)
    for magic, advice in UNREAD.items():
        if data.startswith(magic):
            raise ForesayError(f"{path} is {advice}.")
    text = decode(data, path)
    del data
    if text.count("\n") > MAX_LINES:
        raise ForesayError(f"{path} is over the limit of {MAX_LINES:,} lines. Export a part at a time.")
    if eyelink.is_eyelink(text):
        return eyelink.read_eyelink(text, request)
    for table in candidate_tables(path, gazepoint.records_as_table(text)):
        for fits, read in TABLES:
            if fits(table):
                return read(table, request)
    raise ForesayError(
        f"{path} holds no gaze that Foresay knows: it is not an XDF file, nor a Tobii, EyeLink ASC, Gazepoint "
        "or Pupil surface export. For a table of your own, start with the line `time,x,y`, and give seconds "
        "and fractions of the screen."
    )


def _unpacked(path: Path, data: bytes) -> bytes:
    if not data.startswith(GZIP):
        return data
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise ForesayError(f"{path} is a damaged gzip file ({error}). Use another copy.") from error
    if len(data) > MAX_BYTES:
        raise ForesayError(f"{path} unpacks to more than the limit of {MAX_BYTES // 2**20} MiB.")
    return data
