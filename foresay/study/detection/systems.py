"""Training by system against training on all systems together (Inaba and Takahashi, section 4.1)."""

from collections.abc import Iterator, Sequence

import numpy as np

from foresay.errors import ForesayError
from foresay.models.encoder import Floats
from foresay.study.corpus.conversation import Conversation
from foresay.study.detection import figures
from foresay.study.detection.held_out import HEADLINES, section_title
from foresay.study.detection.splits import Split, divide
from foresay.study.detection.utterances import GATED_NOTE, Group
from foresay.study.detection.validation import Trial, Validation, Variant
from foresay.study.report.parts import Cell, Section, Table

POOLED, APART = "pooled", "by system"
NOTE = "The difference is by system less pooled. There is no up-sampling and no P, as in that paper."


def by_system(
    validation: Validation, variants: Sequence[Variant], splits: Sequence[Split]
) -> Iterator[Section]:
    ways = {POOLED: splits, APART: within_systems(validation.corpus.conversations, splits, validation.seed)}
    trials = {(each, way): Trial(each, ways[way], up_sample=False) for each in variants for way in ways}
    scores = {name: outcome.plain for name, outcome in validation.run("Folds", trials).items()}
    for gated, group in validation.utterances.groups(validation.seed):
        tables = [_table(each.name, group, scores[each, POOLED], scores[each, APART]) for each in variants]
        curves = figures.curves(group, {f"{each.name}, {way}": scores[each, way] for each, way in scores})
        yield Section(section_title(gated), [*[GATED_NOTE] * gated, group.summary, *tables, *curves])


def within_systems(conversations: Sequence[Conversation], splits: Sequence[Split], seed: int) -> list[Split]:
    """The same test folds, with each system's part of them trained on that system alone."""
    system = np.array([each.system for each in conversations])
    if len(set(system)) < 2:
        raise ForesayError(
            f"The data has only one system, {system[0]}. A system is a folder of DBDC files, or a scenario."
        )
    found = []
    for fitting, choosing, test in splits:
        training = np.union1d(fitting, choosing)
        for name in np.unique(system[test]):
            found.append(
                divide(conversations, training[system[training] == name], test[system[test] == name], seed)
            )
    return found


def _table(title: str, whole: Group, pooled: Floats, apart: Floats) -> Table:
    rows: list[list[Cell]] = []
    for system, group in [("All", whole), *whole.by_system().items()]:
        together, alone = ([group.dbdc(each)[measure] for measure in HEADLINES] for each in (pooled, apart))
        rows += [
            [system, POOLED, *map(group.bootstrap.estimate, together)],
            [system, APART, *map(group.bootstrap.estimate, alone)],
            [system, "difference", *map(group.bootstrap.difference, alone, together)],
        ]
    return Table(title, ("System", "Training", *HEADLINES), rows, NOTE, digits=4)
