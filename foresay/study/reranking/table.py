"""A researcher's own ratings: a row for each label given to a candidate."""

import math
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from foresay.errors import ForesayError
from foresay.models.encoder import Floats
from foresay.replay.labels import parse_label
from foresay.study.reranking.chats import MAX_CHARS, Chat
from foresay.tables import Row, read_table

COLUMNS = {
    "context": ("history",),
    "candidate": ("response", "reply"),
    "label": ("breakdown",),
    "score": (),
    "group": ("student", "dialogue", "conversation"),
}


@dataclass
class _Candidate:
    score: float
    votes: Floats = field(default_factory=lambda: np.zeros(3, np.float32))


def read_ratings(path: Path) -> list[Chat]:
    """A row with no label is not yet rated, and one with no context continues the one above."""
    rows = read_table(path, COLUMNS, optional=("score", "group"))
    scored = any(cells.get("score") for _, cells in rows)
    found: dict[tuple[str, str], dict[str, _Candidate]] = {}
    context = group = ""
    for row in rows:
        place, cells = row
        context, group = (
            cells["context"] or context,
            cells.get("group") or ("" if cells["context"] else group),
        )
        if (label := parse_label(cells["label"], place)) is None:
            continue
        if not (0 < len(context) <= MAX_CHARS and 0 < len(cells["candidate"]) <= MAX_CHARS):
            raise ForesayError(
                f"{place}: a label needs a context and a candidate, of up to {MAX_CHARS:,} characters."
            )
        new = _Candidate(_score(row) if scored else 0)
        found.setdefault((context, group), {}).setdefault(cells["candidate"], new).votes[label] += 1
    scores = [each.score for candidates in found.values() for each in candidates.values()]
    # Scores from 0 to 1 stay as they are, and any others are brought into that range.
    low = min([0, *scores])
    span = max([1, *scores]) - low
    return [
        Chat(
            context,
            group,
            list(candidates),
            np.array([each.votes / each.votes.sum() for each in candidates.values()]),
            np.array([(each.score - low) / span for each in candidates.values()], np.float32)
            if scored
            else None,
        )
        for (context, group), candidates in found.items()
    ]


def _score(row: Row) -> float:
    try:
        score = float(row.cells["score"].replace(",", "."))
    except ValueError:
        score = math.nan
    if not math.isfinite(score):
        raise ForesayError(
            f"{row.place}: the score is {row.cells['score']!r}. Give a number in every row, or in none."
        )
    return score
