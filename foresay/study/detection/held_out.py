"""A trained model, measured on dialogues that it has never seen."""

from collections.abc import Iterator, Mapping

import numpy as np

from foresay.models.encoder import Encoder, Floats
from foresay.models.folder import Model
from foresay.study import training
from foresay.study.corpus.loading import Corpus
from foresay.study.detection import figures
from foresay.study.detection.utterances import GATED_NOTE, Group, Utterances
from foresay.study.metrics import plurality
from foresay.study.progress import Progress, silent
from foresay.study.recordings import SIMULATED
from foresay.study.report.parts import Cell, Figure, Report, Section, Table

HEADLINES = ("accuracy", "JSD (O,T,X)", "MSE (O,T,X)")


def evaluate_model(
    corpus: Corpus, encoder: Encoder, model: Model, *, seed: int = 0, progress: Progress = silent
) -> Report:
    """The challenge's measures, overall and by system. Dialogues that the model was trained on are refused."""
    utterances = Utterances(corpus.conversations)
    scores = utterances.picked(training.predict(model, corpus, encoder, progress))
    trained_on = model.card.trained_on.get("data")
    source = f", trained on {'; '.join(map(str, trained_on))}" if isinstance(trained_on, list) else ""
    about = [
        *about_data(corpus),
        f"Model: {' + '.join(model.card.detectors.values())}{source}.",
    ]
    sections = [
        Section(section_title(gated), [*[GATED_NOTE] * gated, group.summary, *_parts(group, scores)])
        for gated, group in utterances.groups(seed)
    ]
    return Report("A trained model on held-out data", [Section("About", about), *sections])


def about_data(corpus: Corpus) -> Iterator[str]:
    yield f"Data: {'; '.join(corpus.sources)}."
    if any(each.student.startswith(f"{SIMULATED}/") for each in corpus.conversations):
        yield "The data has simulated students. Results on them are no evidence about children."


def section_title(gated: bool) -> str:
    return "Results with the gate acting" if gated else "Results"


def baselines(group: Group) -> dict[str, Floats]:
    commonest = np.bincount(plurality(group.truth)).argmax()
    return {
        "Majority": group.always(np.eye(3, dtype=np.float32)[commonest]),
        "Mean distribution": group.always(group.truth.mean(axis=0)),
    }


def _parts(group: Group, scores: Floats) -> Iterator[Table | Figure]:
    compared = {"Model": scores} | baselines(group)
    note = "Both baselines are taken from these very labels, which favours them."
    yield _side_by_side("DBDC metrics", group, compared, note)
    if len(systems := group.by_system()) > 1:
        rows: list[list[Cell]] = [
            [system, name, len(part.members), *(part.bootstrap.estimate(ratios[each]) for each in HEADLINES)]
            for system, part in systems.items()
            for name, probabilities in ({"Model": scores} | baselines(part)).items()
            for ratios in [part.dbdc(probabilities)]
        ]
        yield Table("By system", ("System", "Detector", "Utterances", *HEADLINES), rows, digits=4)
    yield from figures.curves(group, {"Model": scores})
    yield figures.worst_errors(group, "the model", scores)


def _side_by_side(title: str, group: Group, compared: Mapping[str, Floats], note: str) -> Table:
    columns = [group.dbdc(each) for each in compared.values()]
    rows: list[list[Cell]] = [
        [measure, *(group.bootstrap.estimate(column[measure]) for column in columns)]
        for measure in columns[0]
    ]
    return Table(title, ("Measure", *compared), rows, note, digits=4)
