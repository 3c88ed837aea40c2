"""People's labels for a session's utterances. They are kept beside the recording, never in it."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from foresay.errors import ForesayError
from foresay.models.detector import LABELS, NB, PB, B
from foresay.tables import read_table

COLUMNS = {
    "utterance": ("utterance id",),
    "label": ("breakdown",),
    "by": ("annotator", "rater", "coder"),
    "candidate": (),
}
_SPELLINGS = {
    NB: ("nb", "o", "0", "no", "false", "nobreakdown", "notabreakdown"),
    PB: ("pb", "t", "possible", "possiblebreakdown"),
    B: ("b", "x", "1", "yes", "true", "breakdown"),
}
_LABELS = {spelling: label for label, spellings in _SPELLINGS.items() for spelling in spellings}


class Label(NamedTuple):
    utterance: str
    label: int
    by: str = ""
    candidate: int | None = (
        None  # Its position among that turn's candidates, from 0. None is what was spoken.
    )
    place: str = ""


def labels_path(session: Path) -> Path:
    return session.with_suffix(".labels.csv")


def parse_label(cell: str, place: str) -> int | None:
    """None for an empty cell."""
    given = re.sub(r"[\s_]|\.0+$", "", cell.casefold())
    if given and given not in _LABELS:
        raise ForesayError(f"{place}: the label is {cell!r}. Use NB, PB or B, or 0 and 1.")
    return _LABELS.get(given)


def read_labels(session: Path) -> list[Label]:
    """A named person's later label replaces their earlier one. A row with an empty label is not yet labelled."""
    if not labels_path(session).exists():
        return []
    found: dict[object, Label] = {}
    for place, cells in read_table(labels_path(session), COLUMNS, optional=("by", "candidate")):
        by, candidate = cells.get("by", ""), cells.get("candidate", "")
        if (given := parse_label(cells["label"], place)) is None:
            continue
        if not re.fullmatch(r"(\d{1,4}(\.0+)?)?", candidate):
            raise ForesayError(
                f"{place}: the candidate is {candidate!r}. Give its position from 0, or nothing."
            )
        label = Label(cells["utterance"], given, by, int(float(candidate)) if candidate else None, place)
        found[(label.utterance, label.candidate, by.casefold()) if by else len(found)] = label
    return list(found.values())


def write_labels(session: Path, labels: Iterable[Label]) -> None:
    path = labels_path(session)
    path.touch(0o600)
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = ((each.utterance, LABELS[each.label], each.by, each.candidate) for each in labels)
        csv.writer(file).writerows([COLUMNS, *rows])
