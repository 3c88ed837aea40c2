"""Recognises a stream's layout from its own description, and turns its samples into screen fractions."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib import resources
from typing import Any, Literal, Self

import numpy as np
import yaml
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, NonNegativeInt, model_validator

from foresay.errors import ForesayError
from foresay.sensors.gaze.description import Description
from foresay.sensors.gaze.screen import DESKTOP, Screen

# Tracker error can put a look at the screen's edge this far outside it. Beyond that a sample counts as
# lost whatever its flag says: Gazepoint's script flags 2255 as valid.
OFF_SCREEN_MARGIN = 0.1

Floats = NDArray[np.float64]
Fields = dict[str, str]
Channel = NonNegativeInt | str | Fields  # An index, a label, or fields of the channel's description.


class ScreenSizeError(ForesayError):
    """A known tracker sends pixels, and nobody has said how many the screen has."""


class Point(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    x: Channel
    y: Channel
    valid: Channel | None = None
    confidence: Channel | None = None


class Profile(BaseModel):
    """One entry of profiles.yaml, or of the `profiles` setting. docs/trackers.md explains the fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    name: str
    streams: tuple[str, ...] = ("*",)
    channel_count: int | None = None
    has: tuple[Channel, ...] = ()
    points: tuple[Point, ...] = ()
    units: Literal["fractions", "pixels"] = "fractions"
    y_up: bool = False
    min_confidence: float = 0.5
    missing: tuple[float, float] | None = None
    counter: Channel | None = None
    fixed_rate: bool = False
    refuse: str | None = None

    @model_validator(mode="after")
    def _has_a_use(self) -> Self:
        if not self.points and not self.refuse:
            raise ValueError('it needs `points`, such as [{x = "gaze_x", y = "gaze_y"}]')
        return self


@dataclass(frozen=True)
class Columns:
    x: int
    y: int
    valid: int | None = None
    confidence: int | None = None


@dataclass(frozen=True)
class Layout:
    """A profile, with the places of its channels in one stream."""

    profile: Profile
    points: tuple[Columns, ...]
    extent: tuple[float, float] = (1, 1)  # The screen's width and height, in the stream's units.
    counter: int | None = None

    def positions(self, samples: NDArray[Any]) -> tuple[Floats, Floats]:
        """x and y for each row of samples, NaN where gaze is lost."""
        if len(self.points) == 1:
            xy = self._point(samples, self.points[0])
        else:
            eyes = np.stack([self._point(samples, columns) for columns in self.points])
            with np.errstate(invalid="ignore"):
                xy = np.nansum(eyes, axis=0) / np.isfinite(eyes).sum(axis=0)
        return xy[0], 1 - xy[1] if self.profile.y_up else xy[1]

    def _point(self, samples: NDArray[Any], columns: Columns) -> Floats:
        x, y = samples[:, columns.x], samples[:, columns.y]
        xy = np.array((x, y), dtype=np.float64)
        xy[0] /= self.extent[0]
        xy[1] /= self.extent[1]
        on_screen = np.abs(xy - 0.5) <= 0.5 + OFF_SCREEN_MARGIN
        valid = on_screen[0] & on_screen[1]
        if columns.valid is not None:
            valid &= samples[:, columns.valid] >= 0.5
        if columns.confidence is not None:
            valid &= samples[:, columns.confidence] >= self.profile.min_confidence
        if self.profile.missing is not None:
            valid &= (x != self.profile.missing[0]) | (y != self.profile.missing[1])
        return np.where(valid, xy, np.nan)


@functools.cache
def shipped_profiles() -> dict[str, tuple[Profile, ...]]:
    text = resources.files(__package__).joinpath("profiles.yaml").read_text(encoding="utf-8")
    return {group: tuple(map(Profile.model_validate, each)) for group, each in yaml.safe_load(text).items()}


def recognise(description: Description, profiles: Sequence[Profile] = (), screen: Screen = DESKTOP) -> Layout:
    """The layout of a stream of screen gaze. Any other stream is a ForesayError that says why.

    The user's `profiles` come before the shipped ones, but cannot pass a head-worn tracker off as a screen's.
    """
    refused = f"The stream {description.name!r} is refused"
    if description.format == "string":
        raise ForesayError(f"{refused}: it carries text, not positions. Choose the tracker's gaze stream.")
    described, shipped = description.channels(), shipped_profiles()
    channels = described + [{}] * (description.channel_count - len(described))
    for profile in (*shipped["head-worn"], *profiles, *shipped["screen-based"]):
        if not _fits(profile, description, channels):
            continue
        if profile.refuse:
            raise ForesayError(f"{refused}: {profile.refuse}.")
        if points := _columns(profile, channels):
            return Layout(
                profile, points, _extent(profile, screen, refused), _find(channels, profile.counter)
            )
    labels = ", ".join(channel.get("label", "?") for channel in described[:8]) or "no labels"
    raise ForesayError(
        f"{refused}: no profile fits its {description.channel_count} channels ({labels}). If it is gaze on the "
        "screen, describe it under [[profiles]] in the --config file. See docs/trackers.md."
    )


def _extent(profile: Profile, screen: Screen, refused: str) -> tuple[float, float]:
    if profile.units == "fractions":
        return 1, 1
    if screen.pixels is None:
        raise ScreenSizeError(
            f"{refused}: {profile.name} sends pixels, and the screen's size is not known. In the --config "
            "file, give the size that the tracker was calibrated at under [screen], as in pixels = [1920, 1080]."
        )
    return screen.pixels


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
            found.append(Columns(x, y, _find(channels, point.valid), _find(channels, point.confidence)))
    return tuple(found)


def _find(channels: list[Fields], wanted: Channel | None) -> int | None:
    if wanted is None:
        return None
    if isinstance(wanted, int):
        return wanted if wanted < len(channels) else None
    fields = {"label": wanted} if isinstance(wanted, str) else wanted
    for index, channel in enumerate(channels):
        if all(_like(channel.get(field, ""), pattern) for field, pattern in fields.items()):
            return index
    return None


def _like(text: str, pattern: str) -> bool:
    # Brackets stand for themselves, since labels such as `x [px]` are common.
    return fnmatchcase(text.lower(), pattern.lower().replace("[", "[[]"))
