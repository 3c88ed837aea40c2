"""Text files as people save them."""

import math
from pathlib import Path

import charset_normalizer

from foresay.errors import ForesayError

ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # What Excel and Notepad write in English-speaking schools.


def read_bytes(path: Path, max_bytes: int) -> bytes:
    with path.open("rb") as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise ForesayError(f"{path} is over the limit of {max_bytes // 2**20} MiB.")
    return data


def decode(data: bytes, path: Path) -> str:
    # A sample of one byte turns off the scoring of how odd the text looks, which takes H₂O for a wrong encoding.
    text = charset_normalizer.from_bytes(
        data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=ENCODINGS
    ).best()
    if text is None or "\0" in str(text):
        raise ForesayError(f"{path} is not plain text. Save it again, with the encoding UTF-8.")
    return str(text).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, max_bytes: int) -> str:
    return decode(read_bytes(path, max_bytes), path)
