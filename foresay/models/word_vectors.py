"""Word vectors from a text file, as GloVe, word2vec and fastText publish them."""

import gzip
import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np

from foresay.errors import ForesayError
from foresay.models.arrays import pack, unpack
from foresay.models.encoder import Floats

MAX_WORDS = 100_000  # These files put the commonest words first, and a model keeps its own copy.
MAX_DIMENSIONS = 1024


class WordVectors:
    def __init__(self, words: Sequence[str], vectors: Floats) -> None:
        self.words, self.vectors = words, vectors
        self._index = {word.lower(): at for at, word in reversed(list(enumerate(words)))}

    @classmethod
    def read(cls, path: Path) -> Self:
        words: list[str] = []
        rows: list[Floats] = []
        with (gzip.open if path.suffix == ".gz" else open)(
            path, "rt", encoding="utf-8-sig", errors="replace"
        ) as file:
            for number, line in enumerate(itertools.islice(file, MAX_WORDS), 1):
                cells = line.replace("\t", " ").strip(" \r\n").split(" ")
                if cells == [""] or (not rows and len(cells) == 2 and "".join(cells).isdigit()):
                    continue  # Empty, or word2vec's line of counts.
                width = len(rows[0]) if rows else len(cells) - 1
                rows.append(_numbers(cells, width, f"{path}:{number}"))
                words.append(" ".join(cells[:-width]))
        if not rows:
            raise ForesayError(f"{path} has no word vectors in it.")
        return cls(words, np.stack(rows).astype(np.float16).astype(np.float32))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        arrays, notes = unpack(data)
        return cls(notes["words"], arrays["vectors"].astype(np.float32))

    def to_bytes(self) -> bytes:
        return pack({"vectors": self.vectors.astype(np.float16)}, {"words": self.words})

    def mean(self, words: Sequence[str]) -> Floats:
        """A unit vector, or zeros if no word is known."""
        total: Floats = self.vectors[[self._index[word] for word in words if word in self._index]].sum(axis=0)
        return total / max(float(np.linalg.norm(total)), 1e-6)


def _numbers(cells: list[str], width: int, place: str) -> Floats:
    try:
        values = np.array(cells[-width:], np.float32)
    except ValueError:
        values = np.array([np.nan], np.float32)
    spare_number = len(cells) > width + 1 and cells[-width - 1].lstrip("-").replace(".", "", 1).isdigit()
    if (
        not 0 < width <= MAX_DIMENSIONS
        or len(cells) <= width
        or spare_number
        or not np.isfinite(values).all()
    ):
        raise ForesayError(
            f"{place}: expected a word and then its numbers, separated by spaces, as many on every line "
            f"and at most {MAX_DIMENSIONS}. The file must be plain text or .gz, not a zip or a binary model."
        )
    return values
