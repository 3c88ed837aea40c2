"""Recognises a stream's layout from its own description, and turns its samples into screen fractions."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib import resources
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict

from foresay.errors import ForesayError
from foresay.sensors.gaze.description import Description

# Tracker error can put a look at the screen's edge this far outside it. Beyond that a sample counts as
# lost whatever its flag says: Gazepoint's script flags 2255 as valid.
OFF_SCREEN_MARGIN = 0.1

Floats = NDArray[np.float64]
Fields = dict[str, str]


class Point(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    x: Fields
    y: Fields
    valid: Fields | None = None


class Profile(BaseModel):
    """One entry of profiles.yaml, which explains the fields."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    streams: tuple[str, ...] = ("*",)
    channel_count: int | None = None
    has: tuple[Fields, ...] = ()
    points: tuple[Point, ...] = ()
    valid_from: float = 0.5
    missing: tuple[float, float] | None = None
    refuse: str | None = None


@dataclass(frozen=True)
class Columns:
    x: int
    y: int
    valid: int | None


@dataclass(frozen=True)
class Layout:
    """A profile, with the places of its channels in one stream."""

    profile: Profile
    points: tuple[Columns, ...]

    def positions(self, samples: NDArray[Any]) -> tuple[Floats, Floats]:
        """x and y for each row of samples, NaN where gaze is lost."""
        if len(self.points) == 1:
            xy = self._point(samples, self.points[0])
        else:
            eyes = np.stack([self._point(samples, columns) for columns in self.points])
            with np.errstate(invalid="ignore"):
                xy = np.nansum(eyes, axis=0) / np.isfinite(eyes).sum(axis=0)
        return xy[0], xy[1]

    def _point(self, samples: NDArray[Any], columns: Columns) -> Floats:
        xy = np.array((samples[:, columns.x], samples[:, columns.y]), dtype=np.float64)
        on_screen = np.abs(xy - 0.5) <= 0.5 + OFF_SCREEN_MARGIN
        valid = on_screen[0] & on_screen[1]
        if columns.valid is not None:
            valid &= samples[:, columns.valid] >= self.profile.valid_from
        if self.profile.missing is not None:
            valid &= (xy[0] != self.profile.missing[0]) | (xy[1] != self.profile.missing[1])
        return np.where(valid, xy, np.nan)


@functools.cache
def shipped_profiles() -> tuple[Profile, ...]:
    text = resources.files(__package__).joinpath("profiles.yaml").read_text(encoding="utf-8")
    return tuple(Profile.model_validate(entry) for entry in yaml.safe_load(text))


def recognise(description: Description, profiles: Sequence[Profile] | None = None) -> Layout:
    """The layout of a stream of screen gaze. Any other stream is a ForesayError that says why."""
    refused = f"The stream {description.name!r} is refused"
    if description.format == "string":
        raise ForesayError(f"{refused}: it carries text, not positions. Choose the tracker's gaze stream.")
    channels = description.channels()
    for profile in shipped_profiles() if profiles is None else profiles:
        if not _fits(profile, description, channels):
            continue
        if profile.refuse:
            raise ForesayError(f"{refused}: {profile.refuse}.")
        if points := _columns(profile, channels):
            return Layout(profile, points)
    labels = ", ".join(channel.get("label", "?") for channel in channels[:8]) or "no labels"
    raise ForesayError(
        f"{refused}: no profile fits its {description.channel_count} channels ({labels}). Stream fractions "
        "of the screen, from its top left, as two channels labelled x and y."
    )


def _fits(profile: Profile, description: Description, channels: list[Fields]) -> bool:
    return (
        any(_like(description.name, pattern) for pattern in profile.streams)
        and profile.channel_count in (None, description.channel_count)
        and (not profile.has or any(_find(channels, wanted) is not None for wanted in profile.has))
    )


def _columns(profile: Profile, channels: list[Fields]) -> tuple[Columns, ...]:
    found = []
    for point in profile.points:
        x, y = _find(channels, point.x), _find(channels, point.y)
        if x is not None and y is not None:
            found.append(Columns(x, y, _find(channels, point.valid) if point.valid else None))
    return tuple(found)


def _find(channels: list[Fields], wanted: Fields) -> int | None:
    for index, channel in enumerate(channels):
        if all(_like(channel.get(field, ""), pattern) for field, pattern in wanted.items()):
            return index
    return None


def _like(text: str, pattern: str) -> bool:
    return fnmatchcase(text.lower(), pattern.lower())
