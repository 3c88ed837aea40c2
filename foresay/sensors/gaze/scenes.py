"""Gives each fixation the object that was on screen there while the student looked."""

import math
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field

from foresay.events import Fixation, SceneObject
from foresay.sensors.gaze.screen import DESKTOP, Screen
from foresay.sensors.gaze.targets import Targets

MAX_SCENES = 256  # Over two seconds at a seat's message limit, and gaze is located every second.
MAX_FIXATIONS = 128  # About half a minute of looking, which is how late a scene can still mend it.


@dataclass(slots=True)
class _Shown:
    at: float
    targets: Targets
    splits: bool = False  # Never cleared: a piece that starts here may have been returned already.


@dataclass(slots=True)
class _Located:
    fixation: Fixation
    pieces: list[Fixation] = field(default_factory=list)  # As last returned; at most one a scene.


class SceneMapper:
    def __init__(self, screen: Screen = DESKTOP) -> None:
        self.screen = screen  # It may be set later, once the desk is known.
        self._scenes = [_Shown(-math.inf, Targets(()))]
        self._recent: dict[float, _Located] = {}

    def show(self, at: float, objects: tuple[SceneObject, ...]) -> list[Fixation]:
        """Records the scene from `at` on, and returns the recent fixations that it corrects.

        One that it cuts in two comes back as both pieces: the first has the same start.
        """
        if at < self._scenes[0].at:
            return []
        self._insert(_Shown(at, Targets(objects)))
        corrected = []
        for located in self._recent.values():
            if located.fixation.end >= at:
                pieces = self._split(located.fixation)
                if any(_moved(piece, located.pieces) for piece in pieces):
                    corrected += _news(pieces, located.pieces)
                    located.pieces = pieces
        return corrected

    def locate(self, fixations: list[Fixation]) -> list[Fixation]:
        """The fixations with their objects, split where the scene changed.

        When an open fixation comes again, its earlier pieces are repeated only if they have changed.
        """
        result = []
        for fixation in fixations:
            pieces = self._split(fixation)
            before = self._recent.get(fixation.start)
            result += _news(pieces[:-1], before.pieces if before else []) + pieces[-1:]
            self._recent[fixation.start] = _Located(fixation, pieces)
            if len(self._recent) > MAX_FIXATIONS:
                del self._recent[next(iter(self._recent))]
        return result

    def _insert(self, shown: _Shown) -> None:
        index = bisect_left(self._scenes, shown.at, key=_time)
        if index < len(self._scenes) and self._scenes[index].at == shown.at:
            self._scenes[index].targets = shown.targets
        else:
            self._scenes.insert(index, shown)
        for later in range(max(index, 1), min(index + 2, len(self._scenes))):
            scene = self._scenes[later]
            scene.splits |= not scene.targets.same_as(self._scenes[later - 1].targets)
        if len(self._scenes) > MAX_SCENES:
            self._forget()

    def _forget(self) -> None:
        """Drops the oldest scene, or the next if that only repeats it: its time may be a piece's start."""
        del self._scenes[0 if self._scenes[1].splits else 1]

    def _split(self, fixation: Fixation) -> list[Fixation]:
        start = max(fixation.start, self._scenes[0].at)  # What came before the oldest scene is settled.
        if start > fixation.end:
            return [fixation]
        first = bisect_right(self._scenes, start, key=_time)
        changes = [
            s for s in self._scenes[first : bisect_left(self._scenes, fixation.end, key=_time)] if s.splits
        ]
        times = [start, *(scene.at for scene in changes), fixation.end]
        pieces = []
        for index, scene in enumerate([self._scenes[first - 1], *changes]):
            name, role = scene.targets.at(fixation.x, fixation.y, self.screen)
            pieces.append(
                Fixation(
                    start=times[index],
                    end=times[index + 1],
                    x=fixation.x,
                    y=fixation.y,
                    object=name,
                    role=role,
                )
            )
        return pieces


def _time(scene: _Shown) -> float:
    return scene.at


def _moved(piece: Fixation, before: list[Fixation]) -> bool:
    """Whether the piece names another object than was returned for that moment."""
    earlier = before[max(bisect_right(before, piece.start, key=lambda p: p.start) - 1, 0)]
    return (earlier.object, earlier.role) != (piece.object, piece.role)


def _news(pieces: list[Fixation], before: list[Fixation]) -> list[Fixation]:
    known = {(p.start, p.end, p.object, p.role) for p in before}
    return [p for p in pieces if (p.start, p.end, p.object, p.role) not in known]
