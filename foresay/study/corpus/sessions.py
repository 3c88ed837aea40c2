"""Recorded sessions and their labels. Each is run through the tutor again, to get just what the detector saw."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from foresay.agent.decision import Decision
from foresay.agent.machine import FIXED
from foresay.agent.tutor import Deliberation
from foresay.errors import ForesayError
from foresay.replay.labels import Label, read_labels
from foresay.replay.reader import open_session
from foresay.replay.rerun import Brains, follow
from foresay.study.corpus.conversation import Conversation, Moment


def conversation_of(path: Path, brains: Brains, genders: Mapping[str, str]) -> Conversation | None:
    """None if the agent said nothing. Disclosures, and the turns that answer them, are left out."""
    labels: dict[str, list[Label]] = {}
    for label in read_labels(path):
        labels.setdefault(label.utterance, []).append(label)
    moments = []
    with open_session(path) as session:
        header = session.header
        for (*_, decision), now in follow(brains.tutor_for(session), session.entries()):
            if decision and decision.utterance:
                given = labels.pop(decision.utterance.id, [])
                if decision.candidates[-1].move not in FIXED and (
                    moment := _moment(decision, now, given, genders.get(header.student))
                ):
                    moments.append(moment)
    for name, (label, *_) in labels.items():
        raise ForesayError(f"{label.place}: {path.name} has no utterance with the id {name!r}.")
    digest = hashlib.sha256(header.id.encode()).hexdigest()[:16]
    student = f"{header.classroom}/{header.student}"
    return (
        Conversation(header.id, digest, student, header.title, header.policy.gate_acts, moments)
        if moments
        else None
    )


def _moment(
    decision: Decision, now: Deliberation | None, labels: Sequence[Label], gender: str | None
) -> Moment | None:
    assert decision.utterance is not None
    position = {each: at for at, each in enumerate(now.decision.candidates)} if now else {}
    if now is None or decision.candidates[decision.spoken[-1]] not in position:
        if labels:
            raise ForesayError(
                f"{labels[0].place}: the tutor no longer proposes that utterance, so its inputs cannot be made. "
                "See `foresay replay`, and use the version of Foresay that recorded it."
            )
        return None
    votes = np.zeros((len(now.evidence), 3), np.float32)
    for label in labels:
        if label.candidate is not None and label.candidate >= len(decision.candidates):
            raise ForesayError(
                f"{label.place}: that turn's candidates go from 0 to {len(decision.candidates) - 1}."
            )
        recorded = decision.candidates[decision.spoken[-1] if label.candidate is None else label.candidate]
        if recorded in position:
            votes[position[recorded], label.label] += 1
    shares = votes / np.maximum(votes.sum(axis=1, keepdims=True), 1)
    spoken = position[decision.candidates[decision.spoken[-1]]]
    return Moment(decision.utterance.id, now.context._replace(gender=gender), now.evidence, shares, spoken)
