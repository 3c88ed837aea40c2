"""The files of the Dialogue Breakdown Detection Challenge: `*.log.json` in, `*.labels.json` out."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from foresay.errors import ForesayError
from foresay.models.chat import chat_context, chat_evidence
from foresay.models.encoder import Encoder, Floats
from foresay.models.features import Spoken
from foresay.study.corpus.conversation import Conversation, Moment

SUFFIX = ".log.json"
LETTERS = ("O", "T", "X")
MAX_UTTERANCE_CHARS = 20_000
# An id that this share of a system's dialogues have is a placeholder, not a person.
PLACEHOLDER_SHARE = 0.25
TYPICAL_DEPARTURE = 0.5
FEW_LABELS = 10

_Upper = BeforeValidator(lambda value: value.strip().upper() if isinstance(value, str) else value)


class _Json(BaseModel):
    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"), coerce_numbers_to_str=True)


class _Annotation(_Json):
    breakdown: Annotated[Literal["O", "T", "X"], _Upper]
    annotator_id: str | None = None


class _Turn(_Json):
    turn_index: int
    speaker: Annotated[Literal["S", "U"], _Upper]
    utterance: Annotated[
        str, BeforeValidator(lambda value: value or ""), Field(max_length=MAX_UTTERANCE_CHARS)
    ]
    annotations: Annotated[list[_Annotation], BeforeValidator(lambda value: value or [])] = []


class Log(_Json):
    dialogue_id: Annotated[str, Field(min_length=1, max_length=200)]
    speaker_id: str | None = None
    turns: list[_Turn]

    @property
    def digest(self) -> str:
        texts = [(turn.speaker, " ".join(turn.utterance.split())) for turn in self.turns]
        return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:16]


def parse(name: str, text: str) -> Log:
    try:
        log = Log.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        where = f" at `{'.'.join(map(str, first['loc']))}`" if first["loc"] else ""
        raise ForesayError(f"{name} is not a DBDC log{where}: {first['msg']}.") from None
    if len({turn.turn_index for turn in log.turns}) < len(log.turns):
        raise ForesayError(f"{name} has two turns with the same `turn-index`.")
    log.turns.sort(key=lambda turn: turn.turn_index)
    return log


def conversations(
    logs: Sequence[tuple[str, Log]], encoder: Encoder, *, weigh: bool = False
) -> list[Conversation]:
    """Annotation versions of a dialogue become one conversation, with their annotations pooled."""
    versions: dict[tuple[str, str], list[tuple[str, Log]]] = {}
    for name, log in logs:
        versions.setdefault((log.dialogue_id, log.digest), []).append((_system(name), log))
    firsts = [each[0] for each in versions.values()]
    encoder.encode_all(list({turn.utterance: None for _, log in firsts for turn in log.turns} | {"": None}))
    sizes = Counter(system for system, _ in firsts)
    speakers = Counter((system, log.speaker_id) for system, log in firsts)
    weights = _annotator_weights([log for _, log in logs]) if weigh else {}
    found = []
    for (system, log), same in zip(firsts, versions.values(), strict=True):
        is_person = log.speaker_id and speakers[system, log.speaker_id] < PLACEHOLDER_SHARE * sizes[system]
        student = f"speaker {log.speaker_id}" if is_person else f"dialogue {log.digest}"
        if moments := _moments([each for _, each in same], encoder, weights):
            found.append(Conversation(log.dialogue_id, log.digest, student, system, False, moments))
    return found


def _system(name: str) -> str:
    """The file's folder, less the count that the challenge adds: `IRIS_100` is `IRIS`."""
    return re.sub(r"_\d+$", "", PurePosixPath(name).parent.name)


def _annotator_weights(logs: Iterable[Log]) -> dict[str | None, float]:
    """Each annotator counts as much as they ever depart from their commonest label.

    In crowd work a few people give thousands of turns the same label, and a model that learns their habit agrees
    less with any other panel. Those with few labels, or no id, count as typical.
    """
    given: dict[str, Counter[str]] = {}
    for annotation in (each for log in logs for turn in log.turns for each in turn.annotations):
        if annotation.annotator_id:
            given.setdefault(annotation.annotator_id, Counter())[annotation.breakdown] += 1
    departures = {name: (votes.total() - max(votes.values()), votes.total()) for name, votes in given.items()}
    return {
        name: (departed / TYPICAL_DEPARTURE + FEW_LABELS) / (total + FEW_LABELS)
        for name, (departed, total) in departures.items()
    }


def _moments(versions: Sequence[Log], encoder: Encoder, weights: Mapping[str | None, float]) -> list[Moment]:
    history: list[Spoken] = []
    moments = []
    for turns in zip(*(log.turns for log in versions), strict=True):
        turn = turns[0]
        if turn.speaker == "S":
            distinct = {repr(each.annotations): each.annotations for each in turns}.values()
            labels = np.zeros((1, len(LETTERS)), np.float32)
            for annotation in (each for annotations in distinct for each in annotations):
                labels[0, LETTERS.index(annotation.breakdown)] += weights.get(annotation.annotator_id, 1)
            labels /= labels.sum() or 1
            context = chat_context(history)
            moments.append(
                Moment(
                    str(turn.turn_index),
                    context,
                    [chat_evidence(context, turn.utterance, encoder)],
                    labels,
                    0,
                )
            )
        history.append(Spoken(turn.speaker == "U", turn.utterance))
    return moments


def write_labels(folder: Path, scored: Iterable[tuple[Conversation, Floats]]) -> int:
    """A file for each dialogue, with its annotated turns; or with every system turn, if none is annotated."""
    files: dict[str, str] = {}
    taken: set[str] = set()
    for conversation, probabilities in scored:
        name = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", f"{conversation.id}.labels.json")
        if name.casefold() in taken:
            raise ForesayError(
                f"Two different dialogues have the id {conversation.id!r}. Predict them apart."
            )
        taken.add(name.casefold())
        rated = any(moment.labels.any() for moment in conversation.moments)
        turns = [
            {"turn-index": int(moment.name), "labels": [_label(shares)]}
            for moment, shares in zip(conversation.moments, probabilities, strict=True)
            if moment.labels.any() or not rated
        ]
        files[name] = json.dumps({"dialogue-id": conversation.id, "turns": turns}, indent=1)
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return len(files)


def _label(shares: Floats) -> dict[str, object]:
    exact = shares.astype(float) / shares.astype(float).sum()
    return {"breakdown": LETTERS[exact.argmax()]} | {
        f"prob-{letter}": share for letter, share in zip(LETTERS, exact, strict=True)
    }
