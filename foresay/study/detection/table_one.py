"""Table 1 of Min et al., and what else is needed to read it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from foresay.models.encoder import Floats
from foresay.study.detection import figures
from foresay.study.detection.held_out import HEADLINES, baselines, section_title
from foresay.study.detection.splits import Split
from foresay.study.detection.utterances import GATED_NOTE, Group
from foresay.study.detection.validation import Outcome, Trial, Validation, Variant
from foresay.study.report.parts import Cell, Estimate, Figure, Section, Table

MEASURES = ("accuracy", "precision", "recall", "F1")
POST_NOTE = (
    "P is our own post-processing, since the paper does not describe its own. It moves the decision threshold, and "
    "shrinks towards the labels that the same line and utterance had in the training folds."
)


class Entry(NamedTuple):
    """One cell of table 1."""

    variant: Variant
    processed: bool

    @property
    def column(self) -> str:
        return ("NoGaze" if "gaze" in self.variant.off else "Gaze") + "+P" * self.processed

    @property
    def name(self) -> str:
        return f"{self.variant.name} {self.column}"

    def scores(self, outcomes: Mapping[Variant, Outcome]) -> Floats:
        return outcomes[self.variant].processed if self.processed else outcomes[self.variant].plain


def table_one(
    validation: Validation, variants: Sequence[Variant], splits: Sequence[Split], *, ablations: bool
) -> Iterator[Section]:
    has_gaze = "gaze" in validation.channels(variants[0])
    grid = [
        [
            Entry(each, processed)
            for each in [*[row] * has_gaze, row.without("gaze")]
            for processed in (True, False)
        ]
        for row in variants
    ]
    outcomes = validation.run(
        "Folds", {each.variant: Trial(each.variant, splits) for row in grid for each in row}
    )
    scores = {entry: entry.scores(outcomes) for row in grid for entry in row}
    for gated, group in validation.utterances.groups(validation.seed):
        ranked = sorted(scores, key=lambda entry: -group.binary(scores[entry])["accuracy"].value)
        parts: list[str | Table | Figure] = [*[GATED_NOTE] * gated, group.summary]
        if not has_gaze:
            why = "Gaze is switched off" if "gaze" in variants[0].off else "This corpus has no gaze"
            parts.append(f"{why}, so the Gaze columns are left out.")
        parts += [_accuracies(group, grid, scores), _measures(group, scores)]
        parts += [_gaze(group, scores)] if has_gaze else []
        parts += [_distributions(group, scores)] if validation.utterances.has_distributions else []
        best_of_kind = {entry.variant.kind: entry for entry in reversed(ranked)}.values()
        parts += figures.curves(group, {each.name: scores[each] for each in ranked if each in best_of_kind})
        if ablations:
            parts += _ablations(validation, group, ranked[0], splits, outcomes)
        parts.append(figures.worst_errors(group, ranked[0].name, scores[ranked[0]]))
        yield Section(section_title(gated), parts)


def _majority(group: Group) -> Floats:
    return group.always(np.array([0, 0, 1] if group.breakdown.mean() > 0.5 else [1, 0, 0], np.float32))


def _accuracies(group: Group, grid: Sequence[Sequence[Entry]], scores: Mapping[Entry, Floats]) -> Table:
    def accuracy(probabilities: Floats) -> Cell:
        return group.bootstrap.estimate(group.binary(probabilities)["accuracy"])

    rows = [[row[0].variant.name, *(accuracy(scores[each]) for each in row)] for row in grid]
    rows.append(["Majority", *[accuracy(_majority(group))] * len(grid[0])])
    header = ("Detector", *(each.column for each in grid[0]))
    return Table("Table 1: accuracy", header, rows, f"In percent. {POST_NOTE}", digits=2, percent=True)


def _measures(group: Group, scores: Mapping[Entry, Floats]) -> Table:
    named = {(each.variant.name, each.column): scores[each] for each in scores} | {
        ("Majority", ""): _majority(group)
    }
    rows: list[list[Cell]] = [
        [*name, *map(group.bootstrap.estimate, group.binary(each).values())] for name, each in named.items()
    ]
    note = "Of breakdowns: utterances for which PB and B together have more than half."
    return Table("Precision, recall and F1", ("Detector", "Column", *MEASURES), rows, note)


def _changes(group: Group, one: Floats, other: Floats) -> list[Estimate | float]:
    return list(map(group.bootstrap.difference, group.binary(one).values(), group.binary(other).values()))


def _gaze(group: Group, scores: Mapping[Entry, Floats]) -> Table:
    rows: list[list[Cell]] = [
        [
            variant.name,
            entry.column,
            *_changes(group, scores[entry], scores[Entry(variant.without("gaze"), processed)]),
        ]
        for entry in scores
        for variant, processed in [entry]
        if "gaze" not in variant.off
    ]
    note = (
        "With gaze less without it, in points, on the same folds and students. The paper's best gains 0.34."
    )
    return Table("What gaze adds", ("Detector", "Column", *MEASURES), rows, note, digits=2, percent=True)


def _distributions(group: Group, scores: Mapping[Entry, Floats]) -> Table:
    named = {(each.variant.name, each.column): scores[each] for each in scores}
    named |= {(name, ""): each for name, each in baselines(group).items()}
    measures = (*HEADLINES, "F1 (X)")
    rows: list[list[Cell]] = [
        [*name, *(group.bootstrap.estimate(ratios[each]) for each in measures)]
        for name, ratios in zip(named, map(group.dbdc, named.values()), strict=True)
    ]
    note = (
        "Over all three labels. Without P, the distributions still lean the way that up-sampling pushed them."
    )
    return Table("DBDC metrics", ("Detector", "Column", *measures), rows, note, digits=4)


def _ablations(
    validation: Validation,
    group: Group,
    best: Entry,
    splits: Sequence[Split],
    outcomes: Mapping[Variant, Outcome],
) -> list[Table | Figure]:
    entries = {
        channel: best._replace(variant=best.variant.without(channel))
        for channel in validation.channels(best.variant)
    }
    if not entries:
        return []
    trials = {
        each.variant: Trial(each.variant, splits, settings=outcomes[best.variant].settings)
        for each in entries.values()
        if each.variant not in outcomes
    }
    known = {**outcomes, **validation.run("Ablations", trials)}
    changes = {
        name: _changes(group, each.scores(known), best.scores(known)) for name, each in entries.items()
    }
    note = (
        f"The change, in points, in {best.name}. That is the most accurate cell, and being picked on the test "
        "folds flatters it."
    )
    rows: list[list[Cell]] = [[name, *cells] for name, cells in changes.items()]
    accuracies = {name: cells[0] for name, cells in changes.items()}
    return [
        figures.differences("Each channel off in turn", "Change in accuracy, in points", accuracies),
        Table("Ablations", ("Channel off", *MEASURES), rows, note, digits=2, percent=True),
    ]
