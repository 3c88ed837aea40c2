"""Kinds of simulated student, and the lines they draw on. Both are data."""

import functools
from importlib.resources import files
from typing import Self

import yaml
from pydantic import BaseModel, ConfigDict


class Kind(BaseModel):
    """Plain numbers are chances, from 0 to 1."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    care: float = 0.9  # How closely they follow the evidence in the game.
    talks: float = 0.4  # Of typing something rather than playing on.
    off_topic: float = 0.12
    social: float = 0.15
    rude: float = 0.02
    needs_hints: float = 0.1
    typos: float = 0.03  # For each word, beyond what the lines already have.
    persists: float = 0.75  # Of trying again after a repair or a wrong answer.
    drifts: float = 0.01  # Of looking away for a minute or two.
    chars_per_s: float = 3.0
    gaze_error: float = 0.012  # In screen widths.
    gaze_loss: float = 0.05  # Share of fixations.


class Wording(BaseModel):
    """What a student may type. The topic `none` holds lines that nothing covers."""

    topics: dict[str, list[str]]
    follow_ups: dict[str, list[str]] = {}
    moves: dict[str, list[str]] = {}

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls.model_validate(yaml.load(text, yaml.CBaseLoader))


def parse_kinds(text: str) -> dict[str, Kind]:
    return {name: Kind.model_validate(fields) for name, fields in yaml.safe_load(text).items()}


@functools.cache
def built_in_kinds() -> dict[str, Kind]:
    return parse_kinds(files("foresay.sim").joinpath("kinds.yaml").read_text("utf-8"))


@functools.cache
def built_in_wording() -> Wording:
    return Wording.parse(files("foresay.sim").joinpath("wording.yaml").read_text("utf-8"))
